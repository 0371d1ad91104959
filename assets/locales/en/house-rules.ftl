# The house rules on the set-up screen. A name has room for 26 characters, a value for 16 and
# its explanation for 120.

preset-standard = Standard
preset-quick = Quick match
preset-four-up = Four face up
preset-gentle = Gentle
preset-topsy-turvy = Topsy-turvy
preset-custom = Your own

rule-target = Points to win
rule-target-usual = { $points }, as usual
rule-target-points = { $points }
rule-target-about = The score that wins the match, usually 41 in teams and 21 one against one.

rule-opening = Table at the start
rule-opening-empty = Empty
rule-opening-empty-about = Each deck begins with nothing on the table, and four cards in each hand.
rule-opening-four = Four cards
rule-opening-four-about = Each deck begins with four cards face up, and every hand has three cards.

rule-chain = Darba for 5 and 10
rule-chain-2v2 = Teams only
rule-chain-2v2-about = A darba can be raised to 5 and then 10 in a team game, but not one against one.
rule-chain-always = Always
rule-chain-always-about = A darba can be raised to 5 and then 10, even one against one.
rule-chain-never = Never
rule-chain-never-about = A darba scores its 1 point straight away, and a third card of that number stays on the table.

rule-darba-across-deal = Darba after a deal
rule-darba-across-deal-off = No
rule-darba-across-deal-off-about = The first card of a round never makes a darba.
rule-darba-across-deal-on = Yes
rule-darba-across-deal-on-about = Within a deck, the card that the dealer put down last can be hit as the next round opens.

rule-last-missa = Missa on the last card
rule-last-missa-on = Counts
rule-last-missa-on-about = Clearing the table scores 1 point even with the deck’s very last card.
rule-last-missa-off = Does not count
rule-last-missa-off-about = Clearing the table with the deck’s very last card earns no missa.

rule-missa-to = Missa in a raised darba
rule-missa-to-last = Last to hit
rule-missa-to-last-about = Whoever raises a darba last also takes the missa that came with it.
rule-missa-to-emptier = First to hit
rule-missa-to-emptier-about = Whoever clears the table scores the missa straight away, and keeps it if the darba is raised.

rule-tringla-winner = Stronger tringla
rule-tringla-winner-lower = The lower
rule-tringla-winner-lower-about = When two tringlas meet, the lower number wins: three 2s beat three 12s.
rule-tringla-winner-higher = The higher
rule-tringla-winner-higher-about = When two tringlas meet, the higher number wins: three 12s beat three 2s.

rule-tie = Tied rondas
rule-tie-darbas = Darba penalty
rule-tie-darbas-about = No announcement scores, and each darba on the tied number gives the other side 1 point.
rule-tie-share = Shared
rule-tie-share-about = Each side scores half the number of announcements made, rounded down.

rule-dealer-five = The dealer’s 5
rule-dealer-five-on = Yes
rule-dealer-five-on-about = The dealer wins 5 by capturing last with a 12, and gives away 5 by using a 1 or not capturing last.
rule-dealer-five-off = No
rule-dealer-five-off-about = The last capture collects the leftover cards, with no bonus or penalty for the dealer.

rule-challenges = Challenges
rule-challenges-on = Allowed
rule-challenges-on-about = Catch an opponent who played a pair without announcing it, and you score 1 point.
rule-challenges-off = Not allowed
rule-challenges-off-about = Nobody can be challenged, so a ronda can be hidden at no risk.

rule-ronda-cap = Last point from a ronda
rule-ronda-cap-on = Cannot win
rule-ronda-cap-on-about = Points from rondas and ties take you no further than one short of the target.
rule-ronda-cap-off = Can win
rule-ronda-cap-off-about = Points from rondas and ties can win the match like any others.
rule-target-first-to = The first side to { $points } points wins.

## The rules of other tables

preset-early-calls = Early calls
rule-group-contests = Contests
rule-calls = When rondas are paid
rule-calls-late = At the round’s end
rule-calls-late-about = Announce at any time before you play from the pair. It is shown and paid when the round ends.
rule-calls-early = At the dealer’s first card
rule-calls-early-about = Announce before your first card. All are paid at the dealer’s first card, and shown only if both sides announced.
rule-four-rondas = Four rondas
rule-four-rondas-highest = The highest wins
rule-four-rondas-highest-about = Four rondas are a contest like any other.
rule-four-rondas-lowest = The lowest wins
rule-four-rondas-lowest-about = In a contest of just four rondas the lowest scores 4. Numbers that both sides hold are set aside, and no tie stands.
rule-tie-void = Void
rule-tie-void-about = No announcement scores, and a darba on the tied number gives nothing away.
rule-last-missa-not-in-round = Nor in the last round
rule-last-missa-not-in-round-about = No capture in a deck’s last round makes a missa.
refused-calls-closed = At this table you announce before your first card.
