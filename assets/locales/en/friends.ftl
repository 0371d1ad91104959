## The way in

friends = Play with friends
friends-return = Back to your friends
friends-privacy = Nothing is sent until you open, join or look for a table. Then the players at that table see your network address, and so does the relay that helps you reach them. Anyone on your local network sees an open table and its host’s name. There is no account.
friends-privacy-no-relay = Nothing is sent until you open, join or look for a table. Then the players at that table see your network address, and so does any relay that a friend’s invitation names. Anyone on your local network sees an open table and its host’s name.
friends-host = Open a table
friends-invited = Invited?
friends-paste = Paste and join
friends-join = Join
friends-nearby = In the same house?
friends-look = Look for tables nearby
friends-looking = Looking…
# $name is never "you".
friends-table = Join the table of { $name }
friends-table-unnamed = Join a table nearby
invitation = Invitation
invitation-message = Come and play Ronda with me! Choose “Play with friends” and paste this message:
invitation-missing = There is no invitation there. Copy your friend’s message, and try again.
invitation-damaged = The invitation is cut short or mistyped. Copy the whole of it again.
## The lobby

lobby-opening = Opening your table…
lobby-reaching = Reaching the table…
lobby-knocked = Waiting for the host to let you in…
lobby-waiting = Waiting for the host to start…
lobby-invite = Send the invitation by any chat.
lobby-invite-near = With no relay, this invitation works only on your own network.
lobby-copy = Copy the invitation
# $name is never "you".
lobby-knock = { $name } is at the door.
lobby-someone = Someone
lobby-admit = Let in
lobby-turn-away = Turn away
lobby-versus = v
lobby-bot = Bot · { $level }
lobby-here = Here
# $name is never "you".
lobby-move = Move { $name } to the next seat
# $name is never "you".
lobby-remove = Remove { $name }
lobby-our-bot = Your partner’s level
lobby-their-bots = Level of the other side
lobby-clock = Time for a turn
lobby-no-clock = No clock
lobby-hints = Hints allowed
lobby-trust = The host’s machine holds every hand. Your game adds to the shuffle, and checks it at the end.
lobby-fixed-deals = The host has fixed the deals, and the host’s machine holds every hand.
## At the table

away = Away
covered = A bot stands in
reconnecting = The connection is lost. Trying again…
reconnecting-short = Reconnecting…
pause-menu = Menu
pause-friends = The match goes on meanwhile.
phrases = Say something
mute-phrases = Mute the others’ phrases
phrase-hello = Salam!
phrase-good-luck = Good luck!
phrase-well-played = Well played!
phrase-thanks = Thank you
phrase-oops = Oops!
phrase-ouch = Ouch!
phrase-laugh = Ha ha!
phrase-moment = One moment
phrase-your-turn = Your turn
phrase-good-game = Good game!
shuffle-fair = Checked: the shuffle was the one agreed, and the record matches what you saw.
shuffle-hosts = The record matches what you saw, but you had no share in the shuffle.
shuffle-differs = Warning: the host’s record does not match the agreed shuffle, or what you saw.
rematch-missing = Someone is reconnecting. The rematch waits for them.
rematch-waiting = The host can start a rematch.
## Parting
leave-table = Leave the table
leave = Leave
stay = Stay
leave-host = You are the host: the table closes for everyone.
leave-guest = A bot will take your seat.
ending-host-left = The host has left, and the table is closed.
ending-removed = The host has removed you from the table.
ending-full = The table is full, or its match has begun.
ending-not-invited = The host has not let you in.
ending-replaced = You have taken this seat from another window.
ending-dropped = The host could not follow your game, and closed the connection.
ending-update-yours = Your friend has a newer Ronda. Update yours to play together.
ending-update-theirs = The host has an older Ronda, and must update it.
ending-unreachable = The table could not be reached. Is it still open, and are you both online?
ending-bad-host = The host sent something that breaks the rules, so you have left its table.
ending-no-network = The network could not be used.
