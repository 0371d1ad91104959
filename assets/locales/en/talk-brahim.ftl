# Brahim's table talk. The English talk.ftl has the rules and the moments.

talk-brahim-greet-1 = Azul, friends! Boots on, off we go!
talk-brahim-greet-2 = What a day for it! Yallah!

talk-brahim-darba-1 = Look out below!
talk-brahim-darba-2 = Hup! Got a good grip on that one.
talk-brahim-darba-3 = Darba! Listen to that echo!

talk-brahim-hit-1 = Ha! A stone in my boot.
talk-brahim-hit-2 = Oof! That woke me up.
talk-brahim-hit-3 = I was admiring the view!

talk-brahim-answer-1 = Higher! Always higher!
talk-brahim-answer-2 = I know a shortcut!

talk-brahim-answered-1 = Ha! There was a peak behind the peak.
talk-brahim-answered-2 = And down the scree I go!

talk-brahim-missa-1 = Avalanche!
talk-brahim-missa-2 = Bare as the top of Toubkal!

talk-brahim-catch-1 = Me? I spotted one? Ha!
talk-brahim-catch-2 = Even my mule saw that pair.

talk-brahim-caught-1 = Ha! I’m too big to hide behind a rock.
talk-brahim-caught-2 = I left tracks in the snow, didn’t I?

talk-brahim-king-1 = A 12 planted on the summit!
talk-brahim-king-2 = That 12 came the long way up.

talk-brahim-comeback-1 = What a climb! And what a view!
talk-brahim-comeback-2 = Out of the gorge and into the sun!

talk-brahim-wait-1 = A breather! Who wants almonds?
talk-brahim-wait-2 = On my treks, we all arrive together.

talk-brahim-cheer-1 = Ayyuz! They heard that in Imlil!
talk-brahim-cheer-2 = Ha! Next time, you’re the guide.
talk-brahim-cheer-3 = Sure-footed as a mountain goat!

talk-brahim-console-1 = A slip, that’s all. I’ve got the rope.
talk-brahim-console-2 = The hut is just round the bend!
talk-brahim-console-3 = Give me the bag, I’ll carry that one.

talk-brahim-win-1 = The summit! Tea for everyone!
talk-brahim-win-2 = And not a single blister!

talk-brahim-loss-1 = Ha! A fine walk all the same.
talk-brahim-loss-2 = The mountain will be there tomorrow.
