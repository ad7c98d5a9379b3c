## The page of practice in the menu.

lessons = Lessons
lesson-corner = The corner
lesson-row = The full row
lesson-chain = The chain
lesson-direction = The direction to avoid
lesson-rescue = The rescue
# Each stands under its lesson's name, and ends that lesson.
rule-corner = Keep your largest tile in one corner.
rule-row = Keep the row of that tile full, so that it cannot slide.
rule-chain = Keep large tiles in order, so that one merge leads to the next.
rule-direction = Do not push away from your large tiles, and keep another move open.
rule-rescue = Win a lost corner back early, and look ahead on a full board.
lesson-done = Lesson done.
missed-positions = Missed positions
no-positions = None. Review a game and choose “Learn from your mistakes”. The positions that you miss there come back on later days, until you solve them.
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

## After a first loss, in a message of two short lines with a button.

offer-lessons = Five short lessons show how to get further.
offer-accept = Start

## An exercise: a lesson, or some positions. The text has room for about 150 letters.

learn-from-mistakes = Learn from your mistakes
your-mistakes = Your mistakes
exercise-place = { $number } of { $total }
# Spoken. $place is the message above.
exercise-begins = { $title }, { $place }.
exercise-closed = Back to your game.
# $direction is Up, Down, Left or Right.
answer-right = { $direction }: correct.
answer-wrong = { $direction }: not quite.
show-the-move = Show the move
exercise-next = Next
next-lesson = Next lesson
back-to-review = Back to the review
exercise-done = Done

## A mistake. "It" is a move that has just been named. $goal is a tile, and $odds, $other and
## $percent are percentages.

ask-mistake = This is move { $number } of the game. Find a better move than the one played.
ask-missed = You missed this position before. Find a good move.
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

## And after a wrong one.

then-left-corner = The { $tile } left its corner, and a new tile took its place.
then-merged-elsewhere = The new { $tile } landed outside the corner, and a small tile got in.
then-row-open = The row still has its gap, so the { $tile } can still slide out.
then-not-in-line = The two { $tile } tiles are not in line, so the chain cannot start.
then-lifted = The { $tile } left the bottom row, and a new tile slipped in under it.
then-only-up = The new tile filled the last gap in its row. Now you can only go up, which takes your largest tile out of its corner.
then-corner-taken = A small tile is in the corner, and the { $tile } is shut out.
then-game-over = The new tile filled the last cell, and nothing can merge. The game would be over.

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
