use super::{Direction, Game, MoveTime, Turn};

/// How a game came to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    /// Started from two tiles.
    #[default]
    Fresh,
    /// The game of this UTC day, counted from 1970-01-01.
    Daily(u32),
    /// Started from a chosen position, or as a race or a challenge.
    Practice,
    /// Played elsewhere.
    Imported,
}

/// What is known of a game besides its moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Details {
    /// Tells one game from another, across tabs and backups.
    pub id: u64,
    /// Grows with every change. Copies are compared by their moves, and by this only if those agree.
    pub revision: u64,
    /// When it was last played, in milliseconds since 1970.
    pub played_at: u64,
    /// How it came to be.
    pub origin: Origin,
    /// A move was undone or a hint was shown.
    pub assisted: bool,
    /// The coach made a move.
    pub autoplayed: bool,
    /// The win was answered, or the game began with the goal tile.
    pub keep_going: bool,
    /// It raised the best score.
    pub raised_best: bool,
}

impl Details {
    /// Whether the game may set a best score and counts in the statistics. A race does neither, and
    /// has records of its own.
    pub const fn sets_records(&self) -> bool {
        matches!(self.origin, Origin::Fresh | Origin::Daily(_)) && !self.autoplayed
    }
}

/// Whether a game takes moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    /// It does.
    #[default]
    Playing,
    /// The goal tile has just been made, and moves wait for an answer.
    Won,
    /// No move is left.
    Over,
}

impl Status {
    /// `playing`, `won` or `over`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Over => "over",
        }
    }
}

/// A game as a player has it: the unit that is saved, listed and exported.
///
/// ```
/// use game::{Direction, Game, MoveTime, Origin, Session, Size};
///
/// let mut session = Session::new(Game::new(Size::CLASSIC, 42), Origin::Fresh, 1, 0);
/// session.play(Direction::Left, MoveTime::UNKNOWN);
/// assert!(!session.details.assisted);
/// session.undo();
/// assert!(session.details.assisted);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    /// The moves.
    pub game: Game,
    /// Everything else.
    pub details: Details,
}

impl Session {
    /// A game that already holds its goal tile does not win again.
    pub fn new(game: Game, origin: Origin, id: u64, played_at: u64) -> Self {
        let mut session = Self {
            game,
            details: Details {
                id,
                played_at,
                origin,
                ..Details::default()
            },
        };
        session.details.keep_going = session.has_goal();
        session
    }

    /// Whether the board holds the tile that wins.
    pub fn has_goal(&self) -> bool {
        self.game.board().highest() >= self.goal()
    }

    /// A win on the last possible move is `Won` until it is answered, and then `Over`.
    pub fn status(&self) -> Status {
        if !self.details.keep_going && self.has_goal() {
            Status::Won
        } else if self.game.board().can_move() {
            Status::Playing
        } else {
            Status::Over
        }
    }

    /// Whether replacing it would lose something: a move, or a save that was brought from elsewhere.
    pub fn is_worth_keeping(&self) -> bool {
        self.has_moves() || self.details.origin == Origin::Imported
    }

    /// Whether a move was made, even if it has been undone.
    pub fn has_moves(&self) -> bool {
        !self.game.record().moves.is_empty()
    }

    /// Makes a move, unless a win waits for its answer.
    pub fn play(&mut self, direction: Direction, time: MoveTime) -> Option<Turn> {
        if self.status() == Status::Won {
            return None;
        }
        self.game.play(direction, time)
    }

    /// Takes a move back, which makes the game an assisted one.
    pub fn undo(&mut self) -> Option<Turn> {
        if self.game.cursor() > 0 {
            self.assist();
        }
        self.game.undo()
    }

    /// Makes the game an assisted one. What it has reached so far stands as unassisted.
    pub fn assist(&mut self) {
        self.note_help_in_race();
        self.game.note_help(!self.details.assisted);
        self.details.assisted = true;
    }

    /// Plays an undone move again, unless a win waits for its answer.
    pub fn redo(&mut self) -> Option<Turn> {
        if self.status() == Status::Won {
            return None;
        }
        self.game.redo()
    }
}
