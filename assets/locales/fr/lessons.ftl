# The lessons. Each message belongs to a `say` or `goal` in assets/lessons, and has room for
# 170 characters; a title has 28.

lesson-capture = Prendre des cartes
lesson-capture-intro = Bienvenue à la ronda ! Vous êtes en bas, face à votre partenaire. Chacun joue une carte à son tour, et votre équipe cherche à en ramasser le plus possible.
lesson-capture-take = Une carte prend celle de la table qui porte le même numéro, quelle que soit l’enseigne. Cliquez sur la carte de votre main qui peut prendre.
lesson-capture-take-wrong = Aucune carte de la table ne porte ce numéro : la vôtre y resterait. Regardez les 5.
lesson-capture-pile = Les deux 5 rejoignent le tas de votre équipe. Tout ce que prend votre partenaire y va aussi.
lesson-capture-again = Votre partenaire a pris le 2. À vous de nouveau : trouvez la carte qui prend.
lesson-capture-again-wrong = Cette carte ne prendrait rien. Il y a un roi, le 12, sur la table, et vous en avez un aussi.
lesson-capture-end = Belle prise ! Quand vous ne pouvez rien prendre, jouez la carte de votre choix : elle reste sur la table, à la portée de tous.

lesson-runs = Les suites
lesson-runs-intro = Une prise ne s’arrête pas là : vous emportez aussi le numéro au-dessus, puis le suivant, jusqu’à ce qu’il en manque un. C’est une suite.
lesson-runs-run = Jouez la carte qui ramasse le plus.
lesson-runs-run-wrong = Vous pouvez prendre davantage. Une suite ne fait que monter, alors partez du bas : votre 3 prend le 3, le 4 et le 5.
lesson-runs-gap = Trois d’un coup ! Notez que ce paquet n’a ni 8 ni 9. Après le 7 viennent le 10 (valet), le 11 (cavalier) et le 12 (roi).
lesson-runs-bridge = Une autre suite s’est formée. Prenez-la.
lesson-runs-bridge-wrong = Il n’y a plus de 4 à prendre. Le 7, le 10 et le 11 forment une suite : prenez-la avec votre 7.
lesson-runs-end = Du 7, on passe tout droit au 10. Une suite ne va jamais au-delà du 12 : elle ne repart pas au 1.

lesson-missa = La missa
lesson-missa-intro = Place aux points. Ramassez d’un coup toutes les cartes de la table : c’est une missa, qui vaut 1 point.
lesson-missa-clear = Ne laissez rien sur la table.
lesson-missa-clear-wrong = Le 5 resterait sur la table. Partez du bas de la suite pour prendre les trois cartes.
lesson-missa-point = Missa ! Votre équipe marque son premier point. Mais une table presque vide est une aubaine pour tout le monde. Regardez.
lesson-missa-end = Le 11 a pris le 11 et le 12 : missa pour eux. Avant de jouer, demandez-vous si une seule carte pourrait ramasser tout ce que vous laissez.

lesson-darba = La darba
lesson-darba-intro = Darba veut dire « coup » : vous prenez la carte que le joueur précédent vient tout juste de poser. Elle vaut 1 point. Essayez en tête-à-tête.
lesson-darba-strike = Deux de vos cartes peuvent prendre, mais une seule fait darba. Jouez-la.
lesson-darba-strike-wrong = Ce n’est pas une darba. Seule compte la carte qui vient d’être posée, et votre adversaire a joué le 6.
lesson-darba-point = « B’wahed ! », lancent les joueurs : « pour un ». À vous le point et les cartes.
lesson-darba-again = Voici une autre occasion. Frappez !
lesson-darba-again-wrong = Le 2 est là depuis un moment : le prendre ne donne pas de point. Le 10, lui, vient d’arriver.
lesson-darba-end = Le 11 a suivi : une darba emporte sa suite, comme toute prise. Si elle vide aussi la table, le point de la missa s’ajoute.

