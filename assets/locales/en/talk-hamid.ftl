# Hamid's table talk. The English talk.ftl has the rules and the moments.

talk-hamid-greet-1 = Ladies and gentlemen: Hamid!
talk-hamid-greet-2 = One table, one deck, coming right up!
talk-hamid-greet-3 = I’m on my break. Since this morning.
talk-hamid-greet-4 = Take your seats! The show begins!

talk-hamid-deal-1 = Table four wants hot tea. But cold.
talk-hamid-deal-2 = That man has had one coffee since noon.
talk-hamid-deal-3 = I was in a film once. Well, my back was.
talk-hamid-deal-4 = Twelve glasses, one tray. No applause.
talk-hamid-deal-5 = If Naïma asks, I’m out buying mint.
talk-hamid-deal-6 = Coming, sir! He believes me, bless him.
talk-hamid-deal-7 = The derby’s on tomorrow. My poor cups.
talk-hamid-deal-8 = The cat has taken the best table again.

talk-hamid-call-1 = Your attention, please! An announcement!
talk-hamid-call-2 = Today’s special is under the lid!
talk-hamid-call-3 = Drum roll, please! On the tray will do.

talk-hamid-darba-1 = One darba, piping hot!
talk-hamid-darba-2 = Finished with that? Thank you!
talk-hamid-darba-3 = Hop! And not a drop spilled.
talk-hamid-darba-4 = Poured from a great height!
talk-hamid-darba-5 = With the waiter’s compliments!
talk-hamid-darba-6 = Who ordered a darba? Nobody? Enjoy!
talk-hamid-darba-7 = And he does his own stunts!
talk-hamid-darba-8 = Mind your backs! Darba coming through!

talk-hamid-hit-1 = Ah! Right in the waistcoat!
talk-hamid-hit-2 = Betrayed! And by a customer!
talk-hamid-hit-3 = A chair, quick. I feel faint.
talk-hamid-hit-4 = I had barely served it!
talk-hamid-hit-5 = Is this my tip? Is it?
talk-hamid-hit-6 = I am slain! Who will serve the terrace?
talk-hamid-hit-7 = That was not in the script!
talk-hamid-hit-8 = Orange blossom water! Quickly!

talk-hamid-answer-1 = And the same again for this table!
talk-hamid-answer-2 = Wait! There is dessert!
talk-hamid-answer-3 = Enter Hamid, to wild applause!
talk-hamid-answer-4 = You thought I’d left the stage? Ha!

talk-hamid-answered-1 = The tray! The whole tray!
talk-hamid-answered-2 = Upstaged, in my finest scene!
talk-hamid-answered-3 = Tell my mother I served with honour.
talk-hamid-answered-4 = Sent back to the kitchen! My darba!

talk-hamid-run-1 = All up one arm! Look, everyone!
talk-hamid-run-2 = And this, and this, and madam’s too!
talk-hamid-run-3 = A wedding party! This way, please!
talk-hamid-run-4 = I shall need the big tray!

talk-hamid-missa-1 = Table cleared! Next customers!
talk-hamid-missa-2 = Now you see them, now you don’t!
talk-hamid-missa-3 = One flick of the cloth. Missa!
talk-hamid-missa-4 = An empty stage, and only Hamid!
talk-hamid-missa-5 = So shiny I can see myself. Handsome!

talk-hamid-robbed-1 = Stop them! They haven’t paid!
talk-hamid-robbed-2 = Clearing tables is MY job!
talk-hamid-robbed-3 = My audience! Walking out in rows!
talk-hamid-robbed-4 = I can’t look. Describe it to me.

talk-hamid-catch-1 = Aha! Two of the same, and no order!
talk-hamid-catch-2 = Gasp! A secret twin!
talk-hamid-catch-3 = A waiter sees every table, my friend.

talk-hamid-caught-1 = Me? With this honest face?
talk-hamid-caught-2 = Unmasked, before my own public!
talk-hamid-caught-3 = I was just about to bring it out!

talk-hamid-king-1 = His Majesty the 12! The best chair!
talk-hamid-king-2 = A 12, and down comes the curtain!
talk-hamid-king-3 = What an entrance, that 12! I’m jealous.

talk-hamid-comeback-1 = He lives! Hamid lives!
talk-hamid-comeback-2 = From the sink to the spotlight!
talk-hamid-comeback-3 = Act two, my friends! Act two!

