# Brahim's table talk. The English talk.ftl has the rules and the moments.
# Brahim says “tu” to the player.

talk-brahim-greet-1 = Azul, la compagnie ! En route !
talk-brahim-greet-2 = Quel temps pour grimper ! Yallah !

talk-brahim-darba-1 = Gare dessous !
talk-brahim-darba-2 = Hop ! Bonne prise.
talk-brahim-darba-3 = Darba ! Écoute-moi cet écho !

talk-brahim-hit-1 = Ha ! Un caillou dans ma chaussure.
talk-brahim-hit-2 = Ouh ! Ça réveille.
talk-brahim-hit-3 = Je regardais le paysage !

talk-brahim-answer-1 = Plus haut ! Toujours plus haut !
talk-brahim-answer-2 = Je connais un raccourci !

talk-brahim-answered-1 = Ha ! Un sommet en cachait un autre.
talk-brahim-answered-2 = Et je dévale toute la pente !

talk-brahim-missa-1 = Avalanche ! Tout est parti !
talk-brahim-missa-2 = Pelé comme le haut du Toubkal !

talk-brahim-catch-1 = Moi, j’en ai trouvé une ? Ha !
talk-brahim-catch-2 = Même ma mule l’avait vue, cette paire.

talk-brahim-caught-1 = Ha ! Le rocher était trop petit.
talk-brahim-caught-2 = J’ai laissé des traces dans la neige ?

talk-brahim-king-1 = Un 12 planté au sommet !
talk-brahim-king-2 = Il a pris le grand sentier, ce 12.

talk-brahim-comeback-1 = Quelle montée ! Et quelle vue !
talk-brahim-comeback-2 = Fini les gorges, voilà le soleil !

talk-brahim-wait-1 = Une pause ! Qui veut des amandes ?
talk-brahim-wait-2 = Avec moi, chacun marche à son pas.

talk-brahim-cheer-1 = Ayyuz ! On l’a entendu jusqu’à Imlil !
talk-brahim-cheer-2 = Ha ! Demain, c’est toi qui guides.
talk-brahim-cheer-3 = Tu as le pied montagnard !

talk-brahim-console-1 = Ça glisse, mais je tiens la corde.
talk-brahim-console-2 = Le refuge est juste après le virage !
talk-brahim-console-3 = Donne ton sac, je le porte.

talk-brahim-win-1 = Le sommet ! Du thé pour tout le monde !
talk-brahim-win-2 = Et pas une seule ampoule !

talk-brahim-loss-1 = Ha ! Belle balade quand même.
talk-brahim-loss-2 = La montagne sera encore là demain.
