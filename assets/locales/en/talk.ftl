# The café regulars, all fictional. Each one's table talk is in talk-<regular>.ftl.
# A name has room for 11 characters, `about` for 60, `habit` for 70 and a line of talk for 40.
# A line is talk-<regular>-<moment>-<number>, numbered from 1 without a gap. It suits a listener of
# any gender, gives no advice, and tells nothing of the speaker's hand. No message has a variable.
# The languages share their keys, but each has its own jokes: a line need not be a translation.
#
# The moments:
#   greet     the match begins
#   deal      a later round is dealt, by anyone: small talk of the café, the town or the day
#   call      the speaker announces a ronda or a tringla, without saying which or its rank
#   darba     the speaker makes a darba
#   hit       the speaker's card is hit by one
#   answer    the speaker raises a darba, to 5 or to 10
#   answered  the speaker's darba is raised
#   run       the speaker takes a long run
#   missa     the speaker clears the table
#   robbed    the other side takes a long run or a missa
#   catch     the speaker catches a hidden ronda
#   caught    the speaker's hidden ronda is caught
#   king      the dealer, of either side, makes the last capture with a 12
#   comeback  the speaker's side takes the lead from far behind
#   close     either side is near the target, and the match is tight
#   wait      the player has been thinking for a long time
#   cheer     the player, as the speaker's partner, scores well
#   console   the player, as the speaker's partner, loses points
#   retort    an opponent has boasted, of anything
#   agree     the speaker's partner has made a remark, glad or sorry
#   win       the speaker's side wins the match
#   loss      the speaker's side loses it
#   bye       the player leaves
#
# The moment re-<phrase> answers the player's `phrase-<phrase>` of friends.ftl, and suits a partner
# and an opponent alike: re-hello, re-good-luck, re-well-played, re-thanks, re-oops, re-ouch,
# re-laugh, re-moment, re-your-turn and re-good-game.

## Ba Allal

name-allal = Ba Allal
about-allal = Retired fisherman of Tangier, 75, with a tale for every tide
habit-allal = He forgets which cards have gone. Count them, and you have the edge.

## Inès

name-ines = Inès
about-ines = Student from Brussels, 23, in Tangier for the summer
habit-ines = She hits every darba she can. Be ready to answer.

## Lalla Zhor

name-zhor = Lalla Zhor
about-zhor = Weaver of Chefchaouen, 68, who never wastes a thread
habit-zhor = She always goes for the biggest pile. Mind the runs you leave.

## Yassine

name-yassine = Yassine
about-yassine = Painter, 20, who keeps the walls of Chefchaouen blue
habit-yassine = He lays one card of a pair as bait. Think before you hit it.

## Si Driss

name-driss = Si Driss
about-driss = Master of zellige in Fès, 58, and a man of few words
habit-driss = He often hides his rondas. Watch for the same number twice.

## Kenza

name-kenza = Kenza
about-kenza = Librarian in Fès, 35, who never misses a footnote
habit-kenza = She catches every hidden pair. You may as well announce yours.

## Itto

name-itto = Itto
about-itto = Amazigh innkeeper of the High Atlas, 52, ready for any snow
habit-itto = She passes up risky darbas. If she does hit, think twice.

## Brahim

name-brahim = Brahim
about-brahim = Mountain guide, 31, whose laugh carries across valleys
habit-brahim = He never watches for hidden pairs. You can keep yours quiet.

## Salek

name-salek = Salek
about-salek = Caravan guide of the south, 47, who steers by the stars
habit-salek = He keeps his 12s and high cards for last. Expect them late.

## Awa

name-awa = Awa
about-awa = Lorry driver from Dakar, 34, on the long road to Tangier
habit-awa = She hits first and asks later. Her darbas are there to be answered.

## Hajja Rkia

name-rkia = Hajja Rkia
about-rkia = Marrakech’s unbeaten champion, 81, and never in a hurry
habit-rkia = She remembers every card. Keep count too, or she alone will know.

## M’barek

name-mbarek = M’barek
about-mbarek = Gnawa musician of Marrakech, 56, with mischief in his tunes
habit-mbarek = He loves laying bait. An easy darba may be just what he wants.

## Naïma

name-naima = Naïma
about-naima = Owner of the café, 55, who keeps everyone fed and in line

## Hamid

name-hamid = Hamid
about-hamid = The café’s waiter, 40, for whom every order is opening night

## Samira

name-samira = Samira
about-samira = Driver of a red petit taxi, 29, heard before she is seen

## Larbi

name-larbi = Larbi
about-larbi = The barber next door, 66, first with all the news
