## The tour

tour = The tour
cafe-tangier = The Two Seas, Tangier
cafe-chaouen = The Blue Stair, Chefchaouen
cafe-fes = The Brass Fountain, Fez
cafe-atlas = The Walnut Tree, High Atlas
cafe-merzouga = The Last Well, Merzouga
cafe-marrakech = The Stork’s Terrace, Marrakesh
cafe-prize = A win lets you use this table and its card back anywhere, and take either regular as a partner.
cafe-locked = Win at the café before this one, and they will keep you a seat.
cafe-sit = Sit down
rated = Rated { $rating }
goal-win = Win the match
goal-darbas = Win with { $count } darbas of your own
goal-answer = Win, and score a darba of 5 or 10
goal-missas = Win with { $count ->
    [one] a missa
   *[other] { $count } missas
} of your own
goal-catches = Win, and catch { $count ->
    [one] a hidden pair
   *[other] { $count } hidden pairs
}
goal-count = Win, and score { $count } in one count
goal-king = Win, with a last capture by your dealer’s 12
goal-margin = Win by { $count } points or more
goal-no-hints = Win without a hint
## Every day
daily = The daily deck
daily-play = Play today’s deck
daily-again = Play it again, for fun
daily-copy = Copy your result
daily-line = Ronda, daily deck of { $date }: { $own } (expert { $expert })
puzzles = Puzzles
topic-darba = The darba
topic-run = The run
topic-count = The count
topic-dealer = The dealer’s last capture
topic-announcement = Reading a call
topic-own = Your own mistakes
puzzle-number = { $number } of { $count }
puzzle-level-1 = easy
puzzle-level-2 = medium
puzzle-level-3 = hard
puzzle-task = One of your cards is clearly the best. Play it.
puzzle-right = Right! { $reason }
puzzle-next = Next
