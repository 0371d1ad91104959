# Itto's table talk. The English talk.ftl has the rules and the moments.

talk-itto-greet-1 = Azul! Come in, the bread is warm.
talk-itto-greet-2 = Tea first, and then the cards.

talk-itto-darba-1 = I looked twice, and yes: darba.
talk-itto-darba-2 = This one is staying the night.
talk-itto-darba-3 = Just this once, then.

talk-itto-hit-1 = I knew I’d left a door open.
talk-itto-hit-2 = Gone before breakfast!
talk-itto-hit-3 = The goat is in the garden again.

talk-itto-answer-1 = And here is the bill.
talk-itto-answer-2 = Slow embers make the best tagine.

talk-itto-answered-1 = And people ask why I’m careful.
talk-itto-answered-2 = The one day I go out with no shawl!

talk-itto-missa-1 = Swept and ready for new guests.
talk-itto-missa-2 = Clean plates. That’s what I like.

talk-itto-catch-1 = Two guests, and neither signed in!
talk-itto-catch-2 = Nobody slips past my kitchen.

talk-itto-caught-1 = I was putting it by for winter.
talk-itto-caught-2 = Who lifted the lid of my pot?

talk-itto-king-1 = The 12 locks up for the night.
talk-itto-king-2 = A late guest, that 12, but a grand one.

talk-itto-comeback-1 = The snow melts, the road opens.
talk-itto-comeback-2 = Little by little, the jar has filled.

talk-itto-wait-1 = The kettle is on. There’s no rush.
talk-itto-wait-2 = Nobody is hurried in my house.

talk-itto-cheer-1 = Ayyuz! Well done!
talk-itto-cheer-2 = The best room is yours tonight.
talk-itto-cheer-3 = That earns you honey and walnuts.

talk-itto-console-1 = A bowl of soup will mend that.
talk-itto-console-2 = We have wood enough for the winter.
talk-itto-console-3 = The roof has seen worse storms.

talk-itto-win-1 = Tanmirt! Supper is on the house.
talk-itto-win-2 = Gently does it, all the way home.

talk-itto-loss-1 = A thin harvest. The trees will bloom.
talk-itto-loss-2 = Win or lose, everybody eats.
