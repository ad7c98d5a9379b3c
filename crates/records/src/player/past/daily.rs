//! Going to a day's daily game, wherever it lies.

use game::{Game, Origin, Session, Size};

use super::{Archive, PastGames};
use crate::player::Player;
use crate::save::{Place, Slot};
use crate::stats::calendar::Calendar;
use crate::stats::daily;

impl<A: Archive> PastGames<A> {
    /// Goes to today's daily game, or starts it. Gives the day.
    pub async fn play_daily(&self) -> u32 {
        let today = self.player.read().today().day();
        // One that is under way need not wait for the archive.
        match self.player.act(|player| player.daily_in_slot(today)) {
            Some(it) if it.has_moves() => self.player.act(|player| player.go_to_day(today, None)),
            _ => _ = self.play_day(today).await,
        }
        today
    }

    /// Goes to the first attempt at a day's game, or starts it. Gives the day.
    pub async fn play_day(&self, day: u32) -> u32 {
        let listing = self.list().await;
        let calendar = Calendar::of(listing.summaries());
        let first = calendar.attempt(day).map(|it| &it.summary);
        let mut past = None;
        if let Some(listed) = listing.games.iter().find(|it| Some(&it.summary) == first) {
            past = self.load(listed).await.ok();
        }
        self.player.act(|player| player.go_to_day(day, past));
        day
    }
}

impl Player {
    fn daily_in_slot(&mut self, day: u32) -> Option<Session> {
        self.catch_up();
        let stored = self.saves.peek(Place::Own(Slot::Daily));
        stored.filter(|it| it.details.origin == Origin::Daily(day))
    }

    fn go_to_day(&mut self, day: u32, first_attempt: Option<Session>) {
        let in_slot = self.daily_in_slot(day);
        let unplayed = || {
            let game = Game::new(Size::CLASSIC, daily::seed(day));
            self.session_of(game, Origin::Daily(day))
        };
        self.begin(first_attempt.or(in_slot).unwrap_or_else(unplayed));
        // Another day's game is not what Undo should bring.
        self.forget_departure();
    }
}
