### The analysis board. A line is a run of moves from a position. A locked tile must not move.
### A formation is a position whose tiles of 32768 stand for any large tiles.

## In the menu, and on a replay's bar.

analyse-position = Analyse this position
# A button beside a message, in about 10 letters.
analyse = Analyse
analysis-board = Analysis board

## The bar above the board. A title has room for about 14 letters.

analysis-title = Analysis
analysis-set-up = Set up
analysis-done = Done
analysis-close = Close analysis
# Spoken.
analysis-opened = Analysis board. The arrow keys try moves, and Escape closes it.
analysis-closed = Analysis closed.
# Ends a few spoken words with a full stop.
analysis-sentence = { $words }.

## The four moves.

analysis-chance-of = Chance of { $tile }
# One of these stands under that, in about 30 letters.
analysis-exact = Exact, with perfect play
analysis-estimate = Estimate, for good play
analysis-no-estimate = No estimate here
analysis-thinking = Thinking…
analysis-locked = Tiles from { $tile } up are locked.
analysis-formation = Tiles of 32768 never merge.
# What a move does.
analysis-makes = Makes { $tile }.
analysis-shifts-lock = Shifts a locked tile.
# What the last move did.
analysis-made = That made { $tile }.
analysis-shifted-lock = That shifted a locked tile.
analysis-no-move = No move is possible: the board is full and nothing merges.
analysis-no-tiles = The board has no tiles. Put at least one on it.

## Trying lines.

analysis-to-start = To the start
analysis-move-number = Move { $number }
analysis-at-start = That is the start of the line.
analysis-at-end = That is the end of the line.
analysis-roll-again = Roll again
# A button that shows, in each empty cell, what a new tile there would do to the chance.
analysis-tile-odds = Tile odds
# The three choices stand side by side.
analysis-new-tile = New tile
analysis-random = Random
analysis-worst = Worst
analysis-by-hand = By hand
analysis-place-tile = Choose a cell for the new tile.
analysis-map-exact = The exact chance of { $tile } after each new tile.
analysis-map-estimate = The estimated chance of { $tile } after each new tile.
# $turns is 3.
analysis-map-risk = The risk of losing within { $turns } turns after each new tile.
analysis-place-worst = Place the worst
# Spoken after a cell and its figure.
analysis-is-worst = The worst.
analysis-lines = Lines: { $count }
analysis-no-lines = Make a move. Step back and make another, and it begins a new line.
# Before a row of arrows.
analysis-line-from = From move { $number }
analysis-delete-line = Delete line { $number }
analysis-line-deleted = Line deleted.
analysis-full = An analysis holds at most { $most } moves. Delete a line to go on.

## Exact odds.

# A button that works out the exact chances, in about 10 letters.
analysis-solve = Solve
analysis-listing = Positions found: { $count }
analysis-valuing = Working out the odds: { $percent }
# Spoken.
analysis-solved = Solved. The figures are exact.
analysis-too-large = There are too many positions to solve this.
# Buttons, which offer a goal and a lock that can be solved.
analysis-offer = Exact odds of making { $goal }
analysis-offer-locked = Exact odds of { $goal }, with { $lock } and up locked
analysis-goal-and-lock = Goal and lock
analysis-goal = Tile to make
analysis-lock = Lock tiles from
analysis-no-lock = No lock
analysis-lock-help = A move that shifts a locked tile fails. Locking more tiles leaves fewer positions to solve.
analysis-large-tiles = Tiles of 32768
analysis-never-merge = Never merge
analysis-merge = Merge

## Playing a solved ending with the figures hidden.

analysis-play-out = Play it out
analysis-show-figures = Show figures
analysis-drill-intro = Make { $tile }. Each move is checked against perfect play.
# Each $direction is Up, Down, Left or Right, and each $chance a percentage.
analysis-perfect = { $direction }: perfect.
analysis-imperfect = { $direction }: { $chance }. Best: { $best }, { $bestchance }.
analysis-tally = Perfect moves: { $perfect } of { $moves }. Chance kept: { $kept }.

## Setting up.

analysis-set-up-help = Pick a value, then tap cells.
analysis-set-up-keys = By keyboard: arrows choose a cell, and Enter places the value. Page Up doubles a tile, Page Down halves it, and Delete empties the cell.
analysis-set-up-digits = Or type each number, with Space between cells and 0 for an empty one.
analysis-value = Value to place
analysis-erase = Erase
# Four buttons in a row with Undo, each with room for about 9 letters.
analysis-clear = Clear
analysis-turn = Turn
analysis-mirror = Mirror
analysis-rows = Rows
analysis-columns = Columns
analysis-code = Board code

## Keeping and sharing.

analysis-earlier = Earlier analyses
analysis-deleted = Analysis deleted.
analysis-link-not-copied = The browser would not copy the link: { $link }
analysis-newer = The saved analyses are from a newer version and were left untouched. This one will not be saved.

analysis-damaged = The saved analyses are damaged at line { $line }, and were set aside.

## Causes. Each follows a colon, and has no full stop.

cause-goal = the goal “{ $found }” is not a tile from 4 up, such as 256
cause-lock = the lock “{ $found }” is not a tile from 8 up, such as 1024
cause-goal-above-lock = the goal is above the lock, so making it would shift a locked tile
# Leave analyse in English: links spell it so.
cause-analysis-not-alone = “{ $name }” does not go with analyse
