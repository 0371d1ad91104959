# The house rules on the set-up screen. A name has room for 26 characters, a value for 16 and
# its explanation for 120.

preset-standard = Classique
preset-quick = Partie rapide
preset-four-up = Quatre sur table
preset-gentle = En douceur
preset-topsy-turvy = Sens dessus dessous
preset-custom = Sur mesure

rule-target = Points pour gagner
rule-target-usual = { $points }, comme d’habitude
rule-target-points = { $points }
rule-target-about = Le score qui donne la victoire, d’ordinaire 41 en équipes et 21 en tête-à-tête.

rule-opening = Table de départ
rule-opening-empty = Vide
rule-opening-empty-about = Chaque paquet commence sur une table vide, avec quatre cartes par joueur.
rule-opening-four = Quatre cartes
rule-opening-four-about = Chaque paquet commence par quatre cartes visibles, et toutes les mains sont de trois cartes.

rule-chain = Darba à 5 et à 10
rule-chain-2v2 = En équipes
rule-chain-2v2-about = Une darba peut monter à 5 puis à 10 en équipes, mais pas en tête-à-tête.
rule-chain-always = Toujours
rule-chain-always-about = Une darba peut monter à 5 puis à 10, même en tête-à-tête.
rule-chain-never = Jamais
rule-chain-never-about = Une darba marque aussitôt son point, et une troisième carte du même numéro reste sur la table.

rule-darba-across-deal = Darba après la donne
rule-darba-across-deal-off = Non
rule-darba-across-deal-off-about = La première carte d’une manche ne fait jamais darba.
rule-darba-across-deal-on = Oui
rule-darba-across-deal-on-about = Dans un même paquet, la dernière carte posée par le donneur peut subir une darba dès la manche suivante.

rule-last-missa = Missa en dernière carte
rule-last-missa-on = Compte
rule-last-missa-on-about = Vider la table rapporte 1 point, même avec la toute dernière carte du paquet.
rule-last-missa-off = Ne compte pas
rule-last-missa-off-about = Vider la table avec la toute dernière carte du paquet ne donne pas de missa.

rule-missa-to = Missa d’une darba montée
rule-missa-to-last = Au dernier
rule-missa-to-last-about = Le dernier à faire monter une darba emporte aussi la missa qui l’accompagnait.
rule-missa-to-emptier = Au premier
rule-missa-to-emptier-about = Qui vide la table marque aussitôt la missa, et la garde même si la darba monte.

rule-tringla-winner = Tringla la plus forte
rule-tringla-winner-lower = La plus basse
rule-tringla-winner-lower-about = Entre deux tringlas, le plus petit numéro gagne : trois 2 battent trois 12.
rule-tringla-winner-higher = La plus haute
rule-tringla-winner-higher-about = Entre deux tringlas, le plus grand numéro gagne : trois 12 battent trois 2.

rule-tie = Rondas à égalité
rule-tie-darbas = La darba coûte
rule-tie-darbas-about = Aucune annonce ne marque, et chaque darba sur ce numéro offre 1 point à l’autre camp.
rule-tie-share = Partage
rule-tie-share-about = Chaque camp marque la moitié du nombre d’annonces, arrondie vers le bas.

rule-dealer-five = Les 5 du donneur
rule-dealer-five-on = Oui
rule-dealer-five-on-about = Le donneur gagne 5 points s’il fait la dernière prise avec un 12, et en offre 5 s’il la manque ou la fait avec un 1.
rule-dealer-five-off = Non
rule-dealer-five-off-about = La dernière prise emporte les cartes restantes, sans prime ni pénalité pour le donneur.

rule-challenges = Défis
rule-challenges-on = Permis
rule-challenges-on-about = Démasquez un adversaire qui a joué une paire sans l’annoncer, et vous marquez 1 point.
rule-challenges-off = Interdits
rule-challenges-off-about = Personne ne peut être défié : cacher une ronda est sans risque.

rule-ronda-cap = Dernier point par ronda
rule-ronda-cap-on = Ne gagne pas
rule-ronda-cap-on-about = Les points de ronda et d’égalité ne vous mènent qu’à un point de la victoire.
rule-ronda-cap-off = Peut gagner
rule-ronda-cap-off-about = Les points de ronda et d’égalité peuvent gagner la partie comme les autres.
rule-target-first-to = Le premier camp à { $points } points l’emporte.

## The rules of other tables

preset-early-calls = Annonces payées tôt
rule-group-contests = Duels
rule-calls = Paiement des rondas
rule-calls-late = En fin de manche
rule-calls-late-about = On annonce tant que la paire est entière. Elle est montrée et payée en fin de manche.
rule-calls-early = À la 1re carte du donneur
rule-calls-early-about = On annonce avant sa première carte. Tout est payé à la première carte du donneur, et montré seulement si les deux camps ont annoncé.
rule-four-rondas = Quatre rondas
rule-four-rondas-highest = La plus haute gagne
rule-four-rondas-highest-about = Quatre rondas font un duel comme un autre.
rule-four-rondas-lowest = La plus basse gagne
rule-four-rondas-lowest-about = Dans un duel de quatre rondas, la plus basse marque 4. Les numéros communs aux deux camps sont écartés, et il n’y a pas d’égalité.
rule-tie-void = Nulles
rule-tie-void-about = Aucune annonce ne marque, et une darba sur ce numéro n’offre rien.
rule-last-missa-not-in-round = Ni à la dernière manche
rule-last-missa-not-in-round-about = Aucune prise de la dernière manche du paquet ne fait missa.
refused-calls-closed = À cette table, on annonce avant sa première carte.
