# The rules reference, whose pages are listed in assets/lessons/reference.ron. Selectors follow
# the house rules in force. A line break outside a selector is a line break on screen. A text has
# room for 520 characters, a title for 18 and a caption for 26.

reference-cards = Cartes et donne
reference-cards-text =
    Le paquet compte 40 cartes : de 1 à 7, puis 10 (valet), 11 (cavalier) et 12 (roi). L’enseigne est sans effet.
    Il débute { $opening ->
       *[empty] sur une table vide
        [four] par quatre cartes visibles, sans paire ni suite de quatre,
    } et dure { $opening ->
       *[empty] { $mode ->
           *[teams] trois manches : 4 cartes chacun, puis 3, puis 3
            [duel] cinq manches de 4 cartes chacun
        }
        [four] { $mode ->
           *[teams] trois
            [duel] six
        } manches de 3 cartes chacun
    }. Une manche finit quand les mains sont vides.
    Vous { $mode ->
       *[teams] partagez tas et score avec le joueur d’en face. Le tour part de la droite du donneur, en sens antihoraire
        [duel] et votre adversaire jouez tour à tour
    } ; le donneur joue en dernier. Tiré au sort au début, il passe la donne au suivant après chaque paquet.
reference-cards-figure-1 = Un numéro, 4 enseignes
reference-cards-figure-2 = Après le 7 : 10, 11, 12

reference-capture = La prise
reference-capture-text =
    À chaque tour, vous jouez une carte. Si son numéro est sur la table, vous prenez cette carte, puis le numéro au-dessus, et ainsi de suite jusqu’à ce qu’il en manque un. C’est une suite, et vous ne pouvez rien en laisser. Toutes ces cartes, avec la vôtre, vont dans { $mode ->
       *[teams] le tas de votre équipe
        [duel] votre tas
    }.
    Une suite ne fait que monter. Elle passe du 7 au 10 et ne dépasse jamais le 12.
    Une carte qui ne prend rien reste sur la table. Vous pouvez la jouer même si une autre de vos cartes pouvait prendre.
reference-capture-figure-1 = Vous jouez
reference-capture-figure-2 = Vous prenez la suite
reference-capture-figure-3 = Le 12 reste

reference-missa = La missa
reference-missa-text =
    Videz la table par une prise et vous faites missa : 1 point. La { $last-missa ->
       *[on] toute dernière carte du paquet peut aussi en faire une
        [off] toute dernière carte du paquet fait exception : elle ne donne pas de missa
        [not-in-round] dernière manche du paquet fait exception : elle ne donne aucune missa
    }. Ramasser les cartes restantes en fin de paquet n’est jamais une missa.
    Une darba qui vide la table gagne la missa en plus de ses propres points{ $chains ->
       *[yes] . Si cette darba monte, { $missa-to ->
           *[last] la missa la suit et revient au dernier joueur qui frappe
            [emptier] la missa reste au joueur qui a vidé la table, et qui la marque aussitôt
        }
        [no] { "" }
    }.
reference-missa-figure-1 = Vous jouez
reference-missa-figure-2 = Toute la table est à vous

reference-darba = La darba
reference-darba-text =
    Prendre la carte que le joueur précédent vient de poser, c’est une darba (b’wahed) : 1 point, et la suite vient avec.
    Elle { $chains ->
       *[yes] peut monter : le suivant joue le même numéro pour 5 (b’khamsa), puis le suivant pour 10 (b’achra). Le dernier à frapper a les points, toutes les cartes et la dernière prise. On marque dès que tombe un autre numéro, la quatrième carte ou la fin de la manche
        [no] se marque aussitôt et ne monte pas : une troisième carte du même numéro reste simplement sur la table
    }.
    La première carte d’une manche { $darba-across-deal ->
       *[off] ne fait jamais darba
        [on] peut frapper la dernière du donneur, dans un même paquet{ $chains ->
           *[yes] , mais pas faire monter une darba
            [no] { "" }
        }
    }.
reference-darba-figure-1 = Tout juste posée
reference-darba-figure-2 = Prise aussitôt : darba

reference-ronda = Ronda et tringla
reference-ronda-text =
    Une paire en main est une ronda : 1 point. Trois ou quatre cartes de même numéro font une tringla : 5 points. Deux paires font deux rondas, à annoncer une par une.
    { $calls ->
       *[late] Pour marquer, appuyez sur le bouton Ronda (R) avant de jouer une carte de ce numéro, même hors de votre tour. Vous pouvez vous taire, mais pas annoncer ce que vous n’avez pas. Le numéro reste secret jusqu’à la fin de la manche, où l’on marque.
        [early] À cette table, on annonce avant sa première carte de la manche. Tout est payé à la première carte du donneur, et les cartes ne sont montrées que si les deux camps ont annoncé.
    }
    Si { $mode ->
       *[teams] l’autre équipe
        [duel] votre adversaire
    } n’a rien annoncé, chacune de vos annonces compte en entier.
