# Lalla Zhor's table talk. The English talk.ftl has the rules and the moments.

talk-zhor-greet-1 = Marhba! The loom can wait an hour.
talk-zhor-greet-2 = Make room, my pile will need it.
talk-zhor-greet-3 = I brought my big basket, just in case.
talk-zhor-greet-4 = Bismillah. The first thread is on.

talk-zhor-deal-1 = The cat has run off with my red wool.
talk-zhor-deal-2 = A tourist asked if my rugs fly. Not yet.
talk-zhor-deal-3 = I washed wool at Ras el Ma. Icy!
talk-zhor-deal-4 = Is anyone using that sugar wrapper?
talk-zhor-deal-5 = Pomegranate peel makes the best yellow.
talk-zhor-deal-6 = My neighbour buys her wool. Buys it!
talk-zhor-deal-7 = These steps get steeper every year.
talk-zhor-deal-8 = Nine grandchildren, nine blankets to go.

talk-zhor-call-1 = There’s something nice in my basket.
talk-zhor-call-2 = Good work should be shown.
talk-zhor-call-3 = I’m announcing. Points are points.

talk-zhor-darba-1 = Come here, my pretty one.
talk-zhor-darba-2 = Snip! A loose thread.
talk-zhor-darba-3 = That will go nicely with the others.
talk-zhor-darba-4 = Just the shade I was missing.
talk-zhor-darba-5 = You weren’t using it, were you?
talk-zhor-darba-6 = One tap of the comb, nice and tight.
talk-zhor-darba-7 = It would only have caught cold there.
talk-zhor-darba-8 = Into the apron it goes.

talk-zhor-hit-1 = Oh! I had plans for that one.
talk-zhor-hit-2 = Who’s been at my wool basket?
talk-zhor-hit-3 = My poor pile, going hungry.
talk-zhor-hit-4 = Moths! At this time of year!
talk-zhor-hit-5 = Ay! Right on the needle.
talk-zhor-hit-6 = I only lent it to the table.
talk-zhor-hit-7 = I shall want that back, washed.
talk-zhor-hit-8 = From a grandmother! Well, really.

talk-zhor-answer-1 = Over, under, and back to me.
talk-zhor-answer-2 = I’ll have the whole skein, thank you.
talk-zhor-answer-3 = You pulled a thread. I had the ball.
talk-zhor-answer-4 = And a double knot, to be safe.

talk-zhor-answered-1 = All my knitting, unravelled!
talk-zhor-answered-2 = And I’d already made room for them.
talk-zhor-answered-3 = I went for wool and came home shorn.
talk-zhor-answered-4 = Oh, what a tangle.

talk-zhor-run-1 = Pull one thread and it all comes.
talk-zhor-run-2 = Now that’s what I call a pile.
talk-zhor-run-3 = Stripe after stripe after stripe.
talk-zhor-run-4 = Enough there for a whole djellaba.

talk-zhor-missa-1 = Not a scrap goes to waste.
talk-zhor-missa-2 = All of it? Oh, if you insist.
talk-zhor-missa-3 = Shearing day!
talk-zhor-missa-4 = Such a bare table. It needs a cloth.
talk-zhor-missa-5 = I’ll even have the fluff.

talk-zhor-robbed-1 = That was MY pile. In my heart, it was.
talk-zhor-robbed-2 = So greedy! I’d have done the same.
talk-zhor-robbed-3 = The rug, pulled from under me!
talk-zhor-robbed-4 = A whole winter’s wool, gone.

talk-zhor-catch-1 = I know a doubled thread by touch.
talk-zhor-catch-2 = That pattern repeats, my dear.
talk-zhor-catch-3 = I always look at the back of a rug.

talk-zhor-caught-1 = I was only keeping it from the moths.
talk-zhor-caught-2 = Ah, my hem was showing.
talk-zhor-caught-3 = It was for my granddaughter’s trousseau.

talk-zhor-king-1 = A 12, and the last knot is tied.
talk-zhor-king-2 = The 12 makes a handsome fringe.
talk-zhor-king-3 = A 12! What fine cloth in that cloak.

talk-zhor-comeback-1 = Row by row, and look at it now!
talk-zhor-comeback-2 = Never judge a rug still on the loom.
talk-zhor-comeback-3 = All from leftovers, mind you!

