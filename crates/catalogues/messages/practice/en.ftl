## The page Learn, puzzles and stages. $tile is the number on a tile.

lessons = Lessons
lesson-corner = The corner
lesson-row = The full row
lesson-chain = The chain
lesson-direction = The direction to avoid
lesson-rescue = The rescue
lesson-second-row = The second row
lesson-turn = The snake’s turn
lesson-recovery = The lost corner
# Each ends its lesson.
rule-corner = Keep your largest tile in one corner.
rule-row = Keep the row of that tile full, so that it cannot slide.
rule-chain = Keep large tiles in order, so that one merge leads to the next.
rule-direction = Do not push away from your large tiles, and keep another move open.
rule-rescue = Win a lost corner back early, and look ahead on a full board.
rule-second-row = Run the second row the other way, from the small end of the first.
rule-turn = In the second row, merge toward the end where the snake turns.
rule-recovery = Take an empty corner back at once, and grow a tile that is stuck there.
lesson-done = Lesson done.
missed-positions = Missed positions
positions-due =
    { $count ->
        [one] { $count } position to try today.
       *[other] { $count } positions to try today.
    }
positions-tomorrow =
    { $count ->
        [one] { $count } position comes back tomorrow.
       *[other] { $count } positions come back tomorrow.
    }
practise-now = Practise now
delete-positions = Delete the missed positions
positions-deleted = Missed positions deleted.
restore-positions = Bring them back
# After a backup is restored, and after "Bring them back".
positions-restored = Missed positions restored.
practice-damaged = Damaged records of practice were left out: { $count }.
# Three labels of figures, in about 18 letters. The milestone is a tile.
next-milestone = Next milestone
game-rating = Game rating
puzzle-rating = Puzzle rating
puzzles = Puzzles
daily-puzzle = Puzzle of the day
puzzle-number = Puzzle { $number }
# $moves is the message move-count, such as “3 moves”.
puzzle-make = Make { $tile } in { $moves }, whatever tiles come.
puzzle-keep = Get out alive: keep the { $tile } in its corner for { $moves }, whatever tiles come.
# These three follow a wrong move.
puzzle-out-of-reach = The worst tiles then put { $tile } out of reach.
puzzle-forced-out = The worst tiles then force the { $tile } out of its corner.
puzzle-game-over = The worst tiles then end the game.
puzzle-solved = Solved.
# $rating is like “840 (+20)”.
puzzle-rating-is = Your puzzle rating: { $rating }
# Follows a colon, and has no full stop.
cause-no-such-puzzle = the last puzzle is number { $last }
# A stage is the last 100 moves or so to a tile.
stages = Stages
stage = Stage
# An ending: the large tiles in order, winding from a corner.
stage-snake = Snake
# $name is “Stage”, or the name of an ending such as L3.
stage-title = { $name }: make { $tile }
endings-explained = In the experts’ endings, the marked cells must not move. 442 counts the free cells of each row, and L3 is their shape.
stage-task = Play on to { $tile }. The coach takes back a ruinous move.
stage-task-locked = Make { $tile } without moving the ringed tiles.
stage-passed = Passed.
stage-passed-with-help = Passed, with help.
# How many tries at a stage passed it.
stage-tally = Without help: { $alone } of { $tries }
# By the coach. $direction is Up, Down, Left or Right.
taken-back = { $direction }: taken back.
# “It” is that move.
fault-crowded = It leaves too little room.
insist = Play it anyway
# A setting: the coach takes back ruinous moves in ordinary games.
setting-coach = Coach watches
# In the review of an imported game, which then counts toward the rating.
claim-game = This was my game

## After a first loss, in a message of two short lines with a button.

offer-lessons = Short lessons and puzzles show how to get further.

## An exercise: a lesson, or some positions. The text has room for about 150 letters.

learn-from-mistakes = Learn from your mistakes
your-mistakes = Your mistakes
exercise-place = { $number } of { $total }
# Spoken, as a sentence.
exercise-begins = { $title }.
exercise-closed = Back to your game.
# $direction is Up, Down, Left or Right.
answer-right = { $direction }: correct.
answer-wrong = { $direction }: not quite.
show-the-move = Show the move
exercise-next = Next
back-to-review = Back to the review
exercise-done = Done

## A mistake. "It" is a move that has just been named. $goal is a tile, and $odds, $other and
## $percent are percentages.

# $direction is Up, Down, Left or Right.
ask-mistake = Move { $number } of the game was { $direction }, the red arrow. Find a better one.
make-the-move = Make that move to go on.
try-another-move = Try another move.
same-as-in-game = That was the move in the game. Try another.
worse-by-chance = It leaves a { $odds } chance of making { $goal }, and { $other } was possible.
worse-by-share = It gives up about { $percent } of what the best move is worth.
the-coachs-move = It is the coach’s move too.
nearly-as-good = It is about as good as the coach’s move.
against-the-game = The chance of making { $goal } is { $odds }, against { $other } after the move in the game.
found-at-first-try = You found { $found } of { $total } at the first try.

