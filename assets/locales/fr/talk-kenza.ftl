# Kenza's table talk. The English talk.ftl has the rules and the moments.
# Kenza says “vous” to the player.

talk-kenza-greet-1 = Bonjour ! Enfin le droit de parler fort.
talk-kenza-greet-2 = Chapitre premier. J’adore les débuts.
talk-kenza-greet-3 = J’ai lu les règles. Et les annexes.
talk-kenza-greet-4 = Il était une fois quarante cartes…

talk-kenza-deal-1 = On m’a rendu un livre. Dû en 1987.
talk-kenza-deal-2 = On voulait « le livre bleu ». Trouvé.
talk-kenza-deal-3 = Il y a une faute au menu. Je tiens bon.
talk-kenza-deal-4 = J’ai dit chut à un âne. L’habitude.
talk-kenza-deal-5 = Marque-page du jour : un demi-msemen.
talk-kenza-deal-6 = Encore un chapitre, disais-je. À l’aube.
talk-kenza-deal-7 = Distribuer. Tout ce désordre…
talk-kenza-deal-8 = J’ai classé mes épices de A à Z.

talk-kenza-call-1 = J’annonce. Prière de le consigner.
talk-kenza-call-2 = Nouvelle acquisition ! Titre à venir.
talk-kenza-call-3 = Considérez ceci comme une préface.

talk-kenza-darba-1 = Tamponnée, classée.
talk-kenza-darba-2 = Je vous l’emprunte, merci.
talk-kenza-darba-3 = Darba ! Oh, j’ai parlé trop fort ?
talk-kenza-darba-4 = Point final.
talk-kenza-darba-5 = Voir ci-dessus.
talk-kenza-darba-6 = Je vous cite, mot pour mot.
talk-kenza-darba-7 = Celle-ci était réservée.
talk-kenza-darba-8 = Petite correction dans la marge.

talk-kenza-hit-1 = Un emprunt sans carte de lecteur !
talk-kenza-hit-2 = Je n’avais pas fini de la lire.
talk-kenza-hit-3 = Tiens, c’était une nouvelle très courte.
talk-kenza-hit-4 = C’est du plagiat !
talk-kenza-hit-5 = Vous m’avez corné la page.
talk-kenza-hit-6 = Chut ! Il y a des gens qui souffrent.
talk-kenza-hit-7 = À rendre sous quinze jours.
talk-kenza-hit-8 = Elle était à consulter sur place !

talk-kenza-answer-1 = Ah, mais il y a une suite.
talk-kenza-answer-2 = Rendu en retard : voici l’amende.
talk-kenza-answer-3 = Édition revue et augmentée.
talk-kenza-answer-4 = Vous avez sauté la note en bas de page.

talk-kenza-answered-1 = Quel coup de théâtre !
talk-kenza-answered-2 = Quelqu’un a lu la fin avant moi.
talk-kenza-answered-3 = Deux pages étaient collées.
talk-kenza-answered-4 = Réfutée. Sources à l’appui.

talk-kenza-run-1 = Les œuvres complètes !
talk-kenza-run-2 = Et dans l’ordre. Quel bonheur.
talk-kenza-run-3 = Impossible de m’arrêter, c’est prenant.
talk-kenza-run-4 = Il me faut le chariot.

talk-kenza-missa-1 = On ferme ! Tout est rangé.
talk-kenza-missa-2 = Et voici une belle page blanche.
talk-kenza-missa-3 = Ah. Le silence, même sur la table.
talk-kenza-missa-4 = Chaque chose à sa cote.
talk-kenza-missa-5 = Version abrégée. Très abrégée.

talk-kenza-robbed-1 = C’est trois ouvrages par personne !
talk-kenza-robbed-2 = Tout un chapitre arraché !
talk-kenza-robbed-3 = Les mots me manquent. À moi !
talk-kenza-robbed-4 = Vous recevrez une lettre de rappel.

talk-kenza-catch-1 = Deux exemplaires, et aucune fiche ?
talk-kenza-catch-2 = Je lis entre les lignes, vous savez.
talk-kenza-catch-3 = Tout était dans les notes.

talk-kenza-caught-1 = Erreur de classement. Quelle honte !
talk-kenza-caught-2 = On lit en moi à livre ouvert.
talk-kenza-caught-3 = Elle était en cours de publication.

talk-kenza-king-1 = Un 12 à la toute dernière page.
talk-kenza-king-2 = Le 12 signe l’épilogue.
talk-kenza-king-3 = C’était le 12 ! Je le soupçonnais.

