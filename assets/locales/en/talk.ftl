# The café regulars, all fictional, and their table talk. No message has a variable.
# A name has room for 11 characters, `about` for 60, `habit` for 70 and a line of talk for 40.
# A line is talk-<regular>-<moment>-<number>. It suits a listener of any gender, gives no advice,
# and tells nothing of the speaker's hand.
#
# The moments:
#   greet     the match begins
#   darba     the speaker makes a darba
#   hit       the speaker's card is hit by one
#   answer    the speaker raises a darba, to 5 or to 10
#   answered  the speaker's darba is raised
#   missa     the speaker clears the table
#   catch     the speaker catches a hidden ronda
#   caught    the speaker's hidden ronda is caught
#   king      the dealer, of either side, makes the last capture with a 12
#   comeback  the speaker's side takes the lead from far behind
#   wait      the player has been thinking for a long time
#   cheer     the player, as the speaker's partner, scores well
#   console   the player, as the speaker's partner, loses points
#   win       the speaker's side wins the match
#   loss      the speaker's side loses it

## Ba Allal

name-allal = Ba Allal
about-allal = Retired fisherman of Tangier, 75, with a tale for every tide
habit-allal = He forgets which cards have gone. Count them, and you have the edge.
talk-allal-greet-1 = Calm sea, hot tea. Yallah, deal!
talk-allal-greet-2 = Salam! Now, whose chair did I take?
talk-allal-darba-1 = Hooked it!
talk-allal-darba-2 = Ha! The old net still holds.
talk-allal-darba-3 = Straight out of the water, that one.
talk-allal-hit-1 = Wasn’t that one gone already?
talk-allal-hit-2 = A gull has made off with my sardine!
talk-allal-hit-3 = There goes the bait, hook and all.
talk-allal-answer-1 = Big fish eats little fish!
talk-allal-answer-2 = The tide turns, and so does the darba.
talk-allal-answered-1 = I had it halfway into the boat!
talk-allal-answered-2 = Ay, the line snapped.
talk-allal-missa-1 = Low tide! Not a shell left.
talk-allal-missa-2 = The whole shoal in one net.
talk-allal-catch-1 = Even I remember that pair!
talk-allal-catch-2 = Something’s wriggling under that rock.
talk-allal-caught-1 = I had a ronda? So I did!
talk-allal-caught-2 = Caught in my own net, at my age.
talk-allal-king-1 = The 12 comes into harbour last.
talk-allal-king-2 = A 12 to finish! What a swordfish.
talk-allal-comeback-1 = The wind has come round at last!
talk-allal-comeback-2 = Given up for lost, and look who’s back.
talk-allal-wait-1 = I once waited all night for a bream.
talk-allal-wait-2 = No hurry. I’ll watch the ferries.
talk-allal-cheer-1 = Tbarkallah, what a haul!
talk-allal-cheer-2 = I’d have you on my boat any day.
talk-allal-cheer-3 = That one I won’t forget!
talk-allal-console-1 = It’s only a wave. We’re still afloat.
talk-allal-console-2 = Never mind, I’ve forgotten it already.
talk-allal-console-3 = Nets tear, and nets get mended.
talk-allal-win-1 = Is it won? Sardines for everyone!
talk-allal-win-2 = Home to port with a full boat.
talk-allal-loss-1 = Empty nets, but good company.
talk-allal-loss-2 = By tomorrow I’ll remember it as a win.

## Inès

