use super::{
    Board, Contest, Direction, MAX_MOVES, Motion, Move, MoveTime, Position, Rank, Record,
    ReplacedMoves, ReplayError, Size, Spawn, TakenBack,
};

/// Moves between checkpoints, and so the most that a seek replays.
const CHECKPOINT_EVERY: usize = 256;

/// All that one move did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The way the tiles went.
    pub direction: Direction,
    /// One for every tile that was on the board, leading tiles first.
    pub motions: Vec<Motion>,
    /// The points scored.
    pub points: u64,
    /// The tile that appeared.
    pub spawn: Spawn,
}

impl Turn {
    pub fn new(before: &Board, played: Move) -> Option<Self> {
        let mut motions = Vec::new();
        let (_, points) = before.slide_with(played.direction, |motion| motions.push(motion))?;
        Some(Self {
            direction: played.direction,
            motions,
            points,
            spawn: played.spawn,
        })
    }

    /// The ranks of the tiles that merges made.
    pub fn merges(&self) -> impl Iterator<Item = Rank> {
        let absorbed = self.motions.iter().filter(|motion| motion.absorbed);
        absorbed.map(|motion| motion.rank + 1)
    }
}

/// A legal [`Record`] and a cursor into it. Moves beyond the cursor are the ones to redo.
///
/// ```
/// use game::{Direction, Game, MoveTime, Size};
///
/// let mut game = Game::new(Size::CLASSIC, 42);
/// let opening = game.position();
/// let turn = game.play(Direction::Left, MoveTime::from_millis(300));
///
/// game.undo();
/// assert_eq!((game.position(), game.record().moves.len()), (opening, 1));
/// assert_eq!(game.redo(), turn);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    record: Record,
    cursor: usize,
    now: Position,
    /// The position after every `CHECKPOINT_EVERY`-th move of the record, the start first.
    checkpoints: Vec<Position>,
    /// `None` until a [`Session`](super::Session) has had an undo or a hint.
    pub taken_back: Option<TakenBack>,
    /// What its [`Session`](super::Session) is played against.
    pub contest: Option<Contest>,
}

impl Game {
    /// A new game with two tiles.
    pub fn new(size: Size, seed: u64) -> Self {
        Self::at(Position::opening(size, seed), seed)
    }

    /// A game that starts from any position with a tile.
    pub fn from_position(start: Position, seed: u64) -> Result<Self, ReplayError> {
        match start.board.highest() {
            0 => Err(ReplayError::NoTiles),
            _ => Ok(Self::at(start, seed)),
        }
    }

    /// Checks every move of a record, and leaves the cursor at its end.
    pub fn replay(record: &Record) -> Result<Self, ReplayError> {
        let mut game = Self::from_position(record.start, record.seed)?;
        game.extend(&record.moves)?;
        Ok(game)
    }

    fn at(start: Position, seed: u64) -> Self {
        Self {
            record: Record {
                start,
                seed,
                moves: Vec::new(),
            },
            cursor: 0,
            now: start,
            checkpoints: vec![start],
            taken_back: None,
            contest: None,
        }
    }

    /// Checks recorded moves and plays them from the cursor: the one way in for moves from outside.
    pub fn extend(&mut self, moves: &[Move]) -> Result<(), ReplayError> {
        if self.cursor + moves.len() > MAX_MOVES {
            return Err(ReplayError::TooLong);
        }
        moves.iter().try_for_each(|&played| self.push(played))
    }

    fn push(&mut self, played: Move) -> Result<(), ReplayError> {
        self.now = self.now.after(played, self.cursor + 1)?;
        self.forget_redo();
        self.record.moves.push(played);
        self.cursor += 1;
        if self.cursor.is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push(self.now);
        }
        Ok(())
    }

    /// Gives a recorded move another time. `None` if there is no such move.
    pub fn retime(&mut self, index: usize, time: MoveTime) -> Option<()> {
        self.record.moves.get_mut(index).map(|it| it.time = time)
    }

    /// Drops the moves beyond the cursor.
    pub fn forget_redo(&mut self) {
        if let Some(taken_back) = &mut self.taken_back
            && self.cursor < self.record.moves.len()
        {
            taken_back.add(ReplacedMoves {
                shared: self.cursor,
                moves: self.record.moves[self.cursor..].to_vec(),
            });
        }
        self.record.moves.truncate(self.cursor);
        self.checkpoints
            .truncate(self.cursor / CHECKPOINT_EVERY + 1);
    }

    /// Makes a move. `None`, and no change, if nothing can go that way or the record is full.
    ///
    /// Repeating an undone move is a redo, so its spawn is the recorded one even in an imported game.
    pub fn play(&mut self, direction: Direction, time: MoveTime) -> Option<Turn> {
        let next = self.record.moves.get(self.cursor);
        if next.is_some_and(|next| next.direction == direction) {
            return self.redo();
        }
        let (slid, _) = self.now.board.slide(direction)?;
        let played = Move {
            direction,
            spawn: Spawn::after_move(self.record.seed, self.cursor, &slid)?,
            time,
        };
        let turn = Turn::new(&self.now.board, played)?;
        self.extend(&[played]).ok()?;
        Some(turn)
    }

    /// Steps back, and returns the turn that was taken back.
    pub fn undo(&mut self) -> Option<Turn> {
        self.seek(self.cursor.checked_sub(1)?);
        Turn::new(&self.now.board, self.record.moves[self.cursor])
    }

    /// Plays the next recorded move again.
    pub fn redo(&mut self) -> Option<Turn> {
        let turn = Turn::new(&self.now.board, *self.record.moves.get(self.cursor)?)?;
        self.seek(self.cursor + 1);
        Some(turn)
    }

    /// Puts the cursor after that many moves, or at the end if there are fewer.
    pub fn seek(&mut self, moves: usize) {
        let target = moves.min(self.record.moves.len());
        let checkpoint = target / CHECKPOINT_EVERY;
        if !(checkpoint * CHECKPOINT_EVERY..=target).contains(&self.cursor) {
            self.cursor = checkpoint * CHECKPOINT_EVERY;
            self.now = self.checkpoints[checkpoint];
        }
        while self.cursor < target {
            self.now = self.step(&self.now, self.cursor);
            self.cursor += 1;
        }
    }

    /// The start, then the position after each move of the whole record.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let mut indices = 0..self.record.moves.len();
        std::iter::successors(Some(self.record.start), move |before| {
            indices.next().map(|index| self.step(before, index))
        })
    }

    fn step(&self, before: &Position, index: usize) -> Position {
        match before.after(self.record.moves[index], index + 1) {
            Ok(after) => after,
            Err(_) => unreachable!("every move was checked when it was recorded"),
        }
    }

    /// The whole record, moves to redo included.
    pub const fn record(&self) -> &Record {
        &self.record
    }

    /// The moves up to the cursor.
    pub fn played(&self) -> &[Move] {
        &self.record.moves[..self.cursor]
    }

    /// How many moves led to the current position.
    pub const fn cursor(&self) -> usize {
        self.cursor
    }

    /// The position at the cursor.
    pub const fn position(&self) -> Position {
        self.now
    }

    /// The board at the cursor.
    pub const fn board(&self) -> &Board {
        &self.now.board
    }

    /// The score at the cursor.
    pub const fn score(&self) -> u64 {
        self.now.score
    }

    /// The size of the board.
    pub const fn size(&self) -> Size {
        self.now.board.size()
    }
}
