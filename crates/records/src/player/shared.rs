use std::cell::{Ref, RefCell};
use std::rc::Rc;

use super::{Event, Player};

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
    pub fn take_events(&self) -> Vec<Event> {
        self.player.borrow_mut().take_events()
    }
}
