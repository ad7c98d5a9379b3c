//! Every game that a player has, wherever it lies: in progress, on the shelf or in the archive.
//!
//! These operations wait for the [`Archive`], so they hold the [`SharedPlayer`] only between waits.

mod archive;
mod backup;
mod best_splits;
mod daily;
mod delete;
mod listing;
mod restore;
mod store;

use game::Size;

pub use self::archive::{Archive, ArchiveError, Edit};
pub use self::backup::Backup;
pub use self::delete::Deleted;
pub use self::listing::{Listed, Listing};
pub use self::restore::Restored;
pub use self::store::Adder;
use super::SharedPlayer;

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
            player.forget_daily_or_side_departure();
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
