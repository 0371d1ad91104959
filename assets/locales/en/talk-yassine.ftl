# Yassine's table talk. The English talk.ftl has the rules and the moments.

talk-yassine-greet-1 = Salam! Don’t mind the blue fingers.
talk-yassine-greet-2 = Down from the ladder and ready to play.
talk-yassine-greet-3 = That chair’s dry. I think.
talk-yassine-greet-4 = Brushes soaking. I’m all yours.

talk-yassine-deal-1 = Guess what colour I did today.
talk-yassine-deal-2 = A client asked for green. I had to sit.
talk-yassine-deal-3 = The cat leaned on my wall. Blue cat now.
talk-yassine-deal-4 = I’m in four hundred holiday photos.
talk-yassine-deal-5 = I painted a door shut. They were in.
talk-yassine-deal-6 = Sky’s nice today. Needs a second coat.
talk-yassine-deal-7 = Akchour on Sunday. Who’s coming?
talk-yassine-deal-8 = This was a white shirt, you know.

talk-yassine-call-1 = Careful, everyone: wet paint!
talk-yassine-call-2 = I’m putting this up in big letters.
talk-yassine-call-3 = I’ve mixed something nice here.

talk-yassine-darba-1 = Splash! Darba.
talk-yassine-darba-2 = One stroke, no drips.
talk-yassine-darba-3 = That card needed a touch of blue.
talk-yassine-darba-4 = You missed a bit. Got it.
talk-yassine-darba-5 = Oops, my brush slipped.
talk-yassine-darba-6 = Anything that stays still, I paint.
talk-yassine-darba-7 = Signed: Yassine.
talk-yassine-darba-8 = Straight from the top of the ladder!

talk-yassine-hit-1 = Hey, that wasn’t dry yet!
talk-yassine-hit-2 = Fingerprints on my nice wall!
talk-yassine-hit-3 = Whoa, who shook the ladder?
talk-yassine-hit-4 = Ay, right in the eye!
talk-yassine-hit-5 = Who painted over my painting?
talk-yassine-hit-6 = Nice stroke. Annoying, but nice.
talk-yassine-hit-7 = That’ll leave a bruise. Blue, at least.
talk-yassine-hit-8 = Rain! And I’d only just finished.

talk-yassine-answer-1 = And here’s the second coat!
talk-yassine-answer-2 = The sign did say wet paint.
talk-yassine-answer-3 = You touched it! Now you’re blue.
talk-yassine-answer-4 = That was only the undercoat.

talk-yassine-answered-1 = I’ve painted myself into a corner.
talk-yassine-answered-2 = The whole bucket, right on my head.
talk-yassine-answered-3 = Stepped in my own bucket.
talk-yassine-answered-4 = Who took the ladder? I’m still up here!

talk-yassine-run-1 = The whole staircase, step by step!
talk-yassine-run-2 = For this I get out the roller.
talk-yassine-run-3 = One end of the alley to the other!
talk-yassine-run-4 = I did the neighbours’ too.

talk-yassine-missa-1 = Clean as a fresh wall!
talk-yassine-missa-2 = Corners and all. Safi!
talk-yassine-missa-3 = A blank wall. My favourite thing.
talk-yassine-missa-4 = Missa! Nobody lean on the table.
talk-yassine-missa-5 = Scraped, sanded, spotless.

talk-yassine-robbed-1 = Hey, that’s stripped it to the brick!
talk-yassine-robbed-2 = Three days’ work, washed away.
talk-yassine-robbed-3 = At least leave me the bucket.
talk-yassine-robbed-4 = I’ve gone white. Me!

talk-yassine-catch-1 = I can see it through the paint!
talk-yassine-catch-2 = Same shade twice. I know my blues.
talk-yassine-catch-3 = I know a touch-up when I see one.

talk-yassine-caught-1 = Should have given it another coat.
talk-yassine-caught-2 = Caught blue-handed!
talk-yassine-caught-3 = You followed the blue footprints, eh?

talk-yassine-king-1 = A 12 for the finishing touch.
talk-yassine-king-2 = That 12 deserves a blue door.
talk-yassine-king-3 = The 12 signs in the corner.

