# Itto's table talk. The English talk.ftl has the rules and the moments.
# Itto says “vous” to the player.

talk-itto-greet-1 = Azul ! Entrez, le pain est chaud.
talk-itto-greet-2 = D’abord le thé, ensuite les cartes.
talk-itto-greet-3 = Les poules sont rentrées. Je peux jouer.
talk-itto-greet-4 = Prenez la place près du feu.

talk-itto-deal-1 = Pas un nuage. Je me méfie.
talk-itto-deal-2 = Six sacs de farine. Il en faut sept.
talk-itto-deal-3 = La chèvre a mangé mon livre d’or.
talk-itto-deal-4 = Un client part au Toubkal en sandales.
talk-itto-deal-5 = Les noix sont en avance, cette année.
talk-itto-deal-6 = Il venait pour une nuit. C’était en mai.
talk-itto-deal-7 = Ai-je couvert la pâte ? Oui. Deux fois.
talk-itto-deal-8 = On me demande le wifi. Je sers la soupe.

talk-itto-call-1 = Le grenier n’est pas vide, je le dis.
talk-itto-call-2 = J’annonce tout de suite, c’est plus sûr.
talk-itto-call-3 = J’ai du monde à l’étage.

talk-itto-darba-1 = J’ai bien regardé : c’est darba.
talk-itto-darba-2 = Celle-ci dort chez moi ce soir.
talk-itto-darba-3 = Allez, pour une fois.
talk-itto-darba-4 = Celle-là, au garde-manger.
talk-itto-darba-5 = Elle était mûre, je l’ai cueillie.
talk-itto-darba-6 = Personne ne dort dehors. Rentre, toi.
talk-itto-darba-7 = Prudente, mais j’ai un rouleau.
talk-itto-darba-8 = Darba. J’en ai le cœur qui bat.

talk-itto-hit-1 = J’avais laissé une porte ouverte.
talk-itto-hit-2 = Partie avant le petit déjeuner !
talk-itto-hit-3 = La chèvre est encore dans le potager.
talk-itto-hit-4 = Le renard est dans le poulailler !
talk-itto-hit-5 = Je le sentais venir, ce coup de froid.
talk-itto-hit-6 = Une gelée sur mes amandiers.
talk-itto-hit-7 = On frappe à la porte, pas les cartes.
talk-itto-hit-8 = J’avais pourtant compté trois fois.

talk-itto-answer-1 = Et voici la note.
talk-itto-answer-2 = Le bon tajine se fait à petit feu.
talk-itto-answer-3 = J’en ai toujours une de rechange.
talk-itto-answer-4 = Chez moi, on est toujours resservi.

talk-itto-answered-1 = Et on me trouve trop prudente !
talk-itto-answered-2 = Pour une fois que je sors sans châle…
talk-itto-answered-3 = De la neige en août. Ça, alors.
talk-itto-answered-4 = Voilà le toit parti, et l’échelle avec.

talk-itto-run-1 = Tout le troupeau rentré avant la nuit.
talk-itto-run-2 = L’auberge est complète, ce soir !
talk-itto-run-3 = De quoi tenir jusqu’au printemps.
talk-itto-run-4 = Un coup de gaule, et les noix pleuvent.

talk-itto-missa-1 = Balayé, prêt pour les voyageurs.
talk-itto-missa-2 = Des plats vides, ça fait plaisir.
talk-itto-missa-3 = Tout est rentré avant l’orage.
talk-itto-missa-4 = Lisse comme la première neige.
talk-itto-missa-5 = Pas une miette pour les moineaux.

talk-itto-robbed-1 = Un car entier ! Adieu, mon pain.
talk-itto-robbed-2 = Même ma chèvre laisse les tiges.
talk-itto-robbed-3 = Ça devait durer jusqu’en mars.
talk-itto-robbed-4 = Heureusement, j’ai un autre grenier.

talk-itto-catch-1 = Deux clients, et rien au registre !
talk-itto-catch-2 = De ma cuisine, je vois tout.
talk-itto-catch-3 = Je compte mes œufs tous les matins.

talk-itto-caught-1 = Je la gardais pour l’hiver.
talk-itto-caught-2 = Qui a soulevé mon couvercle ?
talk-itto-caught-3 = L’odeur du miel m’a trahie.

talk-itto-king-1 = Le 12 ferme la maison pour la nuit.
talk-itto-king-2 = Il arrive tard, ce 12, mais quel hôte !
talk-itto-king-3 = Le 12 ! Sortez la belle couverture.

talk-itto-comeback-1 = La neige fond, le col est ouvert.
talk-itto-comeback-2 = Goutte à goutte, la jarre s’est remplie.
talk-itto-comeback-3 = Il restait de la braise sous la cendre.

