# Hajja Rkia's table talk. The English talk.ftl has the rules and the moments.
# Hajja Rkia says “vous” to the player.

talk-rkia-greet-1 = Bismillah. Venez là, mon enfant.
talk-rkia-greet-2 = Tant d’années, et toujours ce plaisir.

talk-rkia-darba-1 = Avec votre permission.
talk-rkia-darba-2 = Je l’attendais, celle-là.
talk-rkia-darba-3 = Tout doucement, voilà.

talk-rkia-hit-1 = Bien. J’en aurais fait autant.
talk-rkia-hit-2 = Bessaha, mon enfant.
talk-rkia-hit-3 = Oui, cela pouvait arriver.

talk-rkia-answer-1 = Je n’avais pas tout à fait fini.
talk-rkia-answer-2 = La vieille dame a son mot à dire.

talk-rkia-answered-1 = Tiens ! Cela faisait des années.
talk-rkia-answered-2 = Tbarkallah, on vous a bien appris.

talk-rkia-missa-1 = J’aime une table en ordre.
talk-rkia-missa-2 = Voilà de la place pour le thé.

talk-rkia-catch-1 = Mes yeux ont vieilli, pas ma mémoire.
talk-rkia-catch-2 = On me l’a déjà faite en 1968.

talk-rkia-caught-1 = À mon âge, on a droit à ses secrets.
talk-rkia-caught-2 = Enfin quelqu’un qui suit.

talk-rkia-king-1 = Le 12 sait se faire attendre.
talk-rkia-king-2 = Mon père aimait finir sur un 12.

talk-rkia-comeback-1 = La Koutoubia aussi est partie du sol.
talk-rkia-comeback-2 = Je n’étais pas inquiète, vous savez.

talk-rkia-wait-1 = La réflexion vous va bien.
talk-rkia-wait-2 = Comme les orangers sentent bon.

talk-rkia-cheer-1 = Je crois me revoir à mes débuts.
talk-rkia-cheer-2 = Que Dieu garde ces mains.
talk-rkia-cheer-3 = Je m’en souviendrai. Comme du reste.

talk-rkia-console-1 = Des points, j’en ai tant perdu.
talk-rkia-console-2 = Cela passe, mon enfant. Tout passe.
talk-rkia-console-3 = C’est encore vous que je choisirais.

talk-rkia-win-1 = Hamdullah. Et merci pour la partie.
talk-rkia-win-2 = Les cartes m’ont encore gâtée.

talk-rkia-loss-1 = Le beau jeu l’a emporté. Bravo !
talk-rkia-loss-2 = Vous me devez une revanche, mon enfant.
