use std::fmt;

use super::queue::Queue;
use crate::fingerprint::fingerprint;
use crate::formats::game_text::{self, GameTextError};
use crate::formats::moves;
use crate::game::{Origin, Session, Size};

/// Moves in a part. A move rewrites only the moves since the last full part, however long the game.
const PART: usize = 1024;

/// A place for one game in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// Each size has one.
    Size(Size),
    /// So has the daily game.
    Daily,
}

impl Slot {
    /// Where a game belongs.
    pub fn of(session: &Session) -> Self {
        match session.details.origin {
            Origin::Daily(_) => Self::Daily,
            _ => Self::Size(session.game.size()),
        }
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        match name {
            "daily" => Some(Self::Daily),
            _ => name.parse().ok().map(Self::Size),
        }
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size(size) => size.fmt(f),
            Self::Daily => f.write_str("daily"),
        }
    }
}

/// The save in one slot: a head, and the full parts of its moves that the head names.
///
/// A part is named by its fingerprint and written before the head, so that whenever writing stops
/// the stored head is a whole game.
pub struct Save {
    pub slot: Slot,
    key: String,
    /// The head as this tab last read or wrote it.
    seen: Option<String>,
    /// The parts that are known to hold the session's first moves.
    parts: Vec<String>,
    may_have_unused_parts: bool,
}

impl Save {
    pub const PREFIX: &str = "2048:game:";

    pub fn new(slot: Slot) -> Self {
        Self {
            slot,
            key: format!("{}{slot}", Self::PREFIX),
            seen: None,
            parts: Vec::new(),
            may_have_unused_parts: false,
        }
    }

    /// Whether another tab has written since this one last looked.
    pub fn is_stale(&self, queue: &Queue) -> bool {
        queue.get(&self.key) != self.seen
    }

    /// Reads the save. One that cannot be read is kept out of the way of later writes, and
    /// `refused` hears why.
    pub fn load(
        &mut self,
        queue: &mut Queue,
        refused: &mut dyn FnMut(GameTextError),
    ) -> Option<Session> {
        self.parts.clear();
        self.seen = queue.get(&self.key);
        let head = self.seen.as_deref()?;
        let prefix = self.part_prefix();
        let mut read_part = |name: &str| {
            let text = queue.get(&format!("{prefix}{name}"))?;
            self.parts.push(name.to_owned());
            (text.len() == PART * moves::WIDTH && name_of(&text) == name).then_some(text)
        };
        let error = match game_text::read_in_parts(head, &mut read_part) {
            Ok(session) if Slot::of(&session) == self.slot => return Some(session),
            Ok(_) => GameTextError::Inconsistent,
            Err(error) => error,
        };
        self.parts.clear();
        if let GameTextError::Newer(_) = error {
            refused(error);
            self.key = format!("{}.v{}", self.key, game_text::VERSION);
            return self.load(queue, refused);
        }
        let aside = format!("2048:damaged:{}:", name_of(head));
        for key in queue.keys(&prefix).iter().chain([&self.key]) {
            queue.set(&format!("{aside}{key}"), queue.get(key).unwrap_or_default());
        }
        refused(error);
        None
    }

    /// The session's moves have changed from this index on.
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
            queue.set(&(self.part_prefix() + &name), text);
            self.parts.push(name);
        }
        let head = game_text::write_in_parts(session, &self.parts, self.parts.len() * PART);
        queue.set(&self.key, head.clone());
        self.seen = Some(head);
    }

    /// Removes parts that the head no longer names. Only for when every write has gone through.
    pub fn tidy(&mut self, queue: &mut Queue) {
        if !self.may_have_unused_parts || self.is_stale(queue) {
            return;
        }
        self.may_have_unused_parts = false;
        let prefix = self.part_prefix();
        for key in queue.keys(&prefix) {
            if !self.parts.iter().any(|name| key[prefix.len()..] == *name) {
                queue.remove(&key);
            }
        }
    }

    /// Another session takes over the slot.
    pub fn start_over(&mut self) {
        self.parts.clear();
        self.may_have_unused_parts = true;
    }

    fn part_prefix(&self) -> String {
        format!("{}:", self.key)
    }
}

fn name_of(text: &str) -> String {
    fingerprint(text.bytes()).to_string()
}
