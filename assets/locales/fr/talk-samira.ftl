# Samira's table talk. The English talk.ftl has the rules and the moments.
# Samira says “tu” to the player.

talk-samira-greet-1 = Salam ! Monte, le compteur tourne !
talk-samira-greet-2 = Je suis en double file. Yallah !
talk-samira-greet-3 = Samira est là ! Ça s’entend, non ?
talk-samira-greet-4 = Ceintures ! Je joue comme je conduis !

talk-samira-deal-1 = Un client avec un mouton. À l’avant !
talk-samira-deal-2 = Ils ont encore creusé le boulevard !
talk-samira-deal-3 = Personne n’a de monnaie, dans ce pays !
talk-samira-deal-4 = Qui a oublié un gâteau dans mon taxi ?
talk-samira-deal-5 = « C’est à côté. » Une heure de route !
talk-samira-deal-6 = Mon taxi a mon âge. Et ma voix !
talk-samira-deal-7 = C’est mon klaxon ? Non, il chante faux.
talk-samira-deal-8 = Maman a appelé dix fois. Pour rien.

talk-samira-call-1 = Warnings ! J’ai du monde à bord !
talk-samira-call-2 = Taxi occupé ! J’annonce !
talk-samira-call-3 = Moi, garder ça pour moi ? Jamais !

talk-samira-darba-1 = Darba ! Elle est pour moi, la course !
talk-samira-darba-2 = Elle m’a fait signe, je l’embarque !
talk-samira-darba-3 = Feu vert, je fonce !
talk-samira-darba-4 = Prise en charge immédiate !
talk-samira-darba-5 = Balak, balak ! Taxi !
talk-samira-darba-6 = C’est sur ma route ! Allez, monte !
talk-samira-darba-7 = J’avais la priorité !
talk-samira-darba-8 = Même pas eu besoin de freiner !

talk-samira-hit-1 = Hé ! C’était ma cliente !
talk-samira-hit-2 = Et sans clignotant, bien sûr !
talk-samira-hit-3 = Wili ! Ma carrosserie toute neuve !
talk-samira-hit-4 = Tu l’as eu où, ton permis ?
talk-samira-hit-5 = Une queue de poisson ! À moi !
talk-samira-hit-6 = Mais tu sors d’où, toi ?
talk-samira-hit-7 = Mon pare-chocs ! On fait un constat !
talk-samira-hit-8 = Je l’avais garée deux secondes !

talk-samira-answer-1 = Il reste une place ! Darba !
talk-samira-answer-2 = Tarif de nuit, les amis !
talk-samira-answer-3 = Tu klaxonnes ? Moi aussi !
talk-samira-answer-4 = Demi-tour ! Surprise !

talk-samira-answered-1 = Sens interdit ? Depuis quand ?
talk-samira-answered-2 = À la fourrière, moteur allumé !
talk-samira-answered-3 = Tout ce trajet pour pas un dirham !
talk-samira-answered-4 = Un radar ! Derrière un palmier !

talk-samira-run-1 = Trois places maximum ? Serrez-vous !
talk-samira-run-2 = Toute la file en une seule course !
talk-samira-run-3 = Toi, toi, toi, et la mamie aussi !
talk-samira-run-4 = Le reste, sur la galerie !

talk-samira-missa-1 = Tout le monde monte ! Missa !
talk-samira-missa-2 = Vide comme la rue un jour de couscous !
talk-samira-missa-3 = Plus un chat à la station !
talk-samira-missa-4 = Boulevard désert ! Mon rêve !
talk-samira-missa-5 = Missa ! Enfin une place où se garer !

talk-samira-robbed-1 = C’est plus un taxi, c’est un bus !
talk-samira-robbed-2 = Le tram m’a pris tous mes clients !
talk-samira-robbed-3 = Hé ! Laisses-en pour ceux qui bossent !
talk-samira-robbed-4 = Et moi, plantée au feu rouge !

talk-samira-catch-1 = Je vois toute la banquette, moi !
talk-samira-catch-2 = Deux passagères clandestines !
talk-samira-catch-3 = J’ai relevé le numéro ! Deux fois !

talk-samira-caught-1 = Chef, je peux tout expliquer !
talk-samira-caught-2 = Bon, j’ai oublié le compteur !
talk-samira-caught-3 = Moi, me taire ? Ça ne pouvait pas durer.

talk-samira-king-1 = Le 12 attrape le dernier taxi !
talk-samira-king-2 = Un 12 ! Terminus, on descend !
talk-samira-king-3 = Wili, il est passé à l’orange, ce 12 !

talk-samira-comeback-1 = Je les connais, les petites rues !
talk-samira-comeback-2 = Fini le bouchon, ça file !
talk-samira-comeback-3 = La petite rouge passe devant !

