//! What is kept in a [`Store`], and how. `docs/storage.md` lists the keys.
//!
//! What to keep and when is for the [`Player`](crate::player::Player) to decide.

mod departure;
mod keeper;
mod queue;
mod saves;
mod settings;
mod slot;
mod store;
mod stored_game;
mod trouble;

pub(crate) use departure::{Departure, Destination};
pub use keeper::Keeper;
pub use saves::Work;
pub(crate) use saves::{Elsewhere, Saves};
pub use settings::{Setting, Settings, Speed};
pub(crate) use slot::Place;
pub use slot::Slot;
pub use store::{MemoryStore, NoRoom, Store};
pub use stored_game::damaged_key;
pub use trouble::Trouble;
