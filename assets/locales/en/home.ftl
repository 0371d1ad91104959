## A first launch

# A regular says it: 40 characters.
welcome-greeting = Salam! Come in, we kept you a seat.
welcome-question = Do you know Ronda?
welcome-teach = Not yet
welcome-teach-about = Teach me, at the table
welcome-deal = I do
welcome-deal-about = Deal me in
welcome-look = I’ll look around first

## Home

# On the slate of a player who has given no name: 16 characters.
home-regular = Your place
home-stars = { $count } of { $all } stars
# Under a thing on the cloth: 20 characters.
home-next-stop = Next: { $town }
home-daily-waiting = Waiting for you
home-daily-played = Played: { $lead }

## A café of the tour

cafe-rule = This café’s own rule
# In place of a regular's habit. $who is never "you".
cafe-unmet = Play a match with { $who }, and you will learn { $who-is ->
    [she] her
    [he] his
   *[other] their
} habit.
cafe-won = Its table, its card back and both regulars are yours to choose.

## The end of a match

# Four buttons share a line of 56 characters: one of the first two, the third, `review` and `main-menu`.
result-onward = On to { $town }
result-again = Try again
result-figures = The points
# Under a prize: two lines of 18 characters.
prize-table = This table is yours
prize-back = And its card back
# $who is never "you".
prize-partner = { $who } will be your partner

## The notebook of puzzles

puzzles-about = In each puzzle one card is clearly the best. Can you find it?
puzzles-solved = Solved: { $solved } of { $total }
puzzles-none = None yet. They come from your matches.

## The page of keys

help-playing = Your cards
help-at-the-table = At the table
help-elsewhere = Elsewhere
