use std::sync::Arc;

use coach::tutor::{Outlook, Report};
use game::Session;
use study::practice::exercise::lessons::steps_of;
use study::practice::exercise::steps::Step;
use study::practice::exercise::{Question, mistakes};
use study::practice::{Lesson, Mistake};

/// What an exercise is about.
#[derive(Clone)]
pub enum Subject {
    Lesson(Lesson),
    Mistakes {
        all: Arc<[(Mistake, Outlook)]>,
        /// `None` for positions that were missed before.
        reviewed: Option<Reviewed>,
    },
}

/// The game and the review that some mistakes come from.
#[derive(Clone)]
pub struct Reviewed {
    pub session: Arc<Session>,
    pub report: Arc<Report>,
    /// It came by a link, so leaving it leads back to the player's own game.
    pub is_friends: bool,
}

impl Subject {
    pub(super) fn reviewed(&self) -> Option<Reviewed> {
        match self {
            Self::Lesson(_) => None,
            Self::Mistakes { reviewed, .. } => reviewed.clone(),
        }
    }

    /// One for each step or mistake, or else none.
    pub(super) fn questions(&self) -> Vec<Question> {
        let questions: Option<_> = match self {
            Self::Lesson(lesson) => steps_of(*lesson).iter().map(Step::question).collect(),
            Self::Mistakes { all, .. } => {
                let question = |(mistake, outlook): &_| mistakes::question(mistake, outlook);
                all.iter().map(question).collect()
            }
        };
        questions.unwrap_or_default()
    }
}
