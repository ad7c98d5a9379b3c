use std::ops::RangeInclusive;

use game::{Contest, Details, Game, Move, Rank, Session, Size};

/// The tiles whose first making is noted: from 512 to 2,097,152, the largest that
/// [`MAX_MOVES`](game::MAX_MOVES) can build from two tiles.
pub const MILESTONE_RANKS: RangeInclusive<Rank> = 9..=21;

pub(super) type Milestones =
    [Option<Milestone>; (*MILESTONE_RANKS.end() - *MILESTONE_RANKS.start() + 1) as usize];

/// The time that some moves took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayTime {
    /// The sum of the times that are known.
    pub millis: u32,
    /// Whether that is all of it. If not, the moves took at least so long.
    pub is_complete: bool,
}

impl PlayTime {
    const ZERO: Self = Self {
        millis: 0,
        is_complete: true,
    };

    /// The milliseconds, if they are all known.
    pub fn exact(self) -> Option<u32> {
        self.is_complete.then_some(self.millis)
    }

    fn plus(self, played: &Move) -> Self {
        let millis = played.time.millis();
        let sum = millis.and_then(|millis| self.millis.checked_add(millis));
        Self {
            millis: sum.unwrap_or(self.millis),
            is_complete: self.is_complete && sum.is_some(),
        }
    }
}

/// When a game first made a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Milestone {
    /// The moves up to and with the one that made it.
    pub moves: u32,
    /// The time that they took.
    pub time: PlayTime,
}

/// What an assisted game reached, whatever was undone afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Reached {
    pub peak_score: u64,
    pub peak_tile: Rank,
    /// The score at the first undo or hint.
    pub unaided_score: u64,
    /// The largest tile then, or 0 if no move had been made.
    pub unaided_tile: Rank,
    /// Whether an undo has taken back its end.
    pub was_over: bool,
}

/// What lists and statistics need of a game, as it stands at its cursor.
///
/// Its [`Display`](std::fmt::Display) and [`FromStr`](std::str::FromStr) are a versioned form for
/// storage.
///
/// ```
/// use game::{Direction, Game, MoveTime, Origin, Session, Size};
/// use records::stats::Summary;
///
/// let mut session = Session::new(Game::new(Size::CLASSIC, 42), Origin::Fresh, 1, 0);
/// session.play(Direction::Left, MoveTime::UNKNOWN);
/// let summary = Summary::of(&session);
/// assert_eq!(summary.moves, 1);
/// assert_eq!(summary.to_string().parse::<Summary>()?, summary);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    /// The session's own.
    pub details: Details,
    /// The size of the board.
    pub size: Size,
    /// The score.
    pub score: u64,
    /// The moves made.
    pub moves: u32,
    /// The rank of the largest tile.
    pub highest: Rank,
    /// Whether the board holds its goal tile.
    pub won: bool,
    /// Whether no move is left.
    pub over: bool,
    /// The time that the moves took.
    pub time: PlayTime,
    pub(super) milestones: Milestones,
    pub(super) reached: Option<Reached>,
    pub(super) contest: Option<Contest>,
    /// When a race first made its tile.
    pub(super) finish: Option<Milestone>,
}

impl Summary {
    /// Replays only a few stretches of the game, however long it is.
    pub fn of(session: &Session) -> Self {
        let Session { game, details } = session;
        let mut summary = Self::at_cursor(game, *details);
        if let (Some(taken_back), Some(unaided)) = (&game.taken_back, game.unaided())
            && session.has_moves()
        {
            summary.add_undone(game);
            summary.add_unaided(&Self::at_cursor(&unaided, *details));
            if let Some(reached) = &mut summary.reached {
                reached.peak_score = reached.peak_score.max(taken_back.peak_score);
                reached.peak_tile = reached.peak_tile.max(taken_back.peak_tile);
                reached.was_over |= taken_back.was_over;
            }
        }
        summary
    }

    fn at_cursor(game: &Game, details: Details) -> Self {
        let highest = game.board().highest();
        let mut milestones = Milestones::default();
        for (rank, milestone) in milestones_of(game, MILESTONE_RANKS) {
            milestones[usize::from(rank - MILESTONE_RANKS.start())] = Some(milestone);
        }
        let finish = match game.contest {
            Some(Contest::Race { tile, .. }) => milestones_of(game, tile..=tile).pop(),
            _ => None,
        };
        Self {
            details,
            size: game.size(),
            score: game.score(),
            moves: game.cursor() as u32,
            highest,
            won: highest >= game.size().goal(),
            over: !game.board().can_move(),
            time: Clock::new(game.played()).run_to(game.cursor()),
            milestones,
            reached: None,
            contest: game.contest,
            finish: finish.map(|(_, milestone)| milestone),
        }
    }

