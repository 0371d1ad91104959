# Si Driss's table talk. The English talk.ftl has the rules and the moments.
# Si Driss says “vous” to the player.

talk-driss-greet-1 = La paix sur vous. Commençons.
talk-driss-greet-2 = La table est d’aplomb. Bon début.
talk-driss-greet-3 = J’ai ôté mon tablier. Donnez.
talk-driss-greet-4 = Peu de mots. De bonnes cartes.

talk-driss-deal-1 = Ce mur est de travers. Je ne dis rien.
talk-driss-deal-2 = Six cents étoiles. Petite journée.
talk-driss-deal-3 = L’apprenti a parlé deux fois. Un bavard.
talk-driss-deal-4 = On le veut pour lundi. De quelle année ?
talk-driss-deal-5 = Du zellige imprimé. J’ai vu cela.
talk-driss-deal-6 = L’argile est bonne, cette année.
talk-driss-deal-7 = Une mule bloquait la rue. J’ai attendu.
talk-driss-deal-8 = Il fait beau. Voilà, j’ai bavardé.

talk-driss-call-1 = Pour une fois, je parle.
talk-driss-call-2 = J’annonce. C’est tout.
talk-driss-call-3 = Certaines pièces vont en façade.

talk-driss-darba-1 = Un seul coup de marteau.
talk-driss-darba-2 = Taillé sur mesure.
talk-driss-darba-3 = Voilà. Elle s’emboîte.
talk-driss-darba-4 = Toc.
talk-driss-darba-5 = Elle dépassait. Plus maintenant.
talk-driss-darba-6 = Bord à bord.
talk-driss-darba-7 = Frapper fort, non. Frapper juste.
talk-driss-darba-8 = Celle-là était déjà tracée.

talk-driss-hit-1 = Hum. Un coin ébréché.
talk-driss-hit-2 = La coupe est nette, je l’admets.
talk-driss-hit-3 = Le mortier n’avait pas encore pris.
talk-driss-hit-4 = Hum.
talk-driss-hit-5 = C’était mon pouce.
talk-driss-hit-6 = Un défaut dans l’argile.
talk-driss-hit-7 = Qui est votre maâlem ? Qu’on le salue.
talk-driss-hit-8 = Je lève un sourcil. Notez-le.

talk-driss-answer-1 = Le maâlem passe en dernier.
talk-driss-answer-2 = Et l’étoile s’agrandit.
talk-driss-answer-3 = Chaque pièce appelle sa voisine.
talk-driss-answer-4 = J’avais réservé la place.

talk-driss-answered-1 = Je n’ai mesuré qu’une fois. Hélas.
talk-driss-answered-2 = Un cheveu d’écart, et tout bouge.
talk-driss-answered-3 = Tout le panneau. Par terre.
talk-driss-answered-4 = Hum. Je dirais même : hum.

talk-driss-run-1 = Une frise.
talk-driss-run-2 = L’une tient l’autre.
talk-driss-run-3 = Alignées au cordeau.
talk-driss-run-4 = Une semaine d’ouvrage, d’un geste.

talk-driss-missa-1 = Un atelier, cela se balaie.
talk-driss-missa-2 = Lisse comme le sol d’un patio.
talk-driss-missa-3 = Le vide. Le motif le plus difficile.
talk-driss-missa-4 = Rincé.
talk-driss-missa-5 = Le sol est prêt. On peut poser.

talk-driss-robbed-1 = C’était un mur porteur.
talk-driss-robbed-2 = Je pose, vous emportez. Soit.
talk-driss-robbed-3 = La démolition est aussi un métier.
talk-driss-robbed-4 = Je parlais peu. Je parlerai moins.

talk-driss-catch-1 = Ce joint-là, c’est moi qui l’ai inventé.
talk-driss-catch-2 = Deux carreaux sortis du même four.
talk-driss-catch-3 = Cela sonnait creux.

talk-driss-caught-1 = Le zellige se pose à l’envers, voyons.
talk-driss-caught-2 = Vous avez l’œil du métier.
talk-driss-caught-3 = On ne m’avait rien demandé.

talk-driss-king-1 = Le 12 ferme la rosace.
talk-driss-king-2 = Un 12, posé en plein centre.
talk-driss-king-3 = Le 12. La clef de voûte.

