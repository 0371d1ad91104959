# Every word on screen, but for the lessons, the reference and the house rules.
# The English files say how much room a message has, and whom it speaks of.
# The player is "vous". A name never follows "de" or "que", which Inès and Awa would elide.

## Names

title = Ronda
tagline = Le jeu de cartes du Maroc
# Names on a plate: 8 characters.
you = Vous
# Under a name: 10 characters.
player = { YOU("Joueur", "Joueuse", "À table") }
partner = Partenaire
opponent = Adversaire
to-play = À jouer
barred = Sans défi
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
level-expert = Expert
# The teams: 6 characters.
us-2v2 = Nous
them-2v2 = { $who-is ->
    [she] Elles
   *[other] Eux
}
us-1v1 = Vous
them-1v1 = { $who-is ->
    [she] Rivale
   *[other] Rival
}
mode-2v2 = 2 contre 2
mode-1v1 = 1 contre 1
ronda = Ronda
tringla = Tringla
dealer = { $who-is ->
    [you] { YOU("Donneur", "Donneuse", "À la donne") }
    [she] Donneuse
    [he] Donneur
   *[other] À la donne
}
# $suit is o (coins), c (cups), e (swords) or b (clubs).
card = { $rank } { $suit ->
   *[o] de deniers
    [c] de coupes
    [e] d’épées
    [b] de bâtons
}
decimal = { $whole },{ $tenth }
percent = { $value } %
player-number = { $who-is ->
    [she] Joueuse
   *[other] Joueur
} { $number }
seconds = { $count } s

## The table

deck-and-round = Paquet { $deck } · manche { $round }/{ $rounds }
stock = { $count ->
    [0] Le talon est vide
    [one] 1 carte au talon
   *[other] { $count } cartes au talon
}
tie-on = Égalité aux { $rank }
your-turn = À vous
preview-lays = Reste sur la table
preview-takes = { $count ->
    [one] Prend 1 carte
   *[other] Prend { $count } cartes
}
# One line: 80 characters.
dealer-reminder = Vous donnez : prenez en dernier ou cédez 5 points. Un 12 vaut +5 ; évitez le 1.
# The Ronda button: 14 characters. $call is `ronda` or `tringla`.
announce = { $call } de { $rank }
hint = Conseil
exclaim = { $word } !
shout-1 = B’wahed !
shout-5 = B’khamsa !
shout-10 = B’achra !
darba-pending = sauf riposte
tie-arises = Égalité ! Les deux camps ont annoncé des { $rank }
tie-lifted = Une annonce plus forte lève l’égalité
# 46 characters.
challenge-window = Une paire cachée ? Dernière chance de défier.
challenge-right = Trouvé ! { $accused-is ->
    [you] Vous cachiez
   *[other] { $accused } cachait
} une paire de { $rank }
challenge-wrong = { $name } : raté, plus de défi pour cette manche
picker-title = Défier { $name }
picker-about = Quel numéro est tombé deux fois de sa main dans cette manche, sans annonce ? Juste : 1 point. Faux : plus de défi avant la manche suivante.
last-capture = Dernière prise
last-capture-by = { $name } · { $count ->
    [one] 1 carte
   *[other] { $count } cartes
}
log = Coups et points
pile = { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}
chosen-ahead = Cette carte partira à votre tour. Cliquez dessus pour la reprendre.
pass = Passer
shout-king = Le roi !
shout-ace = L’as !
deck-number = Paquet { $deck }
line-dealt = Paquet { $deck }, manche { $round }
line-takes = { $card }, prend { $count }
line-darba = { $card }, { $darba }
line-caught = Paire de { $rank } démasquée ({ $accused })
line-missed = Défi raté : { $rank } ({ $accused })

## Awards. A name has 16 characters, and what it is for has 62.

award-darba = Darba
award-darba-1 = Darba
award-darba-5 = Darba à 5
award-darba-10 = Darba à 10
award-with-missa = { $darba } + missa
award-darba-about = Prise de la carte tout juste posée
award-chain-about = Riposte à la darba avec le même numéro
award-missa = Missa
award-missa-about = Table vidée d’un coup
award-ronda = Ronda
award-ronda-about = La plus forte annonce de la manche
award-tringla = Tringla
award-tringla-about = Trois cartes de même numéro, la plus forte annonce
award-tie = Point d’égalité
award-tie-about = L’autre camp a fait darba sur le numéro de l’égalité
award-shared-tie = Partage
award-shared-tie-about = Annonces à égalité : les points sont partagés
award-challenge = Défi réussi
award-challenge-about = Une ronda cachée a été démasquée
award-count = Décompte
award-count-about = Un point par carte au-delà de 20
award-dealer = Les 5 du donneur
award-withheld = Une ronda ne donne jamais la victoire : { $points ->
    [one] 1 point en moins
   *[other] { $points } points en moins
}
verdict-missed = Le donneur n’a pas fait la dernière prise
verdict-king = Le donneur a fait la dernière prise avec un 12
verdict-ace = Le donneur a fait la dernière prise avec un 1
verdict-plain = Le donneur a pris en dernier, ni avec un 12 ni avec un 1

