# The café regulars, all fictional. Each one's table talk is in talk-<regular>.ftl.
# A name has room for 11 characters, `about` for 60, `habit` for 70 and a line of talk for 40.
# A line is talk-<regular>-<moment>-<number>, numbered from 1 without a gap. It suits a listener of
# any gender, gives no advice, and tells nothing of the speaker's hand. No message has a variable.
# The English file lists the moments. A no-break space goes before ! ? : and ;.

## Ba Allal

name-allal = Ba Allal
about-allal = Pêcheur de Tanger à la retraite, 75 ans, grand conteur
habit-allal = Il oublie les cartes déjà sorties. Comptez-les à sa place.

## Inès

name-ines = Inès
about-ines = Étudiante bruxelloise de 23 ans, à Tanger pour l’été
habit-ines = Elle ne résiste à aucune darba. Préparez votre riposte.

## Lalla Zhor

name-zhor = Lalla Zhor
about-zhor = Tisserande de Chefchaouen, 68 ans, qui ne jette pas un fil
habit-zhor = Elle veut toujours le plus gros tas. Gare aux suites laissées.

## Yassine

name-yassine = Yassine
about-yassine = À 20 ans, il repeint en bleu les murs de Chefchaouen
habit-yassine = Il pose une carte de sa paire en appât. Méfiez-vous de la darba.

## Si Driss

name-driss = Si Driss
about-driss = Maître du zellige à Fès, 58 ans, homme de peu de mots
habit-driss = Il cache souvent ses rondas. Guettez le numéro joué deux fois.

## Kenza

name-kenza = Kenza
about-kenza = Bibliothécaire à Fès, 35 ans, à qui rien n’échappe
habit-kenza = Elle démasque toute paire cachée. Autant annoncer les vôtres.

## Itto

name-itto = Itto
about-itto = Aubergiste amazighe du Haut Atlas, 52 ans, prévoyante
habit-itto = Elle évite les darbas risquées. Quand elle frappe, prudence.

## Brahim

name-brahim = Brahim
about-brahim = Guide de montagne, 31 ans, qu’on entend rire de loin
habit-brahim = Il ne guette jamais les paires cachées. Vous pouvez vous taire.

## Salek

name-salek = Salek
about-salek = Caravanier du Sud, 47 ans, qui se guide aux étoiles
habit-salek = Il garde ses 12 et ses hautes cartes pour la fin. Pensez-y.

## Awa

name-awa = Awa
about-awa = Routière dakaroise de 34 ans, en chemin pour Tanger
habit-awa = Elle frappe d’abord et réfléchit après. Ripostez à ses darbas.

## Hajja Rkia

name-rkia = Hajja Rkia
about-rkia = Championne invaincue de Marrakech, 81 ans, toujours sereine
habit-rkia = Elle retient chaque carte. Comptez aussi, pour jouer à armes égales.

## M’barek

name-mbarek = M’barek
about-mbarek = Musicien gnaoui de Marrakech, 56 ans, l’œil malicieux
habit-mbarek = Il adore poser des appâts. Une darba facile cache souvent un piège.

## Naïma

name-naima = Naïma
about-naima = Patronne du café, 55 ans, qui couve et gronde son monde

## Hamid

name-hamid = Hamid
about-hamid = Serveur du café, 40 ans, en scène à chaque commande

## Samira

name-samira = Samira
about-samira = Au volant d’un petit taxi rouge, 29 ans, et quelle voix !

## Larbi

name-larbi = Larbi
about-larbi = Le barbier d’à côté, 66 ans, toujours le premier informé
