//! What an import says that it did.

use records::formats::import::{DamagedGame, Format};
use records::player::past::Restored;
use study::work::RestoredWork;

use crate::text::{Label, causes, intl, more, sentences, text};

/// So many damaged games or refused files are named, and the rest counted.
pub const NAMED: usize = 3;

pub const fn opened(format: Format) -> Label {
    match format {
        Format::GameFile => more::OPENED_GAME_FILE,
        Format::SeedLink => more::OPENED_SEED,
        Format::BoardLink | Format::BoardCode => more::OPENED_BOARD_CODE,
        Format::ReplayLink => more::OPENED_REPLAY_LINK,
        Format::TileValues => more::OPENED_TILE_VALUES,
        Format::Verse | Format::OlderVerse => more::OPENED_VERSE,
        Format::Rpl1 => more::OPENED_NEXT,
        Format::Andstatus => more::OPENED_ANDSTATUS,
        Format::Gnome => more::OPENED_GNOME,
        Format::OriginalSave => more::OPENED_ORIGINAL,
    }
}

/// What came of a backup.
pub struct Restore {
    pub restored: Restored,
    pub work: RestoredWork,
    pub damaged: Vec<DamagedGame>,
    pub is_incomplete: bool,
}

impl Restore {
    pub fn is_whole(&self) -> bool {
        let is_sound = self.damaged.is_empty() && self.work.progress.damaged == 0;
        self.restored.fault.is_none() && is_sound && !self.is_incomplete
    }

    pub fn text(&self) -> String {
        let Restored {
            games: count,
            known,
            ..
        } = self.restored;
        let outcome = match known {
            0 => text!(more::Restored { count }),
            _ => text!(more::RestoredSome { count, known }),
        };
        let positions = (self.work.progress.positions > 0).then(|| more::POSITIONS_RESTORED.text());
        let count = self.work.analyses.analyses;
        let analyses = (count > 0).then(|| text!(more::AnalysesRestored { count }));
        let held_back = (self.restored.held_back > 0).then(|| more::GAME_HELD_BACK.text());
        let settings = self
            .restored
            .has_kept_settings
            .then(|| more::SETTINGS_KEPT.text());
        let all = [
            Some(outcome),
            positions,
            analyses,
            held_back,
            settings,
            Some(self.losses()),
        ];
        sentences(&all.map(Option::unwrap_or_default))
    }

    /// Empty if it is whole.
    pub fn losses(&self) -> String {
        let name = |it: &DamagedGame| {
            text!(more::DamagedGame {
                number: it.number,
                cause: causes::import(&it.cause)
            })
        };
        let mut all: Vec<_> = self.damaged.iter().take(NAMED).map(name).collect();
        if let Some(count @ 1..) = self.damaged.len().checked_sub(NAMED) {
            all.push(text!(more::MoreDamagedGames { count }));
        }
        if let count @ 1.. = self.work.progress.damaged {
            all.push(text!(more::PracticeDamaged { count }));
        }
        all.extend(self.is_incomplete.then(|| more::BACKUP_INCOMPLETE.text()));
        all.extend(self.restored.fault.map(|it| {
            text!(more::RestoreStopped {
                cause: causes::archive(it)
            })
        }));
        sentences(&all)
    }
}

/// In tenths, since a screen reader speaks every change.
pub fn tenths(share: f32) -> String {
    intl::percent(f64::from((share * 10.0).floor()) / 10.0, 0)
}
