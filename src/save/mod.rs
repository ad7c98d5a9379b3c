//! What is kept and when, over a [`Store`]. `docs/storage.md` lists the keys.

mod keeper;
mod queue;
mod settings;
mod slot;
mod store;
mod trouble;

pub use keeper::Keeper;
pub use settings::{Setting, Settings, Speed};
pub use slot::Slot;
pub use store::{MemoryStore, NoRoom, Store};
pub use trouble::Trouble;
