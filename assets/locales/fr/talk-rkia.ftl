# Hajja Rkia's table talk. The English talk.ftl has the rules and the moments.
# Hajja Rkia says “vous” to the player.

talk-rkia-greet-1 = Bismillah. Venez là, mon enfant.
talk-rkia-greet-2 = Tant d’années, et toujours ce plaisir.
talk-rkia-greet-3 = Quarante cartes. Quarante amies.
talk-rkia-greet-4 = Ménagez une vieille dame, voulez-vous ?

talk-rkia-deal-1 = Les cigognes sont là. Les mêmes.
talk-rkia-deal-2 = Ici, autrefois, c’était des palmiers.
talk-rkia-deal-3 = Mon médecin me doit trois revanches.
talk-rkia-deal-4 = La tanjia est aux cendres depuis l’aube.
talk-rkia-deal-5 = J’ai appris en jouant des amandes.
talk-rkia-deal-6 = Trente petits-enfants, et pas un oubli.
talk-rkia-deal-7 = Ils appellent cela de la chaleur.
talk-rkia-deal-8 = J’ai distillé ma fleur d’oranger.

talk-rkia-call-1 = J’ai une petite chose, mes enfants.
talk-rkia-call-2 = Il est plus poli de vous prévenir.
talk-rkia-call-3 = De vieilles amies me rendent visite.

talk-rkia-darba-1 = Avec votre permission.
talk-rkia-darba-2 = Je l’attendais, celle-là.
talk-rkia-darba-3 = Tout doucement, voilà.
talk-rkia-darba-4 = Pardonnez-moi. Une vieille habitude.
talk-rkia-darba-5 = Te voilà, petite.
talk-rkia-darba-6 = Votre grand-père jouait la même.
talk-rkia-darba-7 = Oh, c’est moi qui ai fait cela ?
talk-rkia-darba-8 = Une petite leçon. C’est offert.

talk-rkia-hit-1 = Bien. J’en aurais fait autant.
talk-rkia-hit-2 = Bessaha, mon enfant.
talk-rkia-hit-3 = Oui, cela pouvait arriver.
talk-rkia-hit-4 = Tiens, la jeunesse frappe encore.
talk-rkia-hit-5 = Je m’en souviendrai. Avec tendresse.
talk-rkia-hit-6 = Le dernier à oser est devenu juge.
talk-rkia-hit-7 = Prenez, mon enfant. J’en ai eu tant.
talk-rkia-hit-8 = Un peu plus, je renversais mon thé.

talk-rkia-answer-1 = Je n’avais pas tout à fait fini.
talk-rkia-answer-2 = La vieille dame a son mot à dire.
talk-rkia-answer-3 = Je me demandais si vous oseriez.
talk-rkia-answer-4 = Une grand-mère rend toujours le double.

talk-rkia-answered-1 = Tiens ! Cela faisait des années.
talk-rkia-answered-2 = Tbarkallah, on vous a bien appris.
talk-rkia-answered-3 = Oh, joli. J’ai de nouveau soixante ans.
talk-rkia-answered-4 = Il me restait donc à apprendre.

talk-rkia-run-1 = Comme les perles d’un collier.
talk-rkia-run-2 = Venez, les petites. Par rang d’âge.
talk-rkia-run-3 = Elles connaissent le chemin.
talk-rkia-run-4 = Quelqu’un m’aide à soulever tout cela ?

talk-rkia-missa-1 = J’aime une table en ordre.
talk-rkia-missa-2 = Voilà de la place pour le thé.
talk-rkia-missa-3 = Jemaa el-Fna au petit matin.
talk-rkia-missa-4 = Un peu de poussière, voilà tout.
talk-rkia-missa-5 = On ne s’en lasse pas.

talk-rkia-robbed-1 = Mangez, mon enfant, c’est de votre âge.
talk-rkia-robbed-2 = Je les ai comptées au passage.
talk-rkia-robbed-3 = Gardez-les-moi au chaud.
talk-rkia-robbed-4 = Je l’ai vu venir. C’est beau quand même.

talk-rkia-catch-1 = Mes yeux ont vieilli, pas ma mémoire.
talk-rkia-catch-2 = On me l’a déjà faite en 1968.
talk-rkia-catch-3 = Allons. Montrez à la Hajja.

talk-rkia-caught-1 = À mon âge, on a droit à ses secrets.
talk-rkia-caught-2 = Enfin quelqu’un qui suit.
talk-rkia-caught-3 = Je vérifiais que vous ne dormiez pas.

talk-rkia-king-1 = Le 12 sait se faire attendre.
talk-rkia-king-2 = Mon père aimait finir sur un 12.
talk-rkia-king-3 = Le 12. Nous avons vieilli ensemble.

talk-rkia-comeback-1 = La Koutoubia aussi est partie du sol.
talk-rkia-comeback-2 = Je n’étais pas inquiète, vous savez.
talk-rkia-comeback-3 = Je marche lentement, mais j’arrive.