reference-ronda-figure-1 = Une ronda
reference-ronda-figure-2 = Une tringla

reference-contest = Duels et égalités
reference-contest-text =
    Si les deux camps annoncent, seule la meilleure annonce marque : sa valeur, plus 1 pour chacune des autres, de tout camp. La tringla bat la ronda ; la ronda la plus haute gagne, et la tringla la plus { $tringla-winner ->
       *[lower] basse
        [higher] haute
    }.
    Si les meilleures des deux camps sont des rondas de même numéro, l’égalité s’affiche{ $tie ->
       *[darbas] { " " }et aucune annonce ne marque. Toute darba sur ce numéro offre alors 1 point à l’autre camp, puis compte normalement
        [share] . Chaque camp marque alors la moitié du nombre d’annonces, arrondie vers le bas
        [void] { " " }et aucune annonce ne marque
    }. Une annonce plus forte lève l’égalité{ $tie ->
       *[darbas] , sans reprendre ces points
        [share] { "" }
        [void] { "" }
    }.{ $four-rondas ->
       *[highest] { "" }
        [lowest] { " " }S’il y a tout juste quatre annonces, toutes des rondas, c’est la plus basse qui marque 4. Les numéros communs aux deux camps sont écartés, et il n’y a pas d’égalité.
    }
reference-contest-figure-1 = Toute tringla bat
reference-contest-figure-2 = une ronda haute, qui bat
reference-contest-figure-3 = une ronda basse

reference-hidden = Ronda cachée
reference-hidden-text =
    Qui joue deux fois le même numéro dans une manche sans l’annoncer a caché une ronda. Elle ne lui rapporte rien.
    Pour { $challenges ->
       *[on] démasquer un adversaire, attendez sa deuxième carte, cliquez sur la cible près de son nom et choisissez le numéro. S’il reste une paire à démasquer après la dernière carte, la table vous attend un instant
        [off] cette partie, les défis sont désactivés : cacher une ronda est sans risque
    }.
    Un { $challenges ->
       *[on] défi juste vaut 1 point, même contre une tringla, et une paire ne se démasque qu’une fois. Une erreur ne coûte aucun point, mais vous prive de défi pour cette manche
        [off] joueur peut préférer se taire, car une annonce battue ajoute 1 point au score du gagnant
    }.
reference-hidden-figure-1 = Jouée sans annonce
reference-hidden-figure-2 = Même joueur, même manche

reference-deck-end = Fin du paquet
reference-deck-end-text =
    Une fois les dernières annonces marquées, le camp qui a pris en dernier ramasse ce qui reste sur la table. Puis on compte les tas : 1 point par carte au-delà de 20.
    Le { $dealer-five ->
       *[on] donneur doit avoir fait { $mode ->
           *[teams] lui-même, et non son partenaire,{ " " }
            [duel] { "" }
        }la dernière prise du paquet, avec sa dernière carte ou plus tôt. Sinon, l’autre camp marque 5. Faite avec un 12, elle vaut 5 au camp du donneur ; avec un 1, 5 à l’autre camp ; avec une autre carte, rien
        [off] donneur n’a rien de plus à gagner ni à perdre sur la dernière prise avec ces règles
    }.
reference-deck-end-figure-1 = La dernière prise
reference-deck-end-figure-2 = emporte aussi le reste

reference-winning = La victoire
reference-winning-text =
    La partie s’arrête dès qu’un camp a { $target } points ou plus, même en pleine manche. Il n’y a pas de match nul, car les points arrivent dans l’ordre : darbas et missas, { $challenges ->
       *[on] défis,{ " " }
        [off] { "" }
    }annonces, puis décompte{ $dealer-five ->
       *[on] { " " }et 5 du donneur
        [off] { "" }
    }.
    Les points de ronda { $ronda-cap ->
       *[on] ne vous mènent pas au-delà de { $cap }, pas plus que ceux d’une égalité. Tous les autres peuvent donner la victoire, y compris tout ce que rapporte une tringla gagnante
        [off] peuvent donner la victoire comme les autres, tout comme ceux d’une égalité
    }.
reference-winning-figure-1 = Une darba peut gagner
reference-winning-figure-2 = Une tringla aussi
