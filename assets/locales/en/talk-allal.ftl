# Ba Allal's table talk. The English talk.ftl has the rules and the moments.

talk-allal-greet-1 = Calm sea, hot tea. Yallah, deal!
talk-allal-greet-2 = Salam! Now, whose chair did I take?
talk-allal-greet-3 = All aboard! Who’s got the oars?
talk-allal-greet-4 = Marhba! Have we met? No matter.

talk-allal-deal-1 = The east wind’s up. My knee said so.
talk-allal-deal-2 = I once caught a tuna the size of a bus.
talk-allal-deal-3 = That tuna? It towed me to Tarifa.
talk-allal-deal-4 = So clear today, I saw Spain’s washing.
talk-allal-deal-5 = I went out for bread. When was that?
talk-allal-deal-6 = Sardines at that price? Do they sing?
talk-allal-deal-7 = One gull follows me. I owe him a fish.
talk-allal-deal-8 = Did I tell you about the great storm?

talk-allal-call-1 = Something’s tugging at my line!
talk-allal-call-2 = Ahoy! I’ll say it before I forget.
talk-allal-call-3 = There’s something in the basket today.

talk-allal-darba-1 = Hooked it!
talk-allal-darba-2 = Ha! The old net still holds.
talk-allal-darba-3 = Straight out of the water, that one.
talk-allal-darba-4 = Into the bucket with you.
talk-allal-darba-5 = It jumped into the boat by itself!
talk-allal-darba-6 = Is that a darba? Well, so it is!
talk-allal-darba-7 = A little cumin, and onto the grill.
talk-allal-darba-8 = The hand remembers, if the head won’t.

talk-allal-hit-1 = Wasn’t that one gone already?
talk-allal-hit-2 = A gull has made off with my sardine!
talk-allal-hit-3 = There goes the bait, hook and all.
talk-allal-hit-4 = Who’s fishing off my rock?
talk-allal-hit-5 = A wave, right down my collar!
talk-allal-hit-6 = Ay, I’ve trodden on an urchin.
talk-allal-hit-7 = Was that my card? Pity, I liked it.
talk-allal-hit-8 = The harbour cat is slower than you.

talk-allal-answer-1 = Big fish eats little fish!
talk-allal-answer-2 = The tide turns, and so does the darba.
talk-allal-answer-3 = That little fish was my bait!
talk-allal-answer-4 = An old octopus has another arm.

talk-allal-answered-1 = I had it halfway into the boat!
talk-allal-answered-2 = Ay, the line snapped.
talk-allal-answered-3 = Now the fish has caught me!
talk-allal-answered-4 = Man overboard! Oh, it’s me.

talk-allal-run-1 = Heave! Heave! There’s more coming!
talk-allal-run-2 = A fish on every hook!
talk-allal-run-3 = Lined up like sardines on a grill.
talk-allal-run-4 = By tomorrow it’ll be twice as long.

talk-allal-missa-1 = Low tide! Not a shell left.
talk-allal-missa-2 = The whole shoal in one net.
talk-allal-missa-3 = Flat calm, from here to Spain.
talk-allal-missa-4 = Deck scrubbed, captain!
talk-allal-missa-5 = Where did they all go? Oh, I took them.

talk-allal-robbed-1 = A trawler! And me with my little rod.
talk-allal-robbed-2 = Leave a few to grow, at least!
talk-allal-robbed-3 = The dolphins have been at my net.
talk-allal-robbed-4 = There were cards here. I’m nearly sure.

talk-allal-catch-1 = Even I remember that pair!
talk-allal-catch-2 = Something’s wriggling under that rock.
talk-allal-catch-3 = I’ve seen that fish before!

talk-allal-caught-1 = I had a ronda? So I did!
talk-allal-caught-2 = Caught in my own net, at my age.
talk-allal-caught-3 = Not hidden. Forgotten!

talk-allal-king-1 = The 12 comes into harbour last.
talk-allal-king-2 = A 12 to finish! What a swordfish.
talk-allal-king-3 = The 12! The captain leaves last.

