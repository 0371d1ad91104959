# Larbi's table talk. The English talk.ftl has the rules and the moments.

talk-larbi-greet-1 = Salam! Have you heard the latest?
talk-larbi-greet-2 = My customer can wait. He’s lathered.
talk-larbi-greet-3 = Five minutes only. I said so yesterday.
talk-larbi-greet-4 = I know nothing. Well, since you ask…

talk-larbi-deal-1 = The baker’s son is to marry. Act amazed.
talk-larbi-deal-2 = The pharmacist dyes it. I name no names.
talk-larbi-deal-3 = The grocer has a new fridge. With what?
talk-larbi-deal-4 = A boy asked for a footballer’s cut. Why?
talk-larbi-deal-5 = Did I leave that hot towel on someone?
talk-larbi-deal-6 = My canary hears it all and only sings.
talk-larbi-deal-7 = The newspaper? I knew all that Monday.
talk-larbi-deal-8 = Rain tomorrow, says the postman’s knee.

talk-larbi-call-1 = I have news, and for once it’s mine.
talk-larbi-call-2 = I can’t keep it in. I never could.
talk-larbi-call-3 = Strictly between the whole café…

talk-larbi-darba-1 = Just a little off the top.
talk-larbi-darba-2 = It was sticking out. I had to.
talk-larbi-darba-3 = Bessaha! Who’s next?
talk-larbi-darba-4 = You hardly felt it, did you?
talk-larbi-darba-5 = Darba. You heard it here first.
talk-larbi-darba-6 = Hold still. There. All done.
talk-larbi-darba-7 = Snip, snip. No appointment needed.
talk-larbi-darba-8 = A little bird told me it was coming.

talk-larbi-hit-1 = Ay! Against the grain!
talk-larbi-hit-2 = On me? There’s nothing left to cut!
talk-larbi-hit-3 = The baker will hear of this.
talk-larbi-hit-4 = My moustache did not care for that.
talk-larbi-hit-5 = Somebody has been talking. Not me.
talk-larbi-hit-6 = Ay! That was my ear!
talk-larbi-hit-7 = Dry! Without so much as lather!
talk-larbi-hit-8 = And I’m the last to hear of it?

talk-larbi-answer-1 = Wait, you haven’t heard the best part.
talk-larbi-answer-2 = And now the other side, to match.
talk-larbi-answer-3 = I always go over it twice.
talk-larbi-answer-4 = I have the later version of that story.

talk-larbi-answered-1 = I only asked for a trim!
talk-larbi-answered-2 = Shaved, with my own razor!
talk-larbi-answered-3 = This stays between us, yes?
talk-larbi-answered-4 = I came to shave and I leave shorn.

talk-larbi-run-1 = One pass of the clippers.
talk-larbi-run-2 = The father, the sons and the cousin.
talk-larbi-run-3 = It’s like the night before Eid!
talk-larbi-run-4 = One thing leads to another, as I say.

talk-larbi-missa-1 = Smooth as the top of my head.
talk-larbi-missa-2 = Missa. A dab of cologne?
talk-larbi-missa-3 = Not a whisker left on the table.
talk-larbi-missa-4 = Shall I show you the back? Missa.
talk-larbi-missa-5 = Short for summer. Very short.

talk-larbi-robbed-1 = That’s how mine went. All at once.
talk-larbi-robbed-2 = All my regulars, gone across the road!
talk-larbi-robbed-3 = That’s no haircut, that’s a harvest.
talk-larbi-robbed-4 = In broad daylight. I have witnesses.

talk-larbi-catch-1 = Twins! And the family never said!
talk-larbi-catch-2 = I went over it with a fine comb.
talk-larbi-catch-3 = A secret? From me? How sweet.

talk-larbi-caught-1 = The one secret I ever kept!
talk-larbi-caught-2 = Who told you? I want names.
talk-larbi-caught-3 = Oh dear. Now I’m the news.

talk-larbi-king-1 = A 12! I knew his father, you know.
talk-larbi-king-2 = The 12, last in the chair as usual.
talk-larbi-king-3 = A 12 to close. And such a neat beard.

talk-larbi-comeback-1 = It grows back! Not mine, but it does.
talk-larbi-comeback-2 = Reports of my defeat were gossip.
talk-larbi-comeback-3 = Now here’s a story for the shop.

