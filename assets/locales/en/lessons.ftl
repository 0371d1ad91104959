# The lessons. Each message belongs to a `say` or `goal` in assets/lessons, and has room for
# 170 characters; a title has 28.

lesson-capture = Taking cards
lesson-capture-intro = Welcome to Ronda! You sit at the bottom, facing your partner. Each player plays one card in turn, and your team tries to collect the most.
lesson-capture-take = A card takes the one on the table with the same number, whatever the suit. Click the card in your hand that has a match.
lesson-capture-take-wrong = Nothing on the table has that number, so your card would just stay there. Look at the 5s.
lesson-capture-pile = Both 5s go to your team’s pile. Whatever your partner takes goes there too.
lesson-capture-again = Your partner took the 2. Your turn again: find the match.
lesson-capture-again-wrong = That card would take nothing. There is a king, the 12, on the table, and you hold one too.
lesson-capture-end = Well taken! When you have no match, play any card: it stays on the table for anyone to take.

lesson-runs = Runs
lesson-runs-intro = A capture keeps going: you also take the next number up, and the next, until one is missing. That is a run.
lesson-runs-run = Play the card that takes the most from the table.
lesson-runs-run-wrong = You can take more. A run only climbs, so start from its lowest card: your 3 takes the 3, the 4 and the 5.
lesson-runs-gap = Three at once! Now, this deck has no 8 or 9. After the 7 come the 10 (page), the 11 (knight) and the 12 (king).
lesson-runs-bridge = Another run has formed. Take it.
lesson-runs-bridge-wrong = There is no 4 left to take. The 7, the 10 and the 11 make a run: start it with your 7.
lesson-runs-end = From the 7 straight to the 10. A run always ends at the 12: it never wraps round to the 1.

lesson-missa = Missa
lesson-missa-intro = Time to score. Take every card on the table in one go and you make a missa, worth 1 point.
lesson-missa-clear = Leave nothing on the table.
lesson-missa-clear-wrong = The 5 would still be there. Start from the bottom of the run to take all three cards.
lesson-missa-point = Missa! Your team has its first point. But a nearly bare table is a chance for everyone. Watch.
lesson-missa-end = The 11 took the 11 and the 12: a missa for them. Before you play, ask whether one card could clear what you leave.

lesson-darba = Darba
lesson-darba-intro = Darba means a hit: you take the very card that the player before you has just put down. It earns 1 point. Try it one against one.
lesson-darba-strike = Two of your cards can take, but only one makes a darba. Play it.
lesson-darba-strike-wrong = That is no darba. Only the card just put down counts, and your opponent played the 6.
lesson-darba-point = “B’wahed!”, players call: “for one”. You get the point and the cards.
lesson-darba-again = Here is another chance. Hit it!
lesson-darba-again-wrong = The 2 has been there a while, so taking it earns no point. The 10 has only just landed.
lesson-darba-end = The 11 came too: a darba collects its run like any capture. If it also clears the table, you add the missa’s point.

lesson-five-and-ten = Darba for 5 and for 10
lesson-five-and-ten-intro = In a team game, a darba can be stolen. The next player plays the same number, takes all its cards, and makes it worth 5.
lesson-five-and-ten-five = Your partner’s 7 has just been hit. Hit back!
lesson-five-and-ten-five-wrong = Any other number lets them keep the darba and its point. Play your 7 to steal it.
lesson-five-and-ten-wait = “B’khamsa!”: “for five”. The points are not yours yet, as the next player may hold the last 7.
lesson-five-and-ten-safe = A different number, so the 5 points are yours. Now keep an eye on that 3.
lesson-five-and-ten-ten = Your partner made a darba, and they raised it to 5. The fourth card makes it 10!
lesson-five-and-ten-ten-wrong = That would hand them 5 points. You hold the last 3: play it.
lesson-five-and-ten-end = “B’achra!”: 10 points and all four cards. Only the last hit scores. One against one, a darba does not grow.

lesson-ronda = Ronda and tringla
lesson-ronda-intro = You hold two 6s. A pair in your hand is a ronda, worth 1 point if you announce it before playing either card.
lesson-ronda-call = Press the Ronda button, or R. You don’t have to wait for your turn.
lesson-ronda-call-wrong = Announce first, with the Ronda button. Once you play a 6, it is too late.
lesson-ronda-tringla = Your partner has a tringla: three of a kind, worth 5. The numbers stay secret, and the points come when the round ends and every hand is empty.
lesson-ronda-first = Announced cards play like any others. Take the 6 on the table.
lesson-ronda-first-wrong = Your ronda is already announced. Now click either of your 6s.
lesson-ronda-second = Play your last card, and watch the round end.
lesson-ronda-second-wrong = All that is left to do is to click your 6.
lesson-ronda-end = 1 for your ronda and 5 for the tringla: 6 points. Look for pairs every time you are dealt a hand.