talk-itto-close-1 = C’est ici que le sentier se resserre.
talk-itto-close-2 = Le tajine est presque cuit. Pour qui ?
talk-itto-close-3 = J’ai des couvertures pour les perdants.

talk-itto-wait-1 = L’eau chauffe, rien ne presse.
talk-itto-wait-2 = Chez moi, on ne bouscule personne.
talk-itto-wait-3 = De la prudence. Voilà qui me plaît.
talk-itto-wait-4 = Je vous prépare un lit ?

talk-itto-cheer-1 = Ayyuz ! Voilà qui est bien fait !
talk-itto-cheer-2 = La belle chambre est pour vous.
talk-itto-cheer-3 = Ça vaut du miel et des noix.
talk-itto-cheer-4 = J’ouvre le bon amlou pour vous.
talk-itto-cheer-5 = Je vous confierais la clé du grenier.
talk-itto-cheer-6 = Ça mérite un ahwach !

talk-itto-console-1 = Une bonne soupe, et ça ira mieux.
talk-itto-console-2 = Il nous reste du bois pour l’hiver.
talk-itto-console-3 = Le toit en a vu d’autres.
talk-itto-console-4 = J’avais prévu le coup, allez.
talk-itto-console-5 = Neige d’hiver, eau d’été.
talk-itto-console-6 = Tenez, une couverture de plus.

talk-itto-retort-1 = Mon coq aussi croit lever le soleil.
talk-itto-retort-2 = On compte les bêtes à la nuit.
talk-itto-retort-3 = Feu de paille ne cuit pas le pain.
talk-itto-retort-4 = Le temps tourne vite, en montagne.
talk-itto-retort-5 = Que de tonnerre pour trois gouttes.
talk-itto-retort-6 = Je vous garde une soupe, pour après.

talk-itto-agree-1 = Yah. C’est bien ainsi.
talk-itto-agree-2 = Voilà qui est franc comme le bon pain.
talk-itto-agree-3 = Ma mère le disait déjà.
talk-itto-agree-4 = J’y ai bien réfléchi : oui.

talk-itto-win-1 = Tanmirt ! Le dîner est offert.
talk-itto-win-2 = Tout doucement, on arrive au village.
talk-itto-win-3 = La récolte est rentrée. Je respire.
talk-itto-win-4 = Je la garde pour les mauvais jours.

talk-itto-loss-1 = Maigre récolte. Ça refleurira.
talk-itto-loss-2 = Gagné ou perdu, tout le monde à table.
talk-itto-loss-3 = Ça aussi, je l’avais prévu.
talk-itto-loss-4 = Bon. Les chèvres n’en sauront rien.

talk-itto-bye-1 = Ar tufat ! Du pain pour la route ?
talk-itto-bye-2 = Il y aura toujours un lit pour vous.
talk-itto-bye-3 = Bonne route. Je laisse la lampe allumée.

talk-itto-re-hello-1 = Azul ! Venez vous réchauffer.
talk-itto-re-hello-2 = Salam ! La route était bonne ?
talk-itto-re-hello-3 = Marhba. Un couvert de plus, alors.

talk-itto-re-good-luck-1 = Vous aussi. J’en ai en réserve.
talk-itto-re-good-luck-2 = Que le col reste ouvert pour tous.

talk-itto-re-well-played-1 = Tanmirt. Ça a mijoté longtemps.
talk-itto-re-well-played-2 = Chut, la grêle pourrait entendre.

talk-itto-re-thanks-1 = La maison est la vôtre.
talk-itto-re-thanks-2 = Une auberge, c’est fait pour ça.

talk-itto-re-oops-1 = Du lait renversé. La chèvre en a encore.
talk-itto-re-oops-2 = Tout le monde rate cette marche.

talk-itto-re-ouch-1 = J’ai du thym pour ça.
talk-itto-re-ouch-2 = Je le dis toujours : le plat est chaud.

talk-itto-re-laugh-1 = Ça chauffe mieux qu’une bûche.
talk-itto-re-laugh-2 = Doucement, mes clients dorment !

talk-itto-re-moment-1 = Je remets une bûche.
talk-itto-re-moment-2 = J’ai déjà attendu tout un dégel.

talk-itto-re-your-turn-1 = Imik s imik. Petit à petit.
talk-itto-re-your-turn-2 = Je tâte la glace avant d’avancer.

talk-itto-re-good-game-1 = Bonne veillée, et rien de cassé.
talk-itto-re-good-game-2 = On en reparlera cet hiver, au feu.
