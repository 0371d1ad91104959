## Setting up, by seating people

seat-ask-right = Who plays on your right?
seat-ask-left = Who plays on your left?
seat-ask-partner = Who is your partner?
seat-ask-rival = Who plays against you?
seat-ask-own = Which of these is you?
seat-locked = { $town }: win there, and its regulars will sit with you
seat-swap = Already at the table: the two change chairs
# 12 characters.
seat-unrated = No rating
seat-target = First to { $points }
more-choices = More

## Tables and card backs

tables = Table and cards
tables-locked = Win at a café of the tour, and its table and its card back are yours.
tables-not-won = { $name }: not won yet

## The groups of the house rules

rule-group-match = The match
rule-group-captures = Darba and missa
rule-group-calls = Announcements
rules-changed = Changed: { $count }

## The groups of the settings

settings-screen = The screen
settings-sound = Sound and talk
settings-pace = The pace
settings-help = Help at the table
