# Itto's table talk. The English talk.ftl has the rules and the moments.
# Itto says “vous” to the player.

talk-itto-greet-1 = Azul ! Entrez, le pain est chaud.
talk-itto-greet-2 = D’abord le thé, ensuite les cartes.

talk-itto-darba-1 = J’ai bien regardé : c’est darba.
talk-itto-darba-2 = Celle-ci dort chez moi ce soir.
talk-itto-darba-3 = Allez, pour une fois.

talk-itto-hit-1 = J’avais laissé une porte ouverte.
talk-itto-hit-2 = Partie avant le petit déjeuner !
talk-itto-hit-3 = La chèvre est encore dans le potager.

talk-itto-answer-1 = Et voici la note.
talk-itto-answer-2 = Le bon tajine se fait à petit feu.

talk-itto-answered-1 = Et on me trouve trop prudente !
talk-itto-answered-2 = Pour une fois que je sors sans châle…

talk-itto-missa-1 = Balayé, prêt pour les voyageurs.
talk-itto-missa-2 = Des plats vides, ça fait plaisir.

talk-itto-catch-1 = Deux clients, et rien au registre !
talk-itto-catch-2 = De ma cuisine, je vois tout.

talk-itto-caught-1 = Je la gardais pour l’hiver.
talk-itto-caught-2 = Qui a soulevé mon couvercle ?

talk-itto-king-1 = Le 12 ferme la maison pour la nuit.
talk-itto-king-2 = Il arrive tard, ce 12, mais quel hôte !

talk-itto-comeback-1 = La neige fond, le col est ouvert.
talk-itto-comeback-2 = Goutte à goutte, la jarre s’est remplie.

talk-itto-wait-1 = L’eau chauffe, rien ne presse.
talk-itto-wait-2 = Chez moi, on ne bouscule personne.

talk-itto-cheer-1 = Ayyuz ! Voilà qui est bien fait !
talk-itto-cheer-2 = La belle chambre est pour vous.
talk-itto-cheer-3 = Ça vaut du miel et des noix.

talk-itto-console-1 = Une bonne soupe, et ça ira mieux.
talk-itto-console-2 = Il nous reste du bois pour l’hiver.
talk-itto-console-3 = Le toit en a vu d’autres.

talk-itto-win-1 = Tanmirt ! Le dîner est offert.
talk-itto-win-2 = Tout doucement, on arrive au village.

talk-itto-loss-1 = Maigre récolte. Ça refleurira.
talk-itto-loss-2 = Gagné ou perdu, tout le monde à table.
