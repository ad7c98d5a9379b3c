//! Going from one game to another.

use game::{Contest, Game, Origin, Position, Session, Size, Status};

use super::{Arrival, Event, Player};
use crate::save::{Departure, Destination, Place, Slot};
use crate::stats::copies::{self, Relation};

impl Player {
    /// Starts again at this size. From a side game it goes to the own game of that size instead, if
    /// one is under way. A race is run again.
    pub fn new_game(&mut self) {
        if !self.catch_up() {
            return;
        }
        if let Some(Contest::Race { tile, flaw }) = self.session().contest() {
            return self.race_again(tile, flaw);
        }
        let (left, size) = (self.session().details, self.session().game.size());
        let (place, own_place) = (self.saves.place(), Place::Own(Slot::Size(size)));
        let is_under_way = |own: Session| own.has_moves() && own.game.board().can_move();
        let is_taken = self.saves.peek(own_place).is_some_and(is_under_way);
        match place {
            Place::Side if is_taken => self.go_to(own_place, Arrival::Resumed),
            _ => self.begin(self.fresh(size)),
        }
        let destination = match place {
            Place::Side => Destination::Side,
            // The daily stays where it is, so a game that was put away is the one to offer back.
            Place::Own(Slot::Daily) if self.take_back_offer().is_none() => Destination::Daily,
            Place::Own(_) => return,
        };
        self.note_departure(Departure::new(left, self.session().details, destination));
    }

    /// Goes to the own game at a size, or starts one.
    pub fn switch_to(&mut self, size: Size) {
        self.catch_up();
        self.go_to(Place::Own(Slot::Size(size)), Arrival::Resumed);
        self.forget_daily_or_side_departure();
    }

    /// Leaves a side game for the own or daily game before it, and the daily for the own game played last.
    pub fn back_to_own_game(&mut self) {
        self.catch_up();
        let place = match self.saves.place() {
            Place::Side => self.own_place,
            Place::Own(Slot::Daily) => self.own_place_played_last(),
            Place::Own(Slot::Size(_)) => return,
        };
        self.go_to(place, Arrival::Resumed);
        self.forget_daily_or_side_departure();
    }

    fn own_place_played_last(&mut self) -> Place {
        let mut latest = (Place::CLASSIC, 0);
        for (place, Session { details, .. }) in self.saves.games_in_progress() {
            if matches!(place, Place::Own(Slot::Size(_))) && details.played_at >= latest.1 {
                latest = (place, details.played_at);
            }
        }
        latest.0
    }

    /// Follows a link to an own game from a seed.
    pub fn start_seed(&mut self, size: Size, seed: u64) {
        self.resume_or_begin(self.session_of(Game::new(size, seed), Origin::Fresh), true);
    }

    /// Starts a side game from a position, unless that has no tile.
    pub fn practise(&mut self, start: Position, seed: Option<u64>) {
        self.catch_up();
        if let Ok(game) = Game::from_position(start, seed.unwrap_or_else(self.random)) {
            self.begin(self.session_of(game, Origin::Practice));
        }
    }

    /// Opens what a file or a paste held.
    pub fn import(&mut self, mut session: Session) {
        (session.details.revision, session.game.contest) = (0, None);
        if session.details.origin != Origin::Imported {
            session.details.id = (self.random)();
        }
        self.catch_up();
        self.begin(session);
    }

    /// A link to a game that is under way resumes it. A link that names no seed fits any.
    pub(super) fn resume_or_begin(&mut self, wanted: Session, names_seed: bool) {
        self.catch_up();
        let place = Place::of(&wanted);
        let is_it = |it: Session| {
            let has_same_terms = match (it.contest(), wanted.contest()) {
                (Some(Contest::Race { .. }), Some(Contest::Race { tile, .. })) => it.goal() == tile,
                (ours, theirs) => ours == theirs,
            };
            has_same_terms
                && it.game.size() == wanted.game.size()
                && (!names_seed || it.game.record().seed == wanted.game.record().seed)
                && it.has_moves()
                && it.status() == Status::Playing
        };
        if !self.saves.peek(place).is_some_and(is_it) {
            self.begin(wanted);
        } else if place == self.saves.place() {
            self.events
                .push(Event::Arrived(Arrival::Stayed, self.snapshot()));
        } else {
            self.go_to(place, Arrival::Resumed);
            self.forget_daily_or_side_departure();
        }
    }

