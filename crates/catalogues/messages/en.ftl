### For the page's scripts, which find these by their order.

# ltr or rtl. Not shown.
language-direction = ltr
# The language's name for itself.
language-name = English
fault-title = The game cannot run
fault-reload = Reload
fault-from-file = Browsers do not run this game from a file. Serve its folder instead, for example with “python3 -m http.server”, and open the address that prints.
fault-no-wasm = This game needs WebAssembly, which is turned off or missing in this browser. Turn it on or update the browser, then reload.
fault-not-downloaded = The game could not be downloaded. Check the connection, then reload.
fault-panic = The game ran into a fault and has stopped. Your saved game is safe: reload to go on.

### First screen. These are downloaded before the first move, so they should be short.

# The page's scripts find these three by their order too.
fault-sandboxed = The page around this frame blocks part of the game. Its sandbox needs allow-same-origin.
title = 2048
description = 2048 for the browser: offline, accessible, with undo, replays, a 3D board and a coach

## The header. Score and Best have room for about 10 letters.

score = Score
best = Best
# Above the button "Back to my game", in about 22 letters.
kind-practice = Practice: no records
kind-imported = Imported: no records
kind-autoplay = Autoplay: no records
kind-race = Race
kind-challenge = Challenge
# The game of the day.
daily = Daily
back-to-my-game = Back to my game

## Five buttons in a row on a phone, each with room for about 9 letters. Two short words may wrap.

new-game = New game
undo = Undo
redo = Redo
hint = Hint
menu = Menu

## The direction buttons, and the line that a new player sees.

move-up = Move up
move-down = Move down
move-left = Move left
move-right = Move right
tip-swipe = Swipe to slide the tiles. Merge equal numbers to make 2048.
tip-keys = Press the arrow keys to slide the tiles. Merge equal numbers to make 2048.
first-tile = Your first { $tile }!

## Messages, and their buttons.

dismiss = Dismiss
retry = Retry
# Answers a win, also on the result card.
keep-going = Keep going
reload-to-update = Reload
# A button that returns to the game that was left. It is not Undo.
take-back = Take back
game-put-away = Your last game is under My games.
daily-left = This is your own game. The daily is in the menu.
side-game-left = Back to your own game.
played-elsewhere = This game was played on in another tab.
replaced-elsewhere = Another tab has changed the game. The last one is under My games.
storage-blocked = Storage is blocked, so the game cannot be saved. It lasts until this page closes.
storage-full = Storage is full, so the game cannot be saved. Play on: saving resumes when there is room.
save-is-newer = A saved game is from a newer version and was left untouched. Reload online to update.
save-is-damaged = The saved game is damaged and was set aside.
game-too-long = A game holds at most 1,000,000 moves, and this one has them all.
link-refused = That link could not be opened.
downloading = Downloading… { $percent }%
part-not-downloaded = Part of the game could not be downloaded.

## Only spoken by screen readers.

board = Board. Arrow keys move.
board-with-letters = Board. Arrow keys move, B reads the board, 1 to 8 read a row.
# The name of a table.
tiles = Tiles
empty-cell = empty
up = Up
down = Down
left = Left
right = Right
# $direction is one of the four above.
moved = { $direction }.
# $tiles is a list of the tiles that the merges made.
merged = Merged { $tiles }.
new-tile = New { $tile } at row { $row }, column { $column }.
undid =
    { $direction ->
        [up] Undid up.
        [down] Undid down.
        [left] Undid left.
       *[right] Undid right.
    }
nothing-moves =
    { $direction ->
        [up] Nothing moves up.
        [down] Nothing moves down.
        [left] Nothing moves left.
       *[right] Nothing moves right.
    }
nothing-to-undo = Nothing to undo.
nothing-to-redo = Nothing to redo.
undo-is-off = Undo is turned off.
win-waits = You won. Choose Keep going or a new game.
no-move-left = Game over. No move is left.
spoken-new-game = New game.
spoken-keep-going = Keep going. The board takes moves again.
spoken-win = You win! You made { $tile }.
spoken-end = Game over. Score { $score }.
spoken-score = Score { $score }.
spoken-row = Row { $row }: { $cells }.
spoken-cell = Row { $row }, column { $column }: { $tile }.
no-such-row = The last row is row { $rows }.

