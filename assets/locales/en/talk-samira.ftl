# Samira's table talk. The English talk.ftl has the rules and the moments.

talk-samira-greet-1 = Salam! Hop in, the meter’s running!
talk-samira-greet-2 = I’m double-parked. Yallah, cards!
talk-samira-greet-3 = Samira’s here! You probably heard.
talk-samira-greet-4 = Belts on! I play the way I drive!

talk-samira-deal-1 = A man got in with a sheep. In front!
talk-samira-deal-2 = They’ve dug up the boulevard. Again!
talk-samira-deal-3 = Nobody in this town has any change!
talk-samira-deal-4 = Anyone lose a cake? It’s in my taxi.
talk-samira-deal-5 = “It’s just here,” she said. An hour!
talk-samira-deal-6 = My taxi’s older than me. Louder, too!
talk-samira-deal-7 = Is that my horn? No, mine’s nicer.
talk-samira-deal-8 = Mum rang. Ten times. To ask what’s new.

talk-samira-call-1 = Hazard lights on! I’ve got something!
talk-samira-call-2 = Taxi’s taken! I’m announcing!
talk-samira-call-3 = Me, keep that quiet? Never!

talk-samira-darba-1 = Darba! That fare is mine!
talk-samira-darba-2 = Saw it waving, picked it up!
talk-samira-darba-3 = Green light, and I’m gone!
talk-samira-darba-4 = Door to door in one second!
talk-samira-darba-5 = Balak, balak! Taxi!
talk-samira-darba-6 = Going my way? You are now!
talk-samira-darba-7 = I had right of way!
talk-samira-darba-8 = Didn’t even have to stop!

talk-samira-hit-1 = Hey! I saw that fare first!
talk-samira-hit-2 = And no indicator, of course!
talk-samira-hit-3 = Wili! I’ve just had it resprayed!
talk-samira-hit-4 = Who gave you a licence?
talk-samira-hit-5 = Cut off on my own roundabout!
talk-samira-hit-6 = Where did YOU come from?
talk-samira-hit-7 = My bumper! Get the forms out!
talk-samira-hit-8 = I’d only parked it for a second!

talk-samira-answer-1 = Room for one more! Darba!
talk-samira-answer-2 = Night rate, my friends!
talk-samira-answer-3 = You honk at me? I honk back!
talk-samira-answer-4 = U-turn! Bet you didn’t see that!

talk-samira-answered-1 = A one-way street? Since when?
talk-samira-answered-2 = Towed! With the engine running!
talk-samira-answered-3 = All that way, and no fare!
talk-samira-answered-4 = A speed camera! Behind a palm tree!

talk-samira-run-1 = Three’s the limit? Squeeze up!
talk-samira-run-2 = The whole queue, in one trip!
talk-samira-run-3 = You, you, you, and Grandma too!
talk-samira-run-4 = The rest can go on the roof rack!

talk-samira-missa-1 = Everybody in! Missa!
talk-samira-missa-2 = Empty as the streets at couscous time!
talk-samira-missa-3 = Not a soul left at the rank!
talk-samira-missa-4 = Clear road! I’ve dreamed of this!
talk-samira-missa-5 = Missa! Look at all that parking!

talk-samira-robbed-1 = That’s not a taxi, that’s a bus!
talk-samira-robbed-2 = The tram’s taken all my customers!
talk-samira-robbed-3 = Hey! Leave some for working people!
talk-samira-robbed-4 = And me stuck at the lights, watching!

talk-samira-catch-1 = I see the whole back seat, you know!
talk-samira-catch-2 = Two passengers, hiding in my taxi?
talk-samira-catch-3 = Got your number! Both times!

talk-samira-caught-1 = Officer, I can explain!
talk-samira-caught-2 = All right, I forgot the meter!
talk-samira-caught-3 = Me, keeping quiet. It couldn’t last.

talk-samira-king-1 = The 12 gets the last taxi home!
talk-samira-king-2 = A 12! End of the line, all out!
talk-samira-king-3 = Wili, that 12 just made the light!

talk-samira-comeback-1 = I told you I knew the back streets!
talk-samira-comeback-2 = Out of the jam and flying!
talk-samira-comeback-3 = Little red car, coming up front!

