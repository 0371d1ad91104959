## The way in

friends = Jouer entre amis
friends-return = Retour à vos amis
friends-privacy = Rien n’est envoyé avant que vous ouvriez, rejoigniez ou cherchiez une table. Les joueurs de cette table verront alors votre adresse réseau, tout comme le relais qui vous aide à les joindre. Sur votre réseau local, chacun voit une table ouverte et le nom de son hôte. Aucun compte n’est demandé.
friends-privacy-no-relay = Rien n’est envoyé avant que vous ouvriez, rejoigniez ou cherchiez une table. Les joueurs de cette table verront alors votre adresse réseau, tout comme le relais que nommerait l’invitation d’un ami. Sur votre réseau local, chacun voit une table ouverte et le nom de son hôte.
friends-host = Ouvrir une table
friends-invited = Une invitation ?
friends-paste = Coller et rejoindre
friends-join = Rejoindre
friends-nearby = Sous le même toit ?
friends-look = Chercher une table proche
friends-looking = Recherche…
friends-table = Rejoindre { $name }
friends-table-unnamed = Rejoindre une table proche
invitation = Invitation
invitation-message = Viens jouer à la Ronda avec moi ! Choisis « Jouer entre amis » et colle ce message :
invitation-missing = Aucune invitation trouvée. Copiez le message reçu et réessayez.
invitation-damaged = L’invitation est tronquée ou mal copiée. Copiez-la de nouveau en entier.
## The lobby

lobby-opening = Ouverture de votre table…
lobby-reaching = Connexion à la table…
lobby-knocked = L’hôte doit encore vous ouvrir…
lobby-waiting = L’hôte va lancer la partie…
lobby-copy = Copier l’invitation
lobby-knock = { $name } frappe à la porte.
lobby-someone = Quelqu’un
lobby-admit = Faire entrer
lobby-turn-away = Refuser
lobby-bot = Robot · { $level }
lobby-here = À table
lobby-move = Déplacer { $name } à la place suivante
lobby-remove = Retirer { $name }
lobby-our-bot = Niveau de votre partenaire
lobby-their-bots = Niveau du camp adverse
lobby-clock = Temps par tour
lobby-no-clock = Sans chrono
lobby-hints = Conseils autorisés
lobby-trust = La machine de l’hôte connaît toutes les mains. Votre jeu participe au mélange et le vérifie à la fin.
lobby-fixed-deals = L’hôte a prédéfini les donnes, et son ordinateur connaît toutes les mains.
## At the table

away = Hors ligne
covered = Un robot joue
reconnecting = Connexion perdue. Nouvel essai…
reconnecting-short = Reconnexion…
pause-menu = Menu
pause-friends = La partie continue pendant ce temps.
phrases = Dire un mot
mute-phrases = Masquer les messages reçus
phrase-hello = Salam !
phrase-good-luck = Bonne chance !
phrase-well-played = Bien joué !
phrase-thanks = Merci
phrase-oops = Oups !
phrase-ouch = Aïe !
phrase-laugh = Ha ha !
phrase-moment = Un instant
phrase-your-turn = À toi
phrase-good-game = Belle partie !
shuffle-fair = Vérifié : le mélange était celui convenu, et la partie enregistrée est celle que vous avez vue.
shuffle-hosts = La partie enregistrée est celle que vous avez vue, mais vous n’avez pas pris part au mélange.
shuffle-differs = Attention : la partie de l’hôte ne correspond pas au mélange convenu, ou à ce que vous avez vu.
rematch-waiting = L’hôte peut lancer une revanche.
## Parting
leave-table = Quitter la table
leave = Quitter
stay = Rester
ending-host-left = L’hôte a quitté la table et l’a fermée.
ending-removed = L’hôte vous a fait sortir.
ending-not-invited = L’hôte ne vous a pas ouvert.
ending-replaced = Vous avez repris cette place depuis une autre fenêtre.
ending-dropped = L’hôte n’a pas pu suivre votre jeu et a coupé la connexion.
ending-update-yours = L’hôte a une version plus récente de Ronda. Mettez la vôtre à jour.
ending-update-theirs = L’hôte a une ancienne version de Ronda et doit la mettre à jour.
ending-bad-host = L’hôte a envoyé quelque chose de contraire aux règles : vous avez quitté sa table.
ending-no-network = Le réseau est indisponible.

## The evening