talk-samira-close-1 = Pare-chocs contre pare-chocs !
talk-samira-close-2 = Dernier virage, et je freine pas !
talk-samira-close-3 = Wili, j’ai le cœur en cinquième !

talk-samira-wait-1 = Tranquille, j’ai coupé le compteur.
talk-samira-wait-2 = Tu as vu ? Je ne klaxonne même pas.
talk-samira-wait-3 = J’ai vu pire à l’heure de pointe.
talk-samira-wait-4 = J’ai le temps de faire l’aéroport.

talk-samira-cheer-1 = C’est mon équipe, ça ! La mienne !
talk-samira-cheer-2 = Pour toi, c’est gratuit à vie !
talk-samira-cheer-3 = Toute la station va être au courant !
talk-samira-cheer-4 = Wa tbarkallah ! Que des feux verts !
talk-samira-cheer-5 = Je baisse la vitre, faut que je crie !
talk-samira-cheer-6 = Tiens, les clés ! Tu les mérites !

talk-samira-console-1 = Une rayure ! Mon taxi en a quarante.
talk-samira-console-2 = Le premier qui rit rentre à pied.
talk-samira-console-3 = Juste un détour, je connais le chemin.
talk-samira-console-4 = Toi et moi, c’est jusqu’au terminus.
talk-samira-console-5 = Un feu rouge, ça finit par verdir.
talk-samira-console-6 = On a calé. Je descends pousser !

talk-samira-retort-1 = Gros klaxon, petit moteur !
talk-samira-retort-2 = On se retrouve au prochain feu !
talk-samira-retort-3 = Cause toujours, le compteur tourne !
talk-samira-retort-4 = Hein ? Ma voix couvrait la tienne !
talk-samira-retort-5 = Wili, un feu vert et ça parade !
talk-samira-retort-6 = Ta tête ne rentre plus dans mon taxi !

talk-samira-agree-1 = C’est ce que je dis ! En plus fort !
talk-samira-agree-2 = Je klaxonne pour confirmer !
talk-samira-agree-3 = Wallah, c’est vrai ! Je suis témoin !
talk-samira-agree-4 = Même taxi, même avis !

talk-samira-win-1 = On y est ! Gardez la monnaie !
talk-samira-win-2 = Trois tours de rond-point, au klaxon !
talk-samira-win-3 = Youyouyouyou ! Debout, le quartier !
talk-samira-win-4 = Arrivée en tête, sans une rayure !

talk-samira-loss-1 = C’est la circulation, wallah !
talk-samira-loss-2 = Wakha ! Demi-tour, on la refait !
talk-samira-loss-3 = Battue, oui. Muette, jamais !
talk-samira-loss-4 = Crevée à deux mètres de l’arrivée !

talk-samira-bye-1 = Bslama ! Je te dépose ?
talk-samira-bye-2 = Déjà ? Doucement, la portière !
talk-samira-bye-3 = À plus ! Je klaxonne si je te croise !

talk-samira-re-hello-1 = Salam ! On va où ?
talk-samira-re-hello-2 = Salaaam ! Labas ? La famille ? Tous ?
talk-samira-re-hello-3 = Salam ! Monte devant !

talk-samira-re-good-luck-1 = Que des feux verts à toi aussi !
talk-samira-re-good-luck-2 = Merci ! Le reste, c’est le volant !

talk-samira-re-well-played-1 = Le permis du premier coup, moi !
talk-samira-re-well-played-2 = Et je ne suis qu’en seconde !

talk-samira-re-thanks-1 = Cadeau ! Mais juste cette fois !
talk-samira-re-thanks-2 = Quand tu veux, même en tarif de nuit !

talk-samira-re-oops-1 = Raté la sortie ? Ça arrive !
talk-samira-re-oops-2 = Pas de marche arrière, ici !

talk-samira-re-ouch-1 = Dos-d’âne ! J’aurais dû prévenir !
talk-samira-re-ouch-2 = Je l’ai senti dans mes amortisseurs !

talk-samira-re-laugh-1 = Ha ha ! Arrête, je vois plus la route !
talk-samira-re-laugh-2 = C’est un rire, ça ? Écoute : HA HA HA !

talk-samira-re-moment-1 = Wakha, je fais le tour du pâté !
talk-samira-re-moment-2 = On dit ça, et on revient avec dix sacs !

talk-samira-re-your-turn-1 = Tu me klaxonnes ? Moi ?
talk-samira-re-your-turn-2 = Ça va ! Il vient de passer au vert !

talk-samira-re-good-game-1 = Ma plus belle course de la journée !
talk-samira-re-good-game-2 = Quelle virée ! Demain, même heure ?
