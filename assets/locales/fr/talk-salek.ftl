# Salek's table talk. The English talk.ftl has the rules and the moments.
# Salek says “vous” to the player.

talk-salek-greet-1 = La paix sur vous. La nuit est longue.
talk-salek-greet-2 = Bienvenue. Le thé est sur la braise.
talk-salek-greet-3 = L’étoile est levée. Partons.
talk-salek-greet-4 = Des amis, la braise, le temps. Voilà.

talk-salek-deal-1 = Mon chameau a soupiré. Je le comprends.
talk-salek-deal-2 = Il a plu, une fois. On en parle encore.
talk-salek-deal-3 = Un GPS m’a demandé son chemin.
talk-salek-deal-4 = Les plafonds. Je ne m’y fais pas.
talk-salek-deal-5 = Mon voisin est tout près. À deux jours.
talk-salek-deal-6 = Les dattes sont douces, à Zagora.
talk-salek-deal-7 = Ma dune a déménagé sans prévenir.
talk-salek-deal-8 = J’ai lancé ce thé à midi. Il vient.

talk-salek-call-1 = J’allume un feu. Qu’on le voie de loin.
talk-salek-call-2 = Quelque chose se lève dans mon ciel.
talk-salek-call-3 = Au désert, on partage les nouvelles.

talk-salek-darba-1 = Une étoile filante. Vous l’avez vue ?
talk-salek-darba-2 = Son heure était venue.
talk-salek-darba-3 = Sans bruit, comme un pas sur le sable.
talk-salek-darba-4 = J’ai suivi sa trace.
talk-salek-darba-5 = Le faucon ne descend qu’une fois.
talk-salek-darba-6 = Elle s’égarait. Je la ramène.
talk-salek-darba-7 = Le premier verre est amer.
talk-salek-darba-8 = Une rafale. Rien de plus.

talk-salek-hit-1 = Le vent prend ce qu’il veut.
talk-salek-hit-2 = Une trace, ça dure si peu.
talk-salek-hit-3 = Un peu de sable dans mon thé.
talk-salek-hit-4 = Un scorpion dans la sandale.
talk-salek-hit-5 = Je n’ai rien entendu venir. C’est rare.
talk-salek-hit-6 = Le désert prête, il ne donne pas.
talk-salek-hit-7 = Mon chameau en sera peiné.
talk-salek-hit-8 = Une étoile en moins. Il en reste.

talk-salek-answer-1 = La dune a bougé, mes amis.
talk-salek-answer-2 = Tout appel trouve sa réponse.
talk-salek-answer-3 = Le deuxième verre est plus fort.
talk-salek-answer-4 = Le chameau n’oublie rien.

talk-salek-answered-1 = Ah. C’était un mirage.
talk-salek-answered-2 = Une autre caravane était au puits.
talk-salek-answered-3 = Le vent a tourné, la tente avec.
talk-salek-answered-4 = Tiens. Ce n’était pas la bonne étoile.

talk-salek-run-1 = À la file, jusqu’à Tombouctou.
talk-salek-run-2 = Toute une constellation.
talk-salek-run-3 = On mène le premier, les autres suivent.
talk-salek-run-4 = Les dattes viennent par régime.

talk-salek-missa-1 = Plus rien que l’horizon.
talk-salek-missa-2 = Le vent a lissé le sable.
talk-salek-missa-3 = Voilà. On se croirait chez moi.
talk-salek-missa-4 = Le campement est levé.
talk-salek-missa-5 = Écoutez. C’est le bruit du vide.

talk-salek-robbed-1 = Vent de sable. On couvre le thé.
talk-salek-robbed-2 = Ma caravane passe. Sans moi.
talk-salek-robbed-3 = Quelle soif. Le puits s’en souviendra.
talk-salek-robbed-4 = Je voyagerai plus léger.

talk-salek-catch-1 = Deux traces, un seul chameau.
talk-salek-catch-2 = Je reconnais les étoiles jumelles.
talk-salek-catch-3 = Le sable me dit tout.

talk-salek-caught-1 = La lune éclairait trop, ce soir.
talk-salek-caught-2 = Vous savez lire les traces.
talk-salek-caught-3 = Où se cacher, sur un plateau ?

talk-salek-king-1 = Le 12 se lève tard, comme la lune.
talk-salek-king-2 = Le 12 ferme la caravane.
talk-salek-king-3 = L’ancien parle en dernier. Le 12.

talk-salek-comeback-1 = Le chameau lent a pris la tête.
talk-salek-comeback-2 = Après la soif, la palmeraie.
talk-salek-comeback-3 = Qui marche la nuit arrive à l’aube.

