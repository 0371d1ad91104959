# Larbi's table talk. The English talk.ftl has the rules and the moments.
# Larbi says “vous” to the player.

talk-larbi-greet-1 = Salam ! Vous savez la dernière ?
talk-larbi-greet-2 = Mon client attendra, il est savonné.
talk-larbi-greet-3 = Cinq minutes, pas plus. Comme hier.
talk-larbi-greet-4 = Je ne sais rien. Mais puisqu’on insiste…

talk-larbi-deal-1 = La boulangère marie son fils. Chut.
talk-larbi-deal-2 = Le pharmacien se teint. Moi, je me tais.
talk-larbi-deal-3 = L’épicier a un frigo neuf. Tiens, tiens.
talk-larbi-deal-4 = Un petit voulait la coupe d’un buteur.
talk-larbi-deal-5 = J’ai laissé une serviette sur quelqu’un…
talk-larbi-deal-6 = Mon canari sait tout. Lui, il se tait.
talk-larbi-deal-7 = Le journal ? Je savais tout dès lundi.
talk-larbi-deal-8 = Pluie demain, selon le genou du facteur.

talk-larbi-call-1 = J’ai une nouvelle. Et elle est de moi.
talk-larbi-call-2 = Je ne sais pas tenir ma langue.
talk-larbi-call-3 = Entre nous, et tout le café…

talk-larbi-darba-1 = Je rafraîchis juste les pointes.
talk-larbi-darba-2 = Un épi. C’était plus fort que moi.
talk-larbi-darba-3 = Bessaha ! À qui le tour ?
talk-larbi-darba-4 = Vous n’avez rien senti, n’est-ce pas ?
talk-larbi-darba-5 = Darba. Vous en avez la primeur.
talk-larbi-darba-6 = On ne bouge plus. Là. C’est fini.
talk-larbi-darba-7 = Clic, clac. Sans rendez-vous.
talk-larbi-darba-8 = On m’avait prévenu qu’elle passerait.

talk-larbi-hit-1 = Aïe ! À rebrousse-poil !
talk-larbi-hit-2 = Sur moi ? Il n’y a plus rien à couper !
talk-larbi-hit-3 = Le boulanger en sera informé.
talk-larbi-hit-4 = Ma moustache n’a pas apprécié.
talk-larbi-hit-5 = Quelqu’un a parlé. Et ce n’est pas moi.
talk-larbi-hit-6 = Aïe ! C’était mon oreille !
talk-larbi-hit-7 = À sec ! Sans même savonner !
talk-larbi-hit-8 = Et je suis le dernier informé ?

talk-larbi-answer-1 = Et vous ne savez pas la meilleure !
talk-larbi-answer-2 = Et l’autre côté, pour égaliser.
talk-larbi-answer-3 = Je repasse toujours la lame.
talk-larbi-answer-4 = J’ai une version plus récente.

talk-larbi-answered-1 = J’avais dit : pas trop court !
talk-larbi-answered-2 = Rasé avec mon propre rasoir !
talk-larbi-answered-3 = Cela reste entre nous, d’accord ?
talk-larbi-answered-4 = Venu pour raser, je repars tondu.

talk-larbi-run-1 = Un seul passage de tondeuse.
talk-larbi-run-2 = Le père, les fils et le cousin.
talk-larbi-run-3 = On se croirait la veille de l’Aïd !
talk-larbi-run-4 = Une histoire en amène une autre.

talk-larbi-missa-1 = Lisse comme mon crâne.
talk-larbi-missa-2 = Missa. Un peu d’eau de Cologne ?
talk-larbi-missa-3 = Plus un poil sur la table.
talk-larbi-missa-4 = Je vous montre derrière ? Missa.
talk-larbi-missa-5 = Coupe d’été. Bien dégagée.

talk-larbi-robbed-1 = Les miens sont partis pareil. D’un coup.
talk-larbi-robbed-2 = Toute ma clientèle, partie en face !
talk-larbi-robbed-3 = Ça, une coupe ? C’est la moisson !
talk-larbi-robbed-4 = En plein café. J’ai des témoins.

talk-larbi-catch-1 = Des jumelles ! Et pas de faire-part !
talk-larbi-catch-2 = J’ai tout passé au peigne fin.
talk-larbi-catch-3 = Me cacher ça, à moi ? C’est touchant.

talk-larbi-caught-1 = Pour une fois que je gardais un secret !
talk-larbi-caught-2 = Qui a vendu la mèche ?
talk-larbi-caught-3 = Me voilà dans les potins, à mon tour.

talk-larbi-king-1 = Un 12 ! J’ai bien connu son père.
talk-larbi-king-2 = Le 12, dernier au fauteuil, toujours.
talk-larbi-king-3 = Il tombe pile-poil, ce 12.

talk-larbi-comeback-1 = Ça repousse ! Pas chez moi, mais bon.
talk-larbi-comeback-2 = Ma défaite ? Une simple rumeur.
talk-larbi-comeback-3 = Voilà de quoi causer au salon.

