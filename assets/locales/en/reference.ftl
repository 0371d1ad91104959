# The rules reference, whose pages are listed in assets/lessons/reference.ron. Selectors follow
# the house rules in force. A line break outside a selector is a line break on screen. A text has
# room for 520 characters, a title for 18 and a caption for 26.

reference-cards = Cards and deal
reference-cards-text =
    The deck has 40 cards, ranked 1 to 7, then 10 (page), 11 (knight) and 12 (king). Suits play no part.
    Each deck starts with { $opening ->
       *[empty] a bare table
        [four] four cards face up (no pair, no run of four)
    } and lasts { $opening ->
       *[empty] { $mode ->
           *[teams] three rounds: 4 cards each, then 3, then 3
            [duel] five rounds of 4 cards each
        }
        [four] { $mode ->
           *[teams] three
            [duel] six
        } rounds of 3 cards each
    }. A round ends when all hands are empty.
    You { $mode ->
       *[teams] and your partner face each other and share a pile and a score. Turns go anticlockwise from the dealer’s right
        [duel] and your opponent take turns
    }, and the dealer plays last. The first dealer is picked by chance; the next player deals the next deck.
reference-cards-figure-1 = One number, four suits
reference-cards-figure-2 = After 7 come 10, 11, 12

reference-capture = Taking cards
reference-capture-text =
    Each turn, you play one card. If its number is on the table, you take that card, then the next number up, and so on until one is missing. This is a run, and you cannot leave any of it behind. All these cards, yours included, go to { $mode ->
       *[teams] your team’s
        [duel] your
    } pile.
    A run only climbs. It steps from 7 to 10, and never goes past 12.
    A card with no match stays on the table. You may always choose to play one, even when another of your cards could take.
reference-capture-figure-1 = You play
reference-capture-figure-2 = You take the whole run
reference-capture-figure-3 = This stays

reference-missa = Missa
reference-missa-text =
    Leave the table bare with a capture and you make a missa: 1 point. The { $last-missa ->
       *[on] very last card of a deck can make one too
        [off] very last card of a deck is the exception: it makes no missa
        [not-in-round] last round of a deck is the exception: none of its cards makes a missa
    }. Collecting the leftovers when a deck ends is never a missa.
    A darba that clears the table earns the missa on top of its own points{ $chains ->
       *[yes] . If that darba is raised, { $missa-to ->
           *[last] the missa goes with it to the last player who hits
            [emptier] the missa stays with the player who cleared the table, who scores it straight away
        }
        [no] { "" }
    }.
reference-missa-figure-1 = You play
reference-missa-figure-2 = The whole table is yours

reference-darba = Darba
reference-darba-text =
    Take the card that the player before you has just put down: that is a darba (b’wahed), worth 1 point, and the run comes with it.
    It { $chains ->
       *[yes] can be raised. The next player may play the same number for 5 (b’khamsa), and the next for 10 (b’achra). The last to hit gets the points and all the cards, and counts as the last to capture. It is paid once another number is played, the fourth card falls or the round ends
        [no] scores straight away and cannot be raised: a third card of that number just stays on the table
    }.
    A new round’s first card { $darba-across-deal ->
       *[off] never makes a darba
        [on] can hit the dealer’s last card, within a deck{ $chains ->
           *[yes] , but cannot raise a darba
            [no] { "" }
        }
    }.
reference-darba-figure-1 = Just put down
reference-darba-figure-2 = Taken at once: darba

reference-ronda = Ronda and tringla
reference-ronda-text =
    A pair in your hand is a ronda: 1 point. Three or four of a kind is a tringla: 5 points. Two pairs count as two rondas, announced one by one.
    { $calls ->
       *[late] To score, press the Ronda button (R) before you play any card of that number, on your turn or not. You may stay silent, but you cannot announce what you do not hold. The number stays secret until the round ends and the points are given.
        [early] At this table you announce before your first card of the round. Everything is paid as the dealer plays their first card, and the cards are shown only if both sides announced.
    }
    If { $mode ->
       *[teams] only your team
        [duel] only you
    } announced, every announcement scores in full.
reference-ronda-figure-1 = A ronda
reference-ronda-figure-2 = A tringla

reference-contest = Contests and ties
reference-contest-text =
    When both sides announce, only the side with the best announcement scores: its value, plus 1 for each of the others, whoever made it. A tringla beats a ronda, the higher ronda wins, and the { $tringla-winner ->
       *[lower] lower
        [higher] higher
    } tringla wins.
    If each side’s best is a ronda of the same number, the tie is shown at once{ $tie ->
       *[darbas] { " " }and no announcement scores. While it lasts, a darba on that number first gives the other side 1 point, then scores as usual
        [share] . Each side then scores half the number of announcements made, rounded down
        [void] { " " }and no announcement scores
    }. A stronger announcement ends the tie{ $tie ->
       *[darbas] , but points given are kept
        [share] { "" }
        [void] { "" }
    }.{ $four-rondas ->
       *[highest] { "" }
        [lowest] { " " }If there are just four announcements, all rondas, the lowest scores 4 instead. Numbers that both sides hold are set aside, and no tie stands.
    }
reference-contest-figure-1 = Any tringla beats
reference-contest-figure-2 = a high ronda, which beats
reference-contest-figure-3 = a low ronda

reference-hidden = Hidden ronda
reference-hidden-text =
    A player who plays the same number twice in a round without announcing it has hidden a ronda. It earns them nothing.
    { $challenges ->
       *[on] To catch an opponent, wait for the second card, click the target beside their name and pick the number. If the pair is still there to catch after the round’s last card, the table waits a moment for you
        [off] Challenges are switched off under these house rules, so hiding one is safe
    }.
    A { $challenges ->
       *[on] correct challenge scores 1 point, even against a tringla, and a pair can be caught only once. A wrong one costs no points, but you get no more challenges that round
        [off] player may still prefer silence, since a losing announcement adds 1 point to the winner’s score
    }.
reference-hidden-figure-1 = Played in silence
reference-hidden-figure-2 = Same player, same round

reference-deck-end = End of the deck
reference-deck-end-text =
    Once the last round’s announcements are scored, the side that captured last collects whatever is still on the table. Then the piles are counted: 1 point for every card past the 20th.
    The { $dealer-five ->
       *[on] dealer must have made the deck’s last capture, on their last turn or earlier{ $mode ->
           *[teams] { " " }(a partner’s capture will not do)
            [duel] { "" }
        }. If not, the other side scores 5. Made with a 12, it gives the dealer’s side 5; with a 1, it gives the other side 5; with any other card, nothing
        [off] dealer has nothing more to win or lose on the last capture under these house rules
    }.
reference-deck-end-figure-1 = The last capture
reference-deck-end-figure-2 = also wins the leftovers

reference-winning = Winning
reference-winning-text =
    The match ends the moment one side has { $target } points or more, even in the middle of a round. There are no draws, as points arrive in order: darbas and missas, { $challenges ->
       *[on] challenges,{ " " }
        [off] { "" }
    }announcements, then the count{ $dealer-five ->
       *[on] { " " }and the dealer’s 5
        [off] { "" }
    }.
    Ronda points { $ronda-cap ->
       *[on] cannot take you beyond { $cap }, and nor can points from a tie. All other points can win, including everything that a winning tringla brings in
        [off] can win the match like any others, and so can points from a tie
    }.
reference-winning-figure-1 = A darba can win
reference-winning-figure-2 = So can a tringla