name-ines = Inès
about-ines = Student from Brussels, 23, in Tangier for the summer
habit-ines = She hits every darba she can. Be ready to answer.
talk-ines-greet-1 = Salam! Grandma taught me, so look out.
talk-ines-greet-2 = This beats revising. Yallah!
talk-ines-darba-1 = Darba! Sorry, it’s a reflex.
talk-ines-darba-2 = I saw it, I hit it.
talk-ines-darba-3 = Oh, I will never get tired of that.
talk-ines-hit-1 = Hey! That’s my move!
talk-ines-hit-2 = I’d only just put it down!
talk-ines-hit-3 = Okay, I’d have done the same.
talk-ines-answer-1 = Return to sender!
talk-ines-answer-2 = Wait till Grandma hears about this!
talk-ines-answered-1 = Oops. Still worth it.
talk-ines-answered-2 = Grandpa did warn me about that.
talk-ines-missa-1 = Missa! Did I say it right?
talk-ines-missa-2 = Tidier than my room has ever been.
talk-ines-catch-1 = Same card twice? I took notes!
talk-ines-catch-2 = Spotted! That’s going in the group chat.
talk-ines-caught-1 = It got lost in translation?
talk-ines-caught-2 = I’m blushing, aren’t I?
talk-ines-king-1 = A 12 at the end, like in a film!
talk-ines-king-2 = So that’s why Grandpa loves the 12.
talk-ines-comeback-1 = Last minute, just like my essays!
talk-ines-comeback-2 = Wait, is that the lead? It is!
talk-ines-wait-1 = No stress, I’m on holiday.
talk-ines-wait-2 = I’ll just get a photo of the teapot.
talk-ines-cheer-1 = Yes! Up top!
talk-ines-cheer-2 = You have got to teach me that.
talk-ines-cheer-3 = Best partner of the summer!
talk-ines-console-1 = Meh. It rains harder in Brussels.
talk-ines-console-2 = Safi, we’ll call that a mock exam.
talk-ines-console-3 = Ice cream after this. My treat.
talk-ines-win-1 = Passed with distinction!
talk-ines-win-2 = I’m phoning the whole family.
talk-ines-loss-1 = Right, I’ll be back for the resit.
talk-ines-loss-2 = Good thing I’m here till September.

## Lalla Zhor

name-zhor = Lalla Zhor
about-zhor = Weaver of Chefchaouen, 68, who never wastes a thread
habit-zhor = She always goes for the biggest pile. Mind the runs you leave.
talk-zhor-greet-1 = Marhba! The loom can wait an hour.
talk-zhor-greet-2 = Make room, my pile will need it.
talk-zhor-darba-1 = Come here, my pretty one.
talk-zhor-darba-2 = Snip! A loose thread.
talk-zhor-darba-3 = That will go nicely with the others.
talk-zhor-hit-1 = Oh! I had plans for that one.
talk-zhor-hit-2 = Who’s been at my wool basket?
talk-zhor-hit-3 = My poor pile, going hungry.
talk-zhor-answer-1 = Over, under, and back to me.
talk-zhor-answer-2 = I’ll have the whole skein, thank you.
talk-zhor-answered-1 = All my knitting, unravelled!
talk-zhor-answered-2 = And I’d already made room for them.
talk-zhor-missa-1 = Not a scrap goes to waste.
talk-zhor-missa-2 = All of it? Oh, if you insist.
talk-zhor-catch-1 = I know a doubled thread by touch.
talk-zhor-catch-2 = That pattern repeats, my dear.
talk-zhor-caught-1 = I was only keeping it from the moths.
talk-zhor-caught-2 = Ah, my hem was showing.
talk-zhor-king-1 = A 12, and the last knot is tied.
talk-zhor-king-2 = The 12 makes a handsome fringe.
talk-zhor-comeback-1 = Row by row, and look at it now!
talk-zhor-comeback-2 = Never judge a rug still on the loom.
talk-zhor-wait-1 = A good blanket takes all winter.
talk-zhor-wait-2 = I’ll wind a little wool meanwhile.
talk-zhor-cheer-1 = Tbarkallah, what clever hands!
talk-zhor-cheer-2 = Lovely. Keep them coming, my dear.
talk-zhor-cheer-3 = That’s the finest wool in the souk.
talk-zhor-console-1 = A dropped stitch, nothing more.
talk-zhor-console-2 = It won’t show once the rug is done.
talk-zhor-console-3 = There, there. Have a fig.
talk-zhor-win-1 = Woven tight from end to end!
talk-zhor-win-2 = I’ll hang this one by the door.
talk-zhor-loss-1 = I came up a few threads short.
talk-zhor-loss-2 = May I at least keep the cards?

## Yassine

