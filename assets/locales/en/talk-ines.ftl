# Inès's table talk. The English talk.ftl has the rules and the moments.

talk-ines-greet-1 = Salam! Grandma taught me, so look out.
talk-ines-greet-2 = This beats revising. Yallah!
talk-ines-greet-3 = Phone on silent. This is serious.
talk-ines-greet-4 = I’ve been practising on my cousins!

talk-ines-deal-1 = Grandma has fed me three lunches today.
talk-ines-deal-2 = I met six new cousins today.
talk-ines-deal-3 = I haggled! And the price went up.
talk-ines-deal-4 = My textbooks are having a lovely rest.
talk-ines-deal-5 = It’s pouring in Brussels. Hee hee.
talk-ines-deal-6 = I could live on kalinti. I do, really.
talk-ines-deal-7 = Lost in the Kasbah again. Great photos.
talk-ines-deal-8 = My aunt said five minutes. Yesterday.

talk-ines-call-1 = Ooh, ooh! I get to say it!
talk-ines-call-2 = Notification: I’ve got something!
talk-ines-call-3 = So much for my poker face.

talk-ines-darba-1 = Darba! Sorry, it’s a reflex.
talk-ines-darba-2 = I saw it, I hit it.
talk-ines-darba-3 = Oh, I will never get tired of that.
talk-ines-darba-4 = Think first? Never heard of it.
talk-ines-darba-5 = Bam! Did anyone film that?
talk-ines-darba-6 = With love from Brussels!
talk-ines-darba-7 = My favourite word in Darija!
talk-ines-darba-8 = That one’s for you, Grandma!

talk-ines-hit-1 = Hey! That’s my move!
talk-ines-hit-2 = I’d only just put it down!
talk-ines-hit-3 = Okay, I’d have done the same.
talk-ines-hit-4 = Is this how you treat visitors?
talk-ines-hit-5 = Wili! See, I’m picking it up.
talk-ines-hit-6 = I’m telling my grandma.
talk-ines-hit-7 = That wasn’t on the syllabus!
talk-ines-hit-8 = So that’s how it feels. Not a fan.

talk-ines-answer-1 = Return to sender!
talk-ines-answer-2 = Wait till Grandma hears about this!
talk-ines-answer-3 = Reply all!
talk-ines-answer-4 = I did revise this chapter!

talk-ines-answered-1 = Oops. Still worth it.
talk-ines-answered-2 = Grandpa did warn me about that.
talk-ines-answered-3 = Can I unsend that?
talk-ines-answered-4 = Will I learn from this? No.

talk-ines-run-1 = This will never fit in my suitcase!
talk-ines-run-2 = Wahed, jouj, tlata… I’m fluent!
talk-ines-run-3 = Presents for the whole family!
talk-ines-run-4 = Next episode, next episode, next…

talk-ines-missa-1 = Missa! Did I say it right?
talk-ines-missa-2 = Tidier than my room has ever been.
talk-ines-missa-3 = Select all, delete!
talk-ines-missa-4 = Empty, like my fridge in term time.
talk-ines-missa-5 = Grandma says to clear my plate.

talk-ines-robbed-1 = Hello? That’s excess baggage!
talk-ines-robbed-2 = I looked at my phone for one second!
talk-ines-robbed-3 = Like my cousins with my chocolate.
talk-ines-robbed-4 = Is that even allowed? It is? Oh.

talk-ines-catch-1 = Same card twice? I took notes!
talk-ines-catch-2 = Spotted! That’s going in the group chat.
talk-ines-catch-3 = I do pay attention sometimes!

talk-ines-caught-1 = It got lost in translation?
talk-ines-caught-2 = I’m blushing, aren’t I?
talk-ines-caught-3 = I was on mute! Honest!

talk-ines-king-1 = A 12 at the end, like in a film!
talk-ines-king-2 = So that’s why Grandpa loves the 12.
talk-ines-king-3 = The 12, fashionably late!

talk-ines-comeback-1 = Last minute, just like my essays!
talk-ines-comeback-2 = Wait, is that the lead? It is!
talk-ines-comeback-3 = Plot twist! It’s me!

