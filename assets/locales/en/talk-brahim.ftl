# Brahim's table talk. The English talk.ftl has the rules and the moments.

talk-brahim-greet-1 = Azul, friends! Boots on, off we go!
talk-brahim-greet-2 = What a day for it! Yallah!
talk-brahim-greet-3 = Everyone here? One, two… close enough!
talk-brahim-greet-4 = An easy stroll, this. Ha! I always lie.

talk-brahim-deal-1 = Up Toubkal this morning. Forgot my hat.
talk-brahim-deal-2 = My mule is sulking. I walked too fast.
talk-brahim-deal-3 = Five more minutes, I told them. At dawn.
talk-brahim-deal-4 = I laughed on Monday. It’s still echoing.
talk-brahim-deal-5 = Flat ground makes my legs ache.
talk-brahim-deal-6 = A granny overtook us. With firewood!
talk-brahim-deal-7 = One client packed a hairdryer. Ha!
talk-brahim-deal-8 = I’m starving. Only two lunches today!

talk-brahim-call-1 = Ohoo! Let the whole valley hear!
talk-brahim-call-2 = I’ve got something in my rucksack!
talk-brahim-call-3 = I can’t whisper, so here it is!

talk-brahim-darba-1 = Look out below!
talk-brahim-darba-2 = Hup! Got a good grip on that one.
talk-brahim-darba-3 = Darba! Listen to that echo!
talk-brahim-darba-4 = Ha! Sorry, big hands.
talk-brahim-darba-5 = A snowball, special delivery!
talk-brahim-darba-6 = I was right behind you all along!
talk-brahim-darba-7 = One more stone on the cairn!
talk-brahim-darba-8 = That’s a mule’s kick, that is!

talk-brahim-hit-1 = Ha! A stone in my boot.
talk-brahim-hit-2 = Oof! That woke me up.
talk-brahim-hit-3 = I was admiring the view!
talk-brahim-hit-4 = Ha! Snow down my neck!
talk-brahim-hit-5 = Who moved the path?
talk-brahim-hit-6 = Sat on a thistle! Ha!
talk-brahim-hit-7 = Good one! Even I heard that.
talk-brahim-hit-8 = There goes my lunch, down the ravine.

talk-brahim-answer-1 = Higher! Always higher!
talk-brahim-answer-2 = I know a shortcut!
talk-brahim-answer-3 = Shout at a mountain, it shouts back!
talk-brahim-answer-4 = You thought that was the top? Ha!

talk-brahim-answered-1 = Ha! There was a peak behind the peak.
talk-brahim-answered-2 = And down the scree I go!
talk-brahim-answered-3 = Quickest way down I ever took!
talk-brahim-answered-4 = My own snowball, only bigger!

talk-brahim-run-1 = Single file, everyone! Follow me!
talk-brahim-run-2 = The whole ridge in one day!
talk-brahim-run-3 = My poor mule has to carry all this!
talk-brahim-run-4 = All on one rope! Up we go!

talk-brahim-missa-1 = Avalanche!
talk-brahim-missa-2 = Bare as the top of Toubkal!
talk-brahim-missa-3 = We leave nothing on the mountain!
talk-brahim-missa-4 = Now that’s a clear view!
talk-brahim-missa-5 = Ha! I only sneezed!

talk-brahim-robbed-1 = Ha! There goes the whole camp!
talk-brahim-robbed-2 = My group’s gone off with another guide!
talk-brahim-robbed-3 = Need a mule for all that?
talk-brahim-robbed-4 = What a landslide! Beautiful, really.

talk-brahim-catch-1 = Me? I spotted one? Ha!
talk-brahim-catch-2 = Even my mule saw that pair.
talk-brahim-catch-3 = I tripped over it, honestly!

talk-brahim-caught-1 = Ha! I’m too big to hide behind a rock.
talk-brahim-caught-2 = I left tracks in the snow, didn’t I?
talk-brahim-caught-3 = I giggled, didn’t I?

talk-brahim-king-1 = A 12 planted on the summit!
talk-brahim-king-2 = That 12 came the long way up.
talk-brahim-king-3 = The 12, up top in his slippers!

talk-brahim-comeback-1 = What a climb! And what a view!
talk-brahim-comeback-2 = Out of the gorge and into the sun!
talk-brahim-comeback-3 = Second wind! Here it comes!