talk-driss-comeback-1 = Le motif commence à paraître.
talk-driss-comeback-2 = Avec des éclats, on fait une fontaine.
talk-driss-comeback-3 = On ne retourne le panneau qu’à la fin.

talk-driss-close-1 = On n’y glisserait pas un ongle.
talk-driss-close-2 = Restent les pièces les plus fines.
talk-driss-close-3 = Je suis très ému. Cela se voit.

talk-driss-wait-1 = Fès ne s’est pas faite en un jour.
talk-driss-wait-2 = Le bel ouvrage prend son temps.
talk-driss-wait-3 = J’ai passé neuf ans sur une fontaine.
talk-driss-wait-4 = Enfin une conversation à mon goût.

talk-driss-cheer-1 = Du travail de maâlem.
talk-driss-cheer-2 = Je n’y retoucherais rien.
talk-driss-cheer-3 = Hum ! Chez moi, c’est un compliment.
talk-driss-cheer-4 = Bien.
talk-driss-cheer-5 = J’ai failli sourire.
talk-driss-cheer-6 = Vous pourrez tenir mon marteau.

talk-driss-console-1 = Qui n’a jamais fendu un carreau ?
talk-driss-console-2 = Les éclats servent aussi.
talk-driss-console-3 = Le mur est grand, cela ne se verra pas.
talk-driss-console-4 = Il reste de l’argile.
talk-driss-console-5 = Le joint couvrira cela.
talk-driss-console-6 = Mon premier mur est tombé. Pas l’autre.

talk-driss-retort-1 = La jarre vide sonne fort.
talk-driss-retort-2 = Ce n’est que de l’émail.
talk-driss-retort-3 = Le four jugera.
talk-driss-retort-4 = Que de mots. Ils étaient en solde ?
talk-driss-retort-5 = Un carreau ne fait pas un palais.
talk-driss-retort-6 = Nous en reparlerons dans un siècle.

talk-driss-agree-1 = C’est cela.
talk-driss-agree-2 = C’est d’équerre.
talk-driss-agree-3 = Vous m’épargnez une phrase.
talk-driss-agree-4 = J’opine.

talk-driss-win-1 = Voilà qui tiendra quelques siècles.
talk-driss-win-2 = La dernière pièce est posée. Hamdullah.
talk-driss-win-3 = Cela tient.
talk-driss-win-4 = Je ne signe pas. On me reconnaîtra.

talk-driss-loss-1 = Aujourd’hui, l’apprenti, c’est moi.
talk-driss-loss-2 = Me voilà sur le carreau. Bravo.
talk-driss-loss-3 = On casse et on recommence.
talk-driss-loss-4 = Le tracé était bon. Pas la cuisson.

talk-driss-bye-1 = Allez en paix.
talk-driss-bye-2 = L’atelier vous est ouvert.
talk-driss-bye-3 = J’ai trop parlé. Bslama.

talk-driss-re-hello-1 = Et sur vous la paix.
talk-driss-re-hello-2 = Salam. Tout est dit.
talk-driss-re-hello-3 = Bienvenue à cette table.

talk-driss-re-good-luck-1 = Et bonne mesure.
talk-driss-re-good-luck-2 = À chacun sa part.

talk-driss-re-well-played-1 = C’est le métier.
talk-driss-re-well-played-2 = À un cheveu près. Mais merci.

talk-driss-re-thanks-1 = Ce n’est rien.
talk-driss-re-thanks-2 = Un signe de tête suffisait.

talk-driss-re-oops-1 = Ce qui est taillé est taillé.
talk-driss-re-oops-2 = Je l’ai entendu se fendre.

talk-driss-re-ouch-1 = C’est le métier qui rentre.
talk-driss-re-ouch-2 = Le pouce. Toujours le pouce.

talk-driss-re-laugh-1 = Ha. Voilà.
talk-driss-re-laugh-2 = Je rirai chez moi.

talk-driss-re-moment-1 = Prenez-en deux.
talk-driss-re-moment-2 = Le mortier est encore frais.

talk-driss-re-your-turn-1 = Je mesure.
talk-driss-re-your-turn-2 = La hâte fait du gravier.

talk-driss-re-good-game-1 = Bien posée, d’un bout à l’autre.
talk-driss-re-good-game-2 = Oui.