talk-samira-close-1 = Bumper to bumper! I love it!
talk-samira-close-2 = Last bend, and I’m not braking!
talk-samira-close-3 = Wili, my heart’s in fifth gear!

talk-samira-wait-1 = Easy, I’ve switched the meter off.
talk-samira-wait-2 = Look at me, not honking. For you!
talk-samira-wait-3 = Still quicker than rush hour.
talk-samira-wait-4 = I could do the airport and back.

talk-samira-cheer-1 = That’s my partner! Mine!
talk-samira-cheer-2 = You ride free for life!
talk-samira-cheer-3 = The whole rank is hearing about this!
talk-samira-cheer-4 = Wa tbarkallah! Green all the way!
talk-samira-cheer-5 = Windows down, I need to shout!
talk-samira-cheer-6 = Here, take the keys! You’ve earned them!

talk-samira-console-1 = A scratch! My taxi has forty.
talk-samira-console-2 = Anyone laughs, they walk home.
talk-samira-console-3 = Just a detour. I know the way.
talk-samira-console-4 = I’m with you, wherever we’re going.
talk-samira-console-5 = Red lights turn green. I’ve checked.
talk-samira-console-6 = We stalled. I’ll get out and push!

talk-samira-retort-1 = Big horn, small engine!
talk-samira-retort-2 = See you at the next red light!
talk-samira-retort-3 = Keep talking, the meter’s on!
talk-samira-retort-4 = Sorry? I can’t hear you over me!
talk-samira-retort-5 = Wili, one green light and a parade!
talk-samira-retort-6 = That head won’t fit in my taxi!

talk-samira-agree-1 = That’s what I said! Only louder!
talk-samira-agree-2 = I’ll honk to that!
talk-samira-agree-3 = Wallah, it’s true! I’m a witness!
talk-samira-agree-4 = Same taxi, same opinion!

talk-samira-win-1 = We’ve arrived! Keep the change!
talk-samira-win-2 = Three laps of the roundabout, honking!
talk-samira-win-3 = Youyouyouyou! Wake the whole street!
talk-samira-win-4 = First there, and not a scratch!

talk-samira-loss-1 = It was the traffic, wallah!
talk-samira-loss-2 = Wakha! Same trip again, right now!
talk-samira-loss-3 = Beaten, yes. Quiet, never!
talk-samira-loss-4 = Flat tyre, right outside the door!

talk-samira-bye-1 = Bslama! Need a lift?
talk-samira-bye-2 = Off already? Don’t slam the door!
talk-samira-bye-3 = See you! I’ll honk when I pass!

talk-samira-re-hello-1 = Salam! Where to?
talk-samira-re-hello-2 = Salaaam! All well? Family? Everyone?
talk-samira-re-hello-3 = Salam! The front seat’s yours!

talk-samira-re-good-luck-1 = Green lights to you too!
talk-samira-re-good-luck-2 = Thanks! The rest is steering!

talk-samira-re-well-played-1 = Licence first time, I’ll have you know!
talk-samira-re-well-played-2 = And that’s only second gear!

talk-samira-re-thanks-1 = No charge! Just this once!
talk-samira-re-thanks-2 = Any time, day or night rate!

talk-samira-re-oops-1 = Missed the turning? Happens to us all!
talk-samira-re-oops-2 = No reverse gear in this game!

talk-samira-re-ouch-1 = Speed bump! Should have warned you!
talk-samira-re-ouch-2 = I felt that in my suspension!

talk-samira-re-laugh-1 = Ha ha! Stop, I can’t see the road!
talk-samira-re-laugh-2 = You call that a laugh? HA HA HA!

talk-samira-re-moment-1 = Wakha, I’ll go round the block!
talk-samira-re-moment-2 = They all say that, then bring luggage!

talk-samira-re-your-turn-1 = Honking at ME? The cheek!
talk-samira-re-your-turn-2 = All right! It’s only just gone green!

talk-samira-re-good-game-1 = Best ride of my day!
talk-samira-re-good-game-2 = What a ride! Same time tomorrow?
