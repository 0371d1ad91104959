# Ba Allal's table talk. The English talk.ftl has the rules and the moments.
# Ba Allal says “vous” to the player.

talk-allal-greet-1 = Mer d’huile, thé chaud. Yallah !
talk-allal-greet-2 = Salam ! On jouait à quoi, déjà ?
talk-allal-greet-3 = Tout le monde à bord ! Et les rames ?
talk-allal-greet-4 = Marhba ! On se connaît ? Peu importe.

talk-allal-deal-1 = Le chergui se lève, dit mon genou.
talk-allal-deal-2 = J’ai pris un thon long comme ce café.
talk-allal-deal-3 = Un thon m’a remorqué jusqu’à Tarifa.
talk-allal-deal-4 = Ce matin, on voyait le linge en Espagne.
talk-allal-deal-5 = J’étais sorti pour le pain, moi…
talk-allal-deal-6 = À ce prix-là, elle chante, la sardine ?
talk-allal-deal-7 = Je dois un anchois à une mouette.
talk-allal-deal-8 = Je vous ai raconté la grande tempête ?

talk-allal-call-1 = Ça tire sur ma ligne !
talk-allal-call-2 = Ohé ! J’annonce, avant d’oublier.
talk-allal-call-3 = Le panier n’est pas vide, aujourd’hui.

talk-allal-darba-1 = Ça mord !
talk-allal-darba-2 = Il tient encore, le vieux filet.
talk-allal-darba-3 = Toute fraîche, celle-là. Elle frétille !
talk-allal-darba-4 = Allez, dans le seau.
talk-allal-darba-5 = Elle a sauté seule dans la barque !
talk-allal-darba-6 = C’est une darba, ça ? Ma foi, oui !
talk-allal-darba-7 = Un peu de cumin, et sur le gril.
talk-allal-darba-8 = La tête oublie, la main jamais.

talk-allal-hit-1 = Elle n’était pas déjà sortie ?
talk-allal-hit-2 = Une mouette m’a chipé ma sardine !
talk-allal-hit-3 = Adieu l’appât, et l’hameçon avec.
talk-allal-hit-4 = Qui pêche sur mon rocher ?
talk-allal-hit-5 = Une vague, en plein dans le col !
talk-allal-hit-6 = Aïe, j’ai marché sur un oursin.
talk-allal-hit-7 = C’était ma carte ? Elle était jolie.
talk-allal-hit-8 = Le chat du port est moins rapide.

talk-allal-answer-1 = Le gros poisson mange le petit !
talk-allal-answer-2 = Et voilà le retour de la vague.
talk-allal-answer-3 = La petite, c’était mon appât !
talk-allal-answer-4 = Le vieux poulpe a encore un bras.

talk-allal-answered-1 = Je l’avais presque dans la barque !
talk-allal-answered-2 = Aïe, la ligne a cassé.
talk-allal-answered-3 = C’est le poisson qui m’a pêché !
talk-allal-answered-4 = Un homme à la mer ! Ah, c’est moi.

talk-allal-run-1 = Ho, hisse ! Il en vient encore !
talk-allal-run-2 = Un poisson à chaque hameçon !
talk-allal-run-3 = En rang, comme des sardines.
talk-allal-run-4 = Demain, je dirai qu’il y en avait cent.

talk-allal-missa-1 = Marée basse, plus un coquillage !
talk-allal-missa-2 = Tout le banc d’un coup de filet.
talk-allal-missa-3 = Calme plat jusqu’en Espagne.
talk-allal-missa-4 = Le pont est lavé, capitaine !
talk-allal-missa-5 = Où sont-elles ? Ah, c’est moi.

talk-allal-robbed-1 = Un chalutier ! Et moi, avec ma canne.
talk-allal-robbed-2 = Laissez-en grandir quelques-uns !
talk-allal-robbed-3 = Les dauphins sont passés dans mon filet.
talk-allal-robbed-4 = Il y avait des cartes, là. Je crois.

talk-allal-catch-1 = Cette paire, même moi je m’en souviens.
talk-allal-catch-2 = Il y avait anguille sous roche !
talk-allal-catch-3 = Ce poisson-là, je l’ai déjà vu !

talk-allal-caught-1 = J’avais une ronda, moi ? Tiens donc.
talk-allal-caught-2 = Pris dans mon propre filet, à mon âge.
talk-allal-caught-3 = Pas cachée : oubliée !

talk-allal-king-1 = Le 12 rentre au port le dernier.
talk-allal-king-2 = Un 12 pour finir, quel espadon !
talk-allal-king-3 = Le 12 ! Le capitaine part le dernier.

