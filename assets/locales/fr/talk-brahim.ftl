# Brahim's table talk. The English talk.ftl has the rules and the moments.
# Brahim says “tu” to the player.

talk-brahim-greet-1 = Azul, la compagnie ! En route !
talk-brahim-greet-2 = Quel temps pour grimper ! Yallah !
talk-brahim-greet-3 = Tout le monde est là ? À peu près !
talk-brahim-greet-4 = Petite balade facile, promis ! Ha !

talk-brahim-deal-1 = J’ai oublié mon bonnet au Toubkal. Ha !
talk-brahim-deal-2 = Ma mule boude. Je marche trop vite.
talk-brahim-deal-3 = Je leur dis « on arrive » depuis l’aube.
talk-brahim-deal-4 = J’ai ri lundi. L’écho n’a pas fini.
talk-brahim-deal-5 = Le plat, ça me donne des courbatures.
talk-brahim-deal-6 = Une mamie nous a doublés. Avec un fagot.
talk-brahim-deal-7 = Un client a monté son sèche-cheveux !
talk-brahim-deal-8 = J’ai faim. Deux tajines, c’est peu.

talk-brahim-call-1 = Ohé ! Que toute la vallée l’entende !
talk-brahim-call-2 = J’ai quelque chose dans le sac à dos !
talk-brahim-call-3 = Je ne sais pas chuchoter, alors voilà !

talk-brahim-darba-1 = Gare dessous !
talk-brahim-darba-2 = Hop ! Bonne prise.
talk-brahim-darba-3 = Darba ! Écoute-moi cet écho !
talk-brahim-darba-4 = Ha ! Pardon, j’ai de grosses mains.
talk-brahim-darba-5 = Boule de neige !
talk-brahim-darba-6 = J’étais juste derrière toi !
talk-brahim-darba-7 = Une pierre de plus sur le cairn !
talk-brahim-darba-8 = Ça, c’est la ruade de ma mule !

talk-brahim-hit-1 = Ha ! Un caillou dans ma chaussure.
talk-brahim-hit-2 = Ouh ! Ça réveille.
talk-brahim-hit-3 = Je regardais le paysage !
talk-brahim-hit-4 = Ha ! De la neige dans le cou !
talk-brahim-hit-5 = Qui a déplacé le sentier ?
talk-brahim-hit-6 = Assis sur un chardon ! Ha !
talk-brahim-hit-7 = Joli ! Ça a résonné jusqu’au col.
talk-brahim-hit-8 = Et mon casse-croûte file au ravin.

talk-brahim-answer-1 = Plus haut ! Toujours plus haut !
talk-brahim-answer-2 = Je connais un raccourci !
talk-brahim-answer-3 = Tu cries ? La montagne répond !
talk-brahim-answer-4 = Tu te croyais au sommet ? Ha !

talk-brahim-answered-1 = Ha ! Un sommet en cachait un autre.
talk-brahim-answered-2 = Et je dévale toute la pente !
talk-brahim-answered-3 = Ma descente la plus rapide !
talk-brahim-answered-4 = Ma boule de neige ! Elle a grossi !

talk-brahim-run-1 = En file indienne ! On me suit !
talk-brahim-run-2 = Toute la crête dans la journée !
talk-brahim-run-3 = C’est ma mule qui va être contente !
talk-brahim-run-4 = Toutes encordées ! Ça grimpe !

talk-brahim-missa-1 = Avalanche ! Tout est parti !
talk-brahim-missa-2 = Pelé comme le haut du Toubkal !
talk-brahim-missa-3 = On ne laisse rien en montagne !
talk-brahim-missa-4 = Ça, c’est une vue dégagée !
talk-brahim-missa-5 = Ha ! J’ai juste éternué !

talk-brahim-robbed-1 = Ha ! Tout le bivouac s’envole !
talk-brahim-robbed-2 = Mon groupe part avec un autre guide !
talk-brahim-robbed-3 = Je te loue une mule, pour tout ça ?
talk-brahim-robbed-4 = Quel éboulement ! C’est beau, remarque.

talk-brahim-catch-1 = Moi, j’en ai trouvé une ? Ha !
talk-brahim-catch-2 = Même ma mule l’avait vue, cette paire.
talk-brahim-catch-3 = J’ai trébuché dessus, je te jure !

talk-brahim-caught-1 = Ha ! Le rocher était trop petit.
talk-brahim-caught-2 = J’ai laissé des traces dans la neige ?
talk-brahim-caught-3 = C’est mon fou rire, hein ?

talk-brahim-king-1 = Un 12 planté au sommet !
talk-brahim-king-2 = Il a pris le grand sentier, ce 12.
talk-brahim-king-3 = Le 12 au sommet, et en babouches !

talk-brahim-comeback-1 = Quelle montée ! Et quelle vue !
talk-brahim-comeback-2 = Fini les gorges, voilà le soleil !
talk-brahim-comeback-3 = Le second souffle ! Le voilà !