talk-larbi-close-1 = We’re on the razor’s edge. I’d know.
talk-larbi-close-2 = Even I have nothing to say. Imagine.
talk-larbi-close-3 = If I had hair, it would be on end.

talk-larbi-wait-1 = Meanwhile, about the grocer’s cousin…
talk-larbi-wait-2 = No hurry. One never rushes a razor.
talk-larbi-wait-3 = I’ll just see to my moustache.
talk-larbi-wait-4 = I can feel my beard growing.

talk-larbi-cheer-1 = The whole street will know by noon.
talk-larbi-cheer-2 = Tbarkallah, not a hair out of place!
talk-larbi-cheer-3 = Sharper than my best razor.
talk-larbi-cheer-4 = For once, I needn’t exaggerate.
talk-larbi-cheer-5 = My moustache curled by itself!
talk-larbi-cheer-6 = I always said so. Ask anyone.

talk-larbi-console-1 = It grows back in a week.
talk-larbi-console-2 = I won’t tell a soul. Hardly a soul.
talk-larbi-console-3 = The pharmacist did far worse on Monday.
talk-larbi-console-4 = A nick. I have alum for that.
talk-larbi-console-5 = From the back it looks very good.
talk-larbi-console-6 = We’ll comb it over. Nobody will know.

talk-larbi-retort-1 = That’s not what I heard.
talk-larbi-retort-2 = Plenty of lather. Where’s the blade?
talk-larbi-retort-3 = Every head ends up in my chair.
talk-larbi-retort-4 = Shall I tell them about last Tuesday?
talk-larbi-retort-5 = I had a fine quiff once, too.
talk-larbi-retort-6 = A bigger head costs more to cut.

talk-larbi-agree-1 = True. I have it from three sources.
talk-larbi-agree-2 = I shall repeat that. With additions.
talk-larbi-agree-3 = The whole street says the same.
talk-larbi-agree-4 = My moustache and I concur.

talk-larbi-win-1 = A clean shave. Bessaha, everyone!
talk-larbi-win-2 = I’ll be telling this one until Eid.
talk-larbi-win-3 = I never boast. I merely inform.
talk-larbi-win-4 = Excuse me, I have forty people to tell.

talk-larbi-loss-1 = Lost by a hair, and I had none to spare.
talk-larbi-loss-2 = Not a word in the shop, please.
talk-larbi-loss-3 = I’ll tell it a little differently.
talk-larbi-loss-4 = Match? What match? I was at the shop.

talk-larbi-bye-1 = Go in peace. We’ll only say nice things.
talk-larbi-bye-2 = Leaving? And where to, if I may ask?
talk-larbi-bye-3 = Bslama! Oh my, my customer!

talk-larbi-re-hello-1 = Salam! We were just talking about you.
talk-larbi-re-hello-2 = Salam! What news? Leave nothing out.
talk-larbi-re-hello-3 = Salam. Who cut your hair? Just asking.

talk-larbi-re-good-luck-1 = And you. I hear it’s going around.
talk-larbi-re-good-luck-2 = May it grow thick for us all.

talk-larbi-re-well-played-1 = Forty years of a steady hand.
talk-larbi-re-well-played-2 = Do feel free to spread that around.

talk-larbi-re-thanks-1 = Don’t mention it. I will.
talk-larbi-re-thanks-2 = Between neighbours, it’s nothing.

talk-larbi-re-oops-1 = A word no barber may ever say.
talk-larbi-re-oops-2 = I saw nothing. In great detail.

talk-larbi-re-ouch-1 = It only stings at first, like cologne.
talk-larbi-re-ouch-2 = And I haven’t even got my razor out.

talk-larbi-re-laugh-1 = What? What have you heard?
talk-larbi-re-laugh-2 = Heh! Wait till I tell you the other one.

talk-larbi-re-moment-1 = Perfect. Time for a short story.
talk-larbi-re-moment-2 = That’s what I told my customer.

talk-larbi-re-your-turn-1 = Yes, yes. Let me finish my sentence.
talk-larbi-re-your-turn-2 = In my shop, I’m the one who says that.

talk-larbi-re-good-game-1 = It will be even better when I tell it.
talk-larbi-re-good-game-2 = A week’s worth of talk in that one.
