# Hamid's table talk. The English talk.ftl has the rules and the moments.
# Hamid says “vous” to the player.

talk-hamid-greet-1 = Mesdames et messieurs : Hamid !
talk-hamid-greet-2 = Et une partie en terrasse, une !
talk-hamid-greet-3 = Je suis en pause. Depuis ce matin.
talk-hamid-greet-4 = En place ! Hamid va commencer !

talk-hamid-deal-1 = La quatre veut un thé chaud. Mais froid.
talk-hamid-deal-2 = Lui, là-bas : un seul café depuis midi.
talk-hamid-deal-3 = J’ai tourné à Ouarzazate. De dos.
talk-hamid-deal-4 = Douze verres d’un coup. Pas un bravo.
talk-hamid-deal-5 = Officiellement, j’achète de la menthe.
talk-hamid-deal-6 = J’arrive, monsieur ! Il y croit encore.
talk-hamid-deal-7 = Demain, c’est derby. Mes pauvres verres.
talk-hamid-deal-8 = Le chat a encore pris la bonne table.

talk-hamid-call-1 = Oyez, oyez ! Hamid annonce !
talk-hamid-call-2 = La surprise du chef est sous cloche !
talk-hamid-call-3 = Roulement de plateau, s’il vous plaît !

talk-hamid-darba-1 = Et une darba bien serrée, une !
talk-hamid-darba-2 = C’est terminé ? Je vous l’enlève !
talk-hamid-darba-3 = Hop ! Sans renverser une goutte.
talk-hamid-darba-4 = Versée de haut, avec la mousse !
talk-hamid-darba-5 = Avec les compliments du serveur !
talk-hamid-darba-6 = La darba, c’est pour qui ? Pour vous !
talk-hamid-darba-7 = Et sans doublure, messieurs-dames !
talk-hamid-darba-8 = Chaud devant ! Darba !

talk-hamid-hit-1 = Ah ! En plein dans le gilet !
talk-hamid-hit-2 = Trahi ! Et par la clientèle !
talk-hamid-hit-3 = Une chaise, vite, je défaille.
talk-hamid-hit-4 = À peine servie, déjà avalée !
talk-hamid-hit-5 = C’est ça, mon pourboire ?
talk-hamid-hit-6 = Je meurs ! Qui servira la terrasse ?
talk-hamid-hit-7 = Ce n’était pas dans le texte !
talk-hamid-hit-8 = De la fleur d’oranger, vite !

talk-hamid-answer-1 = Et la même chose pour cette table !
talk-hamid-answer-2 = Attendez, il y a le dessert !
talk-hamid-answer-3 = Entrée de Hamid, sous les bravos !
talk-hamid-answer-4 = On me croyait en coulisses ? Ha !

talk-hamid-answered-1 = Le plateau ! Tout le plateau !
talk-hamid-answered-2 = On me vole ma grande scène !
talk-hamid-answered-3 = Ô rage ! Ô théière ennemie !
talk-hamid-answered-4 = Renvoyée en cuisine ! Ma darba !

talk-hamid-run-1 = Tout sur un seul bras ! Admirez !
talk-hamid-run-2 = Et ça, et ça, et celle de madame !
talk-hamid-run-3 = Toute la noce ! Par ici, je vous prie !
talk-hamid-run-4 = Qu’on m’apporte le grand plateau !

talk-hamid-missa-1 = Table libre ! Aux suivants !
talk-hamid-missa-2 = Un, deux, trois… disparues !
talk-hamid-missa-3 = Un coup de torchon, et missa !
talk-hamid-missa-4 = La scène est vide. Reste Hamid !
talk-hamid-missa-5 = Ça brille, je m’y vois. Quel bel homme !

talk-hamid-robbed-1 = Arrêtez-les ! Elles n’ont pas payé !
talk-hamid-robbed-2 = Débarrasser, c’est mon rôle !
talk-hamid-robbed-3 = Mon public ! Il sort par rangs entiers !
talk-hamid-robbed-4 = Je ne peux pas voir ça. Racontez-moi.

talk-hamid-catch-1 = Aha ! Deux pareilles, sans commander !
talk-hamid-catch-2 = Ciel ! Une jumelle cachée !
talk-hamid-catch-3 = Un serveur a l’œil sur chaque table.

talk-hamid-caught-1 = Moi ? Avec ce visage d’ange ?
talk-hamid-caught-2 = Démasqué devant mon public !
talk-hamid-caught-3 = J’allais justement vous l’apporter !

talk-hamid-king-1 = Sa Majesté le 12 ! Un fauteuil !
talk-hamid-king-2 = Un 12, et le rideau tombe !
talk-hamid-king-3 = Quelle entrée, ce 12 ! J’en suis jaloux.

