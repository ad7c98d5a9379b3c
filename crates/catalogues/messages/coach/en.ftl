## Every $tile and $goal is the number on a tile, such as 512. $odds and the like are percentages.
## $turns is 3.

## What a move does wrong. Each follows a sentence that names the move, and "it" is that move.

fault-left-corner = It takes the { $tile } out of its corner, and a new tile can take its place.
fault-forced-out = After it, there is a { $odds } chance that every remaining move takes the { $tile } out of its corner.
fault-opened-row =
    { $line ->
        [column] It opens a gap in the full column that holds the { $tile }.
       *[row] It opens a gap in the full row that holds the { $tile }.
    }
fault-missed-chain = It misses a chain of merges: a new { $tile } could have landed beside another.
fault-buried-tile = It buries the { $tile } among much larger tiles, where it cannot merge.
fault-split-pair = It leaves two { $tile } tiles apart that could have come together.
fault-missed-corner = It misses the chance to put the { $tile } in a corner.
# $most is 2 or more.
fault-less-room =
    { $count ->
        [one] It leaves only { $count } empty cell, and there could have been { $most } (before the new tile).
       *[other] It leaves only { $count } empty cells, and there could have been { $most } (before the new tile).
    }
fault-no-merge = It leaves a crowded board with no two tiles that can merge.
fault-risk = Its chance of losing within { $turns } turns is { $odds }, against { $other } for the better move.

## What the best move does right. "It" is that move.

merit-only-move = It is the only move.
merit-makes-goal = It makes the { $goal }.
merit-left-corner = It keeps the { $tile } in its corner.
merit-forced-out = It helps to leave a next move that keeps the { $tile } in its corner.
merit-opened-row =
    { $line ->
        [column] It keeps the column of the { $tile } full.
       *[row] It keeps the row of the { $tile } full.
    }
merit-missed-chain = It starts a chain of merges: a new { $tile } lands beside another.
merit-buried-tile = It keeps the { $tile } from being buried among larger tiles.
merit-split-pair = It gets two { $tile } tiles together.
merit-missed-corner = It puts the { $tile } in a corner.
merit-no-merge = It leaves tiles that can merge on the next move.
merit-risk = It is safer: its chance of losing within { $turns } turns is { $odds }, not { $other }.
merit-all-alike = The moves are about equally good here.
merit-chance = It gives the best chance of making { $goal }: { $odds }.
merit-points = It is expected to score the most.
merit-safest = No move is safer.

## Hints.

# Beside an arrow, in about 9 letters, on a size where only risks are known.
move-safe = safe
# Spoken.
hint-chance = After it, the chance of making { $goal } is { $odds }.
# Under a hint, before its reason. $direction is Up, Down, Left or Right.
hint-because = { $direction }: { $reason }

## The review. $direction is Up, Down, Left or Right.

better-by-points = { $direction } was better: the move played gave up about { $percent } of the points still to come.
# $games is 10 or 100, and $played is a direction too.
better-in-games = You would make { $goal } in about { $more } of { $games } games after { $direction }, and { $fewer } after { $played }.
better-by-risk = { $direction } was safer.
# A rating is from 0 to 100. In about 20 letters.
rating = Rating { $rating }
# Stands for the rating on a size where only risks are known.
safety = Safety { $rating }
# How well a game was played. Each stands under the rating, from worst to best.
level-beginner = Beginner
level-casual = Casual
level-steady = Steady
level-strong = Strong
level-expert = Expert
rating-few-moves = Too few moves to tell
rating-risk-only = Only risks are judged on this size
turning-points = Turning points
move-number = Move { $number }
# A button that goes to the next inaccuracy, mistake or blunder.
next-mark = Next marked move
review-details = Details
# A button, shown on the last board of a lost game.
try-from-move = Try again from move { $number }
# The caption of the graph.
graph-of-goal = Chance of making { $goal }
graph-of-goals = Chance of making each tile in turn
chance-here = Here the chance of making { $goal } is { $odds }.
review-lost = No move is left. The costliest turning point was move { $number }.
review-no-turning-point = No single move turned this game.
# Follows that sentence, and "it" is the game. $fault is the name of a fault.
review-worn-down = What wore it down: { $fault }.
fair-gamble = Move { $number } ran a { $odds } risk, which was worth taking, and lost.
luck-kind = The new tiles fell kindly in this game.
luck-even = Luck was neither kind nor unkind.
luck-unkind = The new tiles fell unkindly in this game.
habit-title = One habit to practise
habit-left-corner = Keep your largest tile in one corner, and avoid any move that pulls it out.
habit-forced-out = Before you move, check that a move which holds your corner will be left afterwards.
habit-opened-row = Keep the row of your largest tile full, so that it cannot slide.
habit-missed-chain = Look for a merge whose result can merge again, and take it first.
habit-buried-tile = Keep small tiles away from large ones, on the open side of the board.
habit-split-pair = When two large tiles are equal, bring them together before anything else.
habit-missed-corner = When your largest tile is out of its corner, take the first chance to put it in one.
habit-less-room = On a crowded board, choose the move that frees the most cells.
habit-no-merge = On a crowded board, choose a move that leaves a merge for the next one.
habit-risk = When the board is nearly full, picture each new tile before you move.
# For a strong player. The main row holds the largest tile.
habit-strong-corner = Before a merge opens your main row, plan the two moves that will fill it again.
habit-strong-order = Keep the second row in order too, so that its largest tile ends beside the end of the first.
habit-strong-room = In a tight spot, count the new tiles that each move survives, two moves ahead.
habit-none = The coach found no fault to work on. Keep playing this way.

## Each fault in a few words, as a heading and after "What wore it down:".

name-left-corner = Leaving the corner
name-forced-out = Being forced out of the corner
name-opened-row = Opening the full row
name-missed-chain = Missing a chain of merges
name-buried-tile = Burying a small tile
name-split-pair = Leaving large pairs apart
name-missed-corner = Not returning to a corner
name-less-room = Crowding the board
name-no-merge = Leaving nothing to merge
name-risk = Taking a needless risk

## What the figures mean.

method-chance = The chance is your own: that of simulated players of your level, which is taken from your recent games or else from this one. It is an estimate. Chances of losing within a few turns are exact.
method-marks = A move that gives up 10% of what the best one is worth is an inaccuracy, 20% a mistake and 40% a blunder. Turning points are the costliest of these, confirmed by playing both moves out.
method-rating = The rating compares the harm that your moves did with the harm that random moves would have done in the same positions. In a finished 4×4 game the score has an equal say. Random play gets about 0.
method-other-sizes = Chances are known on 4x4 and on boards that fit inside it. On any other, only a needless risk of losing is marked.
