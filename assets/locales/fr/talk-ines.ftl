# Inès's table talk. The English talk.ftl has the rules and the moments.
# Inès says “tu” to the player.

talk-ines-greet-1 = Salam ! C’est Mamie qui m’a tout appris.
talk-ines-greet-2 = C’est mieux que réviser. Yallah !
talk-ines-greet-3 = Téléphone en silencieux. C’est sérieux.
talk-ines-greet-4 = Je me suis entraînée sur mes cousins !

talk-ines-deal-1 = Mamie m’a fait déjeuner trois fois.
talk-ines-deal-2 = J’ai découvert six cousins, aujourd’hui.
talk-ines-deal-3 = J’ai marchandé ! Le prix a monté.
talk-ines-deal-4 = Mes syllabus passent un très bel été.
talk-ines-deal-5 = Il drache à Bruxelles. Hi hi.
talk-ines-deal-6 = Le kalinti, c’est mieux que les frites.
talk-ines-deal-7 = Encore perdue dans la Kasbah. J’adore.
talk-ines-deal-8 = Ma tante a dit « j’arrive ». Hier.

talk-ines-call-1 = Oh, oh ! J’ai le droit de le dire !
talk-ines-call-2 = Notification : j’ai un truc !
talk-ines-call-3 = Tant pis pour ma poker face.

talk-ines-darba-1 = Darba ! Pardon, c’est un réflexe.
talk-ines-darba-2 = Je vois, je tape.
talk-ines-darba-3 = Je ne m’en lasserai jamais.
talk-ines-darba-4 = Réfléchir avant ? Connais pas.
talk-ines-darba-5 = Bam ! Quelqu’un a filmé ?
talk-ines-darba-6 = Bons baisers de Bruxelles !
talk-ines-darba-7 = Mon mot préféré en darija !
talk-ines-darba-8 = Celle-là, c’est pour toi, Mamie !

talk-ines-hit-1 = Hé, c’est ma spécialité, ça !
talk-ines-hit-2 = Mais je venais de la poser !
talk-ines-hit-3 = Bon, j’aurais fait pareil.
talk-ines-hit-4 = C’est ça, l’accueil du pays ?
talk-ines-hit-5 = Wili ! Tu vois, ça rentre.
talk-ines-hit-6 = Je vais le dire à Mamie.
talk-ines-hit-7 = C’était pas dans la matière !
talk-ines-hit-8 = Ah, ça fait ça ? J’aime moins.

talk-ines-answer-1 = Retour à l’expéditeur !
talk-ines-answer-2 = Attends que je raconte ça à Mamie !
talk-ines-answer-3 = Répondre à tous !
talk-ines-answer-4 = Ce chapitre-là, je l’avais bloqué !

talk-ines-answered-1 = Oups. Zéro regret.
talk-ines-answered-2 = Papy m’avait prévenue, pourtant.
talk-ines-answered-3 = Je peux supprimer l’envoi ?
talk-ines-answered-4 = Ça me servira de leçon ? Non.

talk-ines-run-1 = Ça ne rentrera jamais dans ma valise !
talk-ines-run-2 = Wahed, jouj, tlata… Je suis bilingue !
talk-ines-run-3 = Des cadeaux pour toute la famille !
talk-ines-run-4 = Épisode suivant, suivant, suivant…

talk-ines-missa-1 = Missa ! Je le dis bien ?
talk-ines-missa-2 = Mieux rangé que mon kot !
talk-ines-missa-3 = Tout sélectionner, supprimer !
talk-ines-missa-4 = Vide comme mon frigo en blocus.
talk-ines-missa-5 = Mamie dit de finir son assiette.

talk-ines-robbed-1 = Allô ? Excédent de bagages !
talk-ines-robbed-2 = J’ai regardé mon GSM une seconde !
talk-ines-robbed-3 = Comme mes cousins avec mes pralines.
talk-ines-robbed-4 = On peut faire ça ? Ah. On peut.

talk-ines-catch-1 = Deux fois la même ? J’ai pris des notes.
talk-ines-catch-2 = Vu ! Toute la famille va le savoir.
talk-ines-catch-3 = Ça m’arrive d’écouter en cours !

talk-ines-caught-1 = Je ne savais pas le dire en darija…
talk-ines-caught-2 = Je suis toute rouge, c’est ça ?
talk-ines-caught-3 = Mon micro était coupé, je te jure !

talk-ines-king-1 = Un 12 à la fin, comme au cinéma !
talk-ines-king-2 = Voilà pourquoi Papy adore le 12.
talk-ines-king-3 = Le 12 et son quart d’heure académique !