## Refusals

refused-turn = Patience : c’est à { $name } de jouer.
refused-barred = Votre défi a échoué : plus de défi avant la manche suivante.
refused-caught = Cette paire est déjà démasquée, et votre camp a eu son point.
refused-late = Trop tard : vous avez déjà joué une carte de ce numéro.
refused-no-pair = Vous n’avez aucune paire à annoncer.
refused-lesson = Pas encore : suivez d’abord la leçon.
refused-hint = Vous n’avez rien à décider pour l’instant.
refused-now = Impossible entre deux manches.
refused-moved-on = Trop tard : le jeu a déjà avancé.

## The hint

hint-compare = Comparer
as-good = Équivalent

## The end of a deck and of a match

summary = Fin du paquet { $deck }
summary-swept = Reste de la table ramassé : { $count ->
    [one] 1 carte
   *[other] { $count } cartes
} ({ $side }).
summary-piles = Cartes prises : { $us } contre { $them }. Chacune au-delà de 20 vaut un point.
summary-dealer = { $verdict } ({ $name }).
# Shouted across the table: 12 characters.
victory = Victoire !
defeat = Pas cette fois
rematch = Revanche
replay = Revoir
review = Analyse
summary-before = Avant
summary-score = Score
best-moment = Le plus beau coup
second-look = À revoir
rating-now = Votre classement : { $rating } ({ $change })
rating-hinted = Une victoire avec un conseil ne rapporte rien au classement.
give-up = Abandonner
give-up-about = La partie s’arrête ici et compte comme perdue.

## Menus

continue = Continuer
back = Retour
cancel = Annuler
done = Terminé
quit = Quitter
main-menu = Menu principal
menu-continue-about = Votre partie en est à { $us } contre { $them }
menu-play = Jouer
menu-setup = Créer une partie
pause = Pause
pause-unsaved = Le disque refuse l’écriture : la partie sera perdue si vous quittez ou en ouvrez une autre.
pause-saved = La partie est enregistrée à chaque coup.
rules = Règles
house-rules = Règles maison
setup-mode = Joueurs
setup-name = Votre nom
# 12 characters.
setup-each-rule = Modifier…
setup-start = Lancer la partie

settings = Réglages
setting-language = Langue
setting-theme = Tapis
setting-speed = Vitesse
setting-volume = Volume
setting-full-screen = Plein écran
setting-muted = Couper le son
setting-reduced-motion = Moins d’animations
setting-large-text = Texte agrandi
setting-preview = Aperçu des prises
setting-announce = Annoncer pour moi
setting-counter = Compter les cartes sorties
setting-log = Afficher les derniers coups
setting-config = Dossier de configuration
# Each language is named in itself.
language-ar = العربية
language-ary = الدارجة
language-fr = Français
language-en = English
# 11 characters.
theme-emerald = Émeraude
theme-majorelle = Majorelle
theme-pomegranate = Grenade
theme-midnight = Minuit
close = Fermer
setting-trail = Afficher les cartes jouées par chacun
setting-last-card = Jouer ma dernière carte pour moi
setting-window = Délai pour démasquer une paire
yes = Oui
no = Non
setup-portrait = Portrait
setting-talk = Bavardage
talk-off = Aucun
talk-little = Un peu
talk-lively = Animé
setting-back = Dos des cartes
back-of-the-table = Comme le tapis
theme-tangier = Tanger
theme-chaouen = Chefchaouen
theme-fes = Fès
theme-atlas = Haut Atlas
theme-merzouga = Merzouga
theme-marrakech = Marrakech

## Lessons

learn = Apprendre
learn-about = Des leçons d’une minute, cartes en main.
learn-start = Lancer la leçon { $number }
lesson-number = Leçon { $number } sur { $count }
# 14 characters.
lesson-next = Leçon suivante
lesson-play = Place au jeu

## History

history = Historique
history-empty = Vos parties terminées ou quittées s’afficheront ici.
history-reading = Lecture de vos parties…
# 10 characters.
history-won = Gagnée
history-lost = Perdue
history-unfinished = Inachevée
history-uncounted = non comptée
# 16 characters.
stat-streak = Série en cours
stat-best = Meilleure série
# 11 characters.
stat-missas = Missas
stat-rondas = Rondas
stat-tringlas = Tringlas
stat-catches = Bons défis
history-paste = Ouvrir une partie copiée
stat-won = Gagnées
stat-lost = Perdues

## Replay and review

