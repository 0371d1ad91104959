## The tour

tour = La tournée
cafe-tangier = Les Deux Mers, Tanger
cafe-chaouen = L’Escalier bleu, Chefchaouen
cafe-fes = La Fontaine de cuivre, Fès
cafe-atlas = Le Noyer, Haut Atlas
cafe-merzouga = Le Dernier Puits, Merzouga
cafe-marrakech = La Terrasse des cigognes, Marrakech
cafe-prize = Une victoire vous offre ce tapis, son dos de cartes et ses deux habitués comme partenaires.
cafe-locked = Gagnez au café précédent, et l’on vous gardera une place.
cafe-sit = S’asseoir
rated = Classement { $rating }
goal-win = Gagner la partie
goal-darbas = Gagner en faisant { $count } darbas
goal-answer = Gagner et marquer une darba à 5 ou à 10
goal-missas = Gagner en faisant { $count ->
    [one] une missa
   *[other] { $count } missas
}
goal-catches = Gagner en démasquant { $count ->
    [one] une paire cachée
   *[other] { $count } paires cachées
}
goal-count = Gagner avec { $count } points en un décompte
goal-king = Gagner, avec un 12 de votre donneur en dernière prise
goal-margin = Gagner d’au moins { $count } points
goal-no-hints = Gagner sans conseil
## Every day
daily = Le paquet du jour
daily-play = Jouer le paquet du jour
daily-again = Rejouer pour le plaisir
daily-copy = Copier votre résultat
daily-line = Ronda, paquet du { $date } : { $own } (expert { $expert })
puzzles = Problèmes
topic-darba = La darba
topic-run = La suite
topic-count = Le décompte
topic-dealer = La dernière prise
topic-announcement = Lire une annonce
topic-own = Vos propres erreurs
puzzle-number = { $number } sur { $count }
puzzle-level-1 = facile
puzzle-level-2 = moyen
puzzle-level-3 = difficile
puzzle-task = Une de vos cartes est nettement la meilleure. Jouez-la.
puzzle-right = Exact ! { $reason }
puzzle-next = Suivant