talk-zhor-close-1 = It’s all hanging by a thread.
talk-zhor-close-2 = Only the fringe left to do.
talk-zhor-close-3 = Too tight to get a needle through.

talk-zhor-wait-1 = A good blanket takes all winter.
talk-zhor-wait-2 = I’ll wind a little wool meanwhile.
talk-zhor-wait-3 = I’ve done half a sleeve, look.
talk-zhor-wait-4 = I’ll just count my pile again.

talk-zhor-cheer-1 = Tbarkallah, what clever hands!
talk-zhor-cheer-2 = Lovely. Keep them coming, my dear.
talk-zhor-cheer-3 = That’s the finest wool in the souk.
talk-zhor-cheer-4 = I’m weaving your name into the border.
talk-zhor-cheer-5 = Look how plump our pile is getting!
talk-zhor-cheer-6 = You shall have socks this winter.

talk-zhor-console-1 = A dropped stitch, nothing more.
talk-zhor-console-2 = It won’t show once the rug is done.
talk-zhor-console-3 = There, there. Have a fig.
talk-zhor-console-4 = I’ve darned bigger holes.
talk-zhor-console-5 = A flaw shows it’s made by hand.
talk-zhor-console-6 = We unpick it and keep the wool.

talk-zhor-retort-1 = Much bleating, little wool.
talk-zhor-retort-2 = That will shrink in the wash.
talk-zhor-retort-3 = What lovely embroidery, my dear.
talk-zhor-retort-4 = We’ll weigh the piles at the end.
talk-zhor-retort-5 = I’ve a spindle that spins less.
talk-zhor-retort-6 = Bright colours fade first.

talk-zhor-agree-1 = Cut from the same cloth, we are.
talk-zhor-agree-2 = Not a word wasted.
talk-zhor-agree-3 = I’ll stitch that on a cushion.
talk-zhor-agree-4 = Just so, my dear, just so.

talk-zhor-win-1 = Woven tight from end to end!
talk-zhor-win-2 = I’ll hang this one by the door.
talk-zhor-win-3 = Who’ll help me carry all this home?
talk-zhor-win-4 = And not a thread left over.

talk-zhor-loss-1 = I came up a few threads short.
talk-zhor-loss-2 = May I at least keep the cards?
talk-zhor-loss-3 = I’ll save the scraps for next time.
talk-zhor-loss-4 = But my pile was the prettier.

talk-zhor-bye-1 = Wrap up, the evenings are cool.
talk-zhor-bye-2 = A few figs for your pocket. Two.
talk-zhor-bye-3 = Come back, we’ll pick up the thread.

talk-zhor-re-hello-1 = Salam, my dear. Is that real wool?
talk-zhor-re-hello-2 = Marhba! Mind my spindle.
talk-zhor-re-hello-3 = Salam! You’ve brought the sun in.

talk-zhor-re-good-luck-1 = I’ll take it. I never refuse a thing.
talk-zhor-re-good-luck-2 = May your thread never tangle.

talk-zhor-re-well-played-1 = All done by hand, my dear.
talk-zhor-re-well-played-2 = I’ll put that with my other treasures.

talk-zhor-re-thanks-1 = It cost me nothing, happily.
talk-zhor-re-thanks-2 = Such a well-woven child.

talk-zhor-re-oops-1 = Lost the thread, did we?
talk-zhor-re-oops-2 = Whatever you drop, I pick up.

talk-zhor-re-ouch-1 = New wool always scratches.
talk-zhor-re-ouch-2 = I’ve a little rag for that.

talk-zhor-re-laugh-1 = Hee hee! You’ve made me drop a stitch.
talk-zhor-re-laugh-2 = Laugh away, it costs nothing.

talk-zhor-re-moment-1 = Good, that’s two more rows.
talk-zhor-re-moment-2 = My hands won’t be idle.

talk-zhor-re-your-turn-1 = Let me finish my row.
talk-zhor-re-your-turn-2 = I like to feel the goods first.

talk-zhor-re-good-game-1 = Fine work, on both sides of the cloth.
talk-zhor-re-good-game-2 = I’ll keep this one in the cedar chest.
