# Yassine's table talk. The English talk.ftl has the rules and the moments.
# Yassine says “tu” to the player.

talk-yassine-greet-1 = Salam ! Pardon pour les doigts bleus.
talk-yassine-greet-2 = Je descends de l’échelle et j’arrive.
talk-yassine-greet-3 = Ta chaise est sèche. Enfin, je crois.
talk-yassine-greet-4 = Les pinceaux trempent, je suis à toi.

talk-yassine-deal-1 = Devine la couleur du jour.
talk-yassine-deal-2 = Un client veut du vert. Du vert !
talk-yassine-deal-3 = Le chat a frôlé mon mur. Il est bleu.
talk-yassine-deal-4 = Je suis sur mille photos de vacances.
talk-yassine-deal-5 = J’ai peint une porte. Elle s’ouvre plus.
talk-yassine-deal-6 = Beau ciel. Il manque juste une couche.
talk-yassine-deal-7 = Dimanche, Akchour. Qui vient nager ?
talk-yassine-deal-8 = Elle était blanche, cette chemise.

talk-yassine-call-1 = Attention, peinture fraîche !
talk-yassine-call-2 = Je l’écris en grand sur le mur.
talk-yassine-call-3 = J’ai un joli mélange dans mon seau.

talk-yassine-darba-1 = Et splash, darba !
talk-yassine-darba-2 = Un coup de pinceau, pas une coulure.
talk-yassine-darba-3 = Elle manquait de bleu, cette carte.
talk-yassine-darba-4 = Il restait un coin. C’est fait.
talk-yassine-darba-5 = Oups, le pinceau a glissé.
talk-yassine-darba-6 = Tout ce qui bouge pas, je le peins.
talk-yassine-darba-7 = Signé Yassine.
talk-yassine-darba-8 = Lâchée du haut de l’échelle !

talk-yassine-hit-1 = Hé, c’était pas sec !
talk-yassine-hit-2 = Des traces de doigts sur mon mur !
talk-yassine-hit-3 = Oh ! Qui secoue l’échelle ?
talk-yassine-hit-4 = Aïe, une goutte dans l’œil !
talk-yassine-hit-5 = Qui a peint sur ma peinture ?
talk-yassine-hit-6 = Joli geste. Énervant, mais joli.
talk-yassine-hit-7 = Ça va me faire un bleu. Un de plus.
talk-yassine-hit-8 = La pluie ! Je venais de finir.

talk-yassine-answer-1 = Et voilà la deuxième couche !
talk-yassine-answer-2 = C’était écrit : peinture fraîche.
talk-yassine-answer-3 = T’as touché ! T’en as plein les doigts.
talk-yassine-answer-4 = Ça, c’était la sous-couche.

talk-yassine-answered-1 = Je me suis emmêlé les pinceaux.
talk-yassine-answered-2 = Tout le seau sur la tête !
talk-yassine-answered-3 = Le pied dans mon propre seau.
talk-yassine-answered-4 = Mon échelle ! Je suis encore en haut !

talk-yassine-run-1 = Tout l’escalier, marche par marche !
talk-yassine-run-2 = Là, je sors le rouleau.
talk-yassine-run-3 = Toute la ruelle d’un seul trait !
talk-yassine-run-4 = J’ai fait les voisins, tant qu’à faire.

talk-yassine-missa-1 = Net comme un mur tout neuf !
talk-yassine-missa-2 = Même les coins. Safi !
talk-yassine-missa-3 = Un mur vide. Mon paysage préféré.
talk-yassine-missa-4 = Missa ! Personne s’appuie, c’est frais.
talk-yassine-missa-5 = Gratté, poncé, nickel.

talk-yassine-robbed-1 = Hé, t’as décapé jusqu’à la brique !
talk-yassine-robbed-2 = Trois jours de boulot, lessivés.
talk-yassine-robbed-3 = Laisse-moi au moins le seau.
talk-yassine-robbed-4 = J’en suis tout blanc. Moi !

talk-yassine-catch-1 = Ça se voit sous la peinture !
talk-yassine-catch-2 = Deux fois le même bleu, j’ai l’œil.
talk-yassine-catch-3 = Une retouche, je la vois de loin.

talk-yassine-caught-1 = Il manquait une couche, je le savais.
talk-yassine-caught-2 = Pris la main dans le seau !
talk-yassine-caught-3 = T’as suivi les pas bleus, c’est ça ?

talk-yassine-king-1 = Un 12 pour la touche finale.
talk-yassine-king-2 = Ce 12 mérite une porte bleue.
talk-yassine-king-3 = Le 12 signe en bas à droite.