# These two share a line of 40 characters.
replay-position = Coup { $at } sur { $last }
replay-chance = victoire à { $value } %
# 16 characters.
play-from-here = Reprendre ici
review-working = Analyse de vos coups…
review-clean = Aucune erreur nette. Bien joué !
bad-record = Erreur à la ligne { $line } du fichier
bad-record-open = Ouvrir jusqu’à cette ligne
copy-match = Copier la partie
grade-best = Le meilleur
grade-good = Bon
grade-inaccuracy = Imprécision
grade-mistake = Erreur
grade-blunder = Gaffe
accuracy = Précision
review-best = { $grade }. { $reason }
review-praise = Bien vu ! { $reason }

## Keys and tips

help = Touches
key-space = Espace
key-enter = Entrée
key-backspace = Ret. arr.
key-escape = Échap
key-arrows = Flèches
help-play = Jouer une carte, ou la choisir avant son tour ; ou cliquer, ou la glisser
help-choose = Choisir une carte, puis la jouer
help-take-back = Reprendre la carte choisie d’avance
help-announce = Annoncer une ronda ou une tringla
help-challenge = Défier l’adversaire de gauche (X), de droite ou d’en face (C)
help-hint = Demander conseil
help-hurry = Accélérer l’animation, ou continuer
help-last-capture = Voir la dernière prise
help-log = Afficher ou masquer les derniers coups
help-pause = Pause ou retour
help-buttons = Changer de bouton, puis valider
help-mute = Couper le son
help-full-screen = Plein écran
help-show-log = Journal technique
help-replay-step = En relecture, reculer ou avancer d’un coup
help-replay-award = En relecture, sauter d’un point marqué à l’autre
help-picker = Lors d’un défi, choisir l’un des dix numéros
# 30 characters.
tip-challenge = Démasquer une paire ({ $key })
tip-last-capture = Dernière prise (V)
tip-log = Coups (L)
tip-mute = Son (M)
tip-help = Touches (F1)
tip-pause = Pause (Échap)
tip-first = Début
tip-award-back = Point précédent
tip-back = Coup précédent
tip-play = Lecture ou pause
tip-on = Coup suivant
tip-award-on = Point suivant
tip-last = Fin
tip-phrases = Dire un mot (T)
help-read = Avec un lecteur d’écran : main, table, score, tour, annonces

## Notices. The file and the cause follow on a line of their own.

notice-config = Un fichier de configuration contient une erreur : ses dernières valeurs valides sont conservées.
notice-asset = Une ressource contient une erreur : sa dernière version valide est conservée.
notice-log = Le journal technique est dans ce fichier. Il ne contient ni carte, ni clé, ni invitation.
notice-damaged = Un fichier endommagé a été mis de côté sous un autre nom.
notice-newer = Ce fichier vient d’une version plus récente de Ronda : il reste intact.
notice-read = Impossible de lire un fichier.
notice-write = Impossible d’enregistrer un fichier. Vous pouvez continuer à jouer.
notice-nothing-saved = Aucune partie enregistrée à reprendre.
notice-config-written = Les fichiers de configuration sont dans ce dossier. Enregistrez-en un, et le jeu s’adapte.
notice-mended = Une partie enregistrée était abîmée. Elle reprend au dernier coup valide.
notice-in-use = Cette partie est en cours dans une autre fenêtre.
notice-copied = Copié. Collez-le dans n’importe quel message.
notice-no-clipboard = Le presse-papiers est inaccessible.
notice-no-record = Le presse-papiers ne contient aucune partie.

## For a screen reader

spoken-back = { $value }, précédent
spoken-on = { $value }, suivant
spoken-line = { $who } : { $what }
spoken-award = { $who } : { $what }, { $points ->
    [one] { $points } point
   *[other] { $points } points
}
spoken-score = Score : { $us } à { $them }. La partie se joue en { $target } points.
spoken-seen = Numéro { $rank } : { $count ->
    [0] aucune carte sortie
    [one] une carte sortie
   *[other] { $count } cartes sorties
}
spoken-portrait = Portrait { $number }
spoken-stars = { $name } : { $count ->
    [0] aucune étoile
    [one] une étoile
   *[other] { $count } étoiles
} sur 3
spoken-locked = { $name } : café encore fermé
spoken-hand = Votre main : { $cards }
spoken-table = Sur la table : { $cards }
spoken-nothing = rien
spoken-open = Le { $card } peut être frappé.
spoken-takes = { $card }, prend { $cards }
spoken-turn = À { $name } de jouer.
spoken-no-turn = Ce n’est le tour de personne.
spoken-calls = Annonces : { $calls }
spoken-played = { $who-is ->
    [you] Vous avez
   *[other] { $who } a
} joué le { $card }
spoken-keys = La touche A lit votre main, B la table, S le score, W le tour et N les annonces. F1 donne la liste des touches.