talk-ines-comeback-1 = À la dernière minute, comme à l’unif !
talk-ines-comeback-2 = Attends, en tête ? Non, peut-être !
talk-ines-comeback-3 = Remontada ! Qui l’eût cru ?

talk-ines-close-1 = Pire que le jour des résultats !
talk-ines-close-2 = Je n’ai plus d’ongles à ronger.
talk-ines-close-3 = Pas maintenant, Maman, je te rappelle !

talk-ines-wait-1 = Tranquille, je suis en vacances.
talk-ines-wait-2 = J’en profite, je prends le thé en photo.
talk-ines-wait-3 = Ça charge ? Comme le wifi de Mamie.
talk-ines-wait-4 = Je pourrais réviser. Ha ha, non.

talk-ines-cheer-1 = Ouiii ! Tape là !
talk-ines-cheer-2 = Il faut que tu m’apprennes ça.
talk-ines-cheer-3 = Meilleure équipe de l’été !
talk-ines-cheer-4 = Ça, ça part direct en story !
talk-ines-cheer-5 = Vingt sur vingt !
talk-ines-cheer-6 = Je te ramène à Bruxelles !

talk-ines-console-1 = Petite drache, ça va passer.
talk-ines-console-2 = Safi, c’était un examen blanc.
talk-ines-console-3 = Après, je t’offre une glace.
talk-ines-console-4 = Je couperai ça au montage.
talk-ines-console-5 = J’ai raté pire, et avec le sourire.
talk-ines-console-6 = Travail de groupe : on partage.

talk-ines-retort-1 = Intéressant. Tu as une source ?
talk-ines-retort-2 = Vu. Je ne réponds pas.
talk-ines-retort-3 = Mamie chambre mieux que ça.
talk-ines-retort-4 = Capture d’écran. Ça resservira.
talk-ines-retort-5 = Pardon, je ne comprends plus la darija.
talk-ines-retort-6 = Profite, ça ne va pas durer.

talk-ines-agree-1 = Mais tellement !
talk-ines-agree-2 = Je like et je partage.
talk-ines-agree-3 = Pareil, mais avec mon accent.
talk-ines-agree-4 = Mamie dirait exactement ça.

talk-ines-win-1 = Réussi, avec grande distinction !
talk-ines-win-2 = J’appelle tout Bruxelles !
talk-ines-win-3 = Je peux mettre ça sur mon CV ?
talk-ines-win-4 = Mamie va lancer des youyous !

talk-ines-loss-1 = Bon, rendez-vous en seconde session.
talk-ines-loss-2 = Heureusement, je reste tout l’été.
talk-ines-loss-3 = C’est le décalage horaire. Si, si.
talk-ines-loss-4 = Si Mamie demande, c’était match nul.

talk-ines-bye-1 = Bslama ! Un selfie avant de partir ?
talk-ines-bye-2 = À tantôt ! J’ai un troisième souper.
talk-ines-bye-3 = Salut ! Je t’ajoute au groupe famille.

talk-ines-re-hello-1 = Salam ! Labas ? Ça, je maîtrise.
talk-ines-re-hello-2 = Coucou ! C’est combien de bises, ici ?
talk-ines-re-hello-3 = Salam ! Attends, on est de la famille ?

talk-ines-re-good-luck-1 = Merci ! C’est ma méthode, aux examens.
talk-ines-re-good-luck-2 = Toi aussi ! Inchallah, dirait Mamie.

talk-ines-re-well-played-1 = T’as vu ? Je m’étonne moi-même !
talk-ines-re-well-played-2 = Tu me le mets par écrit ?

talk-ines-re-thanks-1 = Bla jmil ! Je l’ai appris hier.
talk-ines-re-thanks-2 = Oh, avec plaisir !

talk-ines-re-oops-1 = Le résumé de mon année.
talk-ines-re-oops-2 = T’inquiète, je ne filmais pas.

talk-ines-re-ouch-1 = Ouille, comme mon coup de soleil.
talk-ines-re-ouch-2 = Un chocolat d’urgence ? Il est belge.

talk-ines-re-laugh-1 = Arrête, j’ai du thé dans le nez !
talk-ines-re-laugh-2 = Ha ! Celle-là, je l’ai comprise !

talk-ines-re-moment-1 = Vas-y, j’ai nonante messages à lire.
talk-ines-re-moment-2 = Un instant belge ou tangérois ?

talk-ines-re-your-turn-1 = Oui, oui ! Je range mon GSM.
talk-ines-re-your-turn-2 = Je suis meilleure à la deadline.

talk-ines-re-good-game-1 = Trop bien ! Mieux que la plage.
talk-ines-re-good-game-2 = Cinq étoiles, je recommande.