talk-brahim-close-1 = L’air se fait rare, par ici !
talk-brahim-close-2 = Plus que cinq minutes ! Pour de vrai !
talk-brahim-close-3 = Quelle arête ! On ne regarde pas en bas.

talk-brahim-wait-1 = Une pause ! Qui veut des amandes ?
talk-brahim-wait-2 = Avec moi, chacun marche à son pas.
talk-brahim-wait-3 = Tu lis la carte ? Moi, jamais.
talk-brahim-wait-4 = Je fais brouter la mule, en attendant.

talk-brahim-cheer-1 = Ayyuz ! On l’a entendu jusqu’à Imlil !
talk-brahim-cheer-2 = Ha ! Demain, c’est toi qui guides.
talk-brahim-cheer-3 = Tu as le pied montagnard !
talk-brahim-cheer-4 = Ha ! Attends-moi, je ne suis plus !
talk-brahim-cheer-5 = Je baptise un sommet à ton nom !
talk-brahim-cheer-6 = Je te redescends sur mes épaules !

talk-brahim-console-1 = Ça glisse, mais je tiens la corde.
talk-brahim-console-2 = Le refuge est juste après le virage !
talk-brahim-console-3 = Donne ton sac, je le porte.
talk-brahim-console-4 = Ça descend pour mieux remonter !
talk-brahim-console-5 = Une datte, un thé, et ça repart.
talk-brahim-console-6 = On n’est pas perdus, on visite.

talk-brahim-retort-1 = Ha ! Chez nous, ça s’appelle une bosse.
talk-brahim-retort-2 = Ça, c’est l’altitude qui parle !
talk-brahim-retort-3 = Que de souffle ! Et ça n’a pas monté.
talk-brahim-retort-4 = Ha ha ! Ah, c’était sérieux ?
talk-brahim-retort-5 = En bas, tout le monde chante.
talk-brahim-retort-6 = Je le dirai à ma mule, elle aime rire.

talk-brahim-agree-1 = Yah ! Yah ! Je fais l’écho !
talk-brahim-agree-2 = Même cordée, toi et moi !
talk-brahim-agree-3 = Ça, c’est du roc !
talk-brahim-agree-4 = Même ma mule dirait oui.

talk-brahim-win-1 = Le sommet ! Du thé pour tout le monde !
talk-brahim-win-2 = Et pas une seule ampoule !
talk-brahim-win-3 = Quelle vue, de là-haut !
talk-brahim-win-4 = Ha ! Photo de groupe !

talk-brahim-loss-1 = Ha ! Belle balade quand même.
talk-brahim-loss-2 = La montagne sera encore là demain.
talk-brahim-loss-3 = Brouillard au sommet. Ça arrive !
talk-brahim-loss-4 = Battu au sommet ! Il reste du thé ?

talk-brahim-bye-1 = Ar tufat ! Ça descend tout du long.
talk-brahim-bye-2 = Si tu te perds, tu m’entendras rire.
talk-brahim-bye-3 = Bslama ! Demain, départ à cinq heures !

talk-brahim-re-hello-1 = AZUL ! Pardon, c’est ma voix de dehors.
talk-brahim-re-hello-2 = Salam ! Et ces mollets, ça va ?
talk-brahim-re-hello-3 = Salam, lam, lam ! C’est l’écho.

talk-brahim-re-good-luck-1 = Et grand beau temps à toi !
talk-brahim-re-good-luck-2 = Ha ! De la chance et de bons souliers !

talk-brahim-re-well-played-1 = Ha ! C’est ma mule qui m’a appris.
talk-brahim-re-well-played-2 = Tanmirt ! Je ne regardais même pas.

talk-brahim-re-thanks-1 = Un guide, c’est là pour ça !
talk-brahim-re-thanks-2 = Pas de merci sur le sentier !

talk-brahim-re-oops-1 = Pierre qui roule ! On y passe tous.
talk-brahim-re-oops-2 = Ha ! J’ai dit pareil, dans le torrent.

talk-brahim-re-ouch-1 = Une ampoule ? Ça fait un souvenir !
talk-brahim-re-ouch-2 = Qui peut crier peut marcher !

talk-brahim-re-laugh-1 = HA HA HA ! Ça y est, je suis lancé !
talk-brahim-re-laugh-2 = Ha ! C’est comme ça, les avalanches !

talk-brahim-re-moment-1 = On pose les sacs ! Cinq minutes !
talk-brahim-re-moment-2 = On ne laisse personne derrière.

talk-brahim-re-your-turn-1 = Ha ! J’étais resté là-haut.
talk-brahim-re-your-turn-2 = J’arrive ! Je refais mon lacet.

talk-brahim-re-good-game-1 = Quelle rando ! J’en ai mal aux joues.
talk-brahim-re-good-game-2 = Ifulki ! Superbe, de bout en bout !