lesson-contests = Contests and ties
lesson-contests-intro = When both sides announce, only the stronger one scores. The higher ronda wins, and a tringla beats every ronda.
lesson-contests-answer = Your opponent has a ronda, but your 11s are hard to beat. Announce them.
lesson-contests-answer-wrong = Play an 11 now and your ronda is lost. Press the Ronda button first.
lesson-contests-watch = Let’s run through the last cards and see whose ronda is higher.
lesson-contests-won = 11s beat 5s: you score 1 for your ronda and 1 for theirs. Between two tringlas it is the other way round, and the lower wins.
lesson-contests-again = A new round, and another ronda across the table. Answer with your 7s.
lesson-contests-again-wrong = If you stay silent, their ronda scores. Press the Ronda button before you play.
lesson-contests-tie = You both hold 7s: a tie! Neither ronda scores. For this round, whoever makes a darba on a 7 gives the other side 1 point.
lesson-contests-bait = See it happen: tempt your opponent with a 7.
lesson-contests-bait-wrong = That would be fine in a match, but the tie only touches the 7s. Play one to see how.
lesson-contests-end = One point each: the darba still counted for your opponent, but the tie paid you first.

lesson-hidden-ronda = Catching a hidden ronda
lesson-hidden-ronda-intro = Nobody has to announce, and a weak ronda is often kept quiet. Catch one and you earn 1 point. Watch the opponent on your right.
lesson-hidden-ronda-take = Remember what that opponent played. Meanwhile, take what you can.
lesson-hidden-ronda-take-wrong = There is nothing to catch yet, and only one of your cards can take: the 11.
lesson-hidden-ronda-spot = Did you see? The same number twice in one round, from one player, with no announcement.
lesson-hidden-ronda-catch = Challenge! Click the target beside that opponent’s name, then pick the number that was hidden.
lesson-hidden-ronda-catch-wrong = The opponent on your right played two 3s. Click the target beside that name and pick the 3.
lesson-hidden-ronda-end = Caught, for 1 point! A wrong guess costs no points, but it is your last challenge of that round.

lesson-count = Counting the piles
lesson-count-intro = The deck’s 40 cards are nearly all played, and the piles will be counted. Every card past the 20th is worth 1 point. You have 17.
lesson-count-most = Get your pile past 20 with one card.
lesson-count-most-wrong = The 5 would bring you to just 20. The 4 takes the 4, the 5 and the 6, which makes 21.
lesson-count-last = Play the last card of the deck. It takes nothing, but it is not lost.
lesson-count-last-wrong = Only your 5 is left to play. Click it.
lesson-count-sweep = Three cards are left over. They go to the side that made the last capture, and that is you.
lesson-count-end = 24 cards to 16: 4 points for you. Then the cards are shuffled, and the next player deals a new deck.

lesson-dealer = The dealer’s last capture
lesson-dealer-intro = You are the dealer, so you play last, and you have a duty: make the deck’s last capture yourself, or the other side scores 5.
lesson-dealer-stakes = The card you use matters. Finish with a 12 and you score 5. Finish with a 1 and they score 5. Any other card, and nobody does.
lesson-dealer-order = Both of your cards can take. Which should go first?
lesson-dealer-order-wrong = Then your last capture would be with the 1, giving away 5 points. Play the 1 now and save the king.
lesson-dealer-king = The 12 is still there. Finish in style.
lesson-dealer-king-wrong = Click your 12 to make the last capture.
lesson-dealer-end = 5 points for the king! In a team game, your partner cannot do this for you: the last capture must be the dealer’s own.

lesson-winning = Winning the match
lesson-winning-intro = A match is a race to 41 points, or to 21 one against one. You lead 40 to 39, and the round is ending.
lesson-winning-hope = Your partner announced the only ronda of this round. Will that be the point you need?
lesson-winning-cap = Still 40! A ronda can carry you to one point short of the target, but no further. The last point must come some other way.
lesson-winning-win = One of your cards wins the match right now. Find it.
lesson-winning-win-wrong = That card scores nothing. A missa would: which card takes the 5, the 6 and the 7 together?
lesson-winning-end = Missa, 41, and the match is yours on the spot! You now know all you need. Pour some tea and play your first match.
