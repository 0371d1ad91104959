# Awa's table talk. The English talk.ftl has the rules and the moments.
# Awa says “tu” to the player.

talk-awa-greet-1 = Nanga def ! Le moteur est chaud.
talk-awa-greet-2 = Je viens de Dakar exprès pour ça !
talk-awa-greet-3 = Salamalekum ! Je suis garée. En gros.
talk-awa-greet-4 = Le plein est fait. Distribue !

talk-awa-deal-1 = J’ai vingt tonnes de mangues, dehors.
talk-awa-deal-2 = Un chameau m’a bloquée une heure.
talk-awa-deal-3 = Une seule cassette depuis Nouakchott.
talk-awa-deal-4 = Bon tajine. Mais le thieb de ma mère…
talk-awa-deal-5 = Le GPS a dit : tout droit, deux jours.
talk-awa-deal-6 = J’ai encore du sable de Dakhla partout.
talk-awa-deal-7 = Mon camion s’appelle Gazelle. Si, si.
talk-awa-deal-8 = Votre atay, notre ataya : des cousins !

talk-awa-call-1 = J’ai quelque chose à déclarer !
talk-awa-call-2 = Convoi exceptionnel ! Je préviens !
talk-awa-call-3 = Je ne roule pas à vide, cette fois.

talk-awa-darba-1 = Pouet pouet ! Je passe !
talk-awa-darba-2 = Chargé, c’est parti.
talk-awa-darba-3 = Les freins ? Quels freins ?
talk-awa-darba-4 = Une carte ? J’ai senti une bosse.
talk-awa-darba-5 = Stationnement interdit !
talk-awa-darba-6 = Je tape, on fera les papiers après !
talk-awa-darba-7 = Colis express de Dakar !
talk-awa-darba-8 = Quarante tonnes de darba !

talk-awa-hit-1 = Qui a mis un dos-d’âne ici ?
talk-awa-hit-2 = Hé, c’était ma marchandise !
talk-awa-hit-3 = Et un rétro en moins.
talk-awa-hit-4 = Ndeysaan ! Ma peinture !
talk-awa-hit-5 = En plein dans l’angle mort !
talk-awa-hit-6 = Encore un péage ? Je viens de payer !
talk-awa-hit-7 = Un pneu. Il m’en reste dix-sept.
talk-awa-hit-8 = Tu conduis comme moi. Ça m’inquiète.

talk-awa-answer-1 = Je double ! Waaw !
talk-awa-answer-2 = Mon klaxon est plus gros.
talk-awa-answer-3 = Tu as oublié la remorque !
talk-awa-answer-4 = Appel de phares ? Pleins phares !

talk-awa-answered-1 = Doublée, et en pleine côte !
talk-awa-answered-2 = J’aurais dû regarder dans le rétro.
talk-awa-answered-3 = Ah, c’était ça, le panneau.
talk-awa-answered-4 = Pont trop bas ! Trop tard.

talk-awa-run-1 = Dakhla, Agadir, Casa, sans arrêt !
talk-awa-run-2 = Ça, c’est un convoi !
talk-awa-run-3 = Chargez tout, j’ai des sangles.
talk-awa-run-4 = Pas un mot au pont-bascule.

talk-awa-missa-1 = Route dégagée jusqu’à Dakar !
talk-awa-missa-2 = Tout rentre dans la remorque.
talk-awa-missa-3 = Entrepôt vidé. Au suivant !
talk-awa-missa-4 = Comme après Boujdour : plus rien !
talk-awa-missa-5 = Un coup d’essuie-glace !

talk-awa-robbed-1 = Je m’arrête pour un café, et voilà !
talk-awa-robbed-2 = Tu as le permis poids lourd, pour ça ?
talk-awa-robbed-3 = Mes mangues ! Sur toute la route !
talk-awa-robbed-4 = Bon, je rentre à vide.

talk-awa-catch-1 = Halte ! Rien à déclarer ?
talk-awa-catch-2 = En plein dans mes phares, cette paire.
talk-awa-catch-3 = Cette plaque, je l’ai déjà croisée !

talk-awa-caught-1 = D’accord, elle n’était pas déclarée.
talk-awa-caught-2 = Qui a regardé sous la bâche ?
talk-awa-caught-3 = Ça ? C’est pour ma consommation !

talk-awa-king-1 = Un 12, livré pile à l’heure.
talk-awa-king-2 = Poussez-vous, le 12 se gare.
talk-awa-king-3 = Le 12 attrape le dernier ferry !

talk-awa-comeback-1 = Un diesel, quand c’est lancé…
talk-awa-comeback-2 = Le point dans le rétro, c’était moi !
talk-awa-comeback-3 = La côte est passée, ça déroule !