    /// A tile that was made counts even if it was undone. Of several makings the quickest stands.
    fn add_undone(&mut self, game: &Game) {
        game.visit_lines(&mut |line, shared| {
            // Most lines branch off after their largest tile was made.
            let made_in = |rank: Rank| {
                self.milestones
                    .get(usize::from(rank.checked_sub(*MILESTONE_RANKS.start())?))
                    .copied()
            };
            if made_in(line.board().highest())
                .is_none_or(|known| known.is_some_and(|it| it.moves as usize <= shared))
            {
                return;
            }
            for (rank, made) in milestones_of(line, MILESTONE_RANKS) {
                let ours = &mut self.milestones[usize::from(rank - MILESTONE_RANKS.start())];
                if ours.is_none_or(|it| made.moves < it.moves) {
                    *ours = Some(made);
                }
            }
        });
    }

    /// Takes in the same game as it stood before its first undo or hint.
    pub(super) fn add_unaided(&mut self, unaided: &Self) {
        self.reached = Some(Reached {
            peak_score: self.peak_score().max(unaided.score),
            peak_tile: self.peak_tile().max(unaided.highest),
            unaided_score: unaided.score,
            unaided_tile: if unaided.moves > 0 {
                unaided.highest
            } else {
                0
            },
            was_over: unaided.over,
        });
        for (ours, first) in self.milestones.iter_mut().zip(unaided.milestones) {
            *ours = first.or(*ours);
        }
        self.finish = unaided.finish.or(self.finish);
    }

    /// What the game is played against, if anything.
    pub const fn contest(&self) -> Option<Contest> {
        self.contest
    }

    /// When a race first made its tile, whether or not it can set a record.
    pub const fn finish(&self) -> Option<Milestone> {
        self.finish
    }

    /// The highest score that the game has had, even if it was undone.
    pub fn peak_score(&self) -> u64 {
        self.reached.map_or(0, |it| it.peak_score).max(self.score)
    }

    /// The largest tile that the game has had, even if it was undone.
    pub fn peak_tile(&self) -> Rank {
        self.reached.map_or(0, |it| it.peak_tile).max(self.highest)
    }

    /// Whether the game has had its goal tile, even if it was undone.
    pub fn has_won(&self) -> bool {
        self.won || self.details.keep_going || self.peak_tile() >= self.size.goal()
    }

    /// Whether it ran out of moves and has not won since. An undo takes no loss back.
    pub(crate) fn has_lost(&self) -> bool {
        !self.has_won() && (self.over || self.reached.is_some_and(|it| it.was_over))
    }

    /// Whether a move was made in it, even if it was undone.
    pub fn was_played(&self) -> bool {
        self.moves > 0 || self.reached.is_some()
    }

    /// Each of the [`MILESTONE_RANKS`] that became the game's largest tile by a move, lowest first.
    pub fn milestones(&self) -> impl Iterator<Item = (Rank, Milestone)> + use<> {
        let all = MILESTONE_RANKS.zip(self.milestones);
        all.filter_map(|(rank, milestone)| Some((rank, milestone?)))
    }
}

/// Each of these tiles that became the largest by a move up to the cursor, lowest first.
pub(super) fn milestones_of(game: &Game, ranks: RangeInclusive<Rank>) -> Vec<(Rank, Milestone)> {
    let made = game.record().start.board.highest() + 1..=game.board().highest();
    let (mut clock, mut copy) = (Clock::new(game.played()), None);
    let milestone = |rank| {
        let copy = copy.get_or_insert_with(|| game.clone());
        let moves = moves_to_make(rank, copy, game.cursor());
        let time = clock.run_to(moves);
        (
            rank,
            Milestone {
                moves: moves as u32,
                time,
            },
        )
    };
    ranks
        .filter(|rank| made.contains(rank))
        .map(milestone)
        .collect()
}

/// A binary search, since the largest tile never shrinks. Its strides are powers of two, so that
/// all the long ones land on checkpoints and replay nothing.
fn moves_to_make(rank: Rank, game: &mut Game, within: usize) -> usize {
    let mut without = 0;
    let mut stride = within.next_power_of_two() / 2;
    while stride > 0 {
        game.seek(without + stride);
        if game.board().highest() < rank {
            without += stride;
        }
        stride /= 2;
    }
    without + 1
}

/// Adds up a game's times in one pass.
struct Clock<'a> {
    moves: &'a [Move],
    counted: usize,
    time: PlayTime,
}

impl<'a> Clock<'a> {
    fn new(moves: &'a [Move]) -> Self {
        // An untimed first move is no gap in the times: it is what started the clock.
        let untimed_first = moves.first().is_some_and(|m| m.time.millis().is_none());
        Self {
            moves,
            counted: untimed_first.into(),
            time: PlayTime::ZERO,
        }
    }

    fn run_to(&mut self, moves: usize) -> PlayTime {
        let stretch = &self.moves[self.counted..moves];
        self.time = stretch.iter().fold(self.time, PlayTime::plus);
        self.counted = moves;
        self.time
    }
}
