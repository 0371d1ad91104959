# Lalla Zhor's table talk. The English talk.ftl has the rules and the moments.
# Lalla Zhor says “vous” to the player.

talk-zhor-greet-1 = Marhba ! Le métier attendra bien.
talk-zhor-greet-2 = Faites de la place, c’est pour mon tas.
talk-zhor-greet-3 = J’ai pris mon grand panier, au cas où.
talk-zhor-greet-4 = Bismillah. Le premier fil est tendu.

talk-zhor-deal-1 = Le chat est parti avec ma laine rouge.
talk-zhor-deal-2 = Un touriste voulait un tapis volant.
talk-zhor-deal-3 = J’ai lavé ma laine à Ras el Ma. Glacée !
talk-zhor-deal-4 = Ce papier de sucre, personne n’en veut ?
talk-zhor-deal-5 = Mon jaune, c’est de la peau de grenade.
talk-zhor-deal-6 = Ma voisine achète sa laine. Déjà filée !
talk-zhor-deal-7 = Les ruelles montent plus qu’avant.
talk-zhor-deal-8 = Neuf petits-enfants, neuf couvertures.

talk-zhor-call-1 = J’ai du joli dans mon panier.
talk-zhor-call-2 = Le bel ouvrage, ça se signale.
talk-zhor-call-3 = J’annonce. Il n’y a pas de petit profit.

talk-zhor-darba-1 = Viens par ici, ma jolie.
talk-zhor-darba-2 = Clic ! Un fil qui dépassait.
talk-zhor-darba-3 = Elle ira très bien avec les autres.
talk-zhor-darba-4 = Juste la teinte qui me manquait.
talk-zhor-darba-5 = Vous n’en faisiez rien, n’est-ce pas ?
talk-zhor-darba-6 = Un coup de peigne, bien tassé.
talk-zhor-darba-7 = Elle allait prendre froid, toute seule.
talk-zhor-darba-8 = Hop, dans mon tablier.

talk-zhor-hit-1 = Oh ! J’avais des projets pour elle.
talk-zhor-hit-2 = Qui a fouillé dans ma laine ?
talk-zhor-hit-3 = Mon pauvre tas va maigrir.
talk-zhor-hit-4 = Des mites ! En cette saison !
talk-zhor-hit-5 = Aïe ! Et je n’avais pas mon dé.
talk-zhor-hit-6 = Je ne faisais que la prêter.
talk-zhor-hit-7 = Vous me la rendrez lavée et pliée.
talk-zhor-hit-8 = À une grand-mère ! Tout de même.

talk-zhor-answer-1 = La navette revient toujours.
talk-zhor-answer-2 = Je prends toute la pelote, merci.
talk-zhor-answer-3 = Vous tirez le fil, j’ai la pelote.
talk-zhor-answer-4 = Et un double nœud, par prudence.

talk-zhor-answered-1 = Tout mon ouvrage, détricoté !
talk-zhor-answered-2 = Moi qui leur avais fait une place…
talk-zhor-answered-3 = Venue pour la laine, je repars tondue.
talk-zhor-answered-4 = Oh, quel sac de nœuds.

talk-zhor-run-1 = On tire un fil, et tout vient.
talk-zhor-run-2 = Voilà ce que j’appelle un tas.
talk-zhor-run-3 = Une rayure, une autre, et encore une.
talk-zhor-run-4 = Il y a de quoi faire une djellaba.

talk-zhor-missa-1 = Chez moi, pas un brin ne se perd.
talk-zhor-missa-2 = Tout ça ? Puisque vous insistez.
talk-zhor-missa-3 = C’est le jour de la tonte !
talk-zhor-missa-4 = Quelle table nue. Il lui faut une nappe.
talk-zhor-missa-5 = Je prends même les peluches.

talk-zhor-robbed-1 = Ce tas était à moi. Dans mon cœur.
talk-zhor-robbed-2 = Quelle gourmandise ! Je la comprends.
talk-zhor-robbed-3 = On me tire le tapis sous les pieds !
talk-zhor-robbed-4 = La laine de tout un hiver, envolée.

talk-zhor-catch-1 = C’était cousu de fil blanc.
talk-zhor-catch-2 = Ce motif-là, je l’ai vu deux fois.
talk-zhor-catch-3 = Je regarde toujours l’envers du tapis.

talk-zhor-caught-1 = Je la gardais à l’abri des mites.
talk-zhor-caught-2 = Ah, mon ourlet dépassait.
talk-zhor-caught-3 = C’était pour le trousseau de la petite.

talk-zhor-king-1 = Un 12, et le dernier nœud est fait.
talk-zhor-king-2 = Jolie frange, ce 12.
talk-zhor-king-3 = Un 12 ! Belle étoffe, son manteau.