talk-ines-close-1 = This is worse than results day!
talk-ines-close-2 = I’ve no nails left to bite.
talk-ines-close-3 = Not now, Mum, I’ll call you back!

talk-ines-wait-1 = No stress, I’m on holiday.
talk-ines-wait-2 = I’ll just get a photo of the teapot.
talk-ines-wait-3 = Still loading? Same as Grandma’s wifi.
talk-ines-wait-4 = I could revise meanwhile. Ha, no.

talk-ines-cheer-1 = Yes! Up top!
talk-ines-cheer-2 = You have got to teach me that.
talk-ines-cheer-3 = Best partner of the summer!
talk-ines-cheer-4 = That’s going straight in my story!
talk-ines-cheer-5 = Twenty out of twenty!
talk-ines-cheer-6 = I’m taking you back to Brussels!

talk-ines-console-1 = Meh. It rains harder in Brussels.
talk-ines-console-2 = Safi, we’ll call that a mock exam.
talk-ines-console-3 = Ice cream after this. My treat.
talk-ines-console-4 = I’ll crop that out of the photo.
talk-ines-console-5 = I’ve failed worse, and with style.
talk-ines-console-6 = Group project. We share the blame.

talk-ines-retort-1 = Cool story. Needs a source.
talk-ines-retort-2 = Seen. Not replying.
talk-ines-retort-3 = My grandma talks tougher than that.
talk-ines-retort-4 = Screenshot taken, for later.
talk-ines-retort-5 = Sorry, my Darija just stopped working.
talk-ines-retort-6 = Enjoy it, I’m here all summer.

talk-ines-agree-1 = This! Exactly this!
talk-ines-agree-2 = Liked and shared.
talk-ines-agree-3 = What you said, with my accent.
talk-ines-agree-4 = Grandma would say the same.

talk-ines-win-1 = Passed with distinction!
talk-ines-win-2 = I’m phoning the whole family.
talk-ines-win-3 = Can I put this on my CV?
talk-ines-win-4 = Grandma’s going to ululate!

talk-ines-loss-1 = Right, I’ll be back for the resit.
talk-ines-loss-2 = Good thing I’m here till September.
talk-ines-loss-3 = I blame the jet lag. One whole hour.
talk-ines-loss-4 = If Grandma asks, it was a draw.

talk-ines-bye-1 = Bslama! Selfie before you go?
talk-ines-bye-2 = See you! I’m due at a third dinner.
talk-ines-bye-3 = Bye! I’m adding you to the family chat.

talk-ines-re-hello-1 = Salam! Labas? That’s my best bit.
talk-ines-re-hello-2 = Hiii! Is it two kisses or four?
talk-ines-re-hello-3 = Salam! Wait, are we cousins too?

talk-ines-re-good-luck-1 = Thanks! It’s how I pass my exams.
talk-ines-re-good-luck-2 = You too! Inshallah, as Grandma says.

talk-ines-re-well-played-1 = Right? I surprised myself!
talk-ines-re-well-played-2 = Can I have that in writing?

talk-ines-re-thanks-1 = Bla jmil! I learned that yesterday.
talk-ines-re-thanks-2 = Aw, any time!

talk-ines-re-oops-1 = Story of my life.
talk-ines-re-oops-2 = Relax, I wasn’t filming.

talk-ines-re-ouch-1 = Oof, like my sunburn.
talk-ines-re-ouch-2 = Emergency chocolate? It’s Belgian.

talk-ines-re-laugh-1 = Stop, I’ve got tea up my nose!
talk-ines-re-laugh-2 = Ha! I even got that one!

talk-ines-re-moment-1 = Sure! I’ve ninety messages to read.
talk-ines-re-moment-2 = A Brussels moment or a Tangier one?

talk-ines-re-your-turn-1 = Yes, yes! Phone’s going away.
talk-ines-re-your-turn-2 = I work best at the deadline.

talk-ines-re-good-game-1 = So good! Better than the beach.
talk-ines-re-good-game-2 = Five stars, would play again.