lesson-five-and-ten = La darba à 5 et à 10
lesson-five-and-ten-intro = En équipes, une darba peut se voler. Le joueur suivant joue le même numéro, en rafle toutes les cartes et la fait monter à 5 points.
lesson-five-and-ten-five = Le 7 de votre partenaire vient de subir une darba. Ripostez !
lesson-five-and-ten-five-wrong = Tout autre numéro leur laisse la darba et son point. Jouez votre 7 pour la leur voler.
lesson-five-and-ten-wait = « B’khamsa ! » : « pour cinq ». Les points ne sont pas encore à vous, car le joueur suivant a peut-être le dernier 7.
lesson-five-and-ten-safe = Un autre numéro : les 5 points sont à vous. Maintenant, gardez un œil sur ce 3.
lesson-five-and-ten-ten = Votre partenaire a fait darba, et l’adversaire est montée à 5. La quatrième carte la porte à 10 !
lesson-five-and-ten-ten-wrong = Vous leur laisseriez 5 points. Vous avez le dernier 3 : jouez-le.
lesson-five-and-ten-end = « B’achra ! » : 10 points et les quatre cartes. Seul le dernier coup marque. En tête-à-tête, la darba ne monte pas.

lesson-ronda = Ronda et tringla
lesson-ronda-intro = Vous avez deux 6. Une paire en main est une ronda : elle vaut 1 point si vous l’annoncez avant de jouer l’une des deux cartes.
lesson-ronda-call = Appuyez sur le bouton Ronda, ou sur R. Inutile d’attendre votre tour.
lesson-ronda-call-wrong = Annoncez d’abord, avec le bouton Ronda. Une fois un 6 joué, il est trop tard.
lesson-ronda-tringla = Votre partenaire a une tringla : trois cartes de même numéro, 5 points. Les numéros restent secrets, et l’on marque en fin de manche, quand les mains sont vides.
lesson-ronda-first = Les cartes annoncées se jouent comme les autres. Prenez le 6 de la table.
lesson-ronda-first-wrong = Votre ronda est déjà annoncée. Cliquez maintenant sur l’un de vos 6.
lesson-ronda-second = Jouez votre dernière carte et regardez la manche s’achever.
lesson-ronda-second-wrong = Il ne vous reste qu’à cliquer sur votre 6.
lesson-ronda-end = 1 pour votre ronda et 5 pour la tringla : 6 points. Cherchez vos paires à chaque nouvelle main.

lesson-contests = Duels et égalités
lesson-contests-intro = Quand les deux camps annoncent, seul le plus fort marque. La ronda la plus haute l’emporte, et une tringla bat toutes les rondas.
lesson-contests-answer = Votre adversaire a une ronda, mais vos 11 sont durs à battre. Annoncez-les.
lesson-contests-answer-wrong = Si vous jouez un 11 maintenant, votre ronda est perdue. Appuyez d’abord sur le bouton Ronda.
lesson-contests-watch = Laissons filer les dernières cartes pour voir quelle ronda est la plus haute.
lesson-contests-won = Les 11 battent les 5 : 1 point pour votre ronda et 1 pour la sienne. Entre deux tringlas, c’est l’inverse : la plus basse gagne.
lesson-contests-again = Nouvelle manche, et encore une ronda en face. Répondez en annonçant vos 7.
lesson-contests-again-wrong = Si vous vous taisez, sa ronda marquera. Appuyez sur le bouton Ronda avant de jouer.
lesson-contests-tie = Des 7 des deux côtés : égalité ! Aucune ronda ne marque. Durant cette manche, qui fait darba sur un 7 offre 1 point à l’autre camp.
lesson-contests-bait = Voyez par vous-même : tentez votre adversaire avec un 7.
lesson-contests-bait-wrong = Ce serait permis en partie, mais l’égalité ne concerne que les 7. Jouez-en un pour voir.
lesson-contests-end = Un point chacun : la darba a bien compté pour votre adversaire, mais l’égalité vous a fait marquer d’abord.