talk-hamid-close-1 = The last act! Nobody order anything!
talk-hamid-close-2 = That rattling? My tray. And my knees.
talk-hamid-close-3 = Even the coffee machine has gone quiet.

talk-hamid-wait-1 = The suspense! I adore it!
talk-hamid-wait-2 = I’ll serve the terrace and be back.
talk-hamid-wait-3 = Hush, everyone. A mind is at work.
talk-hamid-wait-4 = An interval! Peanuts, anyone?

talk-hamid-cheer-1 = Bravo! Encore! Encore!
talk-hamid-cheer-2 = A noss-noss for the artist!
talk-hamid-cheer-3 = I’m not crying. It’s the steam.
talk-hamid-cheer-4 = Allah! I nearly dropped the tray!
talk-hamid-cheer-5 = Terrace! Did you all see that?
talk-hamid-cheer-6 = A star is born! At my table!

talk-hamid-console-1 = A tragedy! But a short one.
talk-hamid-console-2 = Spilled tea. I’ve brought my cloth.
talk-hamid-console-3 = I saw nothing. I was at table six.
talk-hamid-console-4 = I’ll do the weeping for us both.
talk-hamid-console-5 = Only a rehearsal, my friend!
talk-hamid-console-6 = The critics know nothing, my friend.

talk-hamid-retort-1 = Fine speech. Anything to drink with it?
talk-hamid-retort-2 = Excuse me, I do the drama here!
talk-hamid-retort-3 = One glass of modesty for this table!
talk-hamid-retort-4 = All foam and no tea!
talk-hamid-retort-5 = My revenge will come in three acts!
talk-hamid-retort-6 = Noted! On the same pad as your bill.

talk-hamid-agree-1 = The very line I was about to say!
talk-hamid-agree-2 = The same for me, and make it large!
talk-hamid-agree-3 = Did the back row hear that?
talk-hamid-agree-4 = I swear it on my waistcoat!

talk-hamid-win-1 = Thank you! No flowers, just tips!
talk-hamid-win-2 = I thank my mother and my tray.
talk-hamid-win-3 = And the bill goes to… the other side!
talk-hamid-win-4 = Autographs at the counter, one by one!

talk-hamid-loss-1 = I hand in my waistcoat! Until tomorrow.
talk-hamid-loss-2 = Curtain. Let the teapot mourn me.
talk-hamid-loss-3 = Beaten! But did you see the style?
talk-hamid-loss-4 = The public was not ready for me.

talk-hamid-bye-1 = Leaving? But I have an encore!
talk-hamid-bye-2 = Bslama! Tell the world about Hamid!
talk-hamid-bye-3 = Farewell! Farewell! Mind the step.

talk-hamid-re-hello-1 = Salam! My public has arrived!
talk-hamid-re-hello-2 = A thousand salams, with extra mint!
talk-hamid-re-hello-3 = Salam! Yes, it’s really me.

talk-hamid-re-good-luck-1 = On the stage we say: break a glass!
talk-hamid-re-good-luck-2 = And a double helping for you!

talk-hamid-re-well-played-1 = Oh, stop! No, do go on.
talk-hamid-re-well-played-2 = At last, a critic with taste!

talk-hamid-re-thanks-1 = Service is included!
talk-hamid-re-thanks-2 = A thank-you! I shall have it framed.

talk-hamid-re-oops-1 = I say that forty times a day.
talk-hamid-re-oops-2 = Nobody move! I’ll fetch the mop!

talk-hamid-re-ouch-1 = Is there a doctor on the terrace?
talk-hamid-re-ouch-2 = What feeling! Have you ever acted?

talk-hamid-re-laugh-1 = A laugh! And I wasn’t even trying!
talk-hamid-re-laugh-2 = Ha ha! Wait, this is a tragedy!

talk-hamid-re-moment-1 = A waiter’s moment, or a real one?
talk-hamid-re-moment-2 = I shall hold this pose.

talk-hamid-re-your-turn-1 = Coming, coming, coooming!
talk-hamid-re-your-turn-2 = An artist waits for his cue!

talk-hamid-re-good-game-1 = A triumph! Let the whole cast bow!
talk-hamid-re-good-game-2 = Best show this café has ever seen!
