//! The player's analyses, which all tabs share and backups carry.

use records::player::Player;
use records::save::Work;

use super::stored::{self, ReadError};
use super::study::Study;

#[derive(Default)]
pub struct Recent {
    /// The latest first.
    studies: Vec<Study>,
    /// The text that was last read or written.
    seen: String,
    is_newer: bool,
    /// A newer version's analyses are left alone, and damaged ones are set aside.
    trouble: Option<ReadError>,
}

/// What [`restore`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Restored {
    /// The analyses that were new here, or brought new moves.
    pub analyses: usize,
    /// If not, some could not be read, or did not fit into the same analysis here.
    pub is_whole: bool,
}

/// Adds the stored text of another device's analyses to the player's own.
pub fn restore(player: &mut Player, text: &str) -> Restored {
    let mut recent = Recent::default();
    recent.catch_up(player);
    let theirs = stored::read(text);
    let mut restored = Restored {
        analyses: 0,
        is_whole: text.is_empty() || theirs.is_ok() && !recent.is_newer,
    };
    let theirs = theirs.into_iter().flatten();
    for study in theirs.filter(|it| it.has_work && !recent.is_newer) {
        let Some(ours) = recent.studies.iter_mut().find(|it| it.has_root_of(&study)) else {
            recent.studies.push(study);
            restored.analyses += 1;
            continue;
        };
        let before = (ours.has_work, ours.lines.steps().count());
        if !ours.has_work {
            (ours.aim, ours.has_work) = (study.aim, true);
        }
        ours.draft = ours.draft.or(study.draft);
        restored.is_whole &= ours.lines.graft(&study.lines).is_ok();
        restored.analyses += usize::from(before != (true, ours.lines.steps().count()));
    }
    if restored.analyses > 0 {
        recent.write(player);
    }
    restored
}

impl Recent {
    /// The latest first.
    pub fn studies(&self) -> &[Study] {
        &self.studies
    }

    /// What is kept of the analysis with the same root.
    pub fn find(&self, study: &Study) -> Option<&Study> {
        self.studies.iter().find(|it| it.has_root_of(study))
    }

    /// A position that is opened, with whatever was tried from it before. It keeps the goal and the
    /// lock that it had, unless it comes with an aim of its own.
    pub fn reopened(&self, fresh: Study, has_aim: bool) -> Study {
        let Some(mut kept) = self.find(&fresh).cloned() else {
            return fresh;
        };
        kept.lines.seek(0);
        for (_, step) in fresh.lines.steps() {
            // A full tree keeps what it has.
            _ = kept.lines.play(step);
        }
        kept.lines.seek(fresh.lines.depth());
        Study {
            lines: kept.lines,
            aim: if has_aim { fresh.aim } else { kept.aim },
            has_work: kept.has_work || fresh.has_work,
            ..fresh
        }
    }

    /// What has gone wrong since this was last asked.
    pub fn take_trouble(&mut self) -> Option<ReadError> {
        self.trouble.take()
    }

    /// Takes in what other tabs have saved, and says whether there was any.
    pub fn catch_up(&mut self, player: &mut Player) -> bool {
        let text = player.work(Work::Analyses);
        if text == self.seen {
            return false;
        }
        let read = (!text.is_empty()).then(|| stored::read(&text)).transpose();
        (self.seen, self.is_newer) = (text, read == Err(ReadError::Newer));
        match read {
            Ok(studies) => self.studies = studies.unwrap_or_default(),
            Err(cause) => {
                self.trouble = Some(cause);
                if !self.is_newer {
                    player.set_work_aside(Work::Analyses);
                    self.write(player);
                }
            }
        }
        true
    }

    /// Keeps an analysis as the latest. Only those that were merely looked at make way for it.
    pub fn save(&mut self, player: &mut Player, study: &Study) {
        self.catch_up(player);
        (self.studies).retain(|it| it.has_work && !it.has_root_of(study));
        self.studies.insert(0, study.clone());
        self.write(player);
    }

    pub fn delete(&mut self, player: &mut Player, study: &Study) {
        self.catch_up(player);
        self.studies.retain(|it| !it.has_root_of(study));
        self.write(player);
    }

    fn write(&mut self, player: &mut Player) {
        let text = stored::write(&self.studies);
        if !self.is_newer && self.seen != text {
            player.set_work(Work::Analyses, text.clone());
            self.seen = text;
        }
    }
}