talk-salek-close-1 = Deux caravanes, un seul puits.
talk-salek-close-2 = Les chameaux sentent l’eau.
talk-salek-close-3 = Un grain de sable décidera.

talk-salek-wait-1 = Les étoiles non plus ne courent pas.
talk-salek-wait-2 = Le bon thé se boit en trois verres.
talk-salek-wait-3 = J’ai vu une dune traverser la piste.
talk-salek-wait-4 = Nous avons la nuit, et la suivante.

talk-salek-cheer-1 = Wakhyart ! C’était beau.
talk-salek-cheer-2 = Je me guiderais sur vous.
talk-salek-cheer-3 = Comme la pluie sur le Drâa.
talk-salek-cheer-4 = Vous trouveriez de l’eau partout.
talk-salek-cheer-5 = Les poètes en feront un vers.
talk-salek-cheer-6 = À vous le verre le plus mousseux.

talk-salek-console-1 = Un nuage. Les étoiles sont toujours là.
talk-salek-console-2 = Il y a un autre puits plus loin.
talk-salek-console-3 = Nous marchons encore, côte à côte.
talk-salek-console-4 = Demain, le vent aura tout effacé.
talk-salek-console-5 = Le troisième verre est le plus doux.
talk-salek-console-6 = Mon eau est la vôtre.

talk-salek-retort-1 = De loin, le mirage brille aussi.
talk-salek-retort-2 = Le puits profond ne fait pas de bruit.
talk-salek-retort-3 = Le vent dit à peu près la même chose.
talk-salek-retort-4 = Le chameau ne voit pas sa bosse.
talk-salek-retort-5 = Redites-le-moi au dernier puits.
talk-salek-retort-6 = Haute dune. Et demain, où sera-t-elle ?

talk-salek-agree-1 = Hagg. C’est la vérité.
talk-salek-agree-2 = Nous suivons la même étoile.
talk-salek-agree-3 = Parole claire comme l’eau du puits.
talk-salek-agree-4 = Je l’aurais dit. Dans une heure ou deux.

talk-salek-win-1 = La caravane est arrivée.
talk-salek-win-2 = Les étoiles ont tenu parole.
talk-salek-win-3 = Déchargez les bêtes. Nous y sommes.
talk-salek-win-4 = Ce n’était donc pas un mirage.

talk-salek-loss-1 = La route valait le voyage.
talk-salek-loss-2 = Le ciel tourne. À une autre nuit.
talk-salek-loss-3 = Je sais où je suis : derrière.
talk-salek-loss-4 = Le thé, lui, était réussi.

talk-salek-bye-1 = Que votre route ait de l’ombre.
talk-salek-bye-2 = Avant le troisième verre ? Dommage.
talk-salek-bye-3 = Les pistes se recroisent toujours.

talk-salek-re-hello-1 = La paix sur vous. Labas ? Labas.
talk-salek-re-hello-2 = Salam. Et la famille ? Et le troupeau ?
talk-salek-re-hello-3 = Bienvenue. La tente n’a pas de porte.

talk-salek-re-good-luck-1 = Bonne étoile à vous aussi.
talk-salek-re-good-luck-2 = Que chacun trouve son puits.

talk-salek-re-well-played-1 = Je n’ai fait que suivre les étoiles.
talk-salek-re-well-played-2 = Vos mots sont de l’ombre à midi.

talk-salek-re-thanks-1 = On ne remercie pas pour l’eau.
talk-salek-re-thanks-2 = Aujourd’hui moi, demain vous.

talk-salek-re-oops-1 = Même à quatre pattes, le chameau bute.
talk-salek-re-oops-2 = Le sable est doux, on y tombe bien.

talk-salek-re-ouch-1 = Une épine d’acacia. Je connais ce cri.
talk-salek-re-ouch-2 = Le sable est chaud, à cette heure.

talk-salek-re-laugh-1 = Je souris. Cela ne fait pas de bruit.
talk-salek-re-laugh-2 = Un rire porte loin, la nuit.

talk-salek-re-moment-1 = Un instant, une saison. À votre guise.
talk-salek-re-moment-2 = Alors je relance un thé.

talk-salek-re-your-turn-1 = J’arrive, au pas du chameau.
talk-salek-re-your-turn-2 = J’attends mon étoile.

talk-salek-re-good-game-1 = Belle piste, et bons compagnons.
talk-salek-re-good-game-2 = La nuit a passé comme une heure.
