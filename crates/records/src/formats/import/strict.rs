//! The import that takes a file whole or not at all, and tells only its games.

use game::{Session, Size};

use super::failure::Failure;
use super::own_files::OnDamage;
use super::{ImportError, Opened, Opening};
use crate::stats::Summary;

/// What a file held.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "an import makes only one")]
pub enum Imported {
    /// One game or position. Its id comes from its content, so the same file gives the same id.
    Game(Session),
    /// A backup, every game of which is legal.
    Backup {
        /// The best score of each size.
        bests: Vec<(Size, u64)>,
        /// Each game's summary and its [`game_text`](crate::formats::game_text).
        games: Vec<(Summary, String)>,
    },
}

/// Where a [step](Import::step) has led.
#[allow(clippy::large_enum_variant, reason = "it is matched at once")]
pub enum Progress {
    /// There is more to do.
    Working(Import),
    /// All was read and found valid.
    Done(Imported),
}

/// An [`Opening`] that refuses a backup with any damage. Dropping it cancels it.
pub struct Import(Opening);

impl Import {
    /// Refuses at once what is too large or is another kind of file.
    ///
    /// `now`, in milliseconds since 1970, dates a game whose file does not.
    pub fn begin(bytes: Vec<u8>, now: u64) -> Result<Self, ImportError> {
        let opening = Opening::new(bytes, now, OnDamage::Refuse).map_err(Failure::from);
        opening.map(Self).map_err(Failure::into_import_error)
    }

    /// Does a few milliseconds of the work.
    pub fn step(mut self) -> Result<Progress, ImportError> {
        Ok(
            match self.0.advance().map_err(Failure::into_import_error)? {
                None => Progress::Working(self),
                Some(Opened::Game(game)) => Progress::Done(Imported::Game(game.session)),
                Some(Opened::Backup(backup)) => Progress::Done(Imported::Backup {
                    bests: backup.bests,
                    games: backup.games,
                }),
            },
        )
    }

    /// The share that is done, from 0 to 1. It never falls.
    pub fn progress(&self) -> f32 {
        self.0.progress()
    }

    /// Does all the work that is left, without a pause.
    pub fn finish(mut self) -> Result<Imported, ImportError> {
        loop {
            match self.step()? {
                Progress::Working(rest) => self = rest,
                Progress::Done(imported) => return Ok(imported),
            }
        }
    }
}
