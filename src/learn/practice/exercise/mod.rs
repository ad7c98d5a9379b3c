//! A lesson or some mistakes on the board, while the game being played waits.

mod pointers;
mod subject;
mod trainer;
mod wording;

use leptos::prelude::*;

use self::pointers::Pointers;
pub use self::subject::{Reviewed, Subject};
use self::trainer::Trainer;
use crate::learn::classroom::add_dock;
use crate::shell::context::{Feature, add_to_board, need};

pub fn start(subject: Subject) {
    need::<Trainer>().start(subject);
}

impl Feature for Trainer {
    fn attach() -> Self {
        let trainer = Self::new();
        add_dock(Box::new(move || trainer.sheet()));
        add_to_board(move || view! { <Pointers trainer /> }.into_any());
        trainer
    }
}
