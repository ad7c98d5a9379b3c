//! Tells the player that some of their stored practice could not be read.

use records::player::Player;

use crate::shell::context::need;
use crate::shell::games::Games;
use crate::shell::notices::{Notices, Topic};
use crate::text::{more, text};

/// To be called before any progress is saved, which would set the damage aside unmentioned.
pub fn mend(work: fn(&mut Player) -> usize) {
    let (games, notices): (Games, Notices) = (need(), need());
    if let count @ 1.. = games.act(work) {
        let message = move || text!(more::PracticeDamaged { count });
        notices.show(Topic::DamagedPractice, message, None);
    }
}
