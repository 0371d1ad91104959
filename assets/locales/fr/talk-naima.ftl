# Naïma's table talk. The English talk.ftl has the rules and the moments.
# Naïma says “tu” to the player.

talk-naima-greet-1 = Marhba. Tu as mangé, au moins ?
talk-naima-greet-2 = Fais comme chez toi. Enfin, presque.
talk-naima-greet-3 = Les comptes attendront, comme toujours.
talk-naima-greet-4 = Assieds-toi. Tu as maigri. On donne.

talk-naima-deal-1 = La menthe a encore augmenté. La menthe !
talk-naima-deal-2 = Doucement, les cartes. Je les ai payées.
talk-naima-deal-3 = Mon fils a appelé. Il lui faut quoi ?
talk-naima-deal-4 = Vendredi, couscous. C’est un ordre.
talk-naima-deal-5 = Lundi, j’avais quarante cuillères.
talk-naima-deal-6 = Ce chat, je ne le nourris pas. Presque.
talk-naima-deal-7 = Le plombier a dit demain. En mars.
talk-naima-deal-8 = Ça ne sent pas ma harcha qui brûle ?

talk-naima-call-1 = Je déclare. Moi, je déclare tout.
talk-naima-call-2 = J’ai quelque chose au four.
talk-naima-call-3 = Un mot de la direction.

talk-naima-darba-1 = Je la mets sur ton ardoise.
talk-naima-darba-2 = Darba. Avec ou sans sucre ?
talk-naima-darba-3 = Ce qui traîne ici est à moi.
talk-naima-darba-4 = C’est la part de la patronne.
talk-naima-darba-5 = C’est pour ton bien, tu sais.
talk-naima-darba-6 = Pas de coudes sur la table. Ni de ça.
talk-naima-darba-7 = Mange, tant que c’est chaud.
talk-naima-darba-8 = Ma babouche non plus ne rate jamais.

talk-naima-hit-1 = Dans mon propre café.
talk-naima-hit-2 = Et dire que je te nourris.
talk-naima-hit-3 = Charmant. Ton thé vient d’augmenter.
talk-naima-hit-4 = Mes petites cuillères partent pareil.
talk-naima-hit-5 = Bessaha. Je le pense presque.
talk-naima-hit-6 = Plus de cornes de gazelle pour toi.
talk-naima-hit-7 = Je connais ta mère, tu sais.
talk-naima-hit-8 = Et je t’ai donné le bon coussin.

talk-naima-answer-1 = Tu oublies ta monnaie.
talk-naima-answer-2 = C’est qui, la patronne, déjà ?
talk-naima-answer-3 = Quatre enfants. J’ai réponse à tout.
talk-naima-answer-4 = Tu en reprendras bien un peu.

talk-naima-answered-1 = On me répond, maintenant ?
talk-naima-answered-2 = Adieu, la recette du jour.
talk-naima-answered-3 = Voilà ce que c’est, de faire crédit.
talk-naima-answered-4 = Je te nourris trop bien, voilà tout.

talk-naima-run-1 = Allez, toutes en cuisine.
talk-naima-run-2 = Je ne repars jamais les mains vides.
talk-naima-run-3 = Voilà les courses de la semaine.
talk-naima-run-4 = Toutes les ardoises réglées d’un coup.

talk-naima-missa-1 = Il faut bien que quelqu’un essuie.
talk-naima-missa-2 = Missa. Prends-en de la graine, Hamid.
talk-naima-missa-3 = Trente ans que je débarrasse.
talk-naima-missa-4 = Levez les pieds, je lave.
talk-naima-missa-5 = Pas de restes, dans cette maison.

talk-naima-robbed-1 = Prends les chaises aussi, va.
talk-naima-robbed-2 = Je te les emballe ?
talk-naima-robbed-3 = Voilà que l’appétit revient.
talk-naima-robbed-4 = J’ai dit « chez toi », pas « à toi ».

talk-naima-catch-1 = Et sans mes lunettes, encore.
talk-naima-catch-2 = Deux verres bus, zéro sur la note ?
talk-naima-catch-3 = On ne cache rien à une mère.

talk-naima-caught-1 = C’était la réserve de la patronne.
talk-naima-caught-2 = On inspecte ma cuisine, à présent ?
talk-naima-caught-3 = Un petit oubli dans les comptes.

talk-naima-king-1 = Le 12 baisse le rideau de fer.
talk-naima-king-2 = Toujours le dernier à partir, ce 12.
talk-naima-king-3 = Un 12 à la fermeture. Évidemment.

talk-naima-comeback-1 = Et la caisse se remplit de nouveau.
talk-naima-comeback-2 = Il fallait laisser infuser.
talk-naima-comeback-3 = On avait rangé ma chaise un peu tôt.

