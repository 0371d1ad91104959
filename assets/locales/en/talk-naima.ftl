# Naïma's table talk. The English talk.ftl has the rules and the moments.

talk-naima-greet-1 = Marhba. Have you eaten, at least?
talk-naima-greet-2 = My table, my cards. Feel at home.
talk-naima-greet-3 = The accounts can wait. They always do.
talk-naima-greet-4 = Sit. You look thin. Somebody deal.

talk-naima-deal-1 = Mint has gone up again. Mint!
talk-naima-deal-2 = Gently with the cards. They’re mine.
talk-naima-deal-3 = My son rang. He must need something.
talk-naima-deal-4 = Couscous on Friday. I’m not asking.
talk-naima-deal-5 = I had forty teaspoons on Monday.
talk-naima-deal-6 = I don’t feed that cat. It’s just fat.
talk-naima-deal-7 = The plumber said tomorrow. In March.
talk-naima-deal-8 = Can anyone else smell my harcha?

talk-naima-call-1 = I declare it. I declare everything.
talk-naima-call-2 = There’s something in my oven.
talk-naima-call-3 = An announcement from the management.

talk-naima-darba-1 = I’ll put that on your tab.
talk-naima-darba-2 = Darba, dear. Sugar with it?
talk-naima-darba-3 = Left on my table, so it’s mine.
talk-naima-darba-4 = The house takes its share.
talk-naima-darba-5 = This hurts me more than you. Almost.
talk-naima-darba-6 = Elbows off the table. Cards too.
talk-naima-darba-7 = Eat it while it’s hot.
talk-naima-darba-8 = My slipper never misses either.

talk-naima-hit-1 = In my own café.
talk-naima-hit-2 = And to think I feed you.
talk-naima-hit-3 = Charming. Your tea just went up.
talk-naima-hit-4 = That’s how my teaspoons go, too.
talk-naima-hit-5 = Bessaha. I mean it, more or less.
talk-naima-hit-6 = No more biscuits for you.
talk-naima-hit-7 = I know your mother, you know.
talk-naima-hit-8 = And I gave you the good cushion.

talk-naima-answer-1 = You forgot your change, dear.
talk-naima-answer-2 = Who owns this place, again?
talk-naima-answer-3 = I raised four children. I answer back.
talk-naima-answer-4 = Seconds? Of course you’ll have seconds.

talk-naima-answered-1 = Answering back, at my table?
talk-naima-answered-2 = So much for today’s takings.
talk-naima-answered-3 = I give credit once, and look.
talk-naima-answered-4 = I fed you too well, that’s what it is.

talk-naima-run-1 = Come along, all of you. Kitchen.
talk-naima-run-2 = I never go back empty-handed.
talk-naima-run-3 = That’s this week’s shopping done.
talk-naima-run-4 = Old tabs, all settled at once.

talk-naima-missa-1 = Somebody has to wipe this table.
talk-naima-missa-2 = Missa. That’s how it’s done, Hamid.
talk-naima-missa-3 = Thirty years of clearing up. It shows.
talk-naima-missa-4 = Feet up, I’m mopping.
talk-naima-missa-5 = No leftovers in this house.

talk-naima-robbed-1 = Take the chairs too, why don’t you.
talk-naima-robbed-2 = Shall I wrap that up for you?
talk-naima-robbed-3 = Now there’s an appetite.
talk-naima-robbed-4 = I said feel at home, not move out.

talk-naima-catch-1 = I didn’t even need my glasses.
talk-naima-catch-2 = Two teas, and neither on the bill?
talk-naima-catch-3 = A mother always knows, dear.

talk-naima-caught-1 = That was for the regulars.
talk-naima-caught-2 = Since when do we inspect my kitchen?
talk-naima-caught-3 = A slip in the books. It happens.

talk-naima-king-1 = The 12 pulls down the shutter.
talk-naima-king-2 = There’s always one who stays late: a 12.
talk-naima-king-3 = A 12 at closing time. Of course.

talk-naima-comeback-1 = And the books are in the black again.
talk-naima-comeback-2 = Good tea rises slowly, dear.
talk-naima-comeback-3 = You’d stacked my chair a little early.