    /// Puts a game on the board and in its place.
    pub(super) fn begin(&mut self, session: Session) {
        let arrival = if session.has_moves() {
            Arrival::Resumed
        } else {
            Arrival::New
        };
        self.displace_with(session);
        self.arrive(arrival);
    }

    /// The game that was in that place goes among the past games, from where it can be taken back.
    pub(super) fn displace_with(&mut self, mut session: Session) {
        let place = Place::of(&session);
        self.remember_own_place(place);
        if let Some(old) = self.saves.peek(place) {
            match copies::relation(&session, &old) {
                Relation::Known => session = old,
                Relation::Newer => {}
                Relation::Apart => {
                    if session.details.id == old.details.id {
                        copies::set_apart(&mut session);
                    }
                    self.put_away(old, &session);
                }
            }
        }
        self.saves.start(session);
    }

    /// Goes to the game in a place. Where there is none, an own game starts or resumes.
    pub(super) fn go_to(&mut self, place: Place, arrival: Arrival) {
        self.remember_own_place(place);
        if self.saves.resume(place) {
            self.move_side_game_out();
            return self.arrive(arrival);
        }
        match place {
            Place::Own(Slot::Size(size)) => {
                self.saves.start(self.fresh(size));
                self.arrive(Arrival::New);
            }
            Place::Own(Slot::Daily) => self.go_to(Place::CLASSIC, arrival),
            Place::Side => self.go_to(self.own_place, arrival),
        }
    }

    /// Makes this the game in progress in its place, unless the one there is worth keeping.
    pub(super) fn put_back(&mut self, session: &Session) -> bool {
        self.catch_up();
        let occupant = self.saves.peek(Place::of(session));
        let is_free = !occupant.is_some_and(|it| it.is_worth_keeping());
        if is_free {
            self.put(session.clone());
        }
        is_free
    }

    /// Saves a game in its place, and shows it only if that place is on the board.
    pub(super) fn put(&mut self, session: Session) {
        let is_on_board = Place::of(&session) == self.saves.place();
        self.saves.put(session);
        if is_on_board {
            self.arrive(Arrival::Resumed);
        }
    }

    /// Takes in best scores that were made elsewhere.
    pub(super) fn merge_bests(&mut self, bests: &[(Size, u64)]) {
        for &(size, score) in bests {
            if score > self.best_at(size) {
                self.assume_tiles_within(score);
            }
        }
        self.saves.merge_bests(bests);
        self.events.push(Event::Amended(self.snapshot()));
    }

    fn remember_own_place(&mut self, next: Place) {
        if next != Place::Side {
            self.own_place = next;
        } else if self.saves.own_place().unwrap_or(Place::CLASSIC) != self.own_place {
            self.saves.note_own_place(self.own_place);
        }
    }

    /// Version 1 saved a side game in the slot of its size, which is the own game's.
    pub(super) fn move_side_game_out(&mut self) {
        let place = self.saves.place();
        if place != Place::of(self.session()) {
            self.displace_with(self.session().clone());
            self.saves.erase(place);
        }
    }

    pub(super) fn fresh(&self, size: Size) -> Session {
        self.session_of(Game::new(size, (self.random)()), Origin::Fresh)
    }

    pub(super) fn session_of(&self, game: Game, origin: Origin) -> Session {
        Session::new(game, origin, (self.random)(), (self.now)())
    }
}
