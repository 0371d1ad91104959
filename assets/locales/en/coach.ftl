# What the coach says, in a hint, a puzzle or a review: up to two facts, and then a `why`. All three
# together have room for about 170 characters. $rank, $other and $key are ranks.

## Facts that the player could have seen or counted. A card is out if the player has not seen it.

fact-out = { $count ->
    [0] No { $rank } is still out
    [one] One { $rank } is still out
    [2] Two { $rank }s are still out
    [3] Three { $rank }s are still out
   *[other] All four { $rank }s are still out
}.
# $name is never "you".
fact-out-before = { $count ->
    [0] No { $rank } is still out
    [one] One { $rank } is still out
    [2] Two { $rank }s are still out
    [3] Three { $rank }s are still out
   *[other] All four { $rank }s are still out
}, and { $name } plays next.
# $name is never "you".
fact-out-before-caller = { $count ->
    [0] No { $rank } is still out
    [one] One { $rank } is still out
    [2] Two { $rank }s are still out
    [3] Three { $rank }s are still out
   *[other] All four { $rank }s are still out
}, and { $name }, who has announced, plays next.
# $name is never "you".
fact-must-hold = The stock is empty, so { $name } must hold the { $rank }.
# $name is never "you".
fact-half-shown = { $name } has announced, and has played one { $rank }.
# $name is never "you".
fact-passed = { $name } could have taken the { $rank }, and did not.
# $name is never "you".
fact-just-played = { $name } has just played the { $rank }.
# $name is never "you".
fact-called = { $name } has announced a { $call ->
    [tringla] tringla
   *[ronda] ronda
}.
fact-higher-pairs = { $count ->
    [0] No higher rank can still make a pair.
    [one] One higher rank can still make a pair.
   *[other] { $count } higher ranks can still make a pair.
}
# $name is never "you".
fact-deals = { $name } deals, and so plays last.
fact-own-deal = You deal, and so play last.

## What follows. $rank is advised, and $other is the card that it is set against. The reason turns
## on $key, whose $role is `played` (it is $rank, and should not wait), `kept` (it stays in the
## hand), `ours` (the player's side may hold it) or `theirs`.

why-only-choice = The { $rank } is your only choice.
why-wins-match = The { $rank } wins the match.
why-equal = The { $rank } and the { $other } are about equally good.
why-darba = The { $rank } makes a darba worth { $count }.
why-missa = The { $rank } clears the table: a missa, for a point.
why-takes = The { $rank } takes { $count ->
    [one] a card
   *[other] { $count } cards
}, for the count.
why-darba-risk = The { $other } may be hit, so the { $rank } is safer.
why-darba-raised = A darba with the { $other } may be answered, so play the { $rank }.
why-bait = Lay the { $rank } as bait: if it is hit, your side may answer.
why-darba-ahead = { $role ->
    [kept] Play the { $rank }, and keep the { $key } for a darba.
   *[ours] The { $rank } leaves your side the better chance of a darba with the { $key }.
}
why-darba-given = { $role ->
    [played] Play the { $rank } now: later it is likelier to be hit.
   *[theirs] After the { $other }, they are likelier to hit with the { $key }. Play the { $rank }.
}
why-run-left-open = After the { $other }, the { $key } would take { $count ->
    [one] a card
   *[other] a run of { $count }
}. Play the { $rank }.
why-missa-ahead = { $role ->
    [kept] Play the { $rank }, and keep the { $key } to clear the table.
   *[ours] After the { $rank }, your side may clear the table with the { $key }.
}
why-missa-given = After the { $other }, their { $key } could clear the table. Play the { $rank }.
why-count = { $role ->
    [kept] Play the { $rank }, and keep the { $key } to take more later.
    [ours] After the { $rank }, your side can take more with the { $key }.
   *[theirs] The { $other } would feed their { $key }. Play the { $rank }.
}
why-dealer-won = { $role ->
    [kept] Play the { $rank }, and keep the { $key } for the last capture.
    [ours] The { $rank } leaves your dealer a last capture with the { $key }.
   *[theirs] The { $rank } may deny the dealer a last capture with the { $key }.
}
why-dealer-lost = { $role ->
    [played] Play the 1 now: a last capture with it gives away 5.
    [kept] Play the { $rank }, and keep the { $key }: missing the last capture costs 5.
    [ours] The { $rank } leaves your dealer a capture with the { $key }. Missing it costs 5.
   *[theirs] After the { $other }, the dealer may finish with the { $key }, for 5. Play the { $rank }.
}
why-last-capture = { $role ->
    [kept] Play the { $rank }, and keep the { $key } for the last capture.
   *[ours] The { $rank } leaves your side the last capture with the { $key }.
}
why-announce = Announce your { $rank } first: it is worth { $count }, and nothing if you keep it quiet.
why-contest = Announce your { $rank } too: it may well be the stronger call.
why-hide = Play the { $rank } and keep the pair quiet: it would only add to their points.
# $name is never "you".
why-catch = { $name } has played the { $rank } twice without announcing it: a catch, worth { $count }.
# $name is never "you".
why-guess = { $name } has played two pairs on one call. Try the { $rank }: it is an even chance.
# $name is never "you".
why-no-proof = { $name } had not shown a hidden pair of { $rank }, and a wrong guess bars you for the round.
why-other = The { $rank } does best against the cards that are likely to be out.

## The review

# The chances behind a reason, on a line of their own.
odds = { $why ->
    [darba-risk] It is hit
    [darba-raised] It is hit or answered
    [bait] It is hit
    [darba-ahead] A later darba for your side
    [darba-given] A later darba against you
    [run-left-open] The next player takes a run
    [missa-ahead] A missa for your side
    [missa-given] A missa against you
    [dealer-won] The dealer’s 5 for your side
    [dealer-lost] The dealer’s 5 against you
   *[last-capture] The last capture for your side
}: { $chance }% with the { $rank }, { $against }% with the { $other }.
# $cost is a number with one decimal.
review-cost = { $grade } (−{ $cost })
# $verdict is `review-cost`, and $reason whole sentences.
review-fault = { $verdict }. { $reason }
review-wrong-card = { $verdict } with the { $rank }. { $reason }
review-found = Well found!
# Under a card: 9 characters.
review-played = Played
review-better = Better
review-runner-up = Next best
review-won = Won in deck { $deck }, round { $round }: your chance rose from { $from }% to { $to }%.
review-lost = Lost in deck { $deck }, round { $round }: your chance fell from { $from }% to { $to }%.
# What moved that chance: 12 characters.
share-cards = The cards
share-player = Your play
share-others = The others
spoken-announcing = announcing the { $rank }s
spoken-challenging = challenging the { $rank }s
spoken-waiting = doing nothing

## Puzzles

puzzle-task-missed = You missed this one today, so it counts again from tomorrow.
puzzle-task-solved = You have solved this one before. Can you still find the card?
puzzle-wrong = Not the { $rank }. { $reason }
# On the slate: 10 characters.
puzzle-out = Still out
puzzle-best = Best
puzzle-tempting = Tempting
puzzle-deal = This deal
# 7 characters.
puzzle-points = Points
puzzle-cards = Cards
spoken-out = Rank { $rank }: { $count } still out
# $label is the message `puzzle-best`, `puzzle-tempting` or `review-played`.
spoken-continuation = { $label }: the { $rank }. Points: { $us } to { $them }.
spoken-cards-taken = Cards: { $us } to { $them }.

## Where calls are early

# $name is never "you".
fact-shown = { $name } has shown the { $rank }s, and still holds one.
