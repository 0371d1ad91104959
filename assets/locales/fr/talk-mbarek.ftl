# M’barek's table talk. The English talk.ftl has the rules and the moments.
# M’barek says “tu” to the player.

talk-mbarek-greet-1 = Tout est accordé. Qui vient danser ?
talk-mbarek-greet-2 = Marhba ! On joue jusqu’à l’aube.
talk-mbarek-greet-3 = Un, deux, et on entre dans la danse !
talk-mbarek-greet-4 = Fie-toi à ce sourire. Une fois.

talk-mbarek-deal-1 = On a joué jusqu’à l’aube. Laquelle ?
talk-mbarek-deal-2 = Mon guembri boude quand il fait humide.
talk-mbarek-deal-3 = Un jazzman est passé. Il est resté.
talk-mbarek-deal-4 = Tu entends les cartes ? Joli tempo.
talk-mbarek-deal-5 = Mon voisin tape au mur. En rythme !
talk-mbarek-deal-6 = À Essaouira, le pompon tourne tout seul.
talk-mbarek-deal-7 = Mon petit-fils fait ses dents en rythme.
talk-mbarek-deal-8 = J’ai joué un morceau court. Deux heures.

talk-mbarek-call-1 = Tu entends ? Mes cartes fredonnent.
talk-mbarek-call-2 = Tambours ! Que la rue soit au courant !
talk-mbarek-call-3 = J’annonce un petit air de ma façon.

talk-mbarek-darba-1 = Tak ! Pile sur le temps.
talk-mbarek-darba-2 = Doum, doum, darba !
talk-mbarek-darba-3 = Cette carte voulait danser.
talk-mbarek-darba-4 = Et clac, font les qraqeb !
talk-mbarek-darba-5 = La même note, en plus fort !
talk-mbarek-darba-6 = Et ça, les amis, c’est la basse.
talk-mbarek-darba-7 = Ma main battait la mesure, c’est tout.
talk-mbarek-darba-8 = Un saut, un tour, une darba !

talk-mbarek-hit-1 = Oho ! Quelqu’un a le rythme.
talk-mbarek-hit-2 = Aïe, on m’a volé ma note !
talk-mbarek-hit-3 = On applaudit avant la fin, maintenant ?
talk-mbarek-hit-4 = C’est moi le tambour, maintenant ?
talk-mbarek-hit-5 = Aïe ! Elle a des coudes, cette note.
talk-mbarek-hit-6 = À contretemps, mais ça porte.
talk-mbarek-hit-7 = Un cauri de moins à mon bonnet.
talk-mbarek-hit-8 = Oh, j’en ferai une complainte.

talk-mbarek-answer-1 = Tu lances l’air, je le reprends !
talk-mbarek-answer-2 = Et voici le refrain !
talk-mbarek-answer-3 = Je joue, tu danses. Hi hi !
talk-mbarek-answer-4 = Le maâlem a toujours un couplet de plus.

talk-mbarek-answered-1 = Battu sur ma propre chanson !
talk-mbarek-answered-2 = Ha ! Mon pompon en reste immobile.
talk-mbarek-answered-3 = Le chœur a couvert le maâlem !
talk-mbarek-answered-4 = Je lance l’air, et c’est moi qui danse.

talk-mbarek-run-1 = Do, ré, mi, et toute la gamme !
talk-mbarek-run-2 = Tout le cortège, derrière le tambour !
talk-mbarek-run-3 = Plus vite, plus vite, plus vite ! Hop !
talk-mbarek-run-4 = Un air en appelle un autre !

talk-mbarek-missa-1 = Chut… Vous entendez ? Missa.
talk-mbarek-missa-2 = Toutes parties danser !
talk-mbarek-missa-3 = La piste est libre. À moi le solo !
talk-mbarek-missa-4 = Envolées, comme l’encens.
talk-mbarek-missa-5 = Mis-sa ! Deux temps, pas plus.

talk-mbarek-robbed-1 = Ma troupe a filé à une autre noce !
talk-mbarek-robbed-2 = Quel solo. Il finit bientôt ?
talk-mbarek-robbed-3 = Je joue, et tu passes le chapeau ?
talk-mbarek-robbed-4 = Laisse-moi une corde, au moins !

talk-mbarek-catch-1 = Cette note, je l’ai entendue deux fois !
talk-mbarek-catch-2 = Un duo, et on ne m’invite pas ?
talk-mbarek-catch-3 = On ne fredonne pas devant un maâlem.

talk-mbarek-caught-1 = Je fredonnais si bas, pourtant !
talk-mbarek-caught-2 = Les qraqeb m’ont trahi.
talk-mbarek-caught-3 = C’est mon pied qui battait, hein ?

talk-mbarek-king-1 = Le 12 chante le dernier couplet.
talk-mbarek-king-2 = Roulement de tambour pour le 12 !
talk-mbarek-king-3 = Le 12 s’offre la dernière danse !

