//! A lesson or some mistakes on the board, while the game being played waits.

mod dock;
mod pointers;
mod subject;
mod trainer;
mod wording;

use leptos::prelude::*;

use self::dock::Dock;
use self::pointers::Pointers;
pub use self::subject::{Reviewed, Subject};
use self::trainer::Trainer;
use crate::shell::context::{Feature, add_to_board, add_to_panel, need};

pub fn start(subject: Subject) {
    need::<Trainer>().start(subject);
}

impl Feature for Trainer {
    fn attach() -> Self {
        let trainer = Self::new();
        let is_open = move || trainer.phase().is_some();
        add_to_panel(move || view! { <Show when=is_open><Dock trainer /></Show> }.into_any());
        add_to_board(move || view! { <Pointers trainer /> }.into_any());
        trainer
    }
}
