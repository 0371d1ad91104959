# Awa's table talk. The English talk.ftl has the rules and the moments.

talk-awa-greet-1 = Nanga def! Engine’s warm, let’s roll.
talk-awa-greet-2 = All the way from Dakar for this game!
talk-awa-greet-3 = Salamalekum! The lorry’s parked. Mostly.
talk-awa-greet-4 = Full tank, no brakes. Deal!

talk-awa-deal-1 = Twenty tonnes of mangoes out there.
talk-awa-deal-2 = A camel held me up for an hour today.
talk-awa-deal-3 = One cassette since Nouakchott. One.
talk-awa-deal-4 = Good tagine. But my mum’s thieb…
talk-awa-deal-5 = The satnav said: straight on, two days.
talk-awa-deal-6 = I’ve still got Dakhla’s sand in my ears.
talk-awa-deal-7 = My lorry’s name is Gazelle. Don’t laugh.
talk-awa-deal-8 = Your tea, our attaya: cousins!

talk-awa-call-1 = Goods to declare, officer!
talk-awa-call-2 = Wide load! You’ve been warned!
talk-awa-call-3 = I’m not running empty this trip.

talk-awa-darba-1 = Beep beep! Coming through!
talk-awa-darba-2 = Loaded and gone.
talk-awa-darba-3 = Brakes? What brakes?
talk-awa-darba-4 = Was that a card? I felt a bump.
talk-awa-darba-5 = No parking here!
talk-awa-darba-6 = Hit first, paperwork later!
talk-awa-darba-7 = Express from Dakar!
talk-awa-darba-8 = Forty tonnes of darba!

talk-awa-hit-1 = Who put a speed bump there?
talk-awa-hit-2 = Hey, that was my cargo!
talk-awa-hit-3 = There goes a wing mirror.
talk-awa-hit-4 = Ndeysaan! My poor paintwork!
talk-awa-hit-5 = Right in my blind spot!
talk-awa-hit-6 = Another toll? I’ve just paid one!
talk-awa-hit-7 = That’s one tyre. I’ve seventeen more.
talk-awa-hit-8 = You drive like me. I’m worried.

talk-awa-answer-1 = Overtaking! Waaw!
talk-awa-answer-2 = My horn is louder.
talk-awa-answer-3 = You forgot about the trailer!
talk-awa-answer-4 = Flash me, and I flash back!

talk-awa-answered-1 = Overtaken, and uphill too!
talk-awa-answered-2 = Maybe I should check my mirrors.
talk-awa-answered-3 = So that’s what the sign meant.
talk-awa-answered-4 = Low bridge! Too late.

talk-awa-run-1 = Dakhla, Agadir, Casa, no stops!
talk-awa-run-2 = Now that’s a convoy!
talk-awa-run-3 = Load it all, I’ll find the straps.
talk-awa-run-4 = Nobody tell the weighbridge.

talk-awa-missa-1 = Open road, as far as I can see!
talk-awa-missa-2 = It all fits in the trailer.
talk-awa-missa-3 = Warehouse empty. Next!
talk-awa-missa-4 = Like the road after Boujdour: nothing!
talk-awa-missa-5 = One sweep of the wipers!

talk-awa-robbed-1 = I stop for one coffee, and look!
talk-awa-robbed-2 = Have you a licence for that load?
talk-awa-robbed-3 = My mangoes! All over the road!
talk-awa-robbed-4 = Looks like I’m driving home empty.

talk-awa-catch-1 = Pull over! Anything to declare?
talk-awa-catch-2 = Got that pair in my headlights.
talk-awa-catch-3 = I’ve seen that number plate before!

talk-awa-caught-1 = All right, it wasn’t on the papers.
talk-awa-caught-2 = Who looked under the tarpaulin?
talk-awa-caught-3 = That? It’s for personal use!

talk-awa-king-1 = A 12, delivered right on time.
talk-awa-king-2 = Make way, the 12 is parking.
talk-awa-king-3 = The 12 catches the last ferry!

talk-awa-comeback-1 = Slow to start, hard to stop!
talk-awa-comeback-2 = That speck in the mirror? It was me.
talk-awa-comeback-3 = Over the top, and now it’s downhill!

