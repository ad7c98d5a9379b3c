### The clock, races, the daily's calendar, and challenges.
### A split is the time at which a large tile was first made. A race is a game against the clock, to
### one tile. A challenge is a game with a friend's tiles and their score to beat.

## The clock. Each $time is like 4:05 or 4:05.3.

setting-clock = Clock
splits = Splits
# Spoken after a split: how it compares with the player's best.
split-ahead = { $time } ahead of your best
split-behind = { $time } behind your best

## Races.

# A button in the menu, and the title of its page.
race = Race
# In about 14 letters, as are the three below, which stand above it.
race-to = Race to { $tile }
race-best = Best { $time }
race-no-best = No record yet
race-unranked = Sets no record
race-rules = The clock starts with your first move and stops at the tile. New game, or R, starts again. A race sets no record after an undo or a hint, if you leave it or hide the page, or if its seed was chosen. Your own game is left as it is.
race-begins = Race to { $tile }. The clock starts with your first move.
race-seeded = This race sets no record: its seed was known beforehand.
race-interrupted = This race sets no record: it was interrupted.
race-helped = This race sets no record: it had an undo or a hint.
# The title of the result.
race-finished = { $tile } in { $time }
race-first-record = Your first record at this tile.
race-new-record = A new record! The last was { $time }.
race-record-stands = Your record is { $time }.
# After an undo of the move that made the tile.
race-first-finish = Only your first finish counts.
race-again = Race again
race-hides-seed = Links and files hold the seed, so they are offered once the race is over.
# Text for others to read.
shared-race = 2048 race on { $size }: { $tile } in { $time }
shared-streak = streak { $count }
tag-race = race to { $tile }
filter-races = Races

## The daily game.

calendar = Calendar
# Above the date, in about 14 letters.
daily-of-today = Daily
daily-of-earlier = Earlier daily
daily-is-late = Daily game of { $date }. It does not count toward the streak.
# On the result, followed by one of the next two.
daily-of = Daily game of { $date }.
# Days in a row.
daily-streak = Streak: { $count }.
daily-at-midnight = The next one comes at midnight.
daily-is-ready = A new daily game is ready.
# A button, in about 12 letters.
play-today = Play today’s
daily-again = Only your first attempt counts. This one is against its score.
# Days in a row.
streak = Streak
longest-streak = Longest
days-played = Played
previous-month = Previous month
next-month = Next month
# Spoken after a day's date.
day-unplayed = not played
day-played-late = played later
calendar-rules = Each day shows the highest tile of your first attempt. Choose a day to play it. A day counts toward the streak if you begin it on that day; days played later are outlined.

## Challenges.

# Above the score, in about 14 letters.
score-to-beat = Score to beat
score-beaten = Beaten
challenge-begins = Can you beat { $score }? You get the same tiles.
challenge-passed = You have passed { $score }!
# The title of the result.
challenge-won = You beat it!
# $points is the difference between the two scores.
challenge-ahead = Ahead by { $points }
challenge-behind = Behind by { $points }
challenge-tied = A tie
# A button that sends the player's own score as a challenge, in about 12 letters.
send-back = Send back
challenge-a-friend = Challenge a friend
tag-challenge = challenge
filter-challenges = Challenges

## Causes, as at the end of the main catalogue. Leave race, beat, seed, board and replay in English
## where they are in quotes: links spell them so.

cause-race-tile = “{ $found }” is not a tile to race to: on { $size }, “race” is a power of two from 8 to { $most }
cause-race-not-alone = “race” does not go with “board”, “replay” or “beat”
cause-beat = the score to beat, “{ $found }”, is not a whole number
cause-beat-without-seed = “beat” needs a “seed”, and does not go with “board”
