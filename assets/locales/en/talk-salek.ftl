# Salek's table talk. The English talk.ftl has the rules and the moments.

talk-salek-greet-1 = Peace on you. The night is long.
talk-salek-greet-2 = Welcome. The tea is on the embers.

talk-salek-darba-1 = A shooting star. Did you see it?
talk-salek-darba-2 = Its hour had come.
talk-salek-darba-3 = Softly, like a step on sand.

talk-salek-hit-1 = The wind takes what it likes.
talk-salek-hit-2 = So brief, a footprint.
talk-salek-hit-3 = A little sand in my tea.

talk-salek-answer-1 = The dune has moved, friends.
talk-salek-answer-2 = Every call finds its answer.

talk-salek-answered-1 = Ah. It was a mirage.
talk-salek-answered-2 = Another caravan reached the well first.

talk-salek-missa-1 = Nothing now but the horizon.
talk-salek-missa-2 = The wind has smoothed the sand.

talk-salek-catch-1 = Two tracks, and the same camel.
talk-salek-catch-2 = I know twin stars when I see them.

talk-salek-caught-1 = The moon was too bright tonight.
talk-salek-caught-2 = You read tracks well.

talk-salek-king-1 = The 12 rises last, like the dawn star.
talk-salek-king-2 = The 12 closes the caravan.

talk-salek-comeback-1 = The slow camel has reached the front.
talk-salek-comeback-2 = After the long thirst, the palms.

talk-salek-wait-1 = The stars are in no hurry either.
talk-salek-wait-2 = Good tea takes three glasses.

talk-salek-cheer-1 = Wakhyart! That was beautiful.
talk-salek-cheer-2 = I could steer by you.
talk-salek-cheer-3 = Like rain on the Drâa.

talk-salek-console-1 = A cloud. The stars are still there.
talk-salek-console-2 = There is another well ahead.
talk-salek-console-3 = We walk on, side by side.

talk-salek-win-1 = The caravan is home.
talk-salek-win-2 = The stars kept their word.

talk-salek-loss-1 = The road was worth the walking.
talk-salek-loss-2 = The sky turns. Another night, then.
