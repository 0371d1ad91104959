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
lobby-copy = Copy the invitation
# $name is never "you".
lobby-knock = { $name } is at the door.
lobby-someone = Someone
lobby-admit = Let in
lobby-turn-away = Turn away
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
rematch-waiting = The host can start a rematch.
## Parting
leave-table = Leave the table
leave = Leave
stay = Stay
ending-host-left = The host has left, and the table is closed.
ending-removed = The host has removed you from the table.
ending-not-invited = The host has not let you in.
ending-replaced = You have taken this seat from another window.
ending-dropped = The host could not follow your game, and closed the connection.
ending-update-yours = Your friend has a newer Ronda. Update yours to play together.
ending-update-theirs = The host has an older Ronda, and must update it.
ending-bad-host = The host sent something that breaks the rules, so you have left its table.
ending-no-network = The network could not be used.

## The evening

friends-default-name = Friend
friends-your-table = Your table
friends-privacy-line = Those at a table see each other’s network address. More…
friends-privacy-title = Who sees what
friends-none-nearby = No table has answered. Some networks hide them, so ask your friend for the invitation.
known-tables = Tables you know
# $name is never "you".
known-hosted-by = Host: { $name }
known-unnamed = A friend’s table
known-reopen = Open again
known-rejoin = Sit down
known-unfinished = a match is waiting
known-forget = Forget this table
known-forget-sure = Forget it for good?
known-age = { $days ->
    [0] today
    [one] yesterday
   *[other] { $days } days ago
}
lobby-invite = Friends anywhere can join. Send them the invitation by any chat.
lobby-invite-near = This table uses no relay, so only friends on its own network can join.
lobby-invite-no-relay-yet = No relay answers just now. Until one does, only friends on your network can join.
lobby-renew = New invitation
lobby-rules = At this table
lobby-sit-here = Sit here
lobby-swap = Swap seats
lobby-stand-up = Just watch
lobby-ready = I’m ready
lobby-wait-for-me = Wait for me
lobby-start-when-ready = Start when all are ready
lobby-postpone = Don’t start yet
lobby-go-on = Go on without them
lobby-say-ready = The next match waits until you are ready.
lobby-all-ready = Start when you like. Bots play the empty chairs.
lobby-not-ready = Not ready yet: { $names }
lobby-adjourned = The match goes on from the same card once all are back: { $names }
status-ready = Ready
status-not-ready = Not ready
status-on-break = On a break
status-watching = Watching
status-wants-seat = Waiting for a chair
people = Who is here
tally-tonight = Tonight
tally-ever = Ever
tally-wins = Matches won
tally-none = No match yet
tally-won-of = { $won } of { $played }
watchers-count = Watching: { $count }
watching = You are watching.
watching-until-a-seat = A free chair is yours in the next match.
watching-ask-seat = Play next
break-take = Take a break
break-end = I’m back
# $name is never "you".
break-give = Let a bot play for { $name }
# $name is never "you".
break-end-for = Give { $name } their seat back
result-to-lobby = Back to the table
result-no-hurry = Take your time: the next match waits for its players.
notice-abandoned = The host has ended the match. Its players have it in their History.
notice-renewed = The old invitation lets nobody in now. Those who have a seat keep it.
leave-guest = A bot takes your seat. You can come back while the table is open.
leave-watcher = The others play on.
leave-adjourn = Adjourn
leave-adjourn-and-quit = Adjourn and quit
leave-adjourn-match = Your guests are told. The match goes on from the same card when you open the table again, on any day.
leave-adjourn-table = Your guests are told. The table keeps its invitation, its people and its score.
leave-abandon = End this match for good
leave-abandon-about = Nobody wins it. It stays in everyone’s History, and the table stays open.
leave-forget-about = It closes for everyone, and its invitation and its score are gone.
ending-full = The table has no room left, not even to watch.
ending-adjourned = The host has adjourned. Your seat is kept: you will find the table under “Play with friends”.
ending-no-address = None of the host’s addresses answered, and the invitation names no relay. Is the table open, and are you on the host’s network? If so, the host’s firewall must let Ronda in.
ending-no-relay = Neither the host nor the relay answered. Are you online? A firewall or a proxy may be keeping Ronda from the relay: try another network.
ending-no-host = The relay answered, but the host did not. Ask them to open the table, or to send its invitation again.
ending-no-greeting = The host’s machine answered, but its game did not. Ask them to start Ronda again.