talk-allal-comeback-1 = Le vent a tourné, les enfants !
talk-allal-comeback-2 = On me croyait perdu en mer, hein ?
talk-allal-comeback-3 = Le vieux bouchon remonte toujours !

talk-allal-close-1 = On voit déjà le phare.
talk-allal-close-2 = Deux barques, une seule place à quai.
talk-allal-close-3 = C’est serré, hein ? Qui gagne, déjà ?

talk-allal-wait-1 = J’ai attendu des nuits pour un pageot.
talk-allal-wait-2 = Rien ne presse, je regarde les bateaux.
talk-allal-wait-3 = C’est à moi ? Non ? Tant mieux.
talk-allal-wait-4 = Réveillez-moi à la marée.

talk-allal-cheer-1 = Tbarkallah, quelle pêche !
talk-allal-cheer-2 = Je vous embarque quand vous voulez.
talk-allal-cheer-3 = Ça, je ne l’oublierai pas !
talk-allal-cheer-4 = Vous avez de l’eau de mer dans le sang !
talk-allal-cheer-5 = Gros comme ça ! Et sans mentir.
talk-allal-cheer-6 = Désormais, la barre est à vous.

talk-allal-console-1 = Une vague, c’est tout. On flotte.
talk-allal-console-2 = Bah, j’ai déjà oublié.
talk-allal-console-3 = Un filet, ça se raccommode.
talk-allal-console-4 = La mer prend, la mer rend.
talk-allal-console-5 = J’ai coulé deux fois, et me voilà.
talk-allal-console-6 = Vous ramez, j’écope.

talk-allal-retort-1 = Et on dit que les pêcheurs exagèrent.
talk-allal-retort-2 = On vend le poisson encore en mer ?
talk-allal-retort-3 = J’en ai rejeté de plus gros.
talk-allal-retort-4 = Quel vent ! C’est le chergui ?
talk-allal-retort-5 = Vous disiez ? J’ai déjà oublié.
talk-allal-retort-6 = La mouette crie, mais n’a pas de barque.

talk-allal-agree-1 = Vrai comme la marée.
talk-allal-agree-2 = Je n’ai pas entendu, mais c’est vrai.
talk-allal-agree-3 = On est dans la même barque.
talk-allal-agree-4 = Mon vieux raïs disait pareil.

talk-allal-win-1 = C’est gagné ? Sardines pour tous !
talk-allal-win-2 = Retour au port, la cale pleine.
talk-allal-win-3 = Notez-le, sinon je vais l’oublier !
talk-allal-win-4 = Il a encore du sel, le vieux !

talk-allal-loss-1 = Bredouille, mais en bonne compagnie.
talk-allal-loss-2 = Demain, je croirai que j’ai gagné.
talk-allal-loss-3 = Si vous aviez vu celui qui a filé…
talk-allal-loss-4 = Déjà fini ? Je larguais les amarres.

talk-allal-bye-1 = Bon vent, et revenez vite.
talk-allal-bye-2 = Bslama ! Demain, je raconte la baleine.
talk-allal-bye-3 = Vous partez ? Moi aussi. Mais où ?

talk-allal-re-hello-1 = Salam ! Quel bon vent ?
talk-allal-re-hello-2 = Salam ! Je l’ai déjà dit ? Salam !
talk-allal-re-hello-3 = Salam, moussaillon ! À bord.

talk-allal-re-good-luck-1 = Bonne pêche à tout le monde !
talk-allal-re-good-luck-2 = La mer décidera, comme toujours.

talk-allal-re-well-played-1 = Ah oui ? Qu’est-ce que j’ai fait ?
talk-allal-re-well-played-2 = Soixante ans de mer, ça aide.

talk-allal-re-thanks-1 = Je ne sais plus de quoi, mais de rien.
talk-allal-re-thanks-2 = Pas de ça entre marins.

talk-allal-re-oops-1 = Ça glisse, hein ? Pire qu’une anguille.
talk-allal-re-oops-2 = Moi, j’ai jeté l’ancre sans la corde.

talk-allal-re-ouch-1 = Une arête ? Un peu de mie, et ça passe.
talk-allal-re-ouch-2 = L’eau de mer soigne ça aussi.

talk-allal-re-laugh-1 = Ha ha ! On rit de quoi ?
talk-allal-re-laugh-2 = Les mouettes rient de moi pareil.

talk-allal-re-moment-1 = Alors je jette l’ancre.
talk-allal-re-moment-2 = Attendre, c’était mon métier.

talk-allal-re-your-turn-1 = Moi ? J’étais au large.
talk-allal-re-your-turn-2 = Doucement, je rame, je rame.

talk-allal-re-good-game-1 = Une bien belle traversée.
talk-allal-re-good-game-2 = Celle-là, je risque de m’en souvenir.
