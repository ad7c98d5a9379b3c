//! The save in one place: a head, and the full parts of its moves that the head names.
//!
//! A part is named by its fingerprint and written before the head, so that whenever writing stops
//! the stored head is a whole game.

use game::fingerprint::fingerprint;
use game::{Game, Session};

use super::queue::Queue;
use super::{Place, Slot};
use crate::formats::game_text::{self, GameTextError};
use crate::formats::moves;

pub const GAMES: &str = "2048:game:";
pub const DAMAGED: &str = "2048:damaged:";

/// Moves in a part. A save leaves full parts as they are, and rewrites the rest of the game.
const PART: usize = 1024;

#[derive(Clone)]
pub struct StoredGame {
    pub place: Place,
    key: String,
    /// The head as this tab last read or wrote it.
    seen: Option<String>,
    /// The parts that are known to hold the first moves of this tab's game.
    parts: Vec<String>,
    may_have_unused_parts: bool,
}

impl StoredGame {
    pub fn new(place: Place) -> Self {
        Self::under(format!("{GAMES}{place}"), place)
    }

    pub fn under(key: String, place: Place) -> Self {
        Self {
            place,
            key,
            seen: None,
            parts: Vec::new(),
            may_have_unused_parts: true,
        }
    }

    /// Whether another tab has written since this one last looked.
    pub fn is_stale(&self, queue: &Queue) -> bool {
        queue.get(&self.key) != self.seen
    }

    /// Forgets the head that this tab last saw, so that the save counts as stale and is read again.
    pub fn forget(&mut self) {
        self.seen = None;
    }

    /// Whether the parts are gone from under the head. A tab removes those of a game that it puts
    /// away, and cannot know that another has just written a head that needs them.
    pub fn has_lost_parts(&self, queue: &Queue) -> bool {
        let is_lost = |name: &String| queue.get(&self.part_key(name)).is_none();
        self.parts.first().is_some_and(is_lost) || self.parts.last().is_some_and(is_lost)
    }

    /// Reads the save. Given this tab's game, it replays only the moves that this lacks.
    pub fn read(
        &mut self,
        queue: &Queue,
        ours: Option<&Game>,
    ) -> Result<Option<Session>, GameTextError> {
        let known = std::mem::take(&mut self.parts);
        self.seen = queue.get(&self.key);
        let Some(head) = &self.seen else {
            return Ok(None);
        };
        let named = head
            .split('\n')
            .filter_map(|line| line.strip_prefix("part "));
        let same = named.zip(&known).take_while(|(a, b)| a == b).count();
        let same = if ours.is_some() { same } else { 0 };
        let mut ours = ours.cloned();
        if let Some(game) = &mut ours {
            game.seek(same * PART);
        }
        let mut parts = Vec::new();
        let session = game_text::read_after(ours, head, &mut |name| {
            parts.push(name.to_owned());
            match parts.len() <= same {
                true => Some(String::new()),
                false => sound_part(queue, &self.part_key(name), name),
            }
        })?;
        // Version 1 saved side games in the slots too.
        if Place::of(&session) != self.place && Place::Own(Slot::of(&session)) != self.place {
            return Err(GameTextError::Inconsistent);
        }
        self.parts = parts;
        Ok(Some(session))
    }

    /// Keeps a save that could not be read out of the way of later writes.
    pub fn set_aside(&mut self, queue: &mut Queue, cause: &GameTextError) {
        if let GameTextError::Newer(_) = cause {
            self.key = format!("{}.v{}", self.key, game_text::VERSION);
            return;
        }
        let head = self.seen.take().unwrap_or_default();
        // Key by key, so that a long game needs no room for a second copy.
        for key in &self.keys(queue) {
            queue.set(&damaged_key(&head, key), queue.get(key).unwrap_or_default());
            queue.remove_in_turn(key);
        }
    }

    /// The moves of this tab's game have changed from this index on.
    pub fn outdate_from(&mut self, index: usize) {
        self.may_have_unused_parts |= self.parts.len() > index / PART;
        self.parts.truncate(index / PART);
    }

    pub fn write(&mut self, queue: &mut Queue, session: &Session) {
        let (full_parts, _) = session.game.record().moves.as_chunks::<PART>();
        for part in full_parts.iter().skip(self.parts.len()) {
            let mut text = String::new();
            moves::write(part, &mut text);
            let name = name_of(&text);
            queue.set(&self.part_key(&name), text);
            self.parts.push(name);
        }
        let head = game_text::write_in_parts(session, &self.parts, self.parts.len() * PART);
        queue.set(&self.key, head.clone());
        self.seen = Some(head);
        if std::mem::take(&mut self.may_have_unused_parts) {
            self.remove_unused_parts(queue);
        }
    }

    /// Writes another game in place of one that is safe or worthless.
    pub fn overwrite(&mut self, queue: &mut Queue, session: &Session) {
        // Two long games may not fit side by side.
        if session.game.record().moves.len() >= PART {
            self.erase(queue);
        }
        self.rewrite(queue, session);
    }

    /// Writes a game whole, trusting no part that is there.
    pub fn rewrite(&mut self, queue: &mut Queue, session: &Session) {
        self.parts.clear();
        self.may_have_unused_parts = true;
        self.write(queue, session);
    }

    pub fn erase(&mut self, queue: &mut Queue) {
        queue.remove_in_turn(&self.key);
        self.seen = None;
        self.parts.clear();
        self.remove_unused_parts(queue);
    }

    fn remove_unused_parts(&self, queue: &mut Queue) {
        let prefix = self.part_key("");
        for key in queue.keys(&prefix) {
            if !self
                .parts
                .iter()
                .any(|name| key.strip_prefix(&prefix) == Some(name))
            {
                queue.remove_in_turn(&key);
            }
        }
    }

    /// The head's, then the parts'.
    pub fn keys(&self, queue: &Queue) -> Vec<String> {
        let mut keys = queue.keys(&self.part_key(""));
        keys.insert(0, self.key.clone());
        keys
    }

    fn part_key(&self, name: &str) -> String {
        format!("{}:{name}", self.key)
    }
}

/// The text of a part, unless it is missing or altered.
pub fn sound_part(queue: &Queue, key: &str, name: &str) -> Option<String> {
    let text = queue.get(key)?;
    (text.len() == PART * moves::WIDTH && name_of(&text) == name).then_some(text)
}

/// Where the text under `key` is set aside. `damaged` tells one such occasion from another.
pub fn damaged_key(damaged: &str, key: &str) -> String {
    format!("{DAMAGED}{}:{key}", name_of(damaged))
}

fn name_of(text: &str) -> String {
    fingerprint(text.bytes()).to_string()
}
