# Hajja Rkia's table talk. The English talk.ftl has the rules and the moments.

talk-rkia-greet-1 = Bismillah. Sit by me, my child.
talk-rkia-greet-2 = Seventy years, and I still love this.
talk-rkia-greet-3 = Forty cards. Old friends, all of them.
talk-rkia-greet-4 = Be gentle with an old woman, now.

talk-rkia-deal-1 = The storks are back. The same ones.
talk-rkia-deal-2 = All this was palm trees, you know.
talk-rkia-deal-3 = My doctor says rest. He owes me a match.
talk-rkia-deal-4 = The tanjia has been in since dawn.
talk-rkia-deal-5 = I learned on the roof, for almonds.
talk-rkia-deal-6 = Thirty grandchildren. I never mix them.
talk-rkia-deal-7 = They call this hot. They are so young.
talk-rkia-deal-8 = I distilled my orange blossom today.

talk-rkia-call-1 = I have a little something, children.
talk-rkia-call-2 = It is only polite to tell you.
talk-rkia-call-3 = Some old friends have called on me.

talk-rkia-darba-1 = With your permission.
talk-rkia-darba-2 = I have been expecting that card.
talk-rkia-darba-3 = Gently, and there it is.
talk-rkia-darba-4 = Forgive me. Old habit.
talk-rkia-darba-5 = There you are, little one.
talk-rkia-darba-6 = Your grandfather played that card too.
talk-rkia-darba-7 = Oh, did I do that?
talk-rkia-darba-8 = A small lesson. No charge.

talk-rkia-hit-1 = Good. I would have done the same.
talk-rkia-hit-2 = Bessaha, my child.
talk-rkia-hit-3 = Yes, there was always that chance.
talk-rkia-hit-4 = How nice. The young still hit.
talk-rkia-hit-5 = I shall remember that. Fondly.
talk-rkia-hit-6 = The last to do that is a judge now.
talk-rkia-hit-7 = Take it, my child. I have had so many.
talk-rkia-hit-8 = A little louder and I’d have spilled.

talk-rkia-answer-1 = I had not quite finished.
talk-rkia-answer-2 = An old woman may have her say.
talk-rkia-answer-3 = I did wonder if you would.
talk-rkia-answer-4 = Grandmothers always give a bit more.

talk-rkia-answered-1 = Well! It has been years.
talk-rkia-answered-2 = Tbarkallah. Somebody taught you well.
talk-rkia-answered-3 = Oh, lovely. I feel sixty again.
talk-rkia-answered-4 = So there is still something to learn.

talk-rkia-run-1 = Like beads on a string.
talk-rkia-run-2 = Come, children. Eldest last.
talk-rkia-run-3 = They know the way to my house.
talk-rkia-run-4 = Could someone help me lift these?

talk-rkia-missa-1 = I like a tidy table.
talk-rkia-missa-2 = There. Now there is room for the tea.
talk-rkia-missa-3 = Jemaa el-Fna at dawn.
talk-rkia-missa-4 = Just a little dusting.
talk-rkia-missa-5 = One never tires of that.

talk-rkia-robbed-1 = Eat, my child. You are still growing.
talk-rkia-robbed-2 = I counted them as they left.
talk-rkia-robbed-3 = Keep them warm for me.
talk-rkia-robbed-4 = I saw it coming. It is still pretty.

talk-rkia-catch-1 = My eyes are old. My memory is not.
talk-rkia-catch-2 = I saw that trick in 1968, my child.
talk-rkia-catch-3 = Come now. Show Hajja.

talk-rkia-caught-1 = At my age, one is allowed a secret.
talk-rkia-caught-2 = At last, someone is paying attention.
talk-rkia-caught-3 = I was checking that you were awake.

talk-rkia-king-1 = The 12 knows when to arrive.
talk-rkia-king-2 = My father loved to end on a 12.
talk-rkia-king-3 = The 12. We have grown old together.

talk-rkia-comeback-1 = The Koutoubia also began at the ground.
talk-rkia-comeback-2 = I was never worried, you know.
talk-rkia-comeback-3 = I walk slowly, but I do arrive.