## What a lesson asks. The large tiles are at the bottom left, and $tile is the number on one that has
## a ring. The board is never mirrored, so left is left in every language.

task-keep-corner = In a corner, your largest tile is out of the way of the small ones. Make a move that leaves the { $tile } where it is.
task-keep-corner-again = This time nothing can move left. Which move still leaves the { $tile } in its corner?
task-merge-in-corner = Merge the two { $tile } tiles so that the result lands in the same corner.
task-fill-row = The bottom row has a gap, so a push to the right would slide the { $tile } out of its corner. Fill the gap.
task-use-full-row = Nothing can move left or down. But the bottom row is full and has no pair, so one move is safe. Which?
task-line-up = Each tile in the bottom row is half the one before, so one more { $tile } would merge them all. Bring the loose { $tile } above its twin.
task-drop-into-row = Now they are in line. Merge the two { $tile } tiles into the bottom row.
task-merge-along-row = That made the next pair. Merge the two { $tile } tiles toward the corner.
task-avoid-up = With your large tiles along the bottom, up is the direction to avoid, even when the { $tile } would stay put. Keep the whole row down.
task-keep-a-move = When nothing can move left, right or down, you have to go up. One move here risks that. Find the safe one.
task-free-corner = A small tile has taken the corner from the { $tile }. The other columns are full, so for once up is safe for your large tiles. Free the corner.
task-return-to-corner = The corner is free. Put the { $tile } back before a new tile takes it.
task-make-room = The board is full. Only one move is sure to leave you another. Picture each result, and the new tile, before you move.
task-hold-second-row = The { $tile } is the next link of your chain, so it belongs above the row’s small end. Keep it there.
task-merge-to-turn = The chain turns at the right edge. Merge the two { $tile } tiles so that the result lands above its twin.
task-feed-corner = A { $tile } is stuck in the corner. If it cannot get out, make it grow.

## What the board shows after a right move.

then-corner-kept = The { $tile } stays in its corner, and the rest of the board is free for merging.
then-merged-in-corner = The new { $tile } is in the corner, so you can go on building beside it.
then-row-filled = The row is full and has no pair, so neither left nor right can move it now.
then-row-held = The full row stayed put, and only the tiles above it moved.
# It always takes four.
then-chain-merged = Four merges, one after another, turned the whole row into one { $tile }.
then-move-kept = Wherever the new tile had landed, you would have a move other than up.
then-back-in-corner = The { $tile } is back in its corner. That takes some luck, so try it while there is still room.
then-room-made = Wherever the new tile had landed, there would be a pair to merge next.
then-second-row-held = The { $tile } stays where it can drop into the chain.
then-above-twin = The new { $tile } is above its twin, so down starts the chain.
then-corner-fed = The corner now holds a { $tile }. The larger it grows, the less it is in the way.

## And after a wrong one.

then-left-corner = The { $tile } left its corner, and a new tile took its place.
then-merged-elsewhere = The new { $tile } landed outside the corner, and a small tile got in.
then-row-open = The row still has its gap, so the { $tile } can still slide out.
then-not-in-line = The two { $tile } tiles are not in line, so the chain cannot start.
then-lifted = The { $tile } left the bottom row, and a new tile slipped in under it.
then-only-up = The new tile filled the last gap in its row. Now you can only go up, which takes your largest tile out of its corner.
then-corner-taken = A small tile is in the corner, and the { $tile } is shut out.
then-game-over = The new tile filled the last cell, and nothing can merge. The game would be over.
then-second-row-left = The { $tile } slid away, and a new tile cut it off from the chain.

## The statistics.

rating-over-time = Rating over time
no-ratings = No game is rated yet. The coach rates your own and daily games of 50 moves or more, played without undo or hints.
rate-games =
    { $count ->
        [one] Rate { $count } game
       *[other] Rate { $count } games
    }
games-rated = Games rated: { $count }.
# Under a rating. $count is at most 10.
mean-of-recent =
    { $count ->
        [one] From { $count } rated game
       *[other] The average of your last { $count } rated games
    }
# Above a chart, in about 35 letters.
dots-are-games = Dots: games. Line: average.
# Spoken. $first and $last are dates, and $from and $to are ratings.
chart-of-ratings = Your average rating went from { $from } on { $first } to { $to } on { $last }
# Under a fault's name.
fault-count =
    { $count ->
        [one] { $count } marked move in your recent games
       *[other] { $count } marked moves in your recent games
    }
# $title is the name of a lesson.
take-lesson = Lesson: { $title }