### More. These are downloaded with the first of the features.

## The result card.

you-win = You win!
game-over = Game over
new-record = A new record!
no-move-after-win = No move is left.
highest-tile = Highest tile
moves = Moves
time = Time
try-again = Try again
# A button: the coach goes through the game.
review = Review
share = Share

## The menu.

back = Back
close = Close
this-game = This game
other-boards = Other boards
no-move-yet = Make a move first.
menu-learn = Learn
menu-my-games = My games
menu-settings = Settings
daily-begins = Daily game of { $date }: the same tiles for everyone.
how-to-play = How to play
replay = Replay
autoplay = Autoplay
past-games = Past games
statistics = Statistics
import-and-backup = Import and backup
language = Language
# In a translation, name that language in place of English.
language-not-downloaded = A language could not be downloaded, so the game is in English.
translated-by-a-model = The translations were written by a language model.

## Settings. Two or three choices stand side by side.

setting-board = Board
setting-theme = Theme
setting-palette = Colours
setting-animation = Animation
setting-buttons = Direction buttons
setting-swipe = Swipe area
# Whether keys such as W, A, S and D do anything.
setting-letters = Letter keys
setting-sound = Sound
setting-vibration = Vibration
choice-flat = Flat
choice-blocks = 3D
choice-system = System
choice-light = Light
choice-dark = Dark
choice-warm = Warm
choice-classic = Classic
choice-colour-blind = Colour-blind
choice-black = Black
choice-off = Off
choice-on = On
choice-auto = Auto
choice-fast = Fast
choice-normal = Normal
choice-board = Board
choice-screen = Whole screen

## How to play.

help-example = Two tiles of 2 slide together and merge into a 4, and a new 2 appears.
help-push-by-keys = Press an arrow key or swipe to push all the tiles.
help-push-by-swipes = Swipe to push all the tiles.
help-rules = Two with the same number merge into one, and a new tile appears. Make { $goal } to win, then keep going. The game ends when nothing can move.
help-saving = The game is saved after every move.
help-keys = Keys
key-column-action = To do this
key-column-keys = Press
key-move = Move
keys-move = Arrows, WASD or HJKL
keys-undo = U, Backspace, Ctrl+Z or ⌘Z
keys-redo = Ctrl+Y, Ctrl+Shift+Z or ⇧⌘Z
key-restart = New game, once this one is over
keys-restart = R
key-hint = Ask the coach
keys-hint = C
key-read-board = Hear the board
keys-read-board = B
key-read-row = Hear a row
keys-read-row = 1 to 8
key-step = Step through a replay
keys-step = Left and right arrows
key-close = Close a dialog or replay
keys-close = Escape
key-help = This page
keys-help = ?
help-screen-reader = With a screen reader
help-screen-reader-text = Put the focus on the board and the keys go to the game. Each move is spoken, and the table named Tiles can be read cell by cell. To play from browse mode, turn on the direction buttons in the menu.
help-credit = After Gabriele Cirulli’s 2048. Nothing that you do here leaves this device.

## Past games.

looking = Looking…
no-games = No games yet. Every game that you play is kept here.
games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
move-count =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
# $time is like 4:05.
moves-in =
    { $count ->
        [one] { $count } move in { $time }
       *[other] { $count } moves in { $time }
    }
size = Size
kind = Kind
sort-by = Sort by
all-sizes = All sizes
all-kinds = All kinds
filter-own = My own
filter-practice = Practice
filter-imported = Imported
newest-first = By date
highest-first = By score
tag-current = current
tag-won = won
tag-daily = daily
tag-practice = practice
tag-imported = imported
tag-autoplayed = autoplayed
# It had an undo or a hint.
tag-assisted = assisted
resume = Resume
watch = Watch
delete = Delete
show-more = Show more
games-deleted =
    { $count ->
        [1] Game deleted.
        [one] { $count } game deleted.
       *[other] { $count } games deleted.
    }
