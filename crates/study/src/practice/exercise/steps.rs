//! What a step of a lesson consists of. `lessons` has the steps themselves.

use game::board_code;
use game::{Cell, Direction, Position, Size, Spawn};

use super::{Answer, Question};

/// Cells of the 4x4 board, numbered row by row. The text names the tile in the first.
#[derive(Clone, Copy, Debug)]
pub struct Lit(pub(super) &'static [u8]);

/// One position, on a board whose large tiles belong at the bottom left.
#[derive(Debug)]
pub struct Step {
    pub(super) board: &'static str,
    pub task: Task,
    pub lit: Lit,
    /// One for each legal move, the best first.
    pub(super) replies: &'static [Reply],
}

/// What the player is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    KeepCorner,
    KeepCornerWithoutLeft,
    MergeInCorner,
    FillRow,
    UseFullRow,
    LineUp,
    DropIntoRow,
    MergeAlongRow,
    AvoidUp,
    KeepAMove,
    FreeCorner,
    ReturnToCorner,
    MakeRoom,
    HoldSecondRow,
    MergeToTurn,
    FeedCorner,
}

/// What follows a move.
#[derive(Debug)]
pub struct Reply {
    pub(super) direction: Direction,
    pub outcome: Outcome,
    /// The cell of the new 2. After a wrong move, it is where that shows the harm.
    pub(super) spawn: u8,
    /// On the board after the move.
    pub lit: Lit,
}

/// What the board shows after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The next step's position.
    LeadsOn,
    CornerKept,
    MergedInCorner,
    RowFilled,
    RowHeld,
    ChainMerged,
    MoveKept,
    BackInCorner,
    RoomMade,
    SecondRowHeld,
    AboveTwin,
    CornerFed,

    LeftCorner,
    MergedElsewhere,
    RowOpen,
    NotInLine,
    Lifted,
    OnlyUpLeft,
    CornerTaken,
    GameOver,
    SecondRowLeft,
}

impl Step {
    pub fn question(&self) -> Option<Question> {
        let board = board_code::read(self.board, Some(Size::CLASSIC)).ok()?;
        let answer = |reply: &Reply| Answer {
            direction: reply.direction,
            is_right: reply.outcome.is_right(),
            spawn: Spawn {
                cell: cell(reply.spawn),
                four: false,
            },
        };
        Some(Question {
            position: Position { board, score: 0 },
            moves: 0,
            best: self.replies.first()?.direction,
            answers: self.replies.iter().map(answer).collect(),
        })
    }

    pub fn reply(&self, direction: Direction) -> Option<&Reply> {
        self.replies.iter().find(|it| it.direction == direction)
    }
}

impl Outcome {
    pub const fn is_right(self) -> bool {
        matches!(
            self,
            Self::LeadsOn
                | Self::CornerKept
                | Self::MergedInCorner
                | Self::RowFilled
                | Self::RowHeld
                | Self::ChainMerged
                | Self::MoveKept
                | Self::BackInCorner
                | Self::RoomMade
                | Self::SecondRowHeld
                | Self::AboveTwin
                | Self::CornerFed
        )
    }
}

impl Lit {
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.0.iter().copied().map(cell)
    }
}

const fn cell(number: u8) -> Cell {
    let cols = Size::CLASSIC.cols();
    Cell {
        row: number / cols,
        col: number % cols,
    }
}