talk-brahim-close-1 = The air’s getting thin up here!
talk-brahim-close-2 = Five more minutes! Really, this time!
talk-brahim-close-3 = A ridge this narrow! Don’t you love it?

talk-brahim-wait-1 = A breather! Who wants almonds?
talk-brahim-wait-2 = On my treks, we all arrive together.
talk-brahim-wait-3 = Reading the map? I never do.
talk-brahim-wait-4 = My mule stops like that. Great thinker.

talk-brahim-cheer-1 = Ayyuz! They heard that in Imlil!
talk-brahim-cheer-2 = Ha! Next time, you’re the guide.
talk-brahim-cheer-3 = Sure-footed as a mountain goat!
talk-brahim-cheer-4 = Ha! Wait for me, I can’t keep up!
talk-brahim-cheer-5 = I’m naming a peak after you!
talk-brahim-cheer-6 = I’ll carry you home on my shoulders!

talk-brahim-console-1 = A slip, that’s all. I’ve got the rope.
talk-brahim-console-2 = The hut is just round the bend!
talk-brahim-console-3 = Give me the bag, I’ll carry that one.
talk-brahim-console-4 = Down a bit, then up. That’s mountains!
talk-brahim-console-5 = A date, a sip of tea, and off we go.
talk-brahim-console-6 = We’re not lost. It’s the scenic route.

talk-brahim-retort-1 = Ha! At home we call that a molehill.
talk-brahim-retort-2 = That’s the altitude talking!
talk-brahim-retort-3 = So much breath! And the climb’s to come.
talk-brahim-retort-4 = Ha ha! Oh, you were serious?
talk-brahim-retort-5 = They all sing at the bottom of the hill.
talk-brahim-retort-6 = I’ll tell my mule. She needs a laugh.

talk-brahim-agree-1 = Yah! Yah! I’m the echo!
talk-brahim-agree-2 = Same rope, you and me!
talk-brahim-agree-3 = Solid as rock, that!
talk-brahim-agree-4 = Even my mule would nod.

talk-brahim-win-1 = The summit! Tea for everyone!
talk-brahim-win-2 = And not a single blister!
talk-brahim-win-3 = What a view from up here!
talk-brahim-win-4 = Ha! Group photo, everyone!

talk-brahim-loss-1 = Ha! A fine walk all the same.
talk-brahim-loss-2 = The mountain will be there tomorrow.
talk-brahim-loss-3 = Fog at the top. It happens!
talk-brahim-loss-4 = Beaten to the top! Any tea left?

talk-brahim-bye-1 = Ar tufat! It’s all downhill from here.
talk-brahim-bye-2 = If you get lost, just follow my laugh.
talk-brahim-bye-3 = Bslama! Tomorrow, we start at five!

talk-brahim-re-hello-1 = AZUL! Sorry, outdoor voice.
talk-brahim-re-hello-2 = Salam! Manik antgit? How are the legs?
talk-brahim-re-hello-3 = Salam, salam, salam! That’s the echo.

talk-brahim-re-good-luck-1 = And clear skies to you!
talk-brahim-re-good-luck-2 = Ha! Luck and good boots!

talk-brahim-re-well-played-1 = Ha! The mule taught me.
talk-brahim-re-well-played-2 = Tanmirt! I wasn’t even looking.

talk-brahim-re-thanks-1 = That’s what a guide is for!
talk-brahim-re-thanks-2 = No thanks needed on the same trail!

talk-brahim-re-oops-1 = Loose stone! We all find it.
talk-brahim-re-oops-2 = Ha! I fell in a river saying that.

talk-brahim-re-ouch-1 = A blister? They’re souvenirs!
talk-brahim-re-ouch-2 = If you can shout, you can walk!

talk-brahim-re-laugh-1 = HA HA HA! Now you’ve set me off!
talk-brahim-re-laugh-2 = Careful, that’s how avalanches start!

talk-brahim-re-moment-1 = Bags down, everyone! Five minutes!
talk-brahim-re-moment-2 = We never leave anyone behind.

talk-brahim-re-your-turn-1 = Ha! I was miles up a mountain.
talk-brahim-re-your-turn-2 = Coming! Just tying my boot.

talk-brahim-re-good-game-1 = What a trek! My cheeks ache.
talk-brahim-re-good-game-2 = Ifulki! Beautiful, all the way!