talk-mbarek-comeback-1 = Ça part lentement, puis ça s’emballe !
talk-mbarek-comeback-2 = La lila commence pour de bon.
talk-mbarek-comeback-3 = Tu croyais la chanson finie ? Ha !

talk-mbarek-close-1 = Tendu comme une peau de tambour !
talk-mbarek-close-2 = C’est là que les qraqeb s’enflamment !
talk-mbarek-close-3 = L’aube arrive. À qui la dernière note ?

talk-mbarek-wait-1 = Le silence aussi, c’est de la musique.
talk-mbarek-wait-2 = J’accorde le guembri, pendant ce temps.
talk-mbarek-wait-3 = Longue intro. J’aime bien.
talk-mbarek-wait-4 = Doum… doum… je garde le tempo.

talk-mbarek-cheer-1 = Allah ! Rejoue-moi ça !
talk-mbarek-cheer-2 = Toi, je te prends dans la troupe.
talk-mbarek-cheer-3 = Mon pompon en tourne tout seul !
talk-mbarek-cheer-4 = C’est qui, le maâlem, maintenant ?
talk-mbarek-cheer-5 = Mes épaules dansent sans moi !
talk-mbarek-cheer-6 = Toi et moi, en haut de l’affiche !

talk-mbarek-console-1 = Une corde casse, le chant continue.
talk-mbarek-console-2 = Fausse note ? Moi, j’appelle ça un solo.
talk-mbarek-console-3 = On se rattrape au prochain refrain.
talk-mbarek-console-4 = Rejouée deux fois, ça devient un style.
talk-mbarek-console-5 = Je joue plus fort, on n’entendra rien.
talk-mbarek-console-6 = Les beaux chants naissent d’un soupir.

talk-mbarek-retort-1 = Le tambour sonne parce qu’il est creux.
talk-mbarek-retort-2 = Jolies paroles. Et la musique ?
talk-mbarek-retort-3 = Tu chantes ? Eh bien, tu danseras.
talk-mbarek-retort-4 = Un peu haut, ce refrain.
talk-mbarek-retort-5 = Hi hi. Douce musique à mes oreilles.
talk-mbarek-retort-6 = Je connais la chanson. Elle est courte.

talk-mbarek-agree-1 = Et le chœur répond : oui !
talk-mbarek-agree-2 = Accord parfait !
talk-mbarek-agree-3 = Tu le chantes, je tape des mains.
talk-mbarek-agree-4 = Mon pompon dit oui.

talk-mbarek-win-1 = Quelle nuit ! Mes pieds dansent encore.
talk-mbarek-win-2 = J’en ferai une chanson.
talk-mbarek-win-3 = Lait et dattes pour toute la troupe !
talk-mbarek-win-4 = Et je ne faisais que m’accorder !

talk-mbarek-loss-1 = Ce soir, j’ai fait les chœurs.
talk-mbarek-loss-2 = J’ai perdu la partie, pas le rythme !
talk-mbarek-loss-3 = On m’a fait danser. Et bien, en plus.
talk-mbarek-loss-4 = Pris à ma propre ritournelle.

talk-mbarek-bye-1 = Bslama ! Tu vas fredonner en rentrant.
talk-mbarek-bye-2 = Avant l’aube ? Quelle petite nuit.
talk-mbarek-bye-3 = Je joue ta sortie. Doum, doum…

talk-mbarek-re-hello-1 = Sala-a-am ! C’est mieux en chantant.
talk-mbarek-re-hello-2 = Salam ! Tu entres pile en mesure.
talk-mbarek-re-hello-3 = Marhba ! Il y a de la place au cercle.

talk-mbarek-re-good-luck-1 = Et que tes cordes tiennent !
talk-mbarek-re-good-luck-2 = La chance danse avec tout le monde.

talk-mbarek-re-well-played-1 = Et tout à l’oreille !
talk-mbarek-re-well-played-2 = Les bravos, mon instrument préféré !

talk-mbarek-re-thanks-1 = La musique, ça se donne.
talk-mbarek-re-thanks-2 = Un sourire dans le chapeau suffira.

talk-mbarek-re-oops-1 = Jolie note. Je la joue souvent.
talk-mbarek-re-oops-2 = Hi hi. J’ai entendu le couac.

talk-mbarek-re-ouch-1 = Quelle voix ! Tiens la note.
talk-mbarek-re-ouch-2 = C’est comme ça qu’est né le blues.

talk-mbarek-re-laugh-1 = Ha, ha, ha ! Et à trois temps !
talk-mbarek-re-laugh-2 = Voilà ma musique préférée.

talk-mbarek-re-moment-1 = Je meuble avec un petit air.
talk-mbarek-re-moment-2 = Va, je tiens la noooote.

talk-mbarek-re-your-turn-1 = Moi, j’entre à contretemps.
talk-mbarek-re-your-turn-2 = Ça vient… ça vient…

talk-mbarek-re-good-game-1 = On a fait de la belle musique !
talk-mbarek-re-good-game-2 = Ça a balancé du début à la fin !