talk-zhor-comeback-1 = De fil en aiguille, voyez où j’en suis !
talk-zhor-comeback-2 = On juge un tapis quand il est fini.
talk-zhor-comeback-3 = Et rien qu’avec des restes de laine !

talk-zhor-close-1 = Tout ne tient plus qu’à un fil.
talk-zhor-close-2 = Il ne reste que les franges.
talk-zhor-close-3 = On n’y passerait pas une aiguille.

talk-zhor-wait-1 = Une couverture, ça prend tout l’hiver.
talk-zhor-wait-2 = Je file un peu de laine, moi.
talk-zhor-wait-3 = Tenez, j’ai fait une demi-manche.
talk-zhor-wait-4 = Je recompte mon tas, pour le plaisir.

talk-zhor-cheer-1 = Tbarkallah, des doigts de fée !
talk-zhor-cheer-2 = Encore, encore, j’ai de la place.
talk-zhor-cheer-3 = Ça, c’est de la pure laine.
talk-zhor-cheer-4 = Je tisserai votre nom dans la bordure.
talk-zhor-cheer-5 = Comme il profite, notre tas !
talk-zhor-cheer-6 = Vous aurez des chaussettes cet hiver.

talk-zhor-console-1 = Une maille sautée, rien de plus.
talk-zhor-console-2 = Le tapis fini, ça ne se verra pas.
talk-zhor-console-3 = Allons, allons. Une petite figue ?
talk-zhor-console-4 = J’ai reprisé de plus gros trous.
talk-zhor-console-5 = Un défaut, c’est la preuve du fait main.
talk-zhor-console-6 = On défait, et on garde la laine.

talk-zhor-retort-1 = Beaucoup de bêlements, peu de laine.
talk-zhor-retort-2 = Ça rétrécira au lavage.
talk-zhor-retort-3 = Comme vous brodez bien.
talk-zhor-retort-4 = On pèsera les tas à la fin.
talk-zhor-retort-5 = Mon fuseau tourne moins que ça.
talk-zhor-retort-6 = Les couleurs criardes passent vite.

talk-zhor-agree-1 = Nous sommes de la même étoffe.
talk-zhor-agree-2 = Pas un mot à jeter.
talk-zhor-agree-3 = Je le broderai sur un coussin.
talk-zhor-agree-4 = Tout juste, mon enfant, tout juste.

talk-zhor-win-1 = Tissé serré d’un bout à l’autre !
talk-zhor-win-2 = Celle-là, je l’accroche au salon.
talk-zhor-win-3 = Qui m’aide à porter tout ça ?
talk-zhor-win-4 = Et sans un fil de perdu.

talk-zhor-loss-1 = Il m’a manqué un bout de laine.
talk-zhor-loss-2 = Je peux garder les cartes, au moins ?
talk-zhor-loss-3 = Je garde les chutes pour la prochaine.
talk-zhor-loss-4 = Mon tas était quand même le plus joli.

talk-zhor-bye-1 = Couvrez-vous, le soir est frais.
talk-zhor-bye-2 = Des figues pour la route. Deux, hein.
talk-zhor-bye-3 = Revenez, nous reprendrons le fil.

talk-zhor-re-hello-1 = Salam. C’est de la laine, ce gilet ?
talk-zhor-re-hello-2 = Marhba ! Attention à mon fuseau.
talk-zhor-re-hello-3 = Salam ! Vous nous amenez le soleil.

talk-zhor-re-good-luck-1 = Je prends. Je ne refuse jamais rien.
talk-zhor-re-good-luck-2 = Que votre fil ne s’emmêle jamais.

talk-zhor-re-well-played-1 = Et tout à la main, vous savez.
talk-zhor-re-well-played-2 = Je range ce compliment avec mon tas.

talk-zhor-re-thanks-1 = De rien. Ça ne m’a rien coûté.
talk-zhor-re-thanks-2 = Voilà quelqu’un de bien tissé.

talk-zhor-re-oops-1 = On a perdu le fil ?
talk-zhor-re-oops-2 = Ce qui tombe, je le ramasse.

talk-zhor-re-ouch-1 = La laine neuve, ça gratte toujours.
talk-zhor-re-ouch-2 = J’ai un bout de tissu pour ça.

talk-zhor-re-laugh-1 = Hi hi ! J’en ai sauté une maille.
talk-zhor-re-laugh-2 = Riez, riez, c’est gratuit.

talk-zhor-re-moment-1 = Parfait, ça me fait deux rangs.
talk-zhor-re-moment-2 = Mes mains ont de quoi faire.

talk-zhor-re-your-turn-1 = Je finis mon rang.
talk-zhor-re-your-turn-2 = J’aime tâter avant de choisir.

talk-zhor-re-good-game-1 = Du bel ouvrage, endroit comme envers.
talk-zhor-re-good-game-2 = Je la garde dans mon coffre en cèdre.
