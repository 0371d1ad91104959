# Every word on screen, but for the lessons, the reference and the house rules.
# A comment gives a message's room where that is tight.
#
# $name, $who, $accused and $side are people. Such a name may be the message `you`, `us` or `them`,
# so it stands as a label, unless the message selects on `$name-is` or a comment says that it is
# never "you". CONTRIBUTING.md has the details.

## Names

title = Ronda
tagline = Morocco’s card game
# Names on a plate: 8 characters.
you = You
# Under a name: 10 characters. `partner`, `opponent` and `dealer` are given $who.
player = Player
partner = Partner
opponent = Opponent
to-play = To play
barred = Barred
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert
# The teams: 6 characters. $who-is gives their gender.
us-2v2 = Us
them-2v2 = Them
us-1v1 = You
them-1v1 = Rival
mode-2v2 = 2 v 2
mode-1v1 = 1 v 1
ronda = Ronda
tringla = Tringla
dealer = Dealer
# $suit is o (coins), c (cups), e (swords) or b (clubs).
card = { $rank } of { $suit ->
   *[o] coins
    [c] cups
    [e] swords
    [b] clubs
}
decimal = { $whole }.{ $tenth }
percent = { $value }%
# $who-is gives their gender.
player-number = Player { $number }
seconds = { $count } s

## The table

deck-and-round = Deck { $deck } · round { $round } of { $rounds }
stock = { $count ->
    [0] The stock is empty
    [one] 1 card in the stock
   *[other] { $count } cards in the stock
}
tie-on = Tie on { $rank }s
your-turn = Your turn
preview-lays = Stays on the table
preview-takes = { $count ->
    [one] Takes 1 card
   *[other] Takes { $count } cards
}
# One line: 80 characters.
dealer-reminder = You deal. Last capture with a 12: 5 to you. With a 1, or none: 5 to them.
# The Ronda button: 14 characters. $call is `ronda` or `tringla`.
announce = { $call } of { $rank }s
hint = Hint
exclaim = { $word }!
shout-1 = B’wahed!
shout-5 = B’khamsa!
shout-10 = B’achra!
darba-pending = unless answered
tie-arises = Tie! Both sides announced { $rank }s
tie-lifted = A stronger announcement lifts the tie
# 46 characters.
challenge-window = Did anyone hide a pair? Last call to catch it.
challenge-right = Caught! { $accused-is ->
    [you] You
   *[other] { $accused }
} hid a pair of { $rank }s
challenge-wrong = { $name }: wrong guess, no more challenges this round
# $name is never "you".
picker-title = Challenge { $name }
picker-about = Which rank did they play twice this round without announcing it? Right wins 1 point. Wrong bars you until the next round.
last-capture = Last capture
last-capture-by = { $name } · { $count ->
    [one] 1 card
   *[other] { $count } cards
}
log = Moves and points
# Under a pile: 9 characters.
pile = { $count ->
    [one] 1 card
   *[other] { $count } cards
}
chosen-ahead = This card will be played on your turn. Click it again to take it back.
pass = Pass
# Shouted: 12 characters.
shout-king = The king!
shout-ace = The ace!
deck-number = Deck { $deck }
# The list of moves. Each line follows a name, and $card may be a rank alone.
line-dealt = Deck { $deck }, round { $round }
line-takes = { $card }, takes { $count }
line-darba = { $card }, { $darba }
line-caught = Caught pair of { $rank } ({ $accused })
line-missed = Wrong guess: { $rank } ({ $accused })

## Awards. A name has 16 characters, and what it is for has 62.

award-darba = Darba
award-darba-1 = Darba
award-darba-5 = Darba of 5
award-darba-10 = Darba of 10
award-with-missa = { $darba } + missa
award-darba-about = Took the card that had just been laid
award-chain-about = Answered the darba with the same rank
award-missa = Missa
award-missa-about = Cleared the table
award-ronda = Ronda
award-ronda-about = The strongest announcement of the round
award-tringla = Tringla
award-tringla-about = Three of a kind, the strongest announcement
award-tie = Tie’s point
award-tie-about = The other side made a darba on the tied rank
award-shared-tie = Shared tie
award-shared-tie-about = Tied announcements are shared
award-challenge = Caught pair
award-challenge-about = Caught a ronda that was never announced
award-count = The count
award-count-about = One point for each card above 20
award-dealer = Dealer’s 5
award-withheld = Ronda points never win the match: { $points ->
    [one] 1 point is cut
   *[other] { $points } points are cut
}
verdict-missed = The dealer did not make the last capture
verdict-king = The dealer made the last capture with a 12
verdict-ace = The dealer made the last capture with a 1
verdict-plain = The dealer captured last, with neither a 12 nor a 1