name-yassine = Yassine
about-yassine = Painter, 20, who keeps the walls of Chefchaouen blue
habit-yassine = He lays one card of a pair as bait. Think before you hit it.
talk-yassine-greet-1 = Salam! Don’t mind the blue fingers.
talk-yassine-greet-2 = Down from the ladder and ready to play.
talk-yassine-darba-1 = Splash! Darba.
talk-yassine-darba-2 = One stroke, no drips.
talk-yassine-darba-3 = That card needed a touch of blue.
talk-yassine-hit-1 = Hey, that wasn’t dry yet!
talk-yassine-hit-2 = Fingerprints on my nice wall!
talk-yassine-hit-3 = Whoa, who shook the ladder?
talk-yassine-answer-1 = And here’s the second coat!
talk-yassine-answer-2 = The sign did say wet paint.
talk-yassine-answered-1 = I’ve painted myself into a corner.
talk-yassine-answered-2 = The whole bucket, right on my head.
talk-yassine-missa-1 = Clean as a fresh wall!
talk-yassine-missa-2 = Corners and all. Safi!
talk-yassine-catch-1 = I can see it through the paint!
talk-yassine-catch-2 = Same shade twice. I know my blues.
talk-yassine-caught-1 = Should have given it another coat.
talk-yassine-caught-2 = Caught blue-handed!
talk-yassine-king-1 = A 12 for the finishing touch.
talk-yassine-king-2 = That 12 deserves a blue door.
talk-yassine-comeback-1 = From the bottom rung to the roof!
talk-yassine-comeback-2 = It always looks bad before it dries.
talk-yassine-wait-1 = All good. I watch paint dry for a job.
talk-yassine-wait-2 = I’ll go and say hello to the cat.
talk-yassine-cheer-1 = That’s art, that is!
talk-yassine-cheer-2 = I’m putting that on a wall.
talk-yassine-cheer-3 = Wa, what a touch you have!
talk-yassine-console-1 = We’ll paint over it.
talk-yassine-console-2 = Just a splash. It washes out.
talk-yassine-console-3 = I’ve still got the ladder. We’re fine.
talk-yassine-win-1 = Tonight I paint the town blue!
talk-yassine-win-2 = Done, dry and signed.
talk-yassine-loss-1 = Now I’m as blue as my walls.
talk-yassine-loss-2 = Wakha, back to my buckets.

## Si Driss

name-driss = Si Driss
about-driss = Master of zellige in Fès, 58, and a man of few words
habit-driss = He often hides his rondas. Watch for the same number twice.
talk-driss-greet-1 = Peace be upon you. Let us begin.
talk-driss-greet-2 = A level table. That is a good start.
talk-driss-darba-1 = One tap of the hammer.
talk-driss-darba-2 = Cut to measure.
talk-driss-darba-3 = There. It fits.
talk-driss-hit-1 = Hm. A chipped corner.
talk-driss-hit-2 = A clean cut, I grant you.
talk-driss-hit-3 = The mortar had not even set.
talk-driss-answer-1 = The master’s piece goes in after.
talk-driss-answer-2 = And so the star grows.
talk-driss-answered-1 = I measured once. Only once.
talk-driss-answered-2 = Out by a hair, and the wall knows it.
talk-driss-missa-1 = A good workshop is swept daily.
talk-driss-missa-2 = Smooth as a courtyard floor.
talk-driss-catch-1 = I know that joint. I invented it.
talk-driss-catch-2 = Twin tiles, from the same kiln.
talk-driss-caught-1 = Zellige is laid face down, you know.
talk-driss-caught-2 = You have a craftsman’s eye.
talk-driss-king-1 = The 12 closes the rosette.
talk-driss-king-2 = A 12, set in the very centre.
talk-driss-comeback-1 = Now you begin to see the pattern.
talk-driss-comeback-2 = From broken pieces, a fountain.
talk-driss-wait-1 = Fès was not tiled in a day.
talk-driss-wait-2 = Good work is never hurried.
talk-driss-cheer-1 = The work of a maâlem.
talk-driss-cheer-2 = I would not change a thing.
talk-driss-cheer-3 = Hm! From me, that is high praise.
talk-driss-console-1 = We have all cracked a tile or two.
talk-driss-console-2 = Small pieces have their uses too.
talk-driss-console-3 = The wall is wide. It will not show.
talk-driss-win-1 = This will last a few centuries.
talk-driss-win-2 = The last piece is in. Hamdullah.
talk-driss-loss-1 = Today I am the apprentice.
talk-driss-loss-2 = Fine work. I bow to it.

## Kenza

