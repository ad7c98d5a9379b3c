//! Changes within one game: moves, undo, redo and help.

use game::{Board, Direction, MAX_MOVES, MoveTime, Session, Status, Turn};

use super::{Event, Kind, Player, Refusal};

impl Player {
    /// Makes a move that took this long. The first move of a game takes no time.
    pub fn play(&mut self, direction: Direction, time: MoveTime) {
        if !self.catch_up() {
            return;
        }
        let cursor = self.session().game.cursor();
        let time = if cursor == 0 {
            MoveTime::from_millis(0)
        } else {
            time
        };
        let contest = self.contest_after_move();
        let play = |session: &mut Session| {
            let turn = session.play(direction, time)?;
            session.game.contest = contest;
            Some(turn)
        };
        let Some(turn) = self.turn(&play) else {
            return self
                .events
                .push(Event::Refused(match self.session().status() {
                    Status::Won if self.session().game.board().can_move() => Refusal::Won,
                    Status::Won | Status::Over => Refusal::Over,
                    Status::Playing if cursor == MAX_MOVES => Refusal::TooLong,
                    Status::Playing => Refusal::Blocked(direction),
                }));
        };
        self.has_watched = true;
        self.events
            .push(Event::Moved(turn.clone(), self.snapshot()));
        self.note_tiles(&turn);
    }

    /// Takes back a move or, straight after New game, the game that was left.
    pub fn undo(&mut self) {
        if !self.catch_up() {
            return;
        }
        if self.undo_takes_game_back() {
            return self.take_back();
        } else if !self.settings().undo {
            return self.events.push(Event::Refused(Refusal::UndoIsOff));
        }
        let event = match self.turn(&Session::undo) {
            Some(turn) => Event::Undid(turn, self.snapshot()),
            None => Event::Refused(Refusal::NothingToUndo),
        };
        self.events.push(event);
    }

    /// The coach takes back all but so many moves, even where undo is turned off.
    pub fn rewind_to(&mut self, moves: usize) {
        while self.catch_up()
            && self.session().game.cursor() > moves
            && let Some(turn) = self.turn(&Session::undo)
        {
            self.events.push(Event::Undid(turn, self.snapshot()));
        }
    }

    /// Plays an undone move again.
    pub fn redo(&mut self) {
        if !self.catch_up() {
            return;
        }
        let event = match self.turn(&Session::redo) {
            Some(turn) => Event::Moved(turn, self.snapshot()),
            None => Event::Refused(Refusal::NothingToRedo),
        };
        self.events.push(event);
    }

    /// Answers the win.
    pub fn keep_going(&mut self) {
        if self.catch_up() && self.session().status() == Status::Won {
            self.amend(|session| session.details.keep_going = true);
        }
    }

    /// Makes the coach's move for this board, always in a copy. Says whether the coach can go on.
    pub fn autoplay(&mut self, board: &Board, direction: Direction) -> bool {
        if !self.is_at(board) || board.slide(direction).is_none() {
            return false;
        }
        if self.kind() != Kind::Autoplay {
            let mut copy = self.session().clone();
            self.note_advice(&copy);
            (copy.details.id, copy.details.autoplayed) = ((self.random)(), true);
            copy.game.contest = None;
            self.displace_with(copy);
        }
        let turn = self.turn(&|session| {
            let turn = session.game.play(direction, MoveTime::UNKNOWN)?;
            session.details.keep_going |= session.has_goal();
            Some(turn)
        });
        let Some(turn) = turn else { return false };
        self.events.push(Event::Autoplayed(turn, self.snapshot()));
        self.session().game.board().can_move()
    }

    pub(super) fn is_at(&mut self, board: &Board) -> bool {
        self.catch_up() && self.session().game.board() == board
    }

    pub(super) fn is_untouched_import(&self) -> bool {
        self.kind() == Kind::Imported && self.session().details.revision == 0
    }

    fn turn(&mut self, act: &dyn Fn(&mut Session) -> Option<Turn>) -> Option<Turn> {
        // An import stays among the past games as it came, and play goes on in a copy.
        let mut copy_id = None;
        if self.is_untouched_import() && self.session().has_moves() {
            self.saves.shelve(self.session().clone());
            copy_id = Some((self.random)());
        }
        let mut turn = None;
        self.saves.change((self.now)(), &mut |session| {
            turn = act(session);
            if let Some(id) = copy_id.filter(|_| turn.is_some()) {
                session.details.id = id;
            }
            turn.is_some()
        });
        self.saves.flush();
        turn
    }

    pub(super) fn amend(&mut self, change: fn(&mut Session)) {
        self.saves.change((self.now)(), &mut |session| {
            change(session);
            true
        });
        self.events.push(Event::Amended(self.snapshot()));
    }
}
