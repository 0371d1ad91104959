# M’barek's table talk. The English talk.ftl has the rules and the moments.

talk-mbarek-greet-1 = Strings tuned! Who came to dance?
talk-mbarek-greet-2 = Marhba! We play till sunrise.
talk-mbarek-greet-3 = One, two, and in we come!
talk-mbarek-greet-4 = Trust this smile. Everyone does, once.

talk-mbarek-deal-1 = We played till dawn. I forget which.
talk-mbarek-deal-2 = My guembri sulks when it’s damp.
talk-mbarek-deal-3 = A jazzman came to visit. He never left.
talk-mbarek-deal-4 = Hear those cards? That’s a good rhythm.
talk-mbarek-deal-5 = My neighbour bangs on the wall. In time!
talk-mbarek-deal-6 = Essaouira’s wind spun my tassel for me.
talk-mbarek-deal-7 = My grandson’s teething on the qraqeb.
talk-mbarek-deal-8 = I played one short song. Two hours.

talk-mbarek-call-1 = Hear that? My cards are humming.
talk-mbarek-call-2 = Drums first, so the street knows!
talk-mbarek-call-3 = I have a little song to announce.

talk-mbarek-darba-1 = Tak! Right on the beat.
talk-mbarek-darba-2 = Doum, doum, darba!
talk-mbarek-darba-3 = That card was asking for a dance.
talk-mbarek-darba-4 = Clack go the qraqeb!
talk-mbarek-darba-5 = Same note, only louder!
talk-mbarek-darba-6 = And that, friends, is the bass.
talk-mbarek-darba-7 = My hand was only keeping time.
talk-mbarek-darba-8 = A leap, a spin, a darba!

talk-mbarek-hit-1 = Oho! Someone has rhythm.
talk-mbarek-hit-2 = Ay, you stole my note!
talk-mbarek-hit-3 = Clapping before the song is over?
talk-mbarek-hit-4 = Am I the drum now?
talk-mbarek-hit-5 = Ay! That note had elbows.
talk-mbarek-hit-6 = Off the beat, but it landed.
talk-mbarek-hit-7 = There goes a shell off my cap.
talk-mbarek-hit-8 = Ooh, I’ll put that in a sad song.

talk-mbarek-answer-1 = You call, I sing it back!
talk-mbarek-answer-2 = And here comes the chorus!
talk-mbarek-answer-3 = I played, and you danced. Hee hee!
talk-mbarek-answer-4 = The maâlem always has one more verse.

talk-mbarek-answered-1 = Outplayed at my own tune!
talk-mbarek-answered-2 = Ha! That stopped my tassel spinning.
talk-mbarek-answered-3 = The chorus has drowned the maâlem!
talk-mbarek-answered-4 = I set the tune, and now I’m dancing.

talk-mbarek-run-1 = Do, re, mi, and all the rest!
talk-mbarek-run-2 = The whole procession, follow the drum!
talk-mbarek-run-3 = Faster, faster, faster! Hop!
talk-mbarek-run-4 = One song runs into the next!

talk-mbarek-missa-1 = And now, hush. Hear that? Missa.
talk-mbarek-missa-2 = Everybody danced off the table!
talk-mbarek-missa-3 = The floor is clear. My solo!
talk-mbarek-missa-4 = Gone, like incense smoke.
talk-mbarek-missa-5 = Mis-sa! Two beats, that’s all.

talk-mbarek-robbed-1 = My whole band’s joined another wedding!
talk-mbarek-robbed-2 = What a solo. Is it nearly over?
talk-mbarek-robbed-3 = I play, and you pass the hat?
talk-mbarek-robbed-4 = Leave me one string, at least!

talk-mbarek-catch-1 = I heard that note twice!
talk-mbarek-catch-2 = A duet, and I wasn’t invited?
talk-mbarek-catch-3 = You can’t hum past a musician.

talk-mbarek-caught-1 = And I was humming so softly!
talk-mbarek-caught-2 = The qraqeb gave me away.
talk-mbarek-caught-3 = My foot was tapping, wasn’t it?

talk-mbarek-king-1 = The 12 sings the last verse.
talk-mbarek-king-2 = A drum roll for the 12!
talk-mbarek-king-3 = Even the 12 stayed for the last dance!

talk-mbarek-comeback-1 = We start slow. Then it speeds up!
talk-mbarek-comeback-2 = Now the night is really beginning.
talk-mbarek-comeback-3 = You thought the song was over? Ha!