talk-yassine-comeback-1 = Du bas de l’échelle jusqu’au toit !
talk-yassine-comeback-2 = Fallait juste laisser sécher.
talk-yassine-comeback-3 = Je reprends des couleurs !

talk-yassine-close-1 = Dernier barreau, sur un pied.
talk-yassine-close-2 = Plus qu’un coin, et une goutte au fond.
talk-yassine-close-3 = Que personne éternue, je fais les bords.

talk-yassine-wait-1 = Tranquille, le temps que ça sèche.
talk-yassine-wait-2 = Je vais dire bonjour au chat.
talk-yassine-wait-3 = Il serait bien en bleu, ce plafond.
talk-yassine-wait-4 = Belle pose. Je ferais bien ton portrait.

talk-yassine-cheer-1 = Ça, c’est de l’art !
talk-yassine-cheer-2 = Je vais en faire une fresque.
talk-yassine-cheer-3 = Wa, quel coup de main tu as !
talk-yassine-cheer-4 = Pas une goutte à côté ! Respect.
talk-yassine-cheer-5 = Les touristes vont faire la queue.
talk-yassine-cheer-6 = Je donne ton nom à un bleu.

talk-yassine-console-1 = On repeindra par-dessus.
talk-yassine-console-2 = Une tache, ça part à l’eau.
talk-yassine-console-3 = T’inquiète, je tiens l’échelle.
talk-yassine-console-4 = On mettra un pot de fleurs devant.
talk-yassine-console-5 = On dira que c’est de l’art moderne.
talk-yassine-console-6 = Ça éclaircit en séchant, tu verras.

talk-yassine-retort-1 = T’en remets pas une couche, là ?
talk-yassine-retort-2 = Belle façade. Et derrière ?
talk-yassine-retort-3 = Ça va s’écailler avant demain.
talk-yassine-retort-4 = Je te prête l’échelle pour redescendre ?
talk-yassine-retort-5 = C’est ça. Et mes murs sont roses.
talk-yassine-retort-6 = Regarde, j’ai une peur bleue.

talk-yassine-agree-1 = Même seau, même bleu.
talk-yassine-agree-2 = Pas besoin d’une deuxième couche.
talk-yassine-agree-3 = Je le peindrais sur ma porte.
talk-yassine-agree-4 = Wa, t’as tout le tableau !

talk-yassine-win-1 = Ce soir, je vois la vie en bleu !
talk-yassine-win-2 = Fini, sec et signé.
talk-yassine-win-3 = On recule, et on admire !
talk-yassine-win-4 = Je me lave plus les mains. Déjà que…

talk-yassine-loss-1 = Je me suis fait avoir comme un bleu.
talk-yassine-loss-2 = Wakha, je retourne à mes seaux.
talk-yassine-loss-3 = C’était qu’une esquisse, de toute façon.
talk-yassine-loss-4 = J’en ai vu de toutes les couleurs.

talk-yassine-bye-1 = Bslama ! Rase pas les murs, c’est frais.
talk-yassine-bye-2 = Je te serrerais bien la main, mais bon.
talk-yassine-bye-3 = Passe me voir. C’est la maison bleue.

talk-yassine-re-hello-1 = Salam ! Tiens, serre-moi le coude.
talk-yassine-re-hello-2 = Wa salam ! Ça roule ?
talk-yassine-re-hello-3 = Salam ! Elle te va bien, cette couleur.

talk-yassine-re-good-luck-1 = Toi aussi ! Moi, je suis déjà verni.
talk-yassine-re-good-luck-2 = Merci ! Je vis sous une échelle.

talk-yassine-re-well-played-1 = Tout est dans le poignet.
talk-yassine-re-well-played-2 = Arrête, je vire au violet.

talk-yassine-re-thanks-1 = De rien, la première couche est offerte.
talk-yassine-re-thanks-2 = Hanya ! Quand tu veux.

talk-yassine-re-oops-1 = La bâche est là pour ça.
talk-yassine-re-oops-2 = Mes plus beaux murs sont nés comme ça.

talk-yassine-re-ouch-1 = J’ai dit pareil en ratant un barreau.
talk-yassine-re-ouch-2 = Si ça bleuit, c’est pas moi.

talk-yassine-re-laugh-1 = Quoi ? J’en ai sur le nez ?
talk-yassine-re-laugh-2 = Ha ! Arrête, je vais déborder.

talk-yassine-re-moment-1 = Pas de souci, ça sèche mieux.
talk-yassine-re-moment-2 = Je me gratte la peinture des ongles.

talk-yassine-re-your-turn-1 = Attends, je choisis ma nuance.
talk-yassine-re-your-turn-2 = Je descends, je descends !

talk-yassine-re-good-game-1 = Celle-là, on l’encadre !
talk-yassine-re-good-game-2 = Une partie haute en couleur !
