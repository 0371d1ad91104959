# Salek's table talk. The English talk.ftl has the rules and the moments.

talk-salek-greet-1 = Peace on you. The night is long.
talk-salek-greet-2 = Welcome. The tea is on the embers.
talk-salek-greet-3 = The star is up. We may set out.
talk-salek-greet-4 = Company, embers, time. All is here.

talk-salek-deal-1 = My camel sighed today. I know why.
talk-salek-deal-2 = It rained once. We still talk of it.
talk-salek-deal-3 = A traveller’s GPS asked me the way.
talk-salek-deal-4 = Ceilings. I never get used to them.
talk-salek-deal-5 = My neighbour is close. Two days’ walk.
talk-salek-deal-6 = The dates are sweet in Zagora this year.
talk-salek-deal-7 = I gave a dune as my address. It left.
talk-salek-deal-8 = I began this tea at noon. Nearly ready.

talk-salek-call-1 = I light a fire, so all may see.
talk-salek-call-2 = Something has risen in my sky.
talk-salek-call-3 = In the desert, news is shared.

talk-salek-darba-1 = A shooting star. Did you see it?
talk-salek-darba-2 = Its hour had come.
talk-salek-darba-3 = Softly, like a step on sand.
talk-salek-darba-4 = I followed its tracks.
talk-salek-darba-5 = The falcon comes down only once.
talk-salek-darba-6 = It strayed. I have brought it home.
talk-salek-darba-7 = The first glass is the bitter one.
talk-salek-darba-8 = A gust. Nothing more.

talk-salek-hit-1 = The wind takes what it likes.
talk-salek-hit-2 = So brief, a footprint.
talk-salek-hit-3 = A little sand in my tea.
talk-salek-hit-4 = A scorpion in the slipper.
talk-salek-hit-5 = I did not hear you coming. Rare.
talk-salek-hit-6 = The desert lends. It does not give.
talk-salek-hit-7 = My camel will hear of this.
talk-salek-hit-8 = One star fewer. There are others.

talk-salek-answer-1 = The dune has moved, friends.
talk-salek-answer-2 = Every call finds its answer.
talk-salek-answer-3 = The second glass is stronger.
talk-salek-answer-4 = The camel forgets nothing.

talk-salek-answered-1 = Ah. It was a mirage.
talk-salek-answered-2 = Another caravan reached the well first.
talk-salek-answered-3 = The wind has turned, tent and all.
talk-salek-answered-4 = So. I followed the wrong star.

talk-salek-run-1 = Nose to tail, all the way to Timbuktu.
talk-salek-run-2 = A whole constellation.
talk-salek-run-3 = Lead the first, and the rest follow.
talk-salek-run-4 = The dates come by the bunch.

talk-salek-missa-1 = Nothing now but the horizon.
talk-salek-missa-2 = The wind has smoothed the sand.
talk-salek-missa-3 = Now it looks like home.
talk-salek-missa-4 = The camp has moved on.
talk-salek-missa-5 = Listen. That is the sound of nothing.

talk-salek-robbed-1 = A sandstorm. One covers the tea.
talk-salek-robbed-2 = There goes my caravan, without me.
talk-salek-robbed-3 = Such thirst. The well will remember it.
talk-salek-robbed-4 = I shall travel lighter.

talk-salek-catch-1 = Two tracks, and the same camel.
talk-salek-catch-2 = I know twin stars when I see them.
talk-salek-catch-3 = The sand tells me everything.

talk-salek-caught-1 = The moon was too bright tonight.
talk-salek-caught-2 = You read tracks well.
talk-salek-caught-3 = It is hard to hide on a plain.

talk-salek-king-1 = The 12 rises last, like the dawn star.
talk-salek-king-2 = The 12 closes the caravan.
talk-salek-king-3 = The elder speaks last. The 12.