talk-allal-comeback-1 = The wind has come round at last!
talk-allal-comeback-2 = Given up for lost, and look who’s back.
talk-allal-comeback-3 = Old cork always bobs back up!

talk-allal-close-1 = I can see the lighthouse from here.
talk-allal-close-2 = Two boats, and room for one at the quay.
talk-allal-close-3 = It’s close, is it? Who’s winning?

talk-allal-wait-1 = I once waited all night for a bream.
talk-allal-wait-2 = No hurry. I’ll watch the ferries.
talk-allal-wait-3 = Is it me? No? Oh, good.
talk-allal-wait-4 = Wake me when the tide turns.

talk-allal-cheer-1 = Tbarkallah, what a haul!
talk-allal-cheer-2 = I’d have you on my boat any day.
talk-allal-cheer-3 = That one I won’t forget!
talk-allal-cheer-4 = There’s salt water in your veins!
talk-allal-cheer-5 = That big! And I’m not even fibbing.
talk-allal-cheer-6 = From today, you’re the raïs.

talk-allal-console-1 = It’s only a wave. We’re still afloat.
talk-allal-console-2 = Never mind, I’ve forgotten it already.
talk-allal-console-3 = Nets tear, and nets get mended.
talk-allal-console-4 = The sea takes, the sea gives back.
talk-allal-console-5 = I sank twice, and look at me.
talk-allal-console-6 = You row, I’ll bail.

talk-allal-retort-1 = And they say fishermen exaggerate.
talk-allal-retort-2 = Selling fish that’s still in the sea?
talk-allal-retort-3 = I’ve thrown back bigger than that.
talk-allal-retort-4 = Such a wind! Is it the chergui?
talk-allal-retort-5 = Say it again, I’ve already forgotten.
talk-allal-retort-6 = Gulls shout too, and own no boat.

talk-allal-agree-1 = True as the tide.
talk-allal-agree-2 = I didn’t hear, but I agree.
talk-allal-agree-3 = We’re in the same boat, you and I.
talk-allal-agree-4 = My old raïs used to say just that.

talk-allal-win-1 = Is it won? Sardines for everyone!
talk-allal-win-2 = Home to port with a full boat.
talk-allal-win-3 = Write it down, or I’ll forget!
talk-allal-win-4 = Still some salt in the old man!

talk-allal-loss-1 = Empty nets, but good company.
talk-allal-loss-2 = By tomorrow I’ll remember it as a win.
talk-allal-loss-3 = You should see the one that got away.
talk-allal-loss-4 = Over already? I was just warming up.

talk-allal-bye-1 = Fair winds, and come back soon.
talk-allal-bye-2 = Bslama! Next time, the whale story.
talk-allal-bye-3 = Going? Then I must be going too. Where?

talk-allal-re-hello-1 = Salam! What wind brings you?
talk-allal-re-hello-2 = Salam! Did I say it already? Salam!
talk-allal-re-hello-3 = Salam, sailor! Come aboard.

talk-allal-re-good-luck-1 = Full nets for everyone!
talk-allal-re-good-luck-2 = The sea will decide, as usual.

talk-allal-re-well-played-1 = Was it? What did I do?
talk-allal-re-well-played-2 = Sixty years at sea, that is.

talk-allal-re-thanks-1 = Whatever I did, you’re welcome.
talk-allal-re-thanks-2 = Between sailors, no need.

talk-allal-re-oops-1 = Slippery things, cards. Like eels.
talk-allal-re-oops-2 = I once dropped the anchor. With no rope.

talk-allal-re-ouch-1 = A fishbone? Bread takes it down.
talk-allal-re-ouch-2 = Sea water cures that too.

talk-allal-re-laugh-1 = Ha ha! What are we laughing at?
talk-allal-re-laugh-2 = That’s how the gulls laugh at me.

talk-allal-re-moment-1 = I’ll drop anchor, then.
talk-allal-re-moment-2 = Waiting was my whole trade.

talk-allal-re-your-turn-1 = Me? I was out at sea.
talk-allal-re-your-turn-2 = Easy, I’m rowing as fast as I can.

talk-allal-re-good-game-1 = A fine crossing, that was.
talk-allal-re-good-game-2 = I may even remember this one.
