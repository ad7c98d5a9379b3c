//! Keeping a player's practice, and carrying it, their path and their analyses in backups.

use std::collections::BTreeSet;

use records::formats::import::OpenedBackup;
use records::player::Player;
use records::save::Work;

use crate::analysis::recent;
use crate::path::{Grade, Item, Path};
use crate::practice::Progress;

/// What [`KeepsProgress::restore_progress`] did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RestoredProgress {
    /// The unsolved positions that were new here.
    pub positions: usize,
    /// The lines that could not be read.
    pub damaged: usize,
}

/// What [`restore`] did.
#[derive(Clone, Copy)]
pub struct RestoredWork {
    pub progress: RestoredProgress,
    pub analyses: recent::Restored,
}

/// Adds a backup's work to what is here.
pub fn restore(player: &mut Player, backup: &OpenedBackup) -> RestoredWork {
    let mut progress = player.restore_progress(backup.work(Work::Practice));
    let (theirs, damaged) = Path::read(backup.work(Work::Path));
    player.change_path(|ours| ours.merge(theirs));
    progress.damaged += damaged;
    RestoredWork {
        progress,
        analyses: recent::restore(player, backup.work(Work::Analyses)),
    }
}

/// What a backup of these games holds of some work: nothing of a deleted game leaves the device.
pub fn for_backup(player: &Player, work: Work, games: &BTreeSet<u64>) -> String {
    if work != Work::Practice {
        return player.work(work);
    }
    let mut progress = player.progress();
    progress.keep_ratings_of(games);
    progress.to_string()
}

pub trait KeepsProgress {
    /// The player's practice, as any tab left it.
    fn progress(&self) -> Progress;

    /// Changes the progress and saves it. It is read afresh, so no other tab's change is lost.
    fn change_progress<T>(&mut self, change: impl FnOnce(&mut Progress) -> T) -> T;

    /// Sets the stored progress aside if it is damaged, and goes on with its sound lines. Gives the
    /// number of the others.
    fn mend_progress(&mut self) -> usize;

    /// Adds a backup's practice to what is here.
    fn restore_progress(&mut self, text: &str) -> RestoredProgress {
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

impl KeepsProgress for Player {
    fn progress(&self) -> Progress {
        Progress::read(&self.work(Work::Practice)).0
    }

    fn change_progress<T>(&mut self, change: impl FnOnce(&mut Progress) -> T) -> T {
        self.mend_progress();
        let before = self.progress();
        let mut progress = before.clone();
        let outcome = change(&mut progress);
        if progress != before {
            self.set_work(Work::Practice, progress.to_string());
        }
        outcome
    }

    fn mend_progress(&mut self) -> usize {
        let (sound, damaged) = Progress::read(&self.work(Work::Practice));
        if damaged > 0 {
            self.set_work_aside(Work::Practice);
            self.set_work(Work::Practice, sound.to_string());
        }
        damaged
    }
}

pub trait KeepsPath {
    /// As any tab left it.
    fn path(&self) -> Path;

    /// As [`KeepsProgress::change_progress`].
    fn change_path(&mut self, change: impl FnOnce(&mut Path));

    /// As [`KeepsProgress::mend_progress`].
    fn mend_path(&mut self) -> usize;

    fn note_result(&mut self, item: Item, grade: Grade);
}

impl KeepsPath for Player {
    fn path(&self) -> Path {
        Path::read(&self.work(Work::Path)).0
    }

    fn change_path(&mut self, change: impl FnOnce(&mut Path)) {
        self.mend_path();
        let before = self.path();
        let mut path = before.clone();
        change(&mut path);
        if path != before {
            self.set_work(Work::Path, path.to_string());
        }
    }

    fn mend_path(&mut self) -> usize {
        let (sound, damaged) = Path::read(&self.work(Work::Path));
        if damaged > 0 {
            self.set_work_aside(Work::Path);
            self.set_work(Work::Path, sound.to_string());
        }
        damaged
    }

    fn note_result(&mut self, item: Item, grade: Grade) {
        let now = self.today().unix_millis;
        self.change_path(|path| path.note(item, grade, now));
    }
}