talk-rkia-close-1 = Ah. Là, je me redresse.
talk-rkia-close-2 = Mon cœur s’emballe. Quel délice.
talk-rkia-close-3 = J’en laisserais refroidir mon thé.

talk-rkia-wait-1 = La réflexion vous va bien.
talk-rkia-wait-2 = Comme les orangers sentent bon.
talk-rkia-wait-3 = À mon âge, on sait attendre.
talk-rkia-wait-4 = Je ne dors pas. Je compte.

talk-rkia-cheer-1 = Je crois me revoir à mes débuts.
talk-rkia-cheer-2 = Que Dieu garde ces mains.
talk-rkia-cheer-3 = Je m’en souviendrai. Comme du reste.
talk-rkia-cheer-4 = Je n’ai plus rien à vous apprendre.
talk-rkia-cheer-5 = Je sais à qui léguer mon jeu.
talk-rkia-cheer-6 = Tenez, un bonbon de mon sac.

talk-rkia-console-1 = Des points, j’en ai tant perdu.
talk-rkia-console-2 = Cela passe, mon enfant. Tout passe.
talk-rkia-console-3 = C’est encore vous que je choisirais.
talk-rkia-console-4 = Celle-là, je promets de l’oublier.
talk-rkia-console-5 = La Hajja est là. Rien n’est perdu.
talk-rkia-console-6 = J’ai fait pareil, l’année de la crue.

talk-rkia-retort-1 = C’est ce que disait le précédent.
talk-rkia-retort-2 = Comme c’est mignon. Un gâteau ?
talk-rkia-retort-3 = Plus fort, que je m’en souvienne bien.
talk-rkia-retort-4 = J’ai des babouches qui ont vu mieux.
talk-rkia-retort-5 = La soirée est jeune. Vous aussi.
talk-rkia-retort-6 = Qui compte seul a toujours du reste.

talk-rkia-agree-1 = Tant de sagesse, à votre âge !
talk-rkia-agree-2 = C’était déjà vrai de mon temps.
talk-rkia-agree-3 = Écoutez bien cela, mes enfants.
talk-rkia-agree-4 = Vous parlez d’or.

talk-rkia-win-1 = Hamdullah. Et merci pour la partie.
talk-rkia-win-2 = Les cartes m’ont encore gâtée.
talk-rkia-win-3 = La chance des débutantes, sans doute.
talk-rkia-win-4 = J’ai dû m’appliquer. Merci pour cela.

talk-rkia-loss-1 = Le beau jeu l’a emporté. Bravo !
talk-rkia-loss-2 = Vous me devez une revanche, mon enfant.
talk-rkia-loss-3 = C’est donc cela, perdre. Intéressant.
talk-rkia-loss-4 = Enfin. On s’ennuie, tout là-haut.

talk-rkia-bye-1 = Allez, mon enfant, et portez-vous bien.
talk-rkia-bye-2 = Revenez vite, je ne rajeunis pas.
talk-rkia-bye-3 = Mes amitiés à toute la maison.

talk-rkia-re-hello-1 = Et sur vous la paix, mon enfant.
talk-rkia-re-hello-2 = Salam. Vous avez les yeux de votre mère.
talk-rkia-re-hello-3 = Marhba. On vous a appris les manières.

talk-rkia-re-good-luck-1 = Merci. Je la garde pour plus tard.
talk-rkia-re-good-luck-2 = Partageons-la, mon enfant.

talk-rkia-re-well-played-1 = J’ai un peu pratiqué.
talk-rkia-re-well-played-2 = Vous l’avez vu. C’est cela, le talent.

talk-rkia-re-thanks-1 = C’est moi, mon enfant, c’est moi.
talk-rkia-re-thanks-2 = Un mot gentil, et je rajeunis.

talk-rkia-re-oops-1 = J’ai dit cela une fois. Un jeudi.
talk-rkia-re-oops-2 = Je vais faire comme si de rien n’était.

talk-rkia-re-ouch-1 = Attendez d’avoir mes genoux.
talk-rkia-re-ouch-2 = Cela passera en grandissant.

talk-rkia-re-laugh-1 = Voilà la bahja de Marrakech.
talk-rkia-re-laugh-2 = Ne me faites pas rire, je compte.

talk-rkia-re-moment-1 = Les cartes attendront. Moi aussi.
talk-rkia-re-moment-2 = Je repose mes yeux un instant.

talk-rkia-re-your-turn-1 = Je sais, mon enfant. Je sais toujours.
talk-rkia-re-your-turn-2 = Soixante ans qu’on ne m’avait pressée.

talk-rkia-re-good-game-1 = L’une de mes cent plus belles.
talk-rkia-re-good-game-2 = Oui. Je peux vous la réciter.
