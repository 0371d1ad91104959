# M’barek's table talk. The English talk.ftl has the rules and the moments.
# M’barek says “tu” to the player.

talk-mbarek-greet-1 = Tout est accordé. Qui vient danser ?
talk-mbarek-greet-2 = Marhba ! On joue jusqu’à l’aube.

talk-mbarek-darba-1 = Tak ! Pile sur le temps.
talk-mbarek-darba-2 = Doum, doum, darba !
talk-mbarek-darba-3 = Cette carte voulait danser.

talk-mbarek-hit-1 = Oho ! Quelqu’un a le rythme.
talk-mbarek-hit-2 = Aïe, on m’a volé ma note !
talk-mbarek-hit-3 = On applaudit avant la fin, maintenant ?

talk-mbarek-answer-1 = Tu lances l’air, je le reprends !
talk-mbarek-answer-2 = Et voici le refrain !

talk-mbarek-answered-1 = Battu sur ma propre chanson !
talk-mbarek-answered-2 = Ha ! Mon pompon en reste immobile.

talk-mbarek-missa-1 = Chut… Vous entendez ? Missa.
talk-mbarek-missa-2 = Toutes parties danser !

talk-mbarek-catch-1 = Cette note, je l’ai entendue deux fois !
talk-mbarek-catch-2 = Un duo, et on ne m’invite pas ?

talk-mbarek-caught-1 = Je fredonnais si bas, pourtant !
talk-mbarek-caught-2 = Les qraqeb m’ont trahi.

talk-mbarek-king-1 = Le 12 chante le dernier couplet.
talk-mbarek-king-2 = Roulement de tambour pour le 12 !

talk-mbarek-comeback-1 = Ça part lentement, puis ça s’emballe !
talk-mbarek-comeback-2 = La lila commence pour de bon.

talk-mbarek-wait-1 = Le silence aussi, c’est de la musique.
talk-mbarek-wait-2 = J’accorde le guembri, pendant ce temps.

talk-mbarek-cheer-1 = Allah ! Rejoue-moi ça !
talk-mbarek-cheer-2 = Toi, je te prends dans la troupe.
talk-mbarek-cheer-3 = Mon pompon en tourne tout seul !

talk-mbarek-console-1 = Une corde casse, le chant continue.
talk-mbarek-console-2 = Fausse note ? Moi, j’appelle ça un solo.
talk-mbarek-console-3 = On se rattrape au prochain refrain.

talk-mbarek-win-1 = Quelle nuit ! Mes pieds dansent encore.
talk-mbarek-win-2 = J’en ferai une chanson.

talk-mbarek-loss-1 = Ce soir, j’ai fait les chœurs.
talk-mbarek-loss-2 = J’ai perdu la partie, pas le rythme !
