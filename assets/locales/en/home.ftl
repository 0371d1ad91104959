## The notebook of puzzles

puzzles-about = In each puzzle one card is clearly the best. Can you find it?
puzzles-solved = Solved: { $solved } of { $total }
puzzles-none = None yet. They come from your matches.

## The page of keys

help-playing = Your cards
help-at-the-table = At the table
help-elsewhere = Elsewhere