name-kenza = Kenza
about-kenza = Librarian in Fès, 35, who never misses a footnote
habit-kenza = She catches every hidden pair. You may as well announce yours.
talk-kenza-greet-1 = Hello! At last, a place I can be loud.
talk-kenza-greet-2 = Chapter one. I do love a beginning.
talk-kenza-darba-1 = Stamped and shelved.
talk-kenza-darba-2 = I’ll borrow that, thank you.
talk-kenza-darba-3 = Darba! Oh, was that too loud?
talk-kenza-hit-1 = Borrowed without a library card!
talk-kenza-hit-2 = I hadn’t finished reading that.
talk-kenza-hit-3 = Well, that was a short story.
talk-kenza-answer-1 = Ah, but there’s a sequel.
talk-kenza-answer-2 = Overdue, and here is the fine.
talk-kenza-answered-1 = I did not see that twist coming.
talk-kenza-answered-2 = Someone has read ahead.
talk-kenza-missa-1 = Closing time! Shelves cleared.
talk-kenza-missa-2 = And now, a nice blank page.
talk-kenza-catch-1 = Two copies, and neither catalogued.
talk-kenza-catch-2 = I read between the lines, you see.
talk-kenza-caught-1 = Misfiled. How embarrassing.
talk-kenza-caught-2 = Am I such an open book?
talk-kenza-king-1 = A 12 on the very last page.
talk-kenza-king-2 = The 12 writes the epilogue.
talk-kenza-comeback-1 = This is why one finishes the book.
talk-kenza-comeback-2 = The plot has turned, I believe.
talk-kenza-wait-1 = I like a quiet room.
talk-kenza-wait-2 = I’ll slip a bookmark in here.
talk-kenza-cheer-1 = One for the rare manuscripts!
talk-kenza-cheer-2 = Beautifully put.
talk-kenza-cheer-3 = I’m underlining that. In pencil.
talk-kenza-console-1 = A misprint, nothing worse.
talk-kenza-console-2 = Every good story has that chapter.
talk-kenza-console-3 = We’ll turn the page together.
talk-kenza-win-1 = I do like a happy ending.
talk-kenza-win-2 = To be filed under masterpieces.
talk-kenza-loss-1 = Sad ending, very good book.
talk-kenza-loss-2 = I shall wait for the next volume.

## Itto

name-itto = Itto
about-itto = Amazigh innkeeper of the High Atlas, 52, ready for any snow
habit-itto = She passes up risky darbas. If she does hit, think twice.
talk-itto-greet-1 = Azul! Come in, the bread is warm.
talk-itto-greet-2 = Tea first, and then the cards.
talk-itto-darba-1 = I looked twice, and yes: darba.
talk-itto-darba-2 = This one is staying the night.
talk-itto-darba-3 = Just this once, then.
talk-itto-hit-1 = I knew I’d left a door open.
talk-itto-hit-2 = Gone before breakfast!
talk-itto-hit-3 = The goat is in the garden again.
talk-itto-answer-1 = And here is the bill.
talk-itto-answer-2 = Slow embers make the best tagine.
talk-itto-answered-1 = And people ask why I’m careful.
talk-itto-answered-2 = The one day I go out with no shawl!
talk-itto-missa-1 = Swept and ready for new guests.
talk-itto-missa-2 = Clean plates. That’s what I like.
talk-itto-catch-1 = Two guests, and neither signed in!
talk-itto-catch-2 = Nobody slips past my kitchen.
talk-itto-caught-1 = I was putting it by for winter.
talk-itto-caught-2 = Who lifted the lid of my pot?
talk-itto-king-1 = The 12 locks up for the night.
talk-itto-king-2 = A late guest, that 12, but a grand one.
talk-itto-comeback-1 = The snow melts, the road opens.
talk-itto-comeback-2 = Little by little, the jar has filled.
talk-itto-wait-1 = The kettle is on. There’s no rush.
talk-itto-wait-2 = Nobody is hurried in my house.
talk-itto-cheer-1 = Ayyuz! Well done!
talk-itto-cheer-2 = The best room is yours tonight.
talk-itto-cheer-3 = That earns you honey and walnuts.
talk-itto-console-1 = A bowl of soup will mend that.
talk-itto-console-2 = We have wood enough for the winter.
talk-itto-console-3 = The roof has seen worse storms.
talk-itto-win-1 = Tanmirt! Supper is on the house.
talk-itto-win-2 = Gently does it, all the way home.
talk-itto-loss-1 = A thin harvest. The trees will bloom.
talk-itto-loss-2 = Win or lose, everybody eats.

## Brahim