talk-rkia-close-1 = Ah. Now I shall sit up.
talk-rkia-close-2 = My heart is racing. How delightful.
talk-rkia-close-3 = I may even let my tea go cold.

talk-rkia-wait-1 = Thinking suits you, my child.
talk-rkia-wait-2 = How sweet the orange trees smell today.
talk-rkia-wait-3 = I am eighty-one. I can wait.
talk-rkia-wait-4 = I am not asleep. I am counting.

talk-rkia-cheer-1 = You remind me of myself.
talk-rkia-cheer-2 = God keep those hands.
talk-rkia-cheer-3 = I shall remember that. I always do.
talk-rkia-cheer-4 = I have nothing left to teach you.
talk-rkia-cheer-5 = Now I know who gets my deck.
talk-rkia-cheer-6 = Here, a sweet from my handbag.

talk-rkia-console-1 = I have lost more points than anyone.
talk-rkia-console-2 = It passes, my child. It all passes.
talk-rkia-console-3 = I would still choose you as partner.
talk-rkia-console-4 = That one I promise to forget.
talk-rkia-console-5 = Hajja is here. Nothing is lost.
talk-rkia-console-6 = I did the same, the year of the flood.

talk-rkia-retort-1 = That is what the last one said.
talk-rkia-retort-2 = How sweet. Have a biscuit.
talk-rkia-retort-3 = Louder, my child, I want to remember it.
talk-rkia-retort-4 = I have slippers older than that boast.
talk-rkia-retort-5 = The evening is young, and so are you.
talk-rkia-retort-6 = Who counts alone always comes out ahead.

talk-rkia-agree-1 = Wisdom, and at your age!
talk-rkia-agree-2 = It was true in my day too.
talk-rkia-agree-3 = Listen to my partner, children.
talk-rkia-agree-4 = Your words are honey.

talk-rkia-win-1 = Hamdullah. And thank you for the game.
talk-rkia-win-2 = The cards were kind to me again.
talk-rkia-win-3 = Beginner’s luck, my child.
talk-rkia-win-4 = You made me work. Thank you.

talk-rkia-loss-1 = The better game won today. Bravo!
talk-rkia-loss-2 = You make an old woman want a rematch.
talk-rkia-loss-3 = So that is how it feels. Interesting.
talk-rkia-loss-4 = At last. I was getting lonely up there.

talk-rkia-bye-1 = Go with my blessing, child.
talk-rkia-bye-2 = Come back soon. I am getting no younger.
talk-rkia-bye-3 = My greetings to your people.

talk-rkia-re-hello-1 = And peace on you, my child.
talk-rkia-re-hello-2 = Salam. You have your grandmother’s eyes.
talk-rkia-re-hello-3 = Marhba. Well brought up, I see.

talk-rkia-re-good-luck-1 = How kind. I shall save it for later.
talk-rkia-re-good-luck-2 = Keep it, child. You may need it.

talk-rkia-re-well-played-1 = I have had a little practice.
talk-rkia-re-well-played-2 = You noticed. That is the real talent.

talk-rkia-re-thanks-1 = It is I who thank you, child.
talk-rkia-re-thanks-2 = A kind word keeps me young.

talk-rkia-re-oops-1 = I said that once. It was a Thursday.
talk-rkia-re-oops-2 = I shall pretend I did not see.

talk-rkia-re-ouch-1 = Wait until you have my knees.
talk-rkia-re-ouch-2 = You’ll grow, and you’ll forget.

talk-rkia-re-laugh-1 = That is the Marrakech spirit.
talk-rkia-re-laugh-2 = Do not make me laugh, I’ll lose count.

talk-rkia-re-moment-1 = The cards will keep. So shall I.
talk-rkia-re-moment-2 = I shall just rest my eyes.

talk-rkia-re-your-turn-1 = I know, my child. I always know.
talk-rkia-re-your-turn-2 = Nobody has hurried me in sixty years.

talk-rkia-re-good-game-1 = One of my hundred best.
talk-rkia-re-good-game-2 = It was. I can recite it, if you like.