## Refusals

# $name is never "you".
refused-turn = Not your turn yet: { $name } is to play.
refused-barred = You guessed wrong, so you cannot challenge until the next round.
refused-caught = That pair has already been caught, and your side has its point.
refused-late = Too late: you have already played a card of that rank.
refused-no-pair = You have no pair to announce.
refused-lesson = Not yet: follow the coach’s words first.
refused-hint = There is nothing for you to decide just now.
refused-now = That cannot be done between rounds.
refused-moved-on = The table had already moved on.

## The hint

hint-compare = Compare
as-good = As good

## The end of a deck and of a match

summary = End of deck { $deck }
summary-swept = Left on the table, and swept up: { $count ->
    [one] 1 card
   *[other] { $count } cards
} ({ $side }).
summary-piles = Cards taken: { $us } to { $them }. Each one above 20 is a point.
summary-dealer = { $verdict } ({ $name }).
# Shouted across the table: 12 characters.
victory = Victory!
defeat = Not this time
rematch = Rematch
replay = Replay
review = Review
summary-before = Before
summary-score = Score
best-moment = The best moment
second-look = Worth another look
rating-now = Your rating: { $rating } ({ $change })
rating-hinted = A win with a hint gains no rating.
give-up = Give up
give-up-about = The match ends now, and counts as lost.

## Menus

continue = Continue
back = Back
cancel = Cancel
done = Done
quit = Quit
main-menu = Main menu
menu-continue-about = Your match stands at { $us } to { $them }
menu-play = Play
menu-setup = Set up a match
pause = Pause
pause-unsaved = The disk cannot be written, so your match lasts only until you quit or open another.
pause-saved = Your match is saved after every move.
rules = Rules
house-rules = House rules
setup-mode = Players
setup-name = Your name
# 12 characters.
setup-each-rule = Change…
setup-start = Start the match

settings = Settings
setting-language = Language
setting-theme = Table
setting-speed = Speed
setting-volume = Volume
setting-full-screen = Full screen
setting-muted = Mute
setting-reduced-motion = Reduced motion
setting-large-text = Larger text
setting-preview = Show what a card would take
setting-announce = Announce for me
setting-counter = Count the ranks already seen
setting-log = Show the last moves
setting-config = Open the config folder
# Each language is named in itself.
language-ar = العربية
language-ary = الدارجة
language-fr = Français
language-en = English
# 11 characters.
theme-emerald = Emerald
theme-majorelle = Majorelle
theme-pomegranate = Pomegranate
theme-midnight = Midnight
close = Close
setting-trail = Show each seat’s cards this round
setting-last-card = Play my last card for me
setting-window = Time to catch a hidden pair
yes = Yes
no = No
setup-portrait = Portrait
setting-talk = Table talk
talk-off = Off
talk-little = A little
talk-lively = Lively
setting-back = Card back
back-of-the-table = As the table
theme-tangier = Tangier
theme-chaouen = Chefchaouen
theme-fes = Fez
theme-atlas = High Atlas
theme-merzouga = Merzouga
theme-marrakech = Marrakesh

## Lessons

learn = Learn
learn-about = Short lessons on the real table, about a minute each.
learn-start = Start lesson { $number }
lesson-number = Lesson { $number } of { $count }
# 14 characters.
lesson-next = Next lesson
lesson-play = Play a match

## History