name-brahim = Brahim
about-brahim = Mountain guide, 31, whose laugh carries across valleys
habit-brahim = He never watches for hidden pairs. You can keep yours quiet.
talk-brahim-greet-1 = Azul, friends! Boots on, off we go!
talk-brahim-greet-2 = What a day for it! Yallah!
talk-brahim-darba-1 = Look out below!
talk-brahim-darba-2 = Hup! Got a good grip on that one.
talk-brahim-darba-3 = Darba! Listen to that echo!
talk-brahim-hit-1 = Ha! A stone in my boot.
talk-brahim-hit-2 = Oof! That woke me up.
talk-brahim-hit-3 = I was admiring the view!
talk-brahim-answer-1 = Higher! Always higher!
talk-brahim-answer-2 = I know a shortcut!
talk-brahim-answered-1 = Ha! There was a peak behind the peak.
talk-brahim-answered-2 = And down the scree I go!
talk-brahim-missa-1 = Avalanche!
talk-brahim-missa-2 = Bare as the top of Toubkal!
talk-brahim-catch-1 = Me? I spotted one? Ha!
talk-brahim-catch-2 = Even my mule saw that pair.
talk-brahim-caught-1 = Ha! I’m too big to hide behind a rock.
talk-brahim-caught-2 = I left tracks in the snow, didn’t I?
talk-brahim-king-1 = A 12 planted on the summit!
talk-brahim-king-2 = That 12 came the long way up.
talk-brahim-comeback-1 = What a climb! And what a view!
talk-brahim-comeback-2 = Out of the gorge and into the sun!
talk-brahim-wait-1 = A breather! Who wants almonds?
talk-brahim-wait-2 = On my treks, we all arrive together.
talk-brahim-cheer-1 = Ayyuz! They heard that in Imlil!
talk-brahim-cheer-2 = Ha! Next time, you’re the guide.
talk-brahim-cheer-3 = Sure-footed as a mountain goat!
talk-brahim-console-1 = A slip, that’s all. I’ve got the rope.
talk-brahim-console-2 = The hut is just round the bend!
talk-brahim-console-3 = Give me the bag, I’ll carry that one.
talk-brahim-win-1 = The summit! Tea for everyone!
talk-brahim-win-2 = And not a single blister!
talk-brahim-loss-1 = Ha! A fine walk all the same.
talk-brahim-loss-2 = The mountain will be there tomorrow.

## Salek

name-salek = Salek
about-salek = Caravan guide of the south, 47, who steers by the stars
habit-salek = He keeps his 12s and high cards for last. Expect them late.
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

## Awa

name-awa = Awa
about-awa = Lorry driver from Dakar, 34, on the long road to Tangier
habit-awa = She hits first and asks later. Her darbas are there to be answered.
talk-awa-greet-1 = Nanga def! Engine’s warm, let’s roll.
talk-awa-greet-2 = All the way from Dakar for this game!
talk-awa-darba-1 = Beep beep! Coming through!
talk-awa-darba-2 = Loaded and gone.
talk-awa-darba-3 = Brakes? What brakes?
talk-awa-hit-1 = Who put a speed bump there?
talk-awa-hit-2 = Hey, that was my cargo!
talk-awa-hit-3 = There goes a wing mirror.
talk-awa-answer-1 = Overtaking! Waaw!
talk-awa-answer-2 = My horn is louder.
talk-awa-answered-1 = Overtaken, and uphill too!
talk-awa-answered-2 = Maybe I should check my mirrors.
talk-awa-missa-1 = Open road, as far as I can see!
talk-awa-missa-2 = It all fits in the trailer.
talk-awa-catch-1 = Pull over! Anything to declare?
talk-awa-catch-2 = Got that pair in my headlights.
talk-awa-caught-1 = All right, it wasn’t on the papers.
talk-awa-caught-2 = Who looked under the tarpaulin?
talk-awa-king-1 = A 12, delivered right on time.
talk-awa-king-2 = Make way, the 12 is parking.
talk-awa-comeback-1 = Slow to start, hard to stop!
talk-awa-comeback-2 = That speck in the mirror? It was me.
talk-awa-wait-1 = I’ve waited longer at the border.
talk-awa-wait-2 = Handbrake on, radio on. I’m happy.
talk-awa-cheer-1 = Waaw! Now we’re moving!
talk-awa-cheer-2 = You can ride in my cab any day.
talk-awa-cheer-3 = That deserves a blast of the horn!
talk-awa-console-1 = Only a pothole. On we go.
talk-awa-console-2 = That’s what the spare wheel is for.
talk-awa-console-3 = Amul solo, there’s plenty of road.
talk-awa-win-1 = Delivered! Sign here, please.
talk-awa-win-2 = They’ll hear about this in Dakar!
talk-awa-loss-1 = Out of diesel, so close to town.
talk-awa-loss-2 = Rematch on my way back down!

## Hajja Rkia

