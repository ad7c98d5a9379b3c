//! Keeping the player's [`Progress`].

use super::Player;
use crate::practice::Progress;

/// What [`Player::restore_progress`] did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RestoredProgress {
    /// The unsolved positions that were new here.
    pub positions: usize,
    /// The lines that could not be read.
    pub damaged: usize,
}

impl Player {
    /// The player's practice, as any tab left it.
    pub fn progress(&self) -> Progress {
        Progress::read(&self.saves.practice()).0
    }

    /// Changes the progress and saves it. It is read afresh, so no other tab's change is lost.
    pub fn change_progress<T>(&mut self, change: impl FnOnce(&mut Progress) -> T) -> T {
        self.mend_progress();
        let before = self.progress();
        let mut progress = before.clone();
        let outcome = change(&mut progress);
        if progress != before {
            self.saves.set_practice(progress.to_string());
        }
        outcome
    }

    /// Sets the stored progress aside if it is damaged, and goes on with its sound lines. Gives the
    /// number of the others.
    pub fn mend_progress(&mut self) -> usize {
        let (sound, damaged) = Progress::read(&self.saves.practice());
        if damaged > 0 {
            self.saves.set_practice_aside();
            self.saves.set_practice(sound.to_string());
        }
        damaged
    }

    /// Adds a backup's [practice](crate::formats::import::OpenedBackup::practice) to what is here.
    pub fn restore_progress(&mut self, text: &str) -> RestoredProgress {
        let (theirs, damaged) = Progress::read(text);
        self.change_progress(|ours| {
            let known: Vec<_> = ours.unsolved().iter().map(|it| it.position.board).collect();
            ours.merge(theirs);
            let unsolved = ours.unsolved().into_iter();
            let new = unsolved.filter(|it| !known.contains(&it.position.board));
            RestoredProgress {
                positions: new.count(),
                damaged,
            }
        })
    }
}