talk-awa-close-1 = I can see the lights of the port!
talk-awa-close-2 = Two lorries, one narrow bridge.
talk-awa-close-3 = On the reserve tank, foot down!

talk-awa-wait-1 = I’ve waited longer at the border.
talk-awa-wait-2 = Handbrake on, radio on. I’m happy.
talk-awa-wait-3 = Ndank ndank, as we say. Gently does it.
talk-awa-wait-4 = No rush, there’s a bunk in my cab.

talk-awa-cheer-1 = Waaw! Now we’re moving!
talk-awa-cheer-2 = You can ride in my cab any day.
talk-awa-cheer-3 = That deserves a blast of the horn!
talk-awa-cheer-4 = Rafet na! That’s a beauty!
talk-awa-cheer-5 = Take the wheel, I’m having a nap!
talk-awa-cheer-6 = A whole crate of mangoes for you!

talk-awa-console-1 = Only a pothole. On we go.
talk-awa-console-2 = That’s what the spare wheel is for.
talk-awa-console-3 = Amul solo, there’s plenty of road.
talk-awa-console-4 = I’ve been stuck in deeper sand.
talk-awa-console-5 = Ño far. We’re in it together.
talk-awa-console-6 = It’s in the mirror now. Getting smaller.

talk-awa-retort-1 = An empty trailer rattles loudest.
talk-awa-retort-2 = Did a moped just beep at me?
talk-awa-retort-3 = We’ll talk at the top of the hill.
talk-awa-retort-4 = I’m closer than I look in that mirror.
talk-awa-retort-5 = That talk is over the weight limit.
talk-awa-retort-6 = Waaw, waaw. I’ll turn the radio up.

talk-awa-agree-1 = Waaw kay! Just so!
talk-awa-agree-2 = Dëgg la. That’s the truth.
talk-awa-agree-3 = Signed and stamped, in triplicate.
talk-awa-agree-4 = Right behind you, same lane!

talk-awa-win-1 = Delivered! Sign here, please.
talk-awa-win-2 = They’ll hear about this in Dakar!
talk-awa-win-3 = Early, and not one mango bruised!
talk-awa-win-4 = I’m painting this on my mudflaps!

talk-awa-loss-1 = Out of diesel, so close to town.
talk-awa-loss-2 = Rematch on my way back down!
talk-awa-loss-3 = Missed the ferry. There’s another.
talk-awa-loss-4 = Perhaps I’ll try those brakes one day.

talk-awa-bye-1 = Ba beneen! Till next time!
talk-awa-bye-2 = Safe road! Flash if you see me.
talk-awa-bye-3 = If you’re ever in Dakar, lunch is on me.

talk-awa-re-hello-1 = Malekum salam! Nanga def?
talk-awa-re-hello-2 = Salam! First voice since Tan-Tan!
talk-awa-re-hello-3 = Salam! Climb up, it’s a high step.

talk-awa-re-good-luck-1 = Jërëjëf! Clear roads to you!
talk-awa-re-good-luck-2 = I’ll hang that on my mirror.

talk-awa-re-well-played-1 = And you should see me reverse!
talk-awa-re-well-played-2 = A million kilometres of practice.

talk-awa-re-thanks-1 = Ño ko bokk. It’s for sharing!
talk-awa-re-thanks-2 = It was on my way.

talk-awa-re-oops-1 = Wrong exit? I once got to Oujda.
talk-awa-re-oops-2 = Something fell off the back there!

talk-awa-re-ouch-1 = Massa! That’s our “there, there”.
talk-awa-re-ouch-2 = That pothole gets everyone.

talk-awa-re-laugh-1 = Ha! Better than my radio!
talk-awa-re-laugh-2 = That’ll keep me awake to Tangier!

talk-awa-re-moment-1 = Fine, I’ll check the tyres.
talk-awa-re-moment-2 = Customs said that. In June.

talk-awa-re-your-turn-1 = Forty tonnes take a moment to start!
talk-awa-re-your-turn-2 = Waaw, waaw! Handbrake off.

talk-awa-re-good-game-1 = Worth the detour!
talk-awa-re-good-game-2 = Neex na! Sweet as bissap.
