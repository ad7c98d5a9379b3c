use game::{Direction, Position};

/// A poor move in a game. It holds its position, so it outlasts the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The position before the move.
    pub position: Position,
    /// The moves that led there.
    pub moves: usize,
    /// The move.
    pub played: Direction,
}

impl Mistake {
    /// `played` was made on `position`, after so many moves.
    pub const fn new(position: Position, moves: usize, played: Direction) -> Self {
        Self {
            position,
            moves,
            played,
        }
    }
}
