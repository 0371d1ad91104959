# What the coach says. The English file explains the variables, and gives the room.

## Facts

fact-out = { $count ->
    [0] Plus aucun { $rank } à sortir
    [one] Il reste un { $rank } à sortir
    [2] Il reste deux { $rank } à sortir
    [3] Il reste trois { $rank } à sortir
   *[other] Les quatre { $rank } sont à sortir
}.
fact-out-before = { $count ->
    [0] Plus aucun { $rank } à sortir
    [one] Il reste un { $rank } à sortir
    [2] Il reste deux { $rank } à sortir
    [3] Il reste trois { $rank } à sortir
   *[other] Les quatre { $rank } sont à sortir
}, et { $name } vous suit.
fact-out-before-caller = { $count ->
    [0] Plus aucun { $rank } à sortir
    [one] Il reste un { $rank } à sortir
    [2] Il reste deux { $rank } à sortir
    [3] Il reste trois { $rank } à sortir
   *[other] Les quatre { $rank } sont à sortir
}, et { $name }, qui a annoncé, vous suit.
fact-must-hold = Le talon est vide : { $name } a forcément le { $rank }.
fact-half-shown = { $name } a annoncé, et a déjà joué un { $rank }.
fact-passed = { $name } pouvait prendre le { $rank }, et l’a laissé.
fact-just-played = { $name } vient de jouer le { $rank }.
fact-called = { $name } a annoncé une { $call ->
    [tringla] tringla
   *[ronda] ronda
}.
fact-higher-pairs = { $count ->
    [0] Aucune paire plus haute n’est possible.
    [one] Une seule paire plus haute reste possible.
   *[other] { $count } paires plus hautes restent possibles.
}
fact-deals = { $name } donne, et joue donc en dernier.
fact-own-deal = Vous donnez, et jouez donc en dernier.

## What follows

why-only-choice = Le { $rank } est votre seul choix.
why-wins-match = Le { $rank } gagne la partie.
why-equal = Le { $rank } et le { $other } se valent à peu près.
why-darba = Le { $rank } fait darba, pour { $count ->
    [one] { $count } point
   *[other] { $count } points
}.
why-missa = Le { $rank } vide la table : une missa, et un point.
why-takes = Le { $rank } prend { $count ->
    [one] une carte
   *[other] { $count } cartes
}, pour le décompte.
why-darba-risk = Le { $other } risque la darba : le { $rank } est plus sûr.
why-darba-raised = La darba du { $other } risque une riposte : jouez le { $rank }.
why-bait = Appâtez avec le { $rank } : si ça mord, votre camp peut riposter.
why-darba-ahead = { $role ->
    [kept] Jouez le { $rank }, et gardez le { $key } pour une darba.
   *[ours] Le { $rank } prépare mieux une darba du { $key } pour votre camp.
}
why-darba-given = { $role ->
    [played] Jouez le { $rank } : plus tard, il risque davantage la darba.
   *[theirs] Le { $other } vous expose plus à une darba du { $key }. Jouez le { $rank }.
}
why-run-left-open = Après le { $other }, le { $key } prendrait { $count ->
    [one] une carte
   *[other] une suite de { $count }
}. Jouez le { $rank }.
why-missa-ahead = { $role ->
    [kept] Jouez le { $rank }, et gardez le { $key } pour vider la table.
   *[ours] Après le { $rank }, votre camp peut vider la table avec le { $key }.
}
why-missa-given = Après le { $other }, un { $key } adverse viderait la table. Jouez le { $rank }.
why-count = { $role ->
    [kept] Jouez le { $rank }, et gardez le { $key } pour une plus belle prise.
    [ours] Après le { $rank }, votre camp peut prendre plus avec le { $key }.
   *[theirs] Le { $other } nourrirait le { $key } adverse. Jouez le { $rank }.
}
why-dealer-won = { $role ->
    [kept] Jouez le { $rank }, et gardez le { $key } pour la dernière prise.
    [ours] Le { $rank } permet de finir votre donne en prenant avec le { $key }.
   *[theirs] Le { $rank } peut priver le { $key } adverse de la dernière prise.
}
why-dealer-lost = { $role ->
    [played] Jouez le 1 maintenant : en dernière prise, il coûte 5.
    [kept] Jouez le { $rank }, gardez le { $key } : rater la dernière prise coûte 5.
    [ours] Le { $rank } laisse la dernière prise au { $key } de votre camp. La rater coûte 5.
   *[theirs] Après le { $other }, l’adversaire peut finir au { $key }, pour 5. Jouez le { $rank }.
}
why-last-capture = { $role ->
    [kept] Jouez le { $rank }, et gardez le { $key } pour la dernière prise.
   *[ours] Le { $rank } laisse la dernière prise au { $key } de votre camp.
}
why-announce = Annoncez d’abord vos { $rank }, pour { $count ->
    [one] { $count } point
   *[other] { $count } points
} : sans annonce, rien.
why-contest = Annoncez aussi vos { $rank } : ils peuvent bien l’emporter.
why-hide = Jouez le { $rank } et taisez la paire : elle grossirait le gain adverse.
why-catch = { $name } a joué deux fois le { $rank } sans annonce : le défi vaut { $count ->
    [one] { $count } point
   *[other] { $count } points
}.
why-guess = { $name } a joué deux paires pour une seule annonce. Tentez le { $rank } : une chance sur deux.
why-no-proof = { $name } n’avait pas montré de paire cachée de { $rank }, et une erreur vous prive de défi pour la manche.
why-other = Le { $rank } s’en sort le mieux face aux mains les plus probables.

## The review

odds = { $why ->
    [darba-risk] Darba subie
    [darba-raised] Darba ou riposte subie
    [bait] L’appât prend
    [darba-ahead] Darba à venir pour vous
    [darba-given] Darba à venir contre vous
    [run-left-open] Suite prise juste après
    [missa-ahead] Missa pour votre camp
    [missa-given] Missa contre vous
    [dealer-won] Les 5 du donneur pour vous
    [dealer-lost] Les 5 du donneur contre vous
   *[last-capture] Dernière prise pour vous
} : { $chance } % avec le { $rank }, { $against } % avec le { $other }.
review-cost = { $grade } (−{ $cost })
review-fault = { $verdict }. { $reason }
review-wrong-card = { $verdict } avec le { $rank }. { $reason }
review-found = Bien vu !
review-played = Joué
review-better = Mieux
review-runner-up = 2e choix
review-won = Gagnée au paquet { $deck }, manche { $round } : vos chances montent de { $from } à { $to } %.
review-lost = Perdue au paquet { $deck }, manche { $round } : vos chances tombent de { $from } à { $to } %.
share-cards = Les cartes
share-player = Votre jeu
share-others = Les autres
spoken-announcing = annoncer les { $rank }
spoken-challenging = défier sur les { $rank }
spoken-waiting = ne rien faire

## Puzzles

puzzle-task-missed = Raté aujourd’hui : ce problème comptera de nouveau demain.
puzzle-task-solved = Vous l’avez déjà résolu. Retrouverez-vous la carte ?
puzzle-wrong = Pas le { $rank }. { $reason }
puzzle-out = À sortir
puzzle-best = Le mieux
puzzle-tempting = Tentant
puzzle-deal = Cette fois
puzzle-points = Points
puzzle-cards = Cartes
spoken-out = Numéro { $rank } : encore { $count } à sortir
spoken-continuation = { $label } : le { $rank }. Points : { $us } à { $them }.
spoken-cards-taken = Cartes : { $us } à { $them }.

## Where calls are early

fact-shown = { $name } a montré ses { $rank }, et en tient encore un.
