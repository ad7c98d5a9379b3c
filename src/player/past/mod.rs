//! Every game that a player has, wherever it lies: in progress, on the shelf or in the archive.
//!
//! These operations wait for the [`Archive`], so they hold the [`Player`] only between waits.

mod archive;
mod backup;
mod best_splits;
mod daily;
mod delete;
mod listing;
mod store;

use std::cell::{Ref, RefCell};
use std::rc::Rc;

pub use self::archive::{Archive, ArchiveError, Edit};
pub use self::backup::{Backup, Restored};
pub use self::delete::Deleted;
pub use self::listing::{Listed, Listing};
pub use self::store::Adder;
use super::Player;
use crate::game::Size;

/// A [`Player`] that several parts of a page act on.
#[derive(Clone)]
pub struct SharedPlayer {
    player: Rc<RefCell<Player>>,
    after_acting: Rc<dyn Fn(&Self)>,
}

impl SharedPlayer {
    /// `after_acting` follows every [`act`](Self::act), so that no caller can forget to show it.
    pub fn new(player: Player, after_acting: impl Fn(&Self) + 'static) -> Self {
        Self {
            player: Rc::new(RefCell::new(player)),
            after_acting: Rc::new(after_acting),
        }
    }

    /// The player, for reading.
    pub fn read(&self) -> Ref<'_, Player> {
        self.player.borrow()
    }

    /// Runs one of the player's operations.
    pub fn act<T>(&self, operation: impl FnOnce(&mut Player) -> T) -> T {
        let outcome = operation(&mut self.player.borrow_mut());
        (self.after_acting)(self);
        outcome
    }

    /// What has happened since this was last asked.
    pub fn take_events(&self) -> Vec<super::Event> {
        self.player.borrow_mut().take_events()
    }
}

/// The operations that need the archive.
#[derive(Clone)]
pub struct PastGames<A> {
    player: SharedPlayer,
    archive: A,
}

impl<A: Archive> PastGames<A> {
    /// Over one player's archive.
    pub fn new(player: SharedPlayer, archive: A) -> Self {
        Self { player, archive }
    }

    /// Goes on with a listed game. The one in its place is put away, and can be taken back.
    pub async fn resume(&self, listed: &Listed) -> Result<(), ArchiveError> {
        let session = self.load(listed).await?;
        self.player.act(|player| {
            player.catch_up();
            player.begin(session);
            player.forget_detour();
        });
        Ok(())
    }

    /// Returns to the game that the one on the board displaced.
    pub async fn take_back(&self) -> Result<(), ArchiveError> {
        let Some(departure) = self.player.read().departure() else {
            return Ok(());
        };
        let (id, revision) = departure.left;
        let found = self.find(id, |details| details.revision == revision).await;
        self.player.act(|player| {
            player.catch_up();
            if player.departure() == Some(departure) {
                match found {
                    Ok(session) => player.begin(session),
                    Err(cause) => {
                        if cause == ArchiveError::Missing {
                            player.forget_departure();
                        }
                        return Err(cause);
                    }
                }
            }
            Ok(())
        })
    }

    /// Takes in a best score that was made elsewhere.
    pub fn import_best(&self, size: Size, score: u64) {
        self.player
            .act(|player| player.merge_bests(&[(size, score)]));
    }
}

impl Player {
    fn merge_bests(&mut self, bests: &[(Size, u64)]) {
        for &(size, score) in bests {
            if score > self.best_at(size) {
                self.assume_tiles_within(score);
            }
        }
        self.saves.merge_bests(bests);
        self.events.push(super::Event::Amended(self.snapshot()));
    }
}