talk-larbi-close-1 = Sur le fil du rasoir. Je m’y connais.
talk-larbi-close-2 = Même moi, je me tais. C’est dire.
talk-larbi-close-3 = J’en aurais les cheveux dressés. Si…

talk-larbi-wait-1 = À propos, le cousin de l’épicier…
talk-larbi-wait-2 = On ne presse jamais un rasoir.
talk-larbi-wait-3 = J’en profite pour lisser ma moustache.
talk-larbi-wait-4 = Je sens ma barbe qui pousse.

talk-larbi-cheer-1 = À midi, toute la rue le saura.
talk-larbi-cheer-2 = Tbarkallah, c’est au poil !
talk-larbi-cheer-3 = Plus affûté que mon rasoir, ce coup.
talk-larbi-cheer-4 = Pour une fois, rien à enjoliver.
talk-larbi-cheer-5 = Ma moustache en frise toute seule !
talk-larbi-cheer-6 = Je l’ai toujours dit. Demandez partout.

talk-larbi-console-1 = Dans huit jours, c’est repoussé.
talk-larbi-console-2 = Je ne le dirai à personne. Ou presque.
talk-larbi-console-3 = Le pharmacien a fait bien pire lundi.
talk-larbi-console-4 = Une éraflure. J’ai ma pierre d’alun.
talk-larbi-console-5 = Vu de derrière, c’est très réussi.
talk-larbi-console-6 = On rabat une mèche, et ni vu ni connu.

talk-larbi-retort-1 = Ce n’est pas ce qu’on m’a raconté.
talk-larbi-retort-2 = Beaucoup de mousse, peu de lame.
talk-larbi-retort-3 = Toutes les têtes finissent chez moi.
talk-larbi-retort-4 = Je leur raconte, pour mardi dernier ?
talk-larbi-retort-5 = Moi aussi, j’ai eu du toupet.
talk-larbi-retort-6 = La grosse tête, c’est plus cher.

talk-larbi-agree-1 = Exact. Je le tiens de trois sources.
talk-larbi-agree-2 = Je le répéterai. Avec des ajouts.
talk-larbi-agree-3 = Toute la rue dit pareil.
talk-larbi-agree-4 = Ma moustache et moi approuvons.

talk-larbi-win-1 = Aujourd’hui, on rase gratis !
talk-larbi-win-2 = J’ai de quoi raconter jusqu’à l’Aïd.
talk-larbi-win-3 = Je ne me vante pas, j’informe.
talk-larbi-win-4 = Pardon, j’ai la rue à prévenir.

talk-larbi-loss-1 = À un cheveu ! Et je n’en ai pas.
talk-larbi-loss-2 = Pas un mot au salon, je vous prie.
talk-larbi-loss-3 = Je le raconterai un peu autrement.
talk-larbi-loss-4 = Quelle partie ? J’étais au salon.

talk-larbi-bye-1 = Allez, on ne dira que du bien de vous.
talk-larbi-bye-2 = Vous allez où, sans indiscrétion ?
talk-larbi-bye-3 = Bslama ! Ciel, mon client !

talk-larbi-re-hello-1 = Salam ! On parlait justement de vous.
talk-larbi-re-hello-2 = Salam ! Quoi de neuf ? Dites-moi tout.
talk-larbi-re-hello-3 = Salam. Dites-moi, qui vous coiffe ?

talk-larbi-re-good-luck-1 = À vous aussi. Il paraît qu’elle circule.
talk-larbi-re-good-luck-2 = Qu’elle pousse dru pour tout le monde.

talk-larbi-re-well-played-1 = Quarante ans sans trembler.
talk-larbi-re-well-played-2 = N’hésitez pas à le répéter.

talk-larbi-re-thanks-1 = N’en parlez plus. Je m’en charge.
talk-larbi-re-thanks-2 = Entre voisins, voyons.

talk-larbi-re-oops-1 = Le mot interdit, chez un barbier.
talk-larbi-re-oops-2 = Je n’ai rien vu. Mais dans le détail.

talk-larbi-re-ouch-1 = Ça pique un peu, comme l’eau de Cologne.
talk-larbi-re-ouch-2 = Et je n’ai même pas sorti le rasoir.

talk-larbi-re-laugh-1 = Quoi ? Vous savez quelque chose ?
talk-larbi-re-laugh-2 = Hé hé ! Et j’en ai une meilleure.

talk-larbi-re-moment-1 = Parfait, j’ai justement une histoire.
talk-larbi-re-moment-2 = C’est ce que j’ai dit à mon client.

talk-larbi-re-your-turn-1 = Oui, oui, je finis ma phrase.
talk-larbi-re-your-turn-2 = D’habitude, c’est moi qui dis ça.

talk-larbi-re-good-game-1 = Racontée par moi, elle sera superbe.
talk-larbi-re-good-game-2 = De quoi tenir dix barbes, au moins.
