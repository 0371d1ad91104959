# The last line of the slate: 26 characters.

# $count is the larger pile so far, and $points what it is worth, such as +3.
slate-count = { $count } cards: { $points }
slate-daily = Daily deck · round { $round } of { $rounds }
slate-round = Round { $round } of { $rounds }
