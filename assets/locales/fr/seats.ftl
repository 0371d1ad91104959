## Setting up, by seating people

seat-ask-right = Qui joue à votre droite ?
seat-ask-left = Qui joue à votre gauche ?
seat-ask-partner = Avec qui faites-vous équipe ?
seat-ask-rival = Qui joue contre vous ?
seat-ask-own = Choisissez votre portrait
seat-locked = { $town } : gagnez-y, et ses habitués viendront à votre table
seat-swap = Déjà à table : les deux échangent leurs places
seat-unrated = Non classé
seat-target = En { $points } points
more-choices = Voir plus

## Tables and card backs

tables = Tapis et cartes
tables-locked = Gagnez dans un café de la tournée : son tapis et son dos de cartes sont à vous.
tables-not-won = { $name } : encore à gagner

## The groups of the house rules

rule-group-match = La partie
rule-group-captures = Darba et missa
rule-group-calls = Les annonces
rules-changed = Modifications : { $count }

## The groups of the settings

settings-screen = L’écran
settings-sound = Sons et paroles
settings-pace = Le rythme
settings-help = Les aides de jeu
