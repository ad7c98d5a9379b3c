//! The page's handle to the player's games.

use game::{Details, Session};
use records::player::{Player, SharedPlayer};

use super::mode::{Modes, Stay};
use crate::browser::lasting::Lasting;

/// What the player is doing. It changes with every move and every mode.
pub type Doing = (Stay, Details);

/// Whatever is done through it is shown, with nothing more for the caller to do.
#[derive(Clone, Copy)]
pub struct Games(Lasting<SharedPlayer>);

impl Games {
    pub fn new(player: SharedPlayer) -> Self {
        Self(Lasting::new(player))
    }

    pub fn shared(self) -> SharedPlayer {
        self.0.read_value().clone()
    }

    pub fn act<T>(self, operation: impl FnOnce(&mut Player) -> T) -> T {
        self.shared().act(operation)
    }

    pub fn read<T>(self, read: impl FnOnce(&Player) -> T) -> T {
        read(&self.shared().read())
    }

    pub fn doing(self, modes: Modes) -> Doing {
        (modes.stay(), self.read(|it| it.session().details))
    }

    /// A copy of the game being played.
    pub fn session(self) -> Session {
        self.read(|player| player.session().clone())
    }
}
