# Awa's table talk. The English talk.ftl has the rules and the moments.
# Awa says “tu” to the player.

talk-awa-greet-1 = Nanga def ! Le moteur est chaud.
talk-awa-greet-2 = Je viens de Dakar exprès pour ça !

talk-awa-darba-1 = Pouet pouet ! Je passe !
talk-awa-darba-2 = Chargé, c’est parti.
talk-awa-darba-3 = Les freins ? Quels freins ?

talk-awa-hit-1 = Qui a mis un dos-d’âne ici ?
talk-awa-hit-2 = Hé, c’était ma marchandise !
talk-awa-hit-3 = Et un rétro en moins.

talk-awa-answer-1 = Je double ! Waaw !
talk-awa-answer-2 = Mon klaxon est plus gros.

talk-awa-answered-1 = Doublée, et en pleine côte !
talk-awa-answered-2 = J’aurais dû regarder dans le rétro.

talk-awa-missa-1 = Route dégagée jusqu’à Dakar !
talk-awa-missa-2 = Tout rentre dans la remorque.

talk-awa-catch-1 = Halte ! Rien à déclarer ?
talk-awa-catch-2 = En plein dans mes phares, cette paire.

talk-awa-caught-1 = D’accord, elle n’était pas déclarée.
talk-awa-caught-2 = Qui a regardé sous la bâche ?

talk-awa-king-1 = Un 12, livré pile à l’heure.
talk-awa-king-2 = Poussez-vous, le 12 se gare.

talk-awa-comeback-1 = Un diesel, quand c’est lancé…
talk-awa-comeback-2 = Le point dans le rétro, c’était moi !

talk-awa-wait-1 = J’ai connu plus long à la frontière.
talk-awa-wait-2 = Frein à main, radio. Je suis bien.

talk-awa-cheer-1 = Waaw ! Là, on roule !
talk-awa-cheer-2 = Tu montes dans ma cabine quand tu veux.
talk-awa-cheer-3 = Ça mérite un coup de klaxon !

talk-awa-console-1 = Un nid-de-poule. On continue.
talk-awa-console-2 = La roue de secours est là pour ça.
talk-awa-console-3 = Amul solo, il reste de la route.

talk-awa-win-1 = Livré ! Une petite signature ?
talk-awa-win-2 = Tout Dakar va en entendre parler !

talk-awa-loss-1 = Panne sèche à l’entrée de la ville.
talk-awa-loss-2 = La revanche à mon prochain passage !
