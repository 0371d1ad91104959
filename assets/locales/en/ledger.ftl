## The ledger of past matches

ledger-tab-matches = Matches
ledger-tab-play = Your play and your luck
ledger-matches = The café’s ledger
ledger-account = Your account
ledger-tendencies = How you play
ledger-luck = Is the shuffle fair?
ledger-no-results = This page is written once you have finished a match.
ledger-daily = Daily deck, { $date }
ledger-two = { $one } and { $other }
ledger-today = Today, { $time }
ledger-score = { $us } to { $them }
ledger-rating-change = Rating { $change }
# 11 characters.
ledger-rating = Rating
ledger-wins = Wins
ledger-wins-of = Won { $won }/{ $played }
ledger-you = You
ledger-opponents = Opponents
ledger-rate = { $label }: { $taken } of { $chances }

## Tendencies. Each is the share of the chances that were taken: 32 characters.

tendency-darba = Hitting when a darba is there
tendency-capture = Capturing rather than laying
tendency-announce = Announcing a pair
tendency-bait = Laying bait from a pair
tendency-last-capture = Capturing last as the dealer
trait-none = So far, your play is much like your opponents’.
trait-more-darba = A quick hand: you hit more darbas than your opponents.
trait-less-darba = A wary hand: you let more darbas go than your opponents.
trait-more-capture = You take what is there, more often than your opponents.
trait-less-capture = You leave cards on the table more often than your opponents.
trait-more-announce = An open book: you announce more of your pairs than your opponents.
trait-less-announce = A closed book: you keep more pairs quiet than your opponents.
trait-more-bait = You like a trap: you lay more bait than your opponents.
trait-less-bait = You hold on to your pairs, and lay less bait than your opponents.
trait-more-last-capture = A sure finish: as the dealer you capture last more often than your opponents.
trait-less-last-capture = As the dealer, you lose the last capture more often than your opponents.

## The shuffle

luck-about = Every hand of your finished matches is counted, announced or not. Deals so far: { $deals }.
luck-expected = Chance predicts { $count } for each side
# 11 characters.
luck-us = Your side
luck-too-early = Too early
luck-ordinary = Ordinary
luck-uncommon = Uncommon
luck-rare = Rare
luck-key = The line is what chance predicts. A fair shuffle lands in the gold band about 19 times in 20, and gives a rare count about once in 400.
