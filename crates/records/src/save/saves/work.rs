//! What a player makes beside games. All tabs share it, and here it is only text.

use super::Saves;
use crate::save::damaged_key;

/// A kind of work, which has one text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    /// Missed positions and ratings.
    Practice,
    /// The analysis board's positions and lines.
    Analyses,
    /// The results of lessons, puzzles and stages.
    Path,
}

impl Work {
    pub const ALL: [Self; 3] = [Self::Practice, Self::Analyses, Self::Path];

    /// What its lines begin with in a backup.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Practice => "practice",
            Self::Analyses => "analyses",
            Self::Path => "path",
        }
    }

    pub const fn key(self) -> &'static str {
        match self {
            Self::Practice => "2048:practice:v1",
            Self::Analyses => "2048:analyses",
            Self::Path => "2048:path:v1",
        }
    }
}

impl Saves {
    pub fn work(&self, work: Work) -> String {
        self.queue.get(work.key()).unwrap_or_default()
    }

    pub fn set_work(&mut self, work: Work, text: String) {
        self.queue.note(work.key(), text);
        self.queue.flush();
    }

    pub fn set_work_aside(&mut self, work: Work) {
        let text = self.work(work);
        self.queue.set(&damaged_key(&text, work.key()), text);
    }
}
