# M’barek's table talk. The English talk.ftl has the rules and the moments.

talk-mbarek-greet-1 = Strings tuned! Who came to dance?
talk-mbarek-greet-2 = Marhba! We play till sunrise.

talk-mbarek-darba-1 = Tak! Right on the beat.
talk-mbarek-darba-2 = Doum, doum, darba!
talk-mbarek-darba-3 = That card was asking for a dance.

talk-mbarek-hit-1 = Oho! Someone has rhythm.
talk-mbarek-hit-2 = Ay, you stole my note!
talk-mbarek-hit-3 = Clapping before the song is over?

talk-mbarek-answer-1 = You call, I sing it back!
talk-mbarek-answer-2 = And here comes the chorus!

talk-mbarek-answered-1 = Outplayed at my own tune!
talk-mbarek-answered-2 = Ha! That stopped my tassel spinning.

talk-mbarek-missa-1 = And now, hush. Hear that? Missa.
talk-mbarek-missa-2 = Everybody danced off the table!

talk-mbarek-catch-1 = I heard that note twice!
talk-mbarek-catch-2 = A duet, and I wasn’t invited?

talk-mbarek-caught-1 = And I was humming so softly!
talk-mbarek-caught-2 = The qraqeb gave me away.

talk-mbarek-king-1 = The 12 sings the last verse.
talk-mbarek-king-2 = A drum roll for the 12!

talk-mbarek-comeback-1 = We start slow. Then it speeds up!
talk-mbarek-comeback-2 = Now the night is really beginning.

talk-mbarek-wait-1 = A rest is music too.
talk-mbarek-wait-2 = I’ll tune the guembri meanwhile.

talk-mbarek-cheer-1 = Allah! Play that again!
talk-mbarek-cheer-2 = You’re joining my troupe.
talk-mbarek-cheer-3 = That set my tassel spinning!

talk-mbarek-console-1 = A string snaps, the song goes on.
talk-mbarek-console-2 = A wrong note? I call it a solo.
talk-mbarek-console-3 = We’ll catch the beat next time round.

talk-mbarek-win-1 = What a night! My feet are still going.
talk-mbarek-win-2 = I’ll make a song out of this one.

talk-mbarek-loss-1 = Tonight I only played the backing.
talk-mbarek-loss-2 = Lost the match, kept the rhythm!
