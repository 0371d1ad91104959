# Hajja Rkia's table talk. The English talk.ftl has the rules and the moments.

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

talk-rkia-loss-1 = The better game won today. Bravo!
talk-rkia-loss-2 = You make an old woman want a rematch.