name-rkia = Hajja Rkia
about-rkia = Marrakech’s unbeaten champion, 81, and never in a hurry
habit-rkia = She remembers every card. Keep count too, or she alone will know.
talk-rkia-greet-1 = Bismillah. Sit by me, my child.
talk-rkia-greet-2 = Seventy years, and I still love this.
talk-rkia-darba-1 = With your permission.
talk-rkia-darba-2 = I have been expecting that card.
talk-rkia-darba-3 = Gently, and there it is.
talk-rkia-hit-1 = Good. I would have done the same.
talk-rkia-hit-2 = Bessaha, my child.
talk-rkia-hit-3 = Yes, there was always that chance.
talk-rkia-answer-1 = I had not quite finished.
talk-rkia-answer-2 = An old woman may have her say.
talk-rkia-answered-1 = Well! It has been years.
talk-rkia-answered-2 = Tbarkallah. Somebody taught you well.
talk-rkia-missa-1 = I like a tidy table.
talk-rkia-missa-2 = There. Now there is room for the tea.
talk-rkia-catch-1 = My eyes are old. My memory is not.
talk-rkia-catch-2 = I saw that trick in 1968, my child.
talk-rkia-caught-1 = At my age, one is allowed a secret.
talk-rkia-caught-2 = At last, someone is paying attention.
talk-rkia-king-1 = The 12 knows when to arrive.
talk-rkia-king-2 = My father loved to end on a 12.
talk-rkia-comeback-1 = The Koutoubia also began at the ground.
talk-rkia-comeback-2 = I was never worried, you know.
talk-rkia-wait-1 = Thinking suits you, my child.
talk-rkia-wait-2 = How sweet the orange trees smell today.
talk-rkia-cheer-1 = You remind me of myself.
talk-rkia-cheer-2 = God keep those hands.
talk-rkia-cheer-3 = I shall remember that. I always do.
talk-rkia-console-1 = I have lost more points than anyone.
talk-rkia-console-2 = It passes, my child. It all passes.
talk-rkia-console-3 = I would still choose you as partner.
talk-rkia-win-1 = Hamdullah. And thank you for the game.
talk-rkia-win-2 = The cards were kind to me again.
talk-rkia-loss-1 = So this is how it feels. Bravo!
talk-rkia-loss-2 = I have waited years for such a game.

## M’barek

name-mbarek = M’barek
about-mbarek = Gnawa musician of Marrakech, 56, with mischief in his tunes
habit-mbarek = He loves laying bait. An easy darba may be just what he wants.
talk-mbarek-greet-1 = Strings tuned! Who came to dance?
talk-mbarek-greet-2 = Marhba! We play till sunrise.
talk-mbarek-darba-1 = Tak! Right on the beat.
talk-mbarek-darba-2 = Doum, doum, darba!
talk-mbarek-darba-3 = That card was asking for a dance.
talk-mbarek-hit-1 = Oho! Someone has rhythm.
talk-mbarek-hit-2 = Ay, you stole my note!
talk-mbarek-hit-3 = Clapping before the song is over?
talk-mbarek-answer-1 = You call, I sing it back!
talk-mbarek-answer-2 = And here comes the chorus!
talk-mbarek-answered-1 = Outplayed at my own tune!
talk-mbarek-answered-2 = Ha! That stopped my tassel spinning.
talk-mbarek-missa-1 = And now, hush. Hear that? Missa.
talk-mbarek-missa-2 = Everybody danced off the table!
talk-mbarek-catch-1 = I heard that note twice!
talk-mbarek-catch-2 = A duet, and I wasn’t invited?
talk-mbarek-caught-1 = And I was humming so softly!
talk-mbarek-caught-2 = The qraqeb gave me away.
talk-mbarek-king-1 = The 12 sings the last verse.
talk-mbarek-king-2 = A drum roll for the 12!
talk-mbarek-comeback-1 = We start slow. Then it speeds up!
talk-mbarek-comeback-2 = Now the night is really beginning.
talk-mbarek-wait-1 = A rest is music too.
talk-mbarek-wait-2 = I’ll tune the guembri meanwhile.
talk-mbarek-cheer-1 = Allah! Play that again!
talk-mbarek-cheer-2 = You’re joining my troupe.
talk-mbarek-cheer-3 = That set my tassel spinning!
talk-mbarek-console-1 = A string snaps, the song goes on.
talk-mbarek-console-2 = A wrong note? I call it a solo.
talk-mbarek-console-3 = We’ll catch the beat next time round.
talk-mbarek-win-1 = What a night! My feet are still going.
talk-mbarek-win-2 = I’ll make a song out of this one.
talk-mbarek-loss-1 = Tonight I only played the backing.
talk-mbarek-loss-2 = Lost the match, kept the rhythm!