talk-salek-comeback-1 = The slow camel has reached the front.
talk-salek-comeback-2 = After the long thirst, the palms.
talk-salek-comeback-3 = Those who walk by night arrive at dawn.

talk-salek-close-1 = Two caravans, one well.
talk-salek-close-2 = The camels can smell water.
talk-salek-close-3 = A grain of sand will decide it.

talk-salek-wait-1 = The stars are in no hurry either.
talk-salek-wait-2 = Good tea takes three glasses.
talk-salek-wait-3 = I once watched a dune cross a road.
talk-salek-wait-4 = You have the clock. I have the night.

talk-salek-cheer-1 = Wakhyart! That was beautiful.
talk-salek-cheer-2 = I could steer by you.
talk-salek-cheer-3 = Like rain on the Drâa.
talk-salek-cheer-4 = You would find water anywhere.
talk-salek-cheer-5 = The poets will hear of this.
talk-salek-cheer-6 = The glass with the most foam is yours.

talk-salek-console-1 = A cloud. The stars are still there.
talk-salek-console-2 = There is another well ahead.
talk-salek-console-3 = We walk on, side by side.
talk-salek-console-4 = By morning the wind will have hidden it.
talk-salek-console-5 = The third glass is the sweet one.
talk-salek-console-6 = My water is yours.

talk-salek-retort-1 = From afar, a mirage shines too.
talk-salek-retort-2 = The deep well makes no noise.
talk-salek-retort-3 = The wind says much the same.
talk-salek-retort-4 = No camel sees its own hump.
talk-salek-retort-5 = Tell me again at the last well.
talk-salek-retort-6 = A tall dune. Tomorrow, who knows?

talk-salek-agree-1 = Hagg. It is so.
talk-salek-agree-2 = We follow the same star.
talk-salek-agree-3 = Words as clear as well water.
talk-salek-agree-4 = I would have said it, by and by.

talk-salek-win-1 = The caravan is home.
talk-salek-win-2 = The stars kept their word.
talk-salek-win-3 = Unload the camels. We are here.
talk-salek-win-4 = It was not a mirage, then.

talk-salek-loss-1 = The road was worth the walking.
talk-salek-loss-2 = The sky turns. Another night, then.
talk-salek-loss-3 = I know where I am. It is second.
talk-salek-loss-4 = The tea, at least, was perfect.

talk-salek-bye-1 = May your road have shade.
talk-salek-bye-2 = Before the third glass? Another time.
talk-salek-bye-3 = Tracks cross again. They always do.

talk-salek-re-hello-1 = And peace on you. No harm? No harm.
talk-salek-re-hello-2 = Salam. The family? The herd? The road?
talk-salek-re-hello-3 = Welcome. The tent has no door.

talk-salek-re-good-luck-1 = A good star to you too.
talk-salek-re-good-luck-2 = May we all find the well.

talk-salek-re-well-played-1 = I only followed the stars.
talk-salek-re-well-played-2 = Your words are shade at noon.

talk-salek-re-thanks-1 = One does not thank for water.
talk-salek-re-thanks-2 = Today me, tomorrow you.

talk-salek-re-oops-1 = Even a camel stumbles, on four feet.
talk-salek-re-oops-2 = The sand is soft. One falls well.

talk-salek-re-ouch-1 = An acacia thorn. I know that cry.
talk-salek-re-ouch-2 = The sand is hot at this hour.

talk-salek-re-laugh-1 = Under this scarf, I am smiling.
talk-salek-re-laugh-2 = A laugh carries far at night.

talk-salek-re-moment-1 = A moment, a season. As you like.
talk-salek-re-moment-2 = Then I shall start another tea.

talk-salek-re-your-turn-1 = I am coming, at a camel’s pace.
talk-salek-re-your-turn-2 = I am waiting for my star.

talk-salek-re-good-game-1 = A fine crossing, in fine company.
talk-salek-re-good-game-2 = The night went by like an hour.
