# Salek's table talk. The English talk.ftl has the rules and the moments.
# Salek says “vous” to the player.

talk-salek-greet-1 = La paix sur vous. La nuit est longue.
talk-salek-greet-2 = Bienvenue. Le thé est sur la braise.

talk-salek-darba-1 = Une étoile filante. Vous l’avez vue ?
talk-salek-darba-2 = Son heure était venue.
talk-salek-darba-3 = Sans bruit, comme un pas sur le sable.

talk-salek-hit-1 = Le vent prend ce qu’il veut.
talk-salek-hit-2 = Une trace, ça dure si peu.
talk-salek-hit-3 = Un peu de sable dans mon thé.

talk-salek-answer-1 = La dune a bougé, mes amis.
talk-salek-answer-2 = Tout appel trouve sa réponse.

talk-salek-answered-1 = Ah. C’était un mirage.
talk-salek-answered-2 = Une autre caravane était au puits.

talk-salek-missa-1 = Plus rien que l’horizon.
talk-salek-missa-2 = Le vent a lissé le sable.

talk-salek-catch-1 = Deux traces, un seul chameau.
talk-salek-catch-2 = Je reconnais les étoiles jumelles.

talk-salek-caught-1 = La lune éclairait trop, ce soir.
talk-salek-caught-2 = Vous savez lire les traces.

talk-salek-king-1 = Le 12 se lève tard, comme la lune.
talk-salek-king-2 = Le 12 ferme la caravane.

talk-salek-comeback-1 = Le chameau lent a pris la tête.
talk-salek-comeback-2 = Après la soif, la palmeraie.

talk-salek-wait-1 = Les étoiles non plus ne courent pas.
talk-salek-wait-2 = Le bon thé se boit en trois verres.

talk-salek-cheer-1 = Wakhyart ! C’était beau.
talk-salek-cheer-2 = Je me guiderais sur vous.
talk-salek-cheer-3 = Comme la pluie sur le Drâa.

talk-salek-console-1 = Un nuage. Les étoiles sont toujours là.
talk-salek-console-2 = Il y a un autre puits plus loin.
talk-salek-console-3 = Nous marchons encore, côte à côte.

talk-salek-win-1 = La caravane est arrivée.
talk-salek-win-2 = Les étoiles ont tenu parole.

talk-salek-loss-1 = La route valait le voyage.
talk-salek-loss-2 = Le ciel tourne. À une autre nuit.
