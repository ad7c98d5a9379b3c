//! Every change to a player's games, as named operations. It needs no browser.
//!
//! ```
//! use game::{Direction, MoveTime, Position, Size};
//! use records::player::{Kind, Player};
//! use records::save::MemoryStore;
//!
//! let mut player = Player::open(Box::new(MemoryStore::default()), || 0, || 0, || 7);
//! player.start_seed(Size::CLASSIC, 42);
//! player.play(Direction::Left, MoveTime::UNKNOWN);
//! let own = player.session().clone();
//!
//! player.practise(Position::opening(Size::CLASSIC, 1), None);
//! assert_eq!(player.kind(), Kind::Practice);
//! player.back_to_own_game();
//! assert_eq!(player.session(), &own);
//! ```

mod advice;
mod contests;
mod event;
mod firsts;
mod games;
mod kind;
mod moves;
pub mod past;
mod shared;
mod take_back;

use game::frame::Snapshot;
use game::{Game, Moment, Origin, Session, Size};

pub use self::event::{Arrival, Event, Refusal};
pub use self::kind::Kind;
pub use self::shared::SharedPlayer;
pub use self::take_back::Offer;
use crate::save::{Departure, Elsewhere, Place, Saves, Settings, Store, Work};

/// The only writer of a player's games, as one tab sees them.
///
/// Each size has the player's own game and each day its daily; any other is a side game, which never
/// takes their place. Every operation catches up with other tabs first, saves what it changed, and
/// leaves [`Event`]s for whoever draws the board.
pub struct Player {
    saves: Saves,
    now: fn() -> u64,
    zone: fn() -> i16,
    random: fn() -> u64,
    /// Where "Back to my game" leads.
    own_place: Place,
    /// The game that this tab put away last, so that taking it back need not wait for the archive.
    put_away: Option<Session>,
    /// The departure as this tab found it on arriving. A detour that another tab made later is not
    /// this tab's to take back.
    departure_seen: Option<Departure>,
    /// Another tab has gone to another game, which a reload of this one would open.
    is_overtaken: bool,
    /// This tab made the last move, and has shown the game ever since.
    has_watched: bool,
    events: Vec<Event>,
}

impl Player {
    /// Resumes the game played last, or starts one.
    ///
    /// `now` gives milliseconds since 1970, `zone` minutes ahead of UTC, and `random` the seeds and ids of new games.
    pub fn open(
        store: Box<dyn Store>,
        now: fn() -> u64,
        zone: fn() -> i16,
        random: fn() -> u64,
    ) -> Self {
        let stand_in = Session::new(Game::new(Size::CLASSIC, 0), Origin::Fresh, 0, 0);
        let saves = Saves::new(store, stand_in);
        let last_played = saves.last_played().unwrap_or(Place::CLASSIC);
        let mut player = Self {
            own_place: saves.own_place().unwrap_or(Place::CLASSIC),
            saves,
            now,
            zone,
            random,
            put_away: None,
            departure_seen: None,
            is_overtaken: false,
            has_watched: false,
            events: Vec::new(),
        };
        player.go_to(last_played, Arrival::Resumed);
        player.events.clear();
        if player.saves.largest_tile().is_none() {
            player.saves.raise_largest_tile(1);
            player.assume_tiles_within(player.best_at(Size::CLASSIC).max(player.saves.best()));
        }
        player
    }

    /// The game on the board.
    pub fn session(&self) -> &Session {
        self.saves.session()
    }

    /// What kind of game that is.
    pub fn kind(&self) -> Kind {
        Kind::of(&self.session().details).in_contest(self.session().contest())
    }

    /// That game as the page shows it.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot::of(self.session(), self.saves.best())
    }

    /// Now, on the player's calendar.
    pub fn today(&self) -> Moment {
        Moment::new((self.now)(), (self.zone)())
    }

    /// Lowers the best score at a size to that of the game under way there. Gives what it was, which
    /// [`import_best`](past::PastGames::import_best) brings back.
    pub fn reset_best(&mut self, size: Size) -> u64 {
        let before = self.best_at(size);
        self.saves.reset_best(size);
        self.events.push(Event::Amended(self.snapshot()));
        before
    }

    /// Notes how long the next move has taken so far, for a page that may not come back.
    pub fn note_thinking(&mut self, millis: u32) {
        self.saves.note_thinking(millis);
    }

    /// That time, if it is for the position on the board.
    pub fn thinking(&self) -> u32 {
        self.saves.thinking().unwrap_or(0)
    }

    /// The best score at a size.
    pub fn best_at(&self, size: Size) -> u64 {
        self.saves.best_at(size)
    }

    /// Whether every change has reached the store. If not, the store is full.
    pub fn is_saved(&self) -> bool {
        self.saves.is_saved()
    }

    /// Whether games wait for [`PastGames::archive_shelved`](past::PastGames::archive_shelved).
    pub fn has_shelved(&self) -> bool {
        self.saves.has_shelved()
    }

    /// What has happened since this was last asked, in order.
    pub fn take_events(&mut self) -> Vec<Event> {
        for cause in self.saves.take_unreadable() {
            self.events.push(Event::Unreadable(cause));
        }
        std::mem::take(&mut self.events)
    }

    /// The stored settings.
    pub fn settings(&self) -> Settings {
        self.saves.settings().unwrap_or_default()
    }

    /// Stores the settings.
    pub fn set_settings(&mut self, settings: Settings) {
        self.saves.set_settings(settings);
    }

    /// Stores the tag of the language that the player has chosen.
    pub fn set_language(&mut self, tag: &str) {
        self.saves.set_language(tag);
    }

    /// The tag of the chosen language, if one was chosen.
    pub fn language(&self) -> Option<String> {
        self.saves.language()
    }

    /// The text of some work, as any tab left it.
    pub fn work(&self, work: Work) -> String {
        self.saves.work(work)
    }

    /// Stores the text of some work.
    pub fn set_work(&mut self, work: Work, text: String) {
        self.saves.set_work(work, text);
    }

    /// Keeps a copy of a text that is damaged, before it is replaced.
    pub fn set_work_aside(&mut self, work: Work) {
        self.saves.set_work_aside(work);
    }

    /// Takes in what other tabs have done. Says whether the board still has the same game: if not,
    /// whatever the player was about to do was meant for another.
    pub fn catch_up(&mut self) -> bool {
        let best = self.saves.best();
        let news = self.saves.refresh();
        self.is_overtaken |= self.saves.last_played() != Some(self.saves.place());
        match news {
            Some(Elsewhere::Played) => self.arrive(Arrival::PlayedElsewhere),
            Some(Elsewhere::Replaced) => {
                self.move_side_game_out();
                self.arrive(Arrival::ReplacedElsewhere);
            }
            None if best != self.saves.best() => self.events.push(Event::Amended(self.snapshot())),
            None => {}
        }
        news != Some(Elsewhere::Replaced)
    }

    /// The tab is closing or reloading, and should come back to the game that it shows.
    pub fn leave(&mut self) {
        if self.is_overtaken {
            self.saves.note_own_place(self.own_place);
            self.saves.claim();
        }
    }

    fn arrive(&mut self, arrival: Arrival) {
        self.look_away();
        self.departure_seen = self.saves.departure(self.saves.place());
        self.events.push(Event::Arrived(arrival, self.snapshot()));
    }
}
