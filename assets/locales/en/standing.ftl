## Beside the rating. One short line.
rating-adjourned = { $count ->
    [one] 1 match adjourned
   *[other] { $count } matches adjourned
}
rating-retuned = A match with a retuned player brings no rating and no stars.

## The question before a rated match's first hint
hint-warning = Take a hint?
hint-warning-about = This match is rated. After a hint, a win adds nothing to your rating, and a loss still lowers it.
hint-warning-accept = Show the hint
hint-warning-decline = Play without it

## A label at the table, of up to three short lines
stakes-hinted = Hint taken: only a loss is rated.
stakes-retuned = A player is retuned in ai.ron: no rating, no stars.
stakes-retuned-midway = A player is retuned in ai.ron: no stars, and only a loss is rated.
