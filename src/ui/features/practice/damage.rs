//! Tells the player that some of their stored practice could not be read.

use records::player::Player;
use study::work::KeepsProgress;

use crate::text::{more, text};
use crate::ui::games::Games;
use crate::ui::notices::{Notices, Topic};

/// To be called before any progress is saved, which would set the damage aside unmentioned.
pub fn mend_progress(games: Games, notices: Notices) {
    if let count @ 1.. = games.act(Player::mend_progress) {
        let message = move || text!(more::PracticeDamaged { count });
        notices.show(Topic::DamagedPractice, message, None);
    }
}