history = History
history-empty = Matches that you finish or leave will be listed here.
history-reading = Reading your matches…
# 10 characters.
history-won = Won
history-lost = Lost
history-unfinished = Unfinished
history-uncounted = not counted
# 16 characters.
stat-streak = Wins in a row
stat-best = Best streak
# 11 characters.
stat-missas = Missas
stat-rondas = Rondas
stat-tringlas = Tringlas
stat-catches = Catches
history-paste = Open a match from the clipboard
stat-won = Won
stat-lost = Lost

## Replay and review

# These two share a line of 40 characters.
replay-position = Move { $at } of { $last }
replay-chance = { $value }% to win
# 16 characters.
play-from-here = Play from here
review-working = Reviewing your moves…
review-clean = No clear mistake. Well played!
bad-record = Line { $line } of this record is wrong
bad-record-open = Open the match up to that line
# 16 characters.
copy-match = Copy the match
grade-best = Best
grade-good = Good
grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
grade-blunder = Blunder
accuracy = Accuracy
review-best = { $grade }. { $reason }
review-praise = Well found! { $reason }

## Keys and tips

help = Keys
key-space = Space
key-enter = Enter
key-backspace = Backspace
key-escape = Esc
key-arrows = Arrows
help-play = Play a card, or choose it before your turn; or click it, or drag it
help-choose = Choose a card, and play it
help-take-back = Take back a card chosen ahead
help-announce = Announce a ronda or a tringla
help-challenge = Challenge the opponent on the left (X), or on the right or opposite (C)
help-hint = Ask for a hint
help-hurry = Hurry what is on screen, or go on
help-last-capture = Look at the last capture
help-log = Show or hide the last moves
help-pause = Pause, or go back
help-buttons = Move between buttons, and press one
help-mute = Mute
help-full-screen = Full screen
help-show-log = Show the log
help-replay-step = In a replay, step back and on
help-replay-award = In a replay, jump between awards
help-picker = In a challenge, pick one of the ten ranks
# 30 characters.
tip-challenge = Catch a hidden pair ({ $key })
tip-last-capture = Last capture (V)
tip-log = Moves (L)
tip-mute = Sound (M)
tip-help = Keys (F1)
tip-pause = Pause (Esc)
tip-first = The start
tip-award-back = Previous award
tip-back = One move back
tip-play = Play or pause
tip-on = One move on
tip-award-on = Next award
tip-last = The end
tip-phrases = Say something (T)
help-read = With a screen reader: hand, table, score, turn, announcements

## Notices. The file and the cause follow on a line of their own.

notice-config = A config file has a mistake, so its last good values stay.
notice-asset = An asset has a mistake, so its last good version stays.
notice-log = The log is in this file. It holds no hidden card, key or invitation.
notice-damaged = A damaged file has been set aside under another name.
notice-newer = This file is from a newer version of Ronda, and is left alone.
notice-read = A file could not be read.
notice-write = A file could not be saved. You can play on.
notice-nothing-saved = There is no saved match to continue.
notice-config-written = The config files are in this folder. Save one, and the game follows.
notice-mended = A saved match was damaged. It goes on from its last good move.
notice-in-use = That match is being played in another window.
notice-copied = Copied. Paste it into any message.
notice-no-clipboard = The clipboard could not be reached.
notice-no-record = The clipboard holds no match.

## For a screen reader

spoken-back = { $value }, previous
spoken-on = { $value }, next
spoken-line = { $who }: { $what }
spoken-award = { $who }: { $what }, { $points ->
    [one] 1 point
   *[other] { $points } points
}
spoken-score = Score: { $us } to { $them }. First to { $target } wins.
spoken-seen = Rank { $rank }: { $count } seen
spoken-portrait = Portrait { $number }
spoken-stars = { $name }: { $count } of 3 stars
spoken-locked = { $name }: not open yet
spoken-hand = Your hand: { $cards }
spoken-table = On the table: { $cards }
spoken-nothing = nothing
spoken-open = The { $card } can be hit.
spoken-takes = { $card }, takes { $cards }
# $name is never "you".
spoken-turn = { $name } is to play.
spoken-no-turn = Nobody is to play.
spoken-calls = Announced: { $calls }
spoken-played = { $who-is ->
    [you] You
   *[other] { $who }
} played the { $card }
spoken-keys = A reads your hand, B the table, S the score, W the turn and N the announcements. F1 lists the keys.