friends-default-name = { YOU("Ami", "Amie", "Camarade") }
friends-your-table = Votre table
friends-privacy-line = À une table, chacun voit l’adresse réseau des autres. En savoir plus…
friends-privacy-title = Qui voit quoi
friends-none-nearby = Aucune table n’a répondu. Certains réseaux les cachent : demandez l’invitation.
known-tables = Vos tables
known-hosted-by = Hôte : { $name }
known-unnamed = Une table d’amis
known-reopen = Rouvrir
known-rejoin = S’asseoir
known-unfinished = une partie attend
known-forget = Oublier cette table
known-forget-sure = L’oublier pour de bon ?
known-age = { $days ->
    [0] aujourd’hui
    [one] hier
   *[other] il y a { $days } jours
}
lobby-invite = On peut vous rejoindre de partout. Envoyez l’invitation par n’importe quelle messagerie.
lobby-invite-near = Seuls les amis du même réseau peuvent rejoindre cette table, qui n’a pas de relais.
lobby-invite-no-relay-yet = Aucun relais ne répond. En attendant, on ne peut vous rejoindre que sur votre réseau.
lobby-renew = Nouvelle invitation
lobby-rules = À cette table
lobby-sit-here = S’asseoir ici
lobby-swap = Échanger
lobby-stand-up = Regarder
lobby-ready = C’est bon pour moi
lobby-wait-for-me = Attendez-moi
lobby-start-when-ready = Lancer dès que possible
lobby-postpone = Pas tout de suite
lobby-go-on = Reprendre sans attendre
lobby-say-ready = La prochaine partie n’attend que votre signal.
lobby-all-ready = Lancez quand vous voulez. Des robots prennent les places libres.
lobby-not-ready = On attend encore : { $names }
lobby-adjourned = La partie reprend à la même carte au retour de tous : { $names }
status-ready = { $who-is ->
    [she] Prête
    [he] Prêt
   *[other] C’est bon
}
status-not-ready = Pas encore
status-on-break = En pause
status-watching = Regarde
status-wants-seat = Attend une place
people = Qui est là
tally-tonight = Ce soir
tally-ever = En tout
tally-wins = Parties gagnées
tally-none = Pas encore de partie
tally-won-of = { $won } sur { $played }
watchers-count = Spectateurs : { $count }
watching = Vous regardez.
watching-until-a-seat = Une place libre sera pour vous.
watching-ask-seat = Jouer ensuite
break-take = Faire une pause
break-end = Me revoilà
break-give = Faire jouer un robot pour { $name }
break-end-for = Rendre sa place à { $name }
result-to-lobby = Retour à table
result-no-hurry = Prenez votre temps : la prochaine partie attend ses joueurs.
notice-abandoned = L’hôte a arrêté la partie. Ses joueurs la gardent dans leur historique.
notice-renewed = L’ancienne invitation ne vaut plus. Ceux qui ont une place la gardent.
leave-guest = Un robot prend votre place. Vous pourrez revenir tant que la table est ouverte.
leave-watcher = Les autres continuent.
leave-adjourn = Suspendre
leave-adjourn-and-quit = Suspendre et quitter
leave-adjourn-match = Vos invités sont prévenus. La partie reprendra à la même carte quand vous rouvrirez la table, n’importe quel jour.
leave-adjourn-table = Vos invités sont prévenus. La table garde son invitation, ses joueurs et son score.
leave-abandon = Arrêter cette partie pour de bon
leave-abandon-about = Personne ne la gagne. Elle reste dans l’historique de chacun, et la table reste ouverte.
leave-forget-about = Elle ferme pour tout le monde, et son invitation et son score disparaissent.
ending-full = Il n’y a plus de place à cette table, même pour regarder.
ending-adjourned = L’hôte a suspendu la soirée. Votre place est gardée : la table est dans « Jouer entre amis ».
ending-no-address = Aucune adresse de l’hôte n’a répondu, et l’invitation n’a pas de relais. La table est-elle ouverte, et êtes-vous sur le même réseau ? Si oui, le pare-feu de l’hôte doit laisser passer Ronda.
ending-no-relay = Ni l’hôte ni le relais n’ont répondu. Êtes-vous en ligne ? Un pare-feu ou un proxy bloque peut-être le relais : essayez un autre réseau.
ending-no-host = Le relais a répondu, mais pas l’hôte. Demandez-lui d’ouvrir la table, ou de renvoyer l’invitation.
ending-no-greeting = La machine de l’hôte a répondu, mais pas son jeu. Demandez-lui de relancer Ronda.
