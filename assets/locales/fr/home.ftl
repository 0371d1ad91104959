## The notebook of puzzles

puzzles-about = Dans chaque problème, une carte est nettement la meilleure. À vous de la trouver.
puzzles-solved = Résolus : { $solved } sur { $total }
puzzles-none = Aucune pour l’instant. Elles viennent de vos parties.

## The page of keys

help-playing = Vos cartes
help-at-the-table = À table
help-elsewhere = Ailleurs