talk-kenza-comeback-1 = Voilà pourquoi je finis mes livres.
talk-kenza-comeback-2 = L’intrigue se renverse, on dirait.
talk-kenza-comeback-3 = Il ne fallait pas juger sur la préface.

talk-kenza-close-1 = Plus que trois pages, et quel suspense !
talk-kenza-close-2 = Si je pouvais lire la dernière page…
talk-kenza-close-3 = Que personne ne me raconte la fin.

talk-kenza-wait-1 = J’aime ce calme de salle de lecture.
talk-kenza-wait-2 = Je glisse un marque-page.
talk-kenza-wait-3 = Par chance, j’ai toujours un roman.
talk-kenza-wait-4 = Une lecture attentive. J’approuve.

talk-kenza-cheer-1 = À ranger avec les manuscrits rares !
talk-kenza-cheer-2 = Quel style !
talk-kenza-cheer-3 = Je souligne. Au crayon, bien sûr.
talk-kenza-cheer-4 = De la poésie pure !
talk-kenza-cheer-5 = J’annule toutes vos amendes.
talk-kenza-cheer-6 = Bravo ! Tant pis pour le silence.

talk-kenza-console-1 = Une coquille, rien de grave.
talk-kenza-console-2 = Tout bon roman a son chapitre triste.
talk-kenza-console-3 = Nous tournerons la page ensemble.
talk-kenza-console-4 = Ce n’est qu’un brouillon.
talk-kenza-console-5 = Voilà pourquoi j’écris au crayon.
talk-kenza-console-6 = Les héros souffrent toujours un peu.

talk-kenza-retort-1 = Je range cela au rayon fiction.
talk-kenza-retort-2 = Référence nécessaire.
talk-kenza-retort-3 = Chut.
talk-kenza-retort-4 = Longue préface, pour un livre si mince.
talk-kenza-retort-5 = Je l’ai lu, celui-là. Il finit mal.
talk-kenza-retort-6 = Et vos mémoires, c’est pour quand ?

talk-kenza-agree-1 = Je n’y changerais pas une virgule.
talk-kenza-agree-2 = Nous en sommes à la même page.
talk-kenza-agree-3 = J’ai vérifié : c’est exact.
talk-kenza-agree-4 = Puis-je vous citer ?

talk-kenza-win-1 = J’aime les histoires qui finissent bien.
talk-kenza-win-2 = À classer au rayon des chefs-d’œuvre.
talk-kenza-win-3 = Fin. En lettres dorées.
talk-kenza-win-4 = Et ils vécurent heureux.

talk-kenza-loss-1 = Fin triste, mais très bon livre.
talk-kenza-loss-2 = J’attends le prochain tome.
talk-kenza-loss-3 = Je préférais les premiers chapitres.
talk-kenza-loss-4 = Je vais écrire à l’auteur.

talk-kenza-bye-1 = À suivre, j’espère.
talk-kenza-bye-2 = Bslama ! Je vous garde la page.
talk-kenza-bye-3 = Retour attendu sous huit jours.

talk-kenza-re-hello-1 = Salam ! Excellente première phrase.
talk-kenza-re-hello-2 = Salam. Pardon, pourquoi je chuchote ?
talk-kenza-re-hello-3 = Bonjour ! Mon personnage préféré.

talk-kenza-re-good-luck-1 = À vous aussi. Tout est déjà écrit.
talk-kenza-re-good-luck-2 = Merci. J’ai aussi fait des fiches.

talk-kenza-re-well-played-1 = Ma première bonne critique !
talk-kenza-re-well-played-2 = Oh, je l’avais lu quelque part.

talk-kenza-re-thanks-1 = C’est un service public.
talk-kenza-re-thanks-2 = Je figure dans les remerciements ?

talk-kenza-re-oops-1 = Nous publierons un erratum.
talk-kenza-re-oops-2 = C’est noté, avec la date.

talk-kenza-re-ouch-1 = Une coupure de papier ? Les pires.
talk-kenza-re-ouch-2 = Bref, mais poignant.

talk-kenza-re-laugh-1 = Chut ! Ah non, ici on peut. Ha !
talk-kenza-re-laugh-2 = On dirait une histoire de Joha.

talk-kenza-re-moment-1 = Bien sûr. Je prolonge le prêt.
talk-kenza-re-moment-2 = Parfait, j’ai un chapitre à finir.

talk-kenza-re-your-turn-1 = Je termine mon paragraphe.
talk-kenza-re-your-turn-2 = Moi, en retard ? Quel déshonneur.

talk-kenza-re-good-game-1 = Elle s’est lue d’une traite !
talk-kenza-re-good-game-2 = Je la relirais volontiers.
