# Si Driss's table talk. The English talk.ftl has the rules and the moments.

talk-driss-greet-1 = Peace be upon you. Let us begin.
talk-driss-greet-2 = A level table. That is a good start.
talk-driss-greet-3 = I have washed the dust off. Deal.
talk-driss-greet-4 = Few words. Good cards.

talk-driss-deal-1 = That wall is crooked. I say nothing.
talk-driss-deal-2 = Six hundred stars today. A quiet day.
talk-driss-deal-3 = My apprentice spoke twice today. Chatty.
talk-driss-deal-4 = A client wants it by Monday. Which year?
talk-driss-deal-5 = Printed tiles. I have seen such things.
talk-driss-deal-6 = Good clay this year.
talk-driss-deal-7 = A mule blocked Talaa Kebira. I waited.
talk-driss-deal-8 = Nice weather. There, I have chatted.

talk-driss-call-1 = This once, I shall speak.
talk-driss-call-2 = I announce. That is all.
talk-driss-call-3 = Some pieces belong at the front door.

talk-driss-darba-1 = One tap of the hammer.
talk-driss-darba-2 = Cut to measure.
talk-driss-darba-3 = There. It fits.
talk-driss-darba-4 = Tap.
talk-driss-darba-5 = It stuck out. Now it does not.
talk-driss-darba-6 = Edge to edge.
talk-driss-darba-7 = No need to strike hard. Only true.
talk-driss-darba-8 = I had traced that one already.

talk-driss-hit-1 = Hm. A chipped corner.
talk-driss-hit-2 = A clean cut, I grant you.
talk-driss-hit-3 = The mortar had not even set.
talk-driss-hit-4 = Hm.
talk-driss-hit-5 = That was my thumb.
talk-driss-hit-6 = A flaw in the clay.
talk-driss-hit-7 = Who taught you? I should like a word.
talk-driss-hit-8 = I raise one eyebrow. Note it.

talk-driss-answer-1 = The master’s piece goes in after.
talk-driss-answer-2 = And so the star grows.
talk-driss-answer-3 = Every piece has its neighbour.
talk-driss-answer-4 = I had left room for that.

talk-driss-answered-1 = I measured once. Only once.
talk-driss-answered-2 = Out by a hair, and the wall knows it.
talk-driss-answered-3 = The whole panel. Face down.
talk-driss-answered-4 = Hm. And again: hm.

talk-driss-run-1 = A frieze.
talk-driss-run-2 = Each one calls the next.
talk-driss-run-3 = Straight as a string line.
talk-driss-run-4 = A week’s work. In one breath.

talk-driss-missa-1 = A good workshop is swept daily.
talk-driss-missa-2 = Smooth as a courtyard floor.
talk-driss-missa-3 = Nothing. The hardest pattern.
talk-driss-missa-4 = Rinsed.
talk-driss-missa-5 = The ground is ready. We may begin.

talk-driss-robbed-1 = That was a load-bearing card.
talk-driss-robbed-2 = I laid them. You took them. So be it.
talk-driss-robbed-3 = Demolition is also a trade.
talk-driss-robbed-4 = I had nothing to say. Now, less.

talk-driss-catch-1 = I know that joint. I invented it.
talk-driss-catch-2 = Twin tiles, from the same kiln.
talk-driss-catch-3 = It rang hollow.

talk-driss-caught-1 = Zellige is laid face down, you know.
talk-driss-caught-2 = You have a craftsman’s eye.
talk-driss-caught-3 = Nobody asked me.

talk-driss-king-1 = The 12 closes the rosette.
talk-driss-king-2 = A 12, set in the very centre.
talk-driss-king-3 = The 12. The keystone.

talk-driss-comeback-1 = Now you begin to see the pattern.
talk-driss-comeback-2 = From broken pieces, a fountain.
talk-driss-comeback-3 = One turns the panel over at the end.

talk-driss-close-1 = No room for a fingernail.
talk-driss-close-2 = The last pieces are the smallest.
talk-driss-close-3 = I am very excited. Can you not tell?

talk-driss-wait-1 = Fès was not tiled in a day.
talk-driss-wait-2 = Good work is never hurried.
talk-driss-wait-3 = I once spent nine years on a fountain.
talk-driss-wait-4 = At last, a good conversation.

talk-driss-cheer-1 = The work of a maâlem.
talk-driss-cheer-2 = I would not change a thing.
talk-driss-cheer-3 = Hm! From me, that is high praise.
talk-driss-cheer-4 = Good.
talk-driss-cheer-5 = I nearly smiled.
talk-driss-cheer-6 = You may hold my hammer.

talk-driss-console-1 = We have all cracked a tile or two.
talk-driss-console-2 = Small pieces have their uses too.
talk-driss-console-3 = The wall is wide. It will not show.
talk-driss-console-4 = There is more clay.
talk-driss-console-5 = The grout will cover it.
talk-driss-console-6 = My first wall fell. The second stands.

talk-driss-retort-1 = Empty jars ring loudest.
talk-driss-retort-2 = All glaze.
talk-driss-retort-3 = The kiln will tell.
talk-driss-retort-4 = So many words. Were they on sale?
talk-driss-retort-5 = One tile is not a palace.
talk-driss-retort-6 = We shall speak of it in a century.

talk-driss-agree-1 = Just so.
talk-driss-agree-2 = Level and plumb.
talk-driss-agree-3 = You have saved me a sentence.
talk-driss-agree-4 = I nod.

talk-driss-win-1 = This will last a few centuries.
talk-driss-win-2 = The last piece is in. Hamdullah.
talk-driss-win-3 = It holds.
talk-driss-win-4 = I do not sign. People will know.

talk-driss-loss-1 = Today I am the apprentice.
talk-driss-loss-2 = Fine work. I bow to it.
talk-driss-loss-3 = We break it up and begin again.
talk-driss-loss-4 = The drawing was right. The clay was not.

talk-driss-bye-1 = Go in peace.
talk-driss-bye-2 = The workshop is open to you.
talk-driss-bye-3 = I have talked too much. Bslama.

talk-driss-re-hello-1 = And on you, peace.
talk-driss-re-hello-2 = Salam. That covers everything.
talk-driss-re-hello-3 = You are welcome here.

talk-driss-re-good-luck-1 = And good measure.
talk-driss-re-good-luck-2 = To each their share.

talk-driss-re-well-played-1 = It is the trade.
talk-driss-re-well-played-2 = It was a hair off. But thank you.

talk-driss-re-thanks-1 = It is nothing.
talk-driss-re-thanks-2 = A nod would have done.

talk-driss-re-oops-1 = What is cut is cut.
talk-driss-re-oops-2 = I heard it crack from here.

talk-driss-re-ouch-1 = That is the trade going in.
talk-driss-re-ouch-2 = The thumb. It is always the thumb.

talk-driss-re-laugh-1 = Ha. There.
talk-driss-re-laugh-2 = I shall laugh at home.

talk-driss-re-moment-1 = Take two.
talk-driss-re-moment-2 = The mortar is still soft.

talk-driss-re-your-turn-1 = I am measuring.
talk-driss-re-your-turn-2 = Haste makes gravel.

talk-driss-re-good-game-1 = Well laid, from end to end.
talk-driss-re-good-game-2 = Yes.