restore-deleted = Restore deleted game
game-restored = Game restored.
# Each $cause is one of the clauses at the end of this file.
not-done = That did not work: { $cause }.
game-not-opened = That game could not be opened: { $cause }.
games-missing = Older games are missing: { $cause }.

## Statistics.

no-games-at-size = No games at this size yet.
games-played = Games
win-rate = Win rate
best-score = Best score
reset-best = Reset best score
best-was-reset = Best score reset.
best-from-elsewhere = Your best score, { $score }, is from a game that was deleted or played elsewhere.
scores-over-time = Scores over time
small-dots = Small dots are assisted
chart-of-scores =
    { $count ->
        [one] The score of { $count } game from { $first } to { $last }, up to { $top }
       *[other] The scores of { $count } games from { $first } to { $last }, up to { $top }
    }
unassisted-records = Unassisted records
assisted-records = Assisted records
record-score = Best score: { $score }
column-tile = Tile
column-fastest = Fastest
column-fewest = Fewest moves
statistics-rules = Races, challenges, and practice, imported and autoplayed games are not counted. The win rate is of the games that were won or lost. What you reached before a game’s first undo or hint stands as unassisted.

## Sharing.

share-picture = Share picture
save-picture = Save picture
send-result = Send the result
links-and-files = Links and files
# Text for others to read: a title, then a list of the facts below.
shared-game = 2048 on { $size }
shared-daily = 2048 daily { $date }
shared-score = Score { $score }
shared-tile = highest tile { $tile }
shared-autoplayed = with moves by the coach
shared-assisted = with undo or hints
link-to-position = Link to this position
# Hands out a line of HTML.
position-for-page = This position for a web page
# In a frame on another site's page.
click-to-play = Click to play
not-saved-here = Not saved
open-full-game = Open the full game
link-to-move = Link to this move
link-to-replay = Link to the whole replay
too-long-for-link = This game is too long for a link. Save it as a file.
copied = Copied.
not-copied = The browser would not copy it. Copy it from the box.
what-was-copied = What was copied
game-file = Game file (.txt)
verse-file = 2048verse replay (.vrs)
file-saved = Saved as { $name }.
# The page cannot know whether a download worked.
file-sent = Look for { $name } in your downloads.
file-not-saved = The browser would not save the file.

## Import and backup.

import = Import
import-what = A board as numbers or as a code, a link, a backup, or a game from here, the original 2048, 2048verse, 2048-next, andstatus or GNOME. You can also drop or paste it on the board. Several files go to Past games.
choose-files = Choose a file
text-to-import = Text to import
paste-here = Or paste text here
import-text = Import text
paste-first = Paste something into the box first.
backup = Backup
backup-why = A backup holds everything. Importing it adds to what is here. Browsers can erase a site’s data, Safari after a week away.
browser-may-erase = This browser may erase your games if you stay away.
home-screen-is-empty = On the Home Screen the app starts empty, until you import a backup.
save-backup = Save a backup
gathering = Gathering your games…
backup-lacks-games = The backup lacks older games: { $cause }.
reading = Reading… { $percent }
reading-file = Reading file { $number } of { $total }…
restoring = Restoring… { $percent }
refused =
    { $source ->
        [file] That file could not be opened: { $cause }.
        [link] That link could not be opened: { $cause }.
       *[text] That text could not be opened: { $cause }.
    }
no-such-language = That link could not be opened: the game has no language “{ $tag }”.
save-damaged-by = The saved game is damaged and was set aside: { $cause }.
opened-game-file = Opened a game file.
opened-seed = Started a game from its seed.
# In a board code each tile is one character: 1 is 2, 2 is 4, 3 is 8.
opened-board-code = Opened a position from a board code.
opened-tile-values = Opened a position from tile values.
opened-replay-link = Opened a replay link.
opened-verse = Opened a 2048verse replay.
opened-next = Opened a 2048-next replay.
opened-andstatus = Opened an andstatus game.
opened-gnome = Opened a GNOME 2048 save.
opened-original = Opened a save of the original game.
read-as-values = Read as tile values
read-as-code = Read as a code
imported-moves =
    { $count ->
        [one] Imported { $count } move.
       *[other] Imported { $count } moves.
    }
