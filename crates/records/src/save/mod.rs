//! What is kept in a [`Store`], and how. `docs/storage.md` lists the keys.
//!
//! What to keep and when is for the [`Player`](crate::player::Player) to decide.

mod departure;
mod queue;
mod saves;
mod settings;
mod slot;
mod store;
mod stored_game;

pub(crate) use departure::{Departure, Destination};
pub use saves::Work;
pub(crate) use saves::{Elsewhere, Saves};
pub use settings::{Buttons, Choice, Settings, Speed, SwipeArea, Theme};
pub(crate) use slot::Place;
pub(crate) use slot::Slot;
pub use store::{MemoryStore, NoRoom, Store};
pub use stored_game::damaged_key;
