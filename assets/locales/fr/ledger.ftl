## The ledger of past matches

ledger-tab-matches = Parties
ledger-tab-play = Votre jeu, votre chance
ledger-matches = Le registre du café
ledger-account = Votre bilan
ledger-tendencies = Votre façon de jouer
ledger-luck = La donne est-elle honnête ?
ledger-no-results = Cette page se remplira après votre première partie terminée.
ledger-daily = Paquet du { $date }
ledger-two = { $one } et { $other }
ledger-today = Aujourd’hui, { $time }
ledger-score = { $us } à { $them }
ledger-rating-change = Classement { $change }
ledger-rating = Classement
ledger-wins = Victoires
ledger-wins-of = Gagné { $won }/{ $played }
ledger-you = Vous
ledger-opponents = Adversaires
ledger-rate = { $label } : { $taken } sur { $chances }

## Tendencies. Each is the share of the chances that were taken: 32 characters.

tendency-darba = Faire la darba qui s’offre
tendency-capture = Prendre plutôt que poser
tendency-announce = Annoncer sa paire
tendency-bait = Appâter avec sa paire
tendency-last-capture = Prendre en dernier à sa donne
trait-none = Jusqu’ici, votre jeu ressemble à celui de vos adversaires.
trait-more-darba = La main leste : vous tentez plus de darbas que vos adversaires.
trait-less-darba = La main prudente : vous laissez passer plus de darbas que vos adversaires.
trait-more-capture = Vous prenez ce qui s’offre, plus souvent que vos adversaires.
trait-less-capture = Vous renoncez à une prise plus souvent que vos adversaires.
trait-more-announce = À livre ouvert : vous annoncez plus que vos adversaires.
trait-less-announce = Bouche cousue : vous taisez plus de paires que vos adversaires.
trait-more-bait = Vous aimez les pièges : vous appâtez plus que vos adversaires.
trait-less-bait = Vous gardez vos paires, et appâtez moins que vos adversaires.
trait-more-last-capture = Belle fin : à votre donne, la dernière prise vous revient plus souvent qu’à vos adversaires.
trait-less-last-capture = À votre donne, la dernière prise vous échappe plus souvent qu’à vos adversaires.

## The shuffle

luck-about = Chaque main de vos parties terminées compte, annoncée ou non. Nombre de donnes : { $deals }.
luck-expected = Le hasard en prévoit { $count } par camp
luck-us = Votre camp
luck-too-early = Trop tôt
luck-ordinary = Ordinaire
luck-uncommon = Peu courant
luck-rare = Rare
luck-key = Le trait marque ce que prévoit le hasard. Une donne honnête tombe dans la bande dorée environ 19 fois sur 20, et donne un compte rare une fois sur 400.
