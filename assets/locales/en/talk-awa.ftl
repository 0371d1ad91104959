# Awa's table talk. The English talk.ftl has the rules and the moments.

talk-awa-greet-1 = Nanga def! Engine’s warm, let’s roll.
talk-awa-greet-2 = All the way from Dakar for this game!

talk-awa-darba-1 = Beep beep! Coming through!
talk-awa-darba-2 = Loaded and gone.
talk-awa-darba-3 = Brakes? What brakes?

talk-awa-hit-1 = Who put a speed bump there?
talk-awa-hit-2 = Hey, that was my cargo!
talk-awa-hit-3 = There goes a wing mirror.

talk-awa-answer-1 = Overtaking! Waaw!
talk-awa-answer-2 = My horn is louder.

talk-awa-answered-1 = Overtaken, and uphill too!
talk-awa-answered-2 = Maybe I should check my mirrors.

talk-awa-missa-1 = Open road, as far as I can see!
talk-awa-missa-2 = It all fits in the trailer.

talk-awa-catch-1 = Pull over! Anything to declare?
talk-awa-catch-2 = Got that pair in my headlights.

talk-awa-caught-1 = All right, it wasn’t on the papers.
talk-awa-caught-2 = Who looked under the tarpaulin?

talk-awa-king-1 = A 12, delivered right on time.
talk-awa-king-2 = Make way, the 12 is parking.

talk-awa-comeback-1 = Slow to start, hard to stop!
talk-awa-comeback-2 = That speck in the mirror? It was me.

talk-awa-wait-1 = I’ve waited longer at the border.
talk-awa-wait-2 = Handbrake on, radio on. I’m happy.

talk-awa-cheer-1 = Waaw! Now we’re moving!
talk-awa-cheer-2 = You can ride in my cab any day.
talk-awa-cheer-3 = That deserves a blast of the horn!

talk-awa-console-1 = Only a pothole. On we go.
talk-awa-console-2 = That’s what the spare wheel is for.
talk-awa-console-3 = Amul solo, there’s plenty of road.

talk-awa-win-1 = Delivered! Sign here, please.
talk-awa-win-2 = They’ll hear about this in Dakar!

talk-awa-loss-1 = Out of diesel, so close to town.
talk-awa-loss-2 = Rematch on my way back down!
