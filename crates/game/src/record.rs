use super::{Board, Direction, Size, Spawn};

/// The longest game that is read from outside. The longest real ones pass 40,000 moves.
pub const MAX_MOVES: usize = 1_000_000;

/// How long a move took: exact to 16 s, in steps of 64 ms to about 17 minutes, and then in seconds to 9 hours.
///
/// All but those long pauses fit in 15 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MoveTime(u16);

impl MoveTime {
    /// For a move that nobody timed.
    pub const UNKNOWN: Self = Self(0x7fff);
    const EXACT: u32 = 0x4000;
    const STEP: u32 = 64;
    const LONGEST_IN_STEPS: u16 = Self::UNKNOWN.0 - 1;
    /// The bit that marks whole seconds.
    const PAUSE: u16 = 0x8000;

    /// The nearest time that is no longer than `millis`.
    pub fn from_millis(millis: u32) -> Self {
        let code = match millis.checked_sub(Self::EXACT) {
            None => millis,
            Some(beyond) => Self::EXACT + beyond / Self::STEP,
        };
        let in_steps = Self(code.min(Self::LONGEST_IN_STEPS.into()) as u16);
        let pause = Self(Self::PAUSE | (millis / 1000).min(Self::UNKNOWN.0.into()) as u16);
        if pause.millis() > in_steps.millis() && in_steps.0 == Self::LONGEST_IN_STEPS {
            pause
        } else {
            in_steps
        }
    }

    /// `None` if unknown.
    pub fn millis(self) -> Option<u32> {
        let code = u32::from(self.0 & !Self::PAUSE);
        (self != Self::UNKNOWN).then(|| match code.checked_sub(Self::EXACT) {
            _ if self.is_pause() => code * 1000,
            None => code,
            Some(steps) => Self::EXACT + steps * Self::STEP,
        })
    }

    /// Whether it is longer than [`bits`](Self::bits) can say.
    pub const fn is_pause(self) -> bool {
        self.0 >= Self::PAUSE
    }

    /// From the low 15 bits of `bits`.
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits & Self::UNKNOWN.0)
    }

    /// The 15 bits that are stored with the move.
    pub const fn bits(self) -> u16 {
        if self.is_pause() {
            Self::LONGEST_IN_STEPS
        } else {
            self.0
        }
    }
}

/// One move as it happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The way the tiles went.
    pub direction: Direction,
    /// The tile that appeared afterwards.
    pub spawn: Spawn,
    /// The time since the move before.
    pub time: MoveTime,
}

/// A board and the score that goes with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The tiles.
    pub board: Board,
    /// The points so far.
    pub score: u64,
}

impl Position {
    /// The two starting tiles of a seed.
    pub fn opening(size: Size, seed: u64) -> Self {
        let mut board = Board::empty(size);
        for number in 0..2 {
            if let Some(spawn) = Spawn::draw(seed, number, &board) {
                board.set(spawn.cell, spawn.rank());
            }
        }
        Self { board, score: 0 }
    }

    /// The position after a recorded move. `number` counts from 1 and only names it in an error.
    pub fn after(&self, played: Move, number: usize) -> Result<Self, ReplayError> {
        let slid = self.board.slide(played.direction);
        let (mut board, points) = slid.ok_or(ReplayError::SlidesNothing(number))?;
        let Spawn { cell, .. } = played.spawn;
        if !board.size().contains(cell) {
            return Err(ReplayError::SpawnOffBoard(number));
        }
        if board.get(cell) != 0 {
            return Err(ReplayError::SpawnOnTile(number));
        }
        board.set(cell, played.spawn.rank());
        let score = self.score.saturating_add(points);
        Ok(Self { board, score })
    }
}

/// The stored facts of a game. It is not known to be legal until a [`Game`](super::Game) has
/// replayed it.
///
/// It names its spawns, so a stored game does not depend on the generator and other programs'
/// games fit.
///
/// ```
/// use game::{Direction, Game, MoveTime, Size};
///
/// let mut game = Game::new(Size::CLASSIC, 42);
/// game.play(Direction::Left, MoveTime::UNKNOWN);
/// let mut record = game.record().clone();
/// assert_eq!(Game::replay(&record)?.board(), game.board());
///
/// // No tile can spawn outside the board.
/// record.moves[0].spawn.cell.row = 4;
/// assert!(Game::replay(&record).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The position before the first move.
    pub start: Position,
    /// Decides the spawns of moves still to be played.
    pub seed: u64,
    /// Every move, in order.
    pub moves: Vec<Move>,
}

/// Why a [`Record`] is not a game. Moves count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    /// The starting board is empty.
    #[error("the board has no tiles")]
    NoTiles,
    /// It is longer than [`MAX_MOVES`].
    #[error("the game has more than 1,000,000 moves")]
    TooLong,
    /// This move changes nothing.
    #[error("move {0} slides nothing")]
    SlidesNothing(usize),
    /// This move's new tile lies outside the board.
    #[error("move {0} puts its new tile off the board")]
    SpawnOffBoard(usize),
    /// This move's new tile lands on another.
    #[error("move {0} puts its new tile on another")]
    SpawnOnTile(usize),
}
