# Itto's table talk. The English talk.ftl has the rules and the moments.

talk-itto-greet-1 = Azul! Come in, the bread is warm.
talk-itto-greet-2 = Tea first, and then the cards.
talk-itto-greet-3 = The hens are in. Now I can play.
talk-itto-greet-4 = Take the seat by the fire.

talk-itto-deal-1 = Not a cloud. I don’t trust it.
talk-itto-deal-2 = Six sacks of flour. I’ll get a seventh.
talk-itto-deal-3 = The goat ate my guest book.
talk-itto-deal-4 = A guest set off for Toubkal in sandals.
talk-itto-deal-5 = The walnuts are early this year.
talk-itto-deal-6 = He came for one night. That was in May.
talk-itto-deal-7 = Did I cover the dough? I did. Twice.
talk-itto-deal-8 = They asked for wifi. I gave them soup.

talk-itto-call-1 = The larder isn’t empty, I’ll say that.
talk-itto-call-2 = I’d rather say so now. It’s safer.
talk-itto-call-3 = I have guests upstairs.

talk-itto-darba-1 = I looked twice, and yes: darba.
talk-itto-darba-2 = This one is staying the night.
talk-itto-darba-3 = Just this once, then.
talk-itto-darba-4 = That one goes in the larder.
talk-itto-darba-5 = Ripe, so I picked it.
talk-itto-darba-6 = Nobody sleeps outside. In you come.
talk-itto-darba-7 = Even a careful woman has a rolling pin.
talk-itto-darba-8 = Darba. There, my heart’s pounding.

talk-itto-hit-1 = I knew I’d left a door open.
talk-itto-hit-2 = Gone before breakfast!
talk-itto-hit-3 = The goat is in the garden again.
talk-itto-hit-4 = A fox in the henhouse!
talk-itto-hit-5 = I felt that coming in my elbow.
talk-itto-hit-6 = Frost on my almond blossom.
talk-itto-hit-7 = You might have knocked first.
talk-itto-hit-8 = And I counted three times.

talk-itto-answer-1 = And here is the bill.
talk-itto-answer-2 = Slow embers make the best tagine.
talk-itto-answer-3 = I always keep a spare.
talk-itto-answer-4 = A guest never leaves with just one.

talk-itto-answered-1 = And people ask why I’m careful.
talk-itto-answered-2 = The one day I go out with no shawl!
talk-itto-answered-3 = Snow in August. Well I never.
talk-itto-answered-4 = There goes the roof, and the ladder.

talk-itto-run-1 = The whole flock, home before dark.
talk-itto-run-2 = A full house tonight!
talk-itto-run-3 = That should see us through to spring.
talk-itto-run-4 = One shake, and down come the walnuts.

talk-itto-missa-1 = Swept and ready for new guests.
talk-itto-missa-2 = Clean plates. That’s what I like.
talk-itto-missa-3 = Everything in before the storm.
talk-itto-missa-4 = Smooth as the first snow.
talk-itto-missa-5 = Not a crumb for the sparrows.

talk-itto-robbed-1 = A coach party! There goes my bread.
talk-itto-robbed-2 = Even my goat leaves the stalks.
talk-itto-robbed-3 = That was meant to last till March.
talk-itto-robbed-4 = Lucky I have a second larder.

talk-itto-catch-1 = Two guests, and neither signed in!
talk-itto-catch-2 = Nobody slips past my kitchen.
talk-itto-catch-3 = I count my eggs every morning.

talk-itto-caught-1 = I was putting it by for winter.
talk-itto-caught-2 = Who lifted the lid of my pot?
talk-itto-caught-3 = The smell of the honey gave me away.

talk-itto-king-1 = The 12 locks up for the night.
talk-itto-king-2 = A late guest, that 12, but a grand one.
talk-itto-king-3 = The 12! Fetch the good blanket.

talk-itto-comeback-1 = The snow melts, the road opens.
talk-itto-comeback-2 = Little by little, the jar has filled.
talk-itto-comeback-3 = There were embers under the ash.