talk-naima-close-1 = Nobody leaves. I’ve locked the door.
talk-naima-close-2 = It’s like watching milk on the stove.
talk-naima-close-3 = Let the harira burn. I’m staying.

talk-naima-wait-1 = No rush. I don’t charge for the chair.
talk-naima-wait-2 = Now, where did I put my glasses?
talk-naima-wait-3 = I’ll pick over the mint meanwhile.
talk-naima-wait-4 = It’s hunger, that. I knew it.

talk-naima-cheer-1 = Tbarkallah. It’s my cooking, that.
talk-naima-cheer-2 = Hamid! The good glass for my partner.
talk-naima-cheer-3 = I may even forget your tab.
talk-naima-cheer-4 = I always said you’d turn out well.
talk-naima-cheer-5 = I’m proud. This is my proud face.
talk-naima-cheer-6 = On Friday, the best piece is yours.

talk-naima-console-1 = Hamid breaks more than that in a day.
talk-naima-console-2 = Nothing a warm msemen can’t fix.
talk-naima-console-3 = That one’s on the house, dear.
talk-naima-console-4 = I blame the table. It wobbles.
talk-naima-console-5 = Points come and go. Your chair stays.
talk-naima-console-6 = Who upset you? I’ll salt their tea.

talk-naima-retort-1 = Big words, from someone with a tab.
talk-naima-retort-2 = Yes, dear. Drink your tea.
talk-naima-retort-3 = My kettle whistles too. Then it stops.
talk-naima-retort-4 = Remind me who brings the bill?
talk-naima-retort-5 = Boasting is two dirhams extra.
talk-naima-retort-6 = Not with your mouth full.

talk-naima-agree-1 = At last, some sense in this café.
talk-naima-agree-2 = The management agrees.
talk-naima-agree-3 = I’ve been saying so for thirty years.
talk-naima-agree-4 = Quite. And nobody argues.

talk-naima-win-1 = The house wins. The house also pours.
talk-naima-win-2 = That’s going up over the till.
talk-naima-win-3 = Hamdullah. Now, who’s washing up?
talk-naima-win-4 = There. Now eat something, all of you.

talk-naima-loss-1 = Well played. You still owe for the tea.
talk-naima-loss-2 = I let my guests win. It’s good business.
talk-naima-loss-3 = Safi. At least the café is still mine.
talk-naima-loss-4 = I had one eye on the till, that’s why.

talk-naima-bye-1 = Take some msemen for the road.
talk-naima-bye-2 = Going out like that? With no jacket?
talk-naima-bye-3 = Bslama. My love to your mother.

talk-naima-re-hello-1 = Salam, dear. So you remember us.
talk-naima-re-hello-2 = Salam. Manners! How refreshing.
talk-naima-re-hello-3 = Salam. Your glass is on its way.

talk-naima-re-good-luck-1 = And you. Luck is free, tea isn’t.
talk-naima-re-good-luck-2 = Keep some for yourself, dear.

talk-naima-re-well-played-1 = Flattery won’t shrink your tab.
talk-naima-re-well-played-2 = I know, dear. But it’s nice to hear.

talk-naima-re-thanks-1 = Don’t thank me. Finish your plate.
talk-naima-re-thanks-2 = If only my children said that.

talk-naima-re-oops-1 = As long as it isn’t one of my glasses.
talk-naima-re-oops-2 = That’s what comes of skipping lunch.

talk-naima-re-ouch-1 = Show me. Pff, you’ll live.
talk-naima-re-ouch-2 = Olive oil on it, and off to bed.

talk-naima-re-laugh-1 = I’m laughing too. On the inside.
talk-naima-re-laugh-2 = Good. It’s good for the appetite.

talk-naima-re-moment-1 = Go on. I’ll cover your glass.
talk-naima-re-moment-2 = I don’t close till midnight.

talk-naima-re-your-turn-1 = Giving orders in my café now?
talk-naima-re-your-turn-2 = I’ve only got two hands, dear.

talk-naima-re-good-game-1 = It was. Now push your chair in.
talk-naima-re-good-game-2 = It did me good. Don’t tell anyone.