talk-mbarek-close-1 = Tight as a drumskin!
talk-mbarek-close-2 = This is where the qraqeb catch fire!
talk-mbarek-close-3 = Nearly dawn. Who gets the last note?

talk-mbarek-wait-1 = A rest is music too.
talk-mbarek-wait-2 = I’ll tune the guembri meanwhile.
talk-mbarek-wait-3 = Long intro. I like it.
talk-mbarek-wait-4 = Doum… doum… just keeping the beat.

talk-mbarek-cheer-1 = Allah! Play that again!
talk-mbarek-cheer-2 = You’re joining my troupe.
talk-mbarek-cheer-3 = That set my tassel spinning!
talk-mbarek-cheer-4 = Now who’s the maâlem here?
talk-mbarek-cheer-5 = My shoulders are dancing without me!
talk-mbarek-cheer-6 = You and me, top of the bill!

talk-mbarek-console-1 = A string snaps, the song goes on.
talk-mbarek-console-2 = A wrong note? I call it a solo.
talk-mbarek-console-3 = We’ll catch the beat next time round.
talk-mbarek-console-4 = Play it twice and it’s a style.
talk-mbarek-console-5 = I’ll play louder. Nobody will notice.
talk-mbarek-console-6 = The best songs start with a sigh.

talk-mbarek-retort-1 = A drum is loud because it’s hollow.
talk-mbarek-retort-2 = Nice words. Is there a tune?
talk-mbarek-retort-3 = Sing on. You’ll be dancing later.
talk-mbarek-retort-4 = A little sharp, that note.
talk-mbarek-retort-5 = Hee hee. That’s music to my ears.
talk-mbarek-retort-6 = I know that song. It’s a short one.

talk-mbarek-agree-1 = And the chorus says: yes!
talk-mbarek-agree-2 = Perfectly in tune!
talk-mbarek-agree-3 = You sing it, I’ll clap.
talk-mbarek-agree-4 = My tassel nods.

talk-mbarek-win-1 = What a night! My feet are still going.
talk-mbarek-win-2 = I’ll make a song out of this one.
talk-mbarek-win-3 = Dates and milk for the whole troupe!
talk-mbarek-win-4 = And that was only the tuning!

talk-mbarek-loss-1 = Tonight I only played the backing.
talk-mbarek-loss-2 = Lost the match, kept the rhythm!
talk-mbarek-loss-3 = You led, I danced. Lovely dance.
talk-mbarek-loss-4 = Too clever for my own song.

talk-mbarek-bye-1 = Bslama! You’ll hum all the way home.
talk-mbarek-bye-2 = Before sunrise? Ah, the young.
talk-mbarek-bye-3 = I’ll play you out. Doum, doum…

talk-mbarek-re-hello-1 = Sala-a-am! It’s better sung.
talk-mbarek-re-hello-2 = Salam! You came in right on the beat.
talk-mbarek-re-hello-3 = Marhba! There’s room in the circle.

talk-mbarek-re-good-luck-1 = And may your strings hold!
talk-mbarek-re-good-luck-2 = Luck dances with everyone in turn.

talk-mbarek-re-well-played-1 = And all by ear!
talk-mbarek-re-well-played-2 = Applause! My favourite instrument.

talk-mbarek-re-thanks-1 = Music is for giving.
talk-mbarek-re-thanks-2 = One smile in the hat will do.

talk-mbarek-re-oops-1 = Oops is a fine note. I use it a lot.
talk-mbarek-re-oops-2 = Hee hee. I heard that one squeak.

talk-mbarek-re-ouch-1 = Lovely voice! Hold that note.
talk-mbarek-re-ouch-2 = That’s how the blues began.

talk-mbarek-re-laugh-1 = Ha, ha, ha! In three-time, too!
talk-mbarek-re-laugh-2 = That’s the best music there is.

talk-mbarek-re-moment-1 = I’ll play something while we wait.
talk-mbarek-re-moment-2 = Off you go, I’ll hold the note.

talk-mbarek-re-your-turn-1 = I come in on the offbeat.
talk-mbarek-re-your-turn-2 = Wait for it… wait for it…

talk-mbarek-re-good-game-1 = We made good music, all of us!
talk-mbarek-re-good-game-2 = It swung from start to finish!
