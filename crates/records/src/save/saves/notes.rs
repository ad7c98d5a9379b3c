//! The small keys beside the games: which was played last, what it displaced, and the settings.

use game::Rank;
use game::untrusted::number;

use super::Saves;
use crate::save::{Departure, Place, Settings};

const CURRENT: &str = "2048:current:v1";
const OWN: &str = "2048:own:v1";
const DEPARTURE: &str = "2048:previous:v1:";
const THINKING: &str = "2048:thinking:v1:";
const LARGEST_TILE: &str = "2048:largest-tile:v1";
/// `src/web/language.js` reads this one, and `src/web/boot.js` the settings.
const LANGUAGE: &str = "2048:language:v1";
const SETTINGS: &str = "2048:settings:v1";

impl Saves {
    /// The place that any tab played last.
    pub fn last_played(&self) -> Option<Place> {
        Place::named(&self.queue.get(CURRENT)?)
    }

    pub(super) fn note_current(&mut self) {
        if self.last_played() != Some(self.place()) {
            self.queue.note(CURRENT, self.place().to_string());
        }
    }

    /// The place that was left for the side game.
    pub fn own_place(&self) -> Option<Place> {
        Place::named(&self.queue.get(OWN)?).filter(|&place| place != Place::Side)
    }

    pub fn note_own_place(&mut self, place: Place) {
        self.queue.note(OWN, place.to_string());
    }

    pub fn departure(&self, place: Place) -> Option<Departure> {
        Departure::read(&self.queue.get(&format!("{DEPARTURE}{place}"))?)
    }

    /// Comes before the game that arrives, so that a tab which sees that game finds this too.
    pub fn note_departure(&mut self, place: Place, departure: Departure) {
        self.queue
            .note(&format!("{DEPARTURE}{place}"), departure.write());
    }

    pub fn thinking(&self) -> Option<u32> {
        let text = self.queue.get(&format!("{THINKING}{}", self.place()))?;
        number(text.strip_prefix(&self.position_name())?)?
            .try_into()
            .ok()
    }

    pub fn note_thinking(&mut self, millis: u32) {
        if self.session.game.cursor() > 0 {
            let text = format!("{}{millis}", self.position_name());
            self.queue
                .note(&format!("{THINKING}{}", self.place()), text);
            self.queue.flush();
        }
    }

    fn position_name(&self) -> String {
        format!(
            "{} {} ",
            self.session.details.id,
            self.session.game.cursor()
        )
    }

    /// The rank of the largest tile that the player has made, at any size.
    pub fn largest_tile(&self) -> Option<u64> {
        number(&self.queue.get(LARGEST_TILE)?)
    }

    /// Says whether it is larger than any before.
    pub fn raise_largest_tile(&mut self, rank: Rank) -> bool {
        let is_larger = Some(rank.into()) > self.largest_tile();
        if is_larger {
            self.queue.note(LARGEST_TILE, u64::from(rank).to_string());
            self.queue.flush();
        }
        is_larger
    }

    pub fn language(&self) -> Option<String> {
        self.queue.get(LANGUAGE)
    }

    pub fn set_language(&mut self, tag: &str) {
        self.queue.note(LANGUAGE, tag.to_owned());
        self.queue.flush();
    }

    /// `None` until one is chosen.
    pub fn settings(&self) -> Option<Settings> {
        self.queue.get(SETTINGS).as_deref().map(Settings::read)
    }

    pub fn set_settings(&mut self, settings: Settings) {
        let stored = self.queue.get(SETTINGS).unwrap_or_default();
        self.queue.note(SETTINGS, settings.write_over(&stored));
        self.queue.flush();
    }
}