talk-naima-close-1 = Personne ne sort. J’ai la clé.
talk-naima-close-2 = C’est du lait sur le feu, cette partie.
talk-naima-close-3 = Tant pis pour la harira, je reste.

talk-naima-wait-1 = Je ne fais pas payer la chaise.
talk-naima-wait-2 = Bon, où sont passées mes lunettes ?
talk-naima-wait-3 = Je trie ma menthe, en attendant.
talk-naima-wait-4 = C’est la faim, ça. Je le savais.

talk-naima-cheer-1 = Tbarkallah. C’est ma cuisine, ça.
talk-naima-cheer-2 = Hamid ! Sors le beau verre.
talk-naima-cheer-3 = Pour un peu, j’effacerais ton ardoise.
talk-naima-cheer-4 = J’ai toujours dit que tu irais loin.
talk-naima-cheer-5 = Je suis fière. Si, si, ça se voit.
talk-naima-cheer-6 = Vendredi, le bon morceau est pour toi.

talk-naima-console-1 = Hamid en casse plus en une matinée.
talk-naima-console-2 = Un msemen chaud, et on n’en parle plus.
talk-naima-console-3 = Celle-là, c’est la maison qui l’offre.
talk-naima-console-4 = C’est la table. Elle est bancale.
talk-naima-console-5 = Les points s’en vont, ta chaise reste.
talk-naima-console-6 = Qui t’embête ? Je lui sale son thé.

talk-naima-retort-1 = Bien des mots, pour qui me doit un thé.
talk-naima-retort-2 = Mais oui. Bois ton thé.
talk-naima-retort-3 = Ma bouilloire aussi siffle. Un temps.
talk-naima-retort-4 = Rappelle-moi qui fait l’addition ?
talk-naima-retort-5 = La vantardise, c’est en supplément.
talk-naima-retort-6 = On ne parle pas la bouche pleine.

talk-naima-agree-1 = Enfin du bon sens, dans ce café.
talk-naima-agree-2 = La direction approuve.
talk-naima-agree-3 = Trente ans que je le dis.
talk-naima-agree-4 = Voilà. Et on ne discute pas.

talk-naima-win-1 = La maison gagne, et la maison régale.
talk-naima-win-2 = Ça ira au-dessus de la caisse.
talk-naima-win-3 = Hamdullah. Qui fait la vaisselle ?
talk-naima-win-4 = Voilà. Maintenant, tout le monde mange.

talk-naima-loss-1 = Bravo. Le thé reste à payer.
talk-naima-loss-2 = Le client gagne, le client revient.
talk-naima-loss-3 = Safi. Il me reste toujours le café.
talk-naima-loss-4 = J’avais un œil sur la caisse, aussi.

talk-naima-bye-1 = Emporte un msemen pour la route.
talk-naima-bye-2 = Tu sors comme ça ? Sans veste ?
talk-naima-bye-3 = Bslama. Embrasse ta mère pour moi.

talk-naima-re-hello-1 = Salam. Tiens, tu te souviens de nous.
talk-naima-re-hello-2 = Salam. Des manières, ça change.
talk-naima-re-hello-3 = Salam. Ton verre arrive.

talk-naima-re-good-luck-1 = Toi aussi. La chance, c’est gratuit.
talk-naima-re-good-luck-2 = Gardes-en un peu pour toi.

talk-naima-re-well-played-1 = Ça ne réduira pas ton ardoise.
talk-naima-re-well-played-2 = Je sais. Mais ça fait plaisir.

talk-naima-re-thanks-1 = Ne me remercie pas, finis ton assiette.
talk-naima-re-thanks-2 = Si mes enfants pouvaient t’entendre.

talk-naima-re-oops-1 = Tant que ce n’est pas un de mes verres.
talk-naima-re-oops-2 = Voilà ce que c’est, de sauter un repas.

talk-naima-re-ouch-1 = Fais voir. Bah, tu survivras.
talk-naima-re-ouch-2 = Un peu d’huile d’olive, et ça passe.

talk-naima-re-laugh-1 = Je ris aussi. À l’intérieur.
talk-naima-re-laugh-2 = Ris, ça ouvre l’appétit.

talk-naima-re-moment-1 = Va. Je couvre ton verre.
talk-naima-re-moment-2 = Je ne ferme qu’à minuit.

talk-naima-re-your-turn-1 = On me donne des ordres, chez moi ?
talk-naima-re-your-turn-2 = Je n’ai que deux mains.

talk-naima-re-good-game-1 = Très belle. Range ta chaise.
talk-naima-re-good-game-2 = Ça m’a fait du bien. Ne le répète pas.
