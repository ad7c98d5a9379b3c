//! A game is unassisted only while no position that it can go on from has had advice.

use game::{Board, Session, Status};

use super::Player;
use crate::save::{Departure, Place, Slot};

impl Player {
    /// Notes advice on a position, in each game in progress that stands at it. Says whether the game
    /// on the board can take that advice.
    pub fn accept_hint(&mut self, board: &Board) -> bool {
        let is_here = self.is_at(board);
        // Help that is taken while a win waits for its answer serves the moves after it.
        let is_helped =
            |it: &Session| it.game.board() == board && board.can_move() && !it.details.assisted;
        if is_here && is_helped(self.session()) && !self.is_untouched_import() {
            self.amend(Session::assist);
        }
        for place in [Slot::Size(board.size()), Slot::Daily].map(Place::Own) {
            if place != self.saves.place()
                && let Some(copied) = self.saves.peek(place).filter(is_helped)
            {
                self.saves.put(assisted(copied));
            }
        }
        is_here && self.session().status() == Status::Playing
    }

    /// Notes advice on any part of a game, which may be a past one that can still be resumed.
    pub fn note_advice(&mut self, session: &Session) {
        let mut session = session.clone();
        if !session.details.assisted {
            session.game.seek(usize::MAX);
        }
        self.accept_hint(session.game.board());
        let (details, place) = (session.details, Place::of(&session));
        let is_in_progress = self
            .saves
            .peek(place)
            .is_some_and(|it| it.details.id == details.id);
        if is_in_progress
            || details.assisted
            || !details.sets_records()
            || !session.has_moves()
            || !session.game.board().can_move()
        {
            return;
        }
        let session = assisted(session);
        if let Some(it) = self
            .saves
            .departure(place)
            .filter(|it| it.left.0 == details.id)
        {
            let left = (details.id, session.details.revision);
            self.saves.note_departure(place, Departure { left, ..it });
        }
        self.saves.shelve(session);
        self.saves.flush();
    }
}

fn assisted(mut session: Session) -> Session {
    session.assist();
    session.details.revision = session.details.revision.saturating_add(1);
    session
}