talk-itto-close-1 = This is where the path gets narrow.
talk-itto-close-2 = Nobody touch the lid. It’s nearly done.
talk-itto-close-3 = I’ve blankets ready, whoever loses.

talk-itto-wait-1 = The kettle is on. There’s no rush.
talk-itto-wait-2 = Nobody is hurried in my house.
talk-itto-wait-3 = Careful, like me. I like that.
talk-itto-wait-4 = Shall I make up a bed for you?

talk-itto-cheer-1 = Ayyuz! Well done!
talk-itto-cheer-2 = The best room is yours tonight.
talk-itto-cheer-3 = That earns you honey and walnuts.
talk-itto-cheer-4 = I’m opening the good amlou for you.
talk-itto-cheer-5 = I’d trust you with the larder key.
talk-itto-cheer-6 = That calls for an ahwach!

talk-itto-console-1 = A bowl of soup will mend that.
talk-itto-console-2 = We have wood enough for the winter.
talk-itto-console-3 = The roof has seen worse storms.
talk-itto-console-4 = I’d allowed for that. Don’t fret.
talk-itto-console-5 = Snow now means water in summer.
talk-itto-console-6 = Here, a second blanket.

talk-itto-retort-1 = My cockerel also thinks he’s the sun.
talk-itto-retort-2 = We count the flock at nightfall.
talk-itto-retort-3 = A straw fire bakes no bread.
talk-itto-retort-4 = The weather turns fast up here.
talk-itto-retort-5 = Such thunder, and no rain yet.
talk-itto-retort-6 = I’ll keep some soup for you, for later.

talk-itto-agree-1 = Yah. That’s how it is.
talk-itto-agree-2 = Words as sound as barley bread.
talk-itto-agree-3 = My mother said so, and she knew.
talk-itto-agree-4 = I’ve thought it over, and yes.

talk-itto-win-1 = Tanmirt! Supper is on the house.
talk-itto-win-2 = Gently does it, all the way home.
talk-itto-win-3 = The harvest is in. Now I can breathe.
talk-itto-win-4 = I’ll put this one by for a bad year.

talk-itto-loss-1 = A thin harvest. The trees will bloom.
talk-itto-loss-2 = Win or lose, everybody eats.
talk-itto-loss-3 = I had prepared for this too.
talk-itto-loss-4 = The mountain has seen me lose before.

talk-itto-bye-1 = Ar tufat! Bread for the road?
talk-itto-bye-2 = There’s always a bed for you here.
talk-itto-bye-3 = Go well. I’ll leave the lamp lit.

talk-itto-re-hello-1 = Azul! You must be frozen.
talk-itto-re-hello-2 = Salam! Was the road clear?
talk-itto-re-hello-3 = Marhba. One more for supper, then.

talk-itto-re-good-luck-1 = And you. I’ve packed a spare.
talk-itto-re-good-luck-2 = May the pass stay open for us all.

talk-itto-re-well-played-1 = Tanmirt. It simmered a long time.
talk-itto-re-well-played-2 = Hush, the hail might hear you.

talk-itto-re-thanks-1 = My house is your house.
talk-itto-re-thanks-2 = It’s what an inn is for.

talk-itto-re-oops-1 = Spilt milk. The goat has more.
talk-itto-re-oops-2 = Everyone trips on that step.

talk-itto-re-ouch-1 = I’ve some thyme for that.
talk-itto-re-ouch-2 = The tagine is hot, I always say.

talk-itto-re-laugh-1 = That warms a room better than logs.
talk-itto-re-laugh-2 = Softly, you’ll wake the guests!

talk-itto-re-moment-1 = I’ll put another log on.
talk-itto-re-moment-2 = I’ve been snowed in for longer.

talk-itto-re-your-turn-1 = Imik s imik. Little by little.
talk-itto-re-your-turn-2 = I test the ice before I step.

talk-itto-re-good-game-1 = A good evening, and nothing broken.
talk-itto-re-good-game-2 = One to tell by the fire this winter.