talk-hamid-comeback-1 = Il respire ! Hamid respire !
talk-hamid-comeback-2 = De la plonge aux projecteurs !
talk-hamid-comeback-3 = Acte deux, mes amis ! Acte deux !

talk-hamid-close-1 = Dernier acte ! Que nul ne commande !
talk-hamid-close-2 = Ce bruit ? Mon plateau. Et mes genoux.
talk-hamid-close-3 = Le percolateur retient son souffle.

talk-hamid-wait-1 = Ce suspense ! J’adore !
talk-hamid-wait-2 = Je sers la terrasse et je reviens.
talk-hamid-wait-3 = Silence en salle ! Ici, on pense.
talk-hamid-wait-4 = Entracte ! Qui veut des cacahuètes ?

talk-hamid-cheer-1 = Bravo ! Bis ! Bis !
talk-hamid-cheer-2 = Un noss-noss pour l’artiste !
talk-hamid-cheer-3 = Je ne pleure pas, c’est la vapeur.
talk-hamid-cheer-4 = Allah ! J’en lâche mon plateau !
talk-hamid-cheer-5 = La terrasse ! Vous avez vu ça ?
talk-hamid-cheer-6 = Une étoile est née ! À ma table !

talk-hamid-console-1 = Une tragédie ! Mais en un acte.
talk-hamid-console-2 = Du thé renversé. J’ai mon torchon.
talk-hamid-console-3 = Je n’ai rien vu, je servais la six.
talk-hamid-console-4 = Je me charge de pleurer pour deux.
talk-hamid-console-5 = Ce n’était qu’une répétition !
talk-hamid-console-6 = La critique n’y connaît rien.

talk-hamid-retort-1 = Belle tirade. Et avec ceci ?
talk-hamid-retort-2 = Pardon, le théâtre, ici, c’est moi !
talk-hamid-retort-3 = Et un verre de modestie, un !
talk-hamid-retort-4 = Que de la mousse, et pas de thé !
talk-hamid-retort-5 = Ma vengeance aura trois actes !
talk-hamid-retort-6 = C’est noté. Sur votre addition.

talk-hamid-agree-1 = C’était ma réplique, mot pour mot !
talk-hamid-agree-2 = La même chose pour moi, en grand !
talk-hamid-agree-3 = Vous avez entendu, au fond ?
talk-hamid-agree-4 = Je le jure sur mon gilet !

talk-hamid-win-1 = Merci ! Pas de fleurs, des pourboires !
talk-hamid-win-2 = Je remercie ma mère et mon plateau.
talk-hamid-win-3 = Et l’addition est pour… en face !
talk-hamid-win-4 = Les autographes, c’est au comptoir !

talk-hamid-loss-1 = Je rends mon gilet ! Jusqu’à demain.
talk-hamid-loss-2 = Rideau. Que la théière me pleure.
talk-hamid-loss-3 = Battu ! Mais avec quel panache !
talk-hamid-loss-4 = Le public n’était pas prêt.

talk-hamid-bye-1 = Vous partez ? Et mon rappel ?
talk-hamid-bye-2 = Bslama ! Parlez de Hamid au monde !
talk-hamid-bye-3 = Adieu ! Adieu ! Attention à la marche.

talk-hamid-re-hello-1 = Salam ! Mon public est arrivé !
talk-hamid-re-hello-2 = Mille salams, supplément menthe !
talk-hamid-re-hello-3 = Salam ! Oui, c’est bien moi.

talk-hamid-re-good-luck-1 = Chut ! Ça ne se dit pas, au théâtre !
talk-hamid-re-good-luck-2 = Et double ration pour vous !

talk-hamid-re-well-played-1 = Oh, arrêtez ! Non, continuez.
talk-hamid-re-well-played-2 = Enfin une critique éclairée !

talk-hamid-re-thanks-1 = Le service est compris !
talk-hamid-re-thanks-2 = Un merci ! Je vais l’encadrer.

talk-hamid-re-oops-1 = Je dis ça quarante fois par jour.
talk-hamid-re-oops-2 = Que nul ne bouge ! La serpillière !

talk-hamid-re-ouch-1 = Y a-t-il un médecin en terrasse ?
talk-hamid-re-ouch-2 = Quel cri ! Vous avez fait du théâtre ?

talk-hamid-re-laugh-1 = Un rire ! Sans même que je force !
talk-hamid-re-laugh-2 = Ha ha ! Mais c’est une tragédie, ici !

talk-hamid-re-moment-1 = Un instant de serveur, ou un vrai ?
talk-hamid-re-moment-2 = Je garde la pose.

talk-hamid-re-your-turn-1 = Voilà, voilà, ça vient !
talk-hamid-re-your-turn-2 = Un artiste soigne son entrée !

talk-hamid-re-good-game-1 = Un triomphe ! Toute la troupe salue !
talk-hamid-re-good-game-2 = La plus belle affiche de la saison !