lesson-hidden-ronda = Démasquer une ronda cachée
lesson-hidden-ronda-intro = Rien n’oblige à annoncer, et l’on tait souvent une petite ronda. La démasquer rapporte 1 point. Surveillez l’adversaire à votre droite.
lesson-hidden-ronda-take = Retenez ce que cet adversaire a joué. En attendant, prenez ce que vous pouvez.
lesson-hidden-ronda-take-wrong = Il n’y a encore rien à démasquer, et une seule de vos cartes peut prendre : le 11.
lesson-hidden-ronda-spot = Vous avez vu ? Deux fois le même numéro dans la manche, du même joueur, et sans annonce.
lesson-hidden-ronda-catch = Au défi ! Cliquez sur la cible à côté de son nom, puis choisissez le numéro caché.
lesson-hidden-ronda-catch-wrong = L’adversaire à votre droite a joué deux 3. Cliquez sur la cible à côté de son nom et choisissez le 3.
lesson-hidden-ronda-end = Bien vu : 1 point ! Une erreur ne coûte aucun point, mais vous prive de défi jusqu’à la fin de la manche.

lesson-count = Le décompte
lesson-count-intro = Les 40 cartes du paquet sont presque toutes jouées, et l’on va compter les tas. Chaque carte au-delà de 20 vaut 1 point. Vous en avez 17.
lesson-count-most = Dépassez les 20 cartes en un seul coup.
lesson-count-most-wrong = Le 5 vous mènerait à 20 tout juste. Le 4 prend le 4, le 5 et le 6, ce qui fait 21.
lesson-count-last = Jouez la dernière carte du paquet. Elle ne prend rien, mais elle n’est pas perdue.
lesson-count-last-wrong = Il ne reste que votre 5 à jouer. Cliquez dessus.
lesson-count-sweep = Il reste trois cartes. Elles reviennent au camp qui a fait la dernière prise : le vôtre.
lesson-count-end = 24 cartes contre 16 : 4 points pour vous. Ensuite, on bat les cartes et le joueur suivant donne un nouveau paquet.

lesson-dealer = La dernière prise du donneur
lesson-dealer-intro = C’est vous qui donnez : vous jouez en dernier et devez faire vous-même la dernière prise du paquet. Sinon, l’autre camp marque 5 points.
lesson-dealer-stakes = La carte jouée compte. Finissez avec un 12 : 5 points pour vous. Avec un 1 : 5 points pour l’adversaire. Avec une autre carte, personne ne marque.
lesson-dealer-order = Vos deux cartes peuvent prendre. Laquelle jouer en premier ?
lesson-dealer-order-wrong = Votre dernière prise se ferait alors avec le 1, et vous offririez 5 points. Jouez le 1 maintenant et gardez le roi.
lesson-dealer-king = Le 12 est toujours là. Finissez en beauté.
lesson-dealer-king-wrong = Cliquez sur votre 12 pour faire la dernière prise.
lesson-dealer-end = 5 points pour le roi ! En équipes, votre partenaire ne peut pas s’en charger : la dernière prise doit être celle du donneur.

lesson-winning = Gagner la partie
lesson-winning-intro = Une partie se joue en 41 points, ou en 21 en tête-à-tête. Vous menez 40 à 39, et la manche s’achève.
lesson-winning-hope = Votre partenaire a annoncé la seule ronda de la manche. Est-ce le point qui vous manque ?
lesson-winning-cap = Toujours 40 ! Une ronda peut vous mener à un point du but, pas plus loin. Le dernier point doit venir d’ailleurs.
lesson-winning-win = Une de vos cartes gagne la partie sur-le-champ. Trouvez-la.
lesson-winning-win-wrong = Cette carte ne marque rien. Une missa, si : quelle carte prend à la fois le 5, le 6 et le 7 ?
lesson-winning-end = Missa, 41, et la partie est aussitôt gagnée ! Vous savez tout ce qu’il faut. Servez-vous un thé et lancez votre première partie.
