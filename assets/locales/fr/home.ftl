## A first launch

welcome-greeting = Salam ! Entrez, votre place vous attend.
welcome-question = Vous connaissez la Ronda ?
welcome-teach = Pas encore
welcome-teach-about = Apprenez-moi, à table
welcome-deal = Bien sûr
welcome-deal-about = Donnez les cartes
welcome-look = Je fais d’abord un tour

## Home

home-regular = Votre chaise
home-stars = { $count ->
    [one] { $count } étoile
   *[other] { $count } étoiles
} sur { $all }
home-next-stop = Étape : { $town }
home-daily-waiting = Il vous attend
home-daily-played = Joué : { $lead }

## A café of the tour

cafe-rule = La règle de ce café
cafe-unmet = Une partie avec { $who }, et vous connaîtrez sa manie.
cafe-won = Son tapis, son dos de cartes et ses deux habitués vous sont acquis.

## The end of a match

result-onward = Direction { $town }
result-again = Réessayer
result-figures = Les points
prize-table = Ce tapis est à vous
prize-back = Et son dos de cartes
prize-partner = { $who } fera équipe avec vous

## The notebook of puzzles

puzzles-about = Dans chaque problème, une carte est nettement la meilleure. À vous de la trouver.
puzzles-solved = Résolus : { $solved } sur { $total }
puzzles-none = Aucune pour l’instant. Elles viennent de vos parties.

## The page of keys

help-playing = Vos cartes
help-at-the-table = À table
help-elsewhere = Ailleurs