talk-awa-close-1 = Je vois les lumières du port !
talk-awa-close-2 = Deux camions, un pont étroit.
talk-awa-close-3 = Sur la réserve, et pied au plancher !

talk-awa-wait-1 = J’ai connu plus long à la frontière.
talk-awa-wait-2 = Frein à main, radio. Je suis bien.
talk-awa-wait-3 = Ndank ndank, comme on dit. Doucement.
talk-awa-wait-4 = Au pire, j’ai ma couchette.

talk-awa-cheer-1 = Waaw ! Là, on roule !
talk-awa-cheer-2 = Tu montes dans ma cabine quand tu veux.
talk-awa-cheer-3 = Ça mérite un coup de klaxon !
talk-awa-cheer-4 = Rafet na ! Ça, c’est beau !
talk-awa-cheer-5 = Prends le volant, je fais la sieste !
talk-awa-cheer-6 = Une caisse de mangues pour toi !

talk-awa-console-1 = Un nid-de-poule. On continue.
talk-awa-console-2 = La roue de secours est là pour ça.
talk-awa-console-3 = Amul solo, il reste de la route.
talk-awa-console-4 = Je me suis ensablée bien pire.
talk-awa-console-5 = Ño far. On est ensemble.
talk-awa-console-6 = C’est déjà tout petit dans le rétro.

talk-awa-retort-1 = Remorque vide fait grand bruit.
talk-awa-retort-2 = C’est une mobylette que j’entends ?
talk-awa-retort-3 = On en reparle en haut de la côte.
talk-awa-retort-4 = Je suis plus près que dans ton rétro.
talk-awa-retort-5 = Ton discours est en surcharge, dé !
talk-awa-retort-6 = Waaw, waaw. Je monte la radio.

talk-awa-agree-1 = Waaw kay ! Exactement !
talk-awa-agree-2 = Dëgg la. C’est la vérité.
talk-awa-agree-3 = Signé, tamponné, en trois exemplaires.
talk-awa-agree-4 = Je te suis, même file !

talk-awa-win-1 = Livré ! Une petite signature ?
talk-awa-win-2 = Tout Dakar va en entendre parler !
talk-awa-win-3 = En avance, et pas une mangue abîmée !
talk-awa-win-4 = Je la fais peindre sur mon camion !

talk-awa-loss-1 = Panne sèche à l’entrée de la ville.
talk-awa-loss-2 = La revanche à mon prochain passage !
talk-awa-loss-3 = Ferry raté. Il y en aura un autre.
talk-awa-loss-4 = Un jour, j’essaierai les freins.

talk-awa-bye-1 = Ba beneen ! À la prochaine !
talk-awa-bye-2 = Bonne route ! On se croisera bien.
talk-awa-bye-3 = Si tu passes à Dakar, le thieb t’attend.

talk-awa-re-hello-1 = Malekum salam ! Nanga def ?
talk-awa-re-hello-2 = Salam ! Enfin quelqu’un à qui parler !
talk-awa-re-hello-3 = Salam ! Grimpe, la marche est haute.

talk-awa-re-good-luck-1 = Jërëjëf ! Et route libre à toi !
talk-awa-re-good-luck-2 = Je l’accroche à mon rétro.

talk-awa-re-well-played-1 = Et tu ne m’as pas vue faire un créneau !
talk-awa-re-well-played-2 = Un million de kilomètres de métier.

talk-awa-re-thanks-1 = Ño ko bokk. Ça se partage !
talk-awa-re-thanks-2 = C’était sur ma route.

talk-awa-re-oops-1 = Un jour, j’ai dit ça et fini à Oujda.
talk-awa-re-oops-2 = Il y a un truc qui est tombé, là !

talk-awa-re-ouch-1 = Massa ! Ça va passer.
talk-awa-re-ouch-2 = Ce trou-là, tout le monde le prend.

talk-awa-re-laugh-1 = Ha ! C’est mieux que ma radio !
talk-awa-re-laugh-2 = Ça va me tenir éveillée jusqu’à Tanger !

talk-awa-re-moment-1 = D’accord, je vérifie mes pneus.
talk-awa-re-moment-2 = La douane m’a dit ça. En juin.

talk-awa-re-your-turn-1 = Quarante tonnes, ça démarre doucement !
talk-awa-re-your-turn-2 = Waaw, waaw ! J’enlève le frein à main.

talk-awa-re-good-game-1 = Ça valait le détour !
talk-awa-re-good-game-2 = Neex na ! Doux comme un bissap.