imported-best = Its best score, { $score }, came with it.
imported-only-best = The original game had no game under way. Its best score, { $score }, was taken.
restored =
    { $count ->
        [one] Restored { $count } game.
       *[other] Restored { $count } games.
    }
restored-some =
    { $count ->
        [one] Restored { $count } game; { $known } already here.
       *[other] Restored { $count } games; { $known } already here.
    }
damaged-game = Game { $number } of the backup was left out: { $cause }.
more-damaged-games = Other games left out: { $count }.
backup-incomplete = Part of the backup is missing or damaged.
game-held-back = Your game in progress stays; the backup’s is under My games.
settings-kept = The settings here were kept.
analyses-restored = Analyses restored: { $count }.
restore-stopped = The restore stopped early: { $cause }.
games-added =
    { $count ->
        [one] Added { $count } game.
       *[other] Added { $count } games.
    }
games-known = Already here: { $count }.
file-refused = “{ $name }” was left out: { $cause }.
more-files-refused = Other files left out: { $count }.

## Replays.

play = Play
pause = Pause
step-back = Step back
step-forward = Step forward
speed = Speed
as-played = As played
# Moves a second, in about 12 letters.
moves-a-second = { $count } a second
share-replay = Share this replay
close-replay = Close replay
position-in-game = Position in the game
replay-place =
    { $total ->
        [one] { $shown } of { $total } move
       *[other] { $shown } of { $total } moves
    }
play-from-here = Play from here
replay-opened =
    { $count ->
        [one] Replay of { $count } move. Left and right step through it, and Escape closes it.
       *[other] Replay of { $count } moves. Left and right step through it, and Escape closes it.
    }
replay-closed = Replay closed. Back to your game.
replay-start = That is the start of the game.
replay-end = That is the end of the game.
# Spoken after a step back.
before-move =
    { $direction ->
        [up] Before up.
        [down] Before down.
        [left] Before left.
       *[right] Before right.
    }

## Autoplay and the 3D board.

coach-playing = Coach playing
counts-as-hint = Advice on a game that can go on counts as a hint.
stop = Stop
speed-slow = Slow
speed-steady = Steady
speed-fast = Fast
speed-flat-out = Flat out
autoplay-started = The coach is playing a copy. Any key stops it.
autoplay-stopped = Autoplay stopped.
coach-not-downloaded = The coach is not available: it could not be downloaded.
coach-data-damaged = The coach is not available: its data is damaged.
coach-stopped = The coach is not available: it stopped unexpectedly.
blocks-not-downloaded = The flat board stands in for the 3D one, which could not be downloaded.
blocks-need-webgl = The flat board stands in for the 3D one, which needs WebGL2.
blocks-lost = The flat board stands in for the 3D one, since the browser took its graphics away.

## Hints. Each grade stands beside an arrow, in about 9 letters, and is also the $grade below.

move-best = best
move-as-good = as good
move-weaker = weaker
move-bad = bad
move-very-bad = very bad
move-blocked = blocked
move-risk = { $odds } risk
odds-under = under { $percent }
odds-over = over { $percent }
hint-is =
    { $direction ->
        [up] Hint: up.
        [down] Hint: down.
        [left] Hint: left.
       *[right] Hint: right.
    }
# $direction is Up, Down, Left or Right.
hint-other-move = { $direction } is { $grade }.
# $turns is 3.
hint-risk = Its chance of losing within { $turns } turns is { $odds }.

## The review. From least to most serious: inaccuracy, mistake, blunder.

reviewing = Reviewing
cancel = Cancel
try-from-here = Try again from here
inaccuracies =
    { $count ->
        [one] { $count } inaccuracy
       *[other] { $count } inaccuracies
    }
mistakes =
    { $count ->
        [one] { $count } mistake
       *[other] { $count } mistakes
    }