talk-yassine-comeback-1 = From the bottom rung to the roof!
talk-yassine-comeback-2 = It always looks bad before it dries.
talk-yassine-comeback-3 = And the colour’s back in my cheeks!

talk-yassine-close-1 = Top rung, on one foot.
talk-yassine-close-2 = One corner left, and one drop of paint.
talk-yassine-close-3 = Nobody sneeze, it’s the fiddly bit.

talk-yassine-wait-1 = All good. I watch paint dry for a job.
talk-yassine-wait-2 = I’ll go and say hello to the cat.
talk-yassine-wait-3 = This café would look good in blue.
talk-yassine-wait-4 = Lovely pose. I could do your portrait.

talk-yassine-cheer-1 = That’s art, that is!
talk-yassine-cheer-2 = I’m putting that on a wall.
talk-yassine-cheer-3 = Wa, what a touch you have!
talk-yassine-cheer-4 = Not one drip! Respect.
talk-yassine-cheer-5 = Tourists will queue to see that.
talk-yassine-cheer-6 = I’m naming a shade after you.

talk-yassine-console-1 = We’ll paint over it.
talk-yassine-console-2 = Just a splash. It washes out.
talk-yassine-console-3 = I’ve still got the ladder. We’re fine.
talk-yassine-console-4 = We’ll put a flowerpot in front of it.
talk-yassine-console-5 = Call it modern art.
talk-yassine-console-6 = It dries lighter. You’ll see.

talk-yassine-retort-1 = Laying it on a bit thick, no?
talk-yassine-retort-2 = Nice front. Any house behind it?
talk-yassine-retort-3 = That’ll peel by morning.
talk-yassine-retort-4 = Need my ladder to get down from there?
talk-yassine-retort-5 = Sure, sure. And my walls are pink.
talk-yassine-retort-6 = I’m so scared, I’ve turned blue.

talk-yassine-agree-1 = Same bucket, same blue.
talk-yassine-agree-2 = That needs no second coat.
talk-yassine-agree-3 = I’d paint that on my own door.
talk-yassine-agree-4 = Wa, you’ve got the picture!

talk-yassine-win-1 = Tonight I paint the town blue!
talk-yassine-win-2 = Done, dry and signed.
talk-yassine-win-3 = Step back and admire!
talk-yassine-win-4 = I’m not washing these hands. Ever.

talk-yassine-loss-1 = Now I’m as blue as my walls.
talk-yassine-loss-2 = Wakha, back to my buckets.
talk-yassine-loss-3 = It was only a sketch anyway.
talk-yassine-loss-4 = You gave me a proper whitewash.

talk-yassine-bye-1 = Bslama! Don’t brush against the walls.
talk-yassine-bye-2 = I’d shake hands, but, you know.
talk-yassine-bye-3 = Come by any time. It’s the blue house.

talk-yassine-re-hello-1 = Salam! Here, shake my elbow.
talk-yassine-re-hello-2 = Wa salam! How’s life?
talk-yassine-re-hello-3 = Salam! That colour suits you.

talk-yassine-re-good-luck-1 = You too! Blue’s lucky, I’m covered.
talk-yassine-re-good-luck-2 = Thanks! I work under ladders all day.

talk-yassine-re-well-played-1 = It’s all in the wrist.
talk-yassine-re-well-played-2 = Stop, I’m going purple.

talk-yassine-re-thanks-1 = No worries, first coat’s free.
talk-yassine-re-thanks-2 = Hanya! Any time.

talk-yassine-re-oops-1 = That’s what the dust sheet is for.
talk-yassine-re-oops-2 = My best walls began with that word.

talk-yassine-re-ouch-1 = I said that from the second floor once.
talk-yassine-re-ouch-2 = If it turns blue, it’s not my doing.

talk-yassine-re-laugh-1 = What? Is there paint on my nose?
talk-yassine-re-laugh-2 = Ha! Don’t, I’ll go over the lines.

talk-yassine-re-moment-1 = Cool. Things dry better that way.
talk-yassine-re-moment-2 = I’ll pick the paint off my nails.

talk-yassine-re-your-turn-1 = Hang on, I’m choosing my shade.
talk-yassine-re-your-turn-2 = Coming down, one rung at a time!

talk-yassine-re-good-game-1 = One for framing!
talk-yassine-re-good-game-2 = It had every colour in it!