blunders =
    { $count ->
        [one] { $count } blunder
       *[other] { $count } blunders
    }
# These four are the $direction of graded-move.
move-up-was = up
move-down-was = down
move-left-was = left
move-right-was = right
graded-move =
    { $fault ->
        [blunder] Move { $number }: { $direction } was a blunder.
        [mistake] Move { $number }: { $direction } was a mistake.
       *[inaccuracy] Move { $number }: { $direction } was an inaccuracy.
    }
# Spoken. $figures is a list of the rating and the counts.
review-done = Review: { $figures }.
review-unplayed = There is no move to review.
review-faultless = The coach has no complaint.

## Causes. Each follows a colon, and has no full stop. "It" is a file, a text, a link or a saved game.

cause-too-large = it is larger than 100 MB
cause-too-much-text = it is larger than 512 KB, and no game or backup begins in its first 64 KB
cause-word-or-moves = “{ $found }” at its end could be a word or moves. Remove it, or the gap before it
cause-empty = it is empty
cause-unrecognised = it is not a replay, a saved game, a board, a link or a backup
cause-unreadable-file = the browser could not read it
cause-only-position = it is a position with no moves, so open it by itself
cause-rich-text = it is rich text (RTF); save it as plain text
cause-image = it is an image
cause-archive = it is an archive; unpack it first
cause-document = it is a PDF or an office document
cause-recording = it is a video or a sound
cause-web-page = it is a web page
cause-link-without-game = the link holds no board, seed or replay
cause-several-games = it holds more than one game
cause-best-score-only = it holds a best score and no game
cause-newer = it is from a newer version (format { $version })
cause-other-rules = it was played under other rules (“{ $name }”)
cause-cut-short = it is cut short
cause-altered = it was altered after it was copied
cause-inconsistent = its moves do not lead to its board and score
cause-missing-part = a part of its moves is missing
cause-damaged-header = its header is damaged
cause-damaged-start = its starting tiles are missing or damaged
cause-damaged-move = move { $number } cannot be read
cause-damaged-field = its “{ $name }” cannot be read
cause-damaged-cell = the tile in row { $row }, column { $column } cannot be read
cause-damaged-character = it is damaged at character { $number }
cause-damaged-text = it is damaged at line { $line }, column { $column }
cause-no-tiles = the board has no tiles
cause-too-long = the game has more than 1,000,000 moves
cause-slides-nothing = move { $number } slides nothing
cause-spawn-off-board = move { $number } puts its new tile off the board
cause-spawn-on-tile = move { $number } puts its new tile on another
cause-not-a-tile = “{ $found }” is not a tile
cause-uneven-row = row { $row } is not as long as the first
cause-cell-count =
    { $cells ->
        [one] the board has { $cells } cell, which fits no size
       *[other] the board has { $cells } cells, which fit no size
    }
cause-not-square =
    { $cells ->
        [one] the board code has { $cells } cell, which is no square, and no size is given
       *[other] the board code has { $cells } cells, which is no square, and no size is given
    }
cause-wrong-length =
    { $cells ->
        [one] the board code has { $cells } cell, but { $size } has { $area }
       *[other] the board code has { $cells } cells, but { $size } has { $area }
    }
cause-size = “{ $found }” is not a size: a size is rows x columns, from 2x2 to 8x8
cause-seed = the seed “{ $found }” is not a whole number from 0 to { $most }
# Leave 3d, flat and the nine names below in English: links spell them so.
cause-view = the view “{ $found }” is neither 3d nor flat
cause-unknown-parameter = “{ $name }” is not seed, board, size, replay, race, beat, analyse, view or lang
cause-repeated-parameter = “{ $name }” is given twice
cause-replay-not-alone = a replay has its own seed, board and size
cause-no-database = the browser gives no access to its database
cause-database-full = the browser's database is full or refused the change
cause-unreadable-games =
    { $count ->
        [one] { $count } game is damaged, or from a newer version
       *[other] { $count } games are damaged, or from a newer version
    }
cause-no-longer-stored = it is no longer stored
