//! The one way in for a file or a paste: recognises it by content and checks all of it.
//!
//! ```
//! use twenty48::formats::import::{Import, Imported, Progress};
//!
//! let mut import = Import::begin(b"18ff 07ff 15ff 1334".to_vec(), 0)?;
//! let imported = loop {
//!     match import.step()? {
//!         // A page would show `rest.progress()` and let the browser draw.
//!         Progress::Working(rest) => import = rest,
//!         Progress::Done(imported) => break imported,
//!     }
//! };
//! assert!(matches!(imported, Imported::Game(session) if session.game.board().highest() == 15));
//! # Ok::<(), twenty48::formats::import::ImportError>(())
//! ```

mod encoding;
mod error;
mod meter;
mod own_files;
mod recognise;
mod snippet;

use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use self::encoding::Encoding;
pub use self::error::ImportError;
use self::meter::Meter;
use crate::game::{Session, Size};
use crate::library::Summary;

/// The largest file that is read: 100 MB.
pub const MAX_FILE_BYTES: usize = 100 * 1024 * 1024;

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
        /// Each game's summary and its [`game_text`](super::game_text).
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

/// An import under way. Dropping it cancels it.
pub struct Import {
    /// A future only so that the readers can be plain loops over borrowed text and still pause.
    /// It waits for nothing but the next step.
    work: Pin<Box<dyn Future<Output = Result<Imported, ImportError>>>>,
    meter: Rc<Meter>,
}

impl Import {
    /// Refuses at once what is too large or is not text.
    ///
    /// `now`, in milliseconds since 1970, dates a game whose file does not.
    pub fn begin(bytes: Vec<u8>, now: u64) -> Result<Self, ImportError> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(ImportError::TooLarge);
        }
        let encoding = Encoding::guess(&bytes).ok_or(ImportError::Unrecognised)?;
        let meter = Rc::new(Meter::default());
        let shared = Rc::clone(&meter);
        let work = Box::pin(async move {
            let text = encoding.decode(bytes, &shared).await;
            recognise::read(&text, now, &shared).await
        });
        Ok(Self { work, meter })
    }

    /// Does a few milliseconds of the work.
    pub fn step(mut self) -> Result<Progress, ImportError> {
        let mut context = Context::from_waker(Waker::noop());
        match self.work.as_mut().poll(&mut context) {
            Poll::Pending => Ok(Progress::Working(self)),
            Poll::Ready(result) => result.map(Progress::Done),
        }
    }

    /// The share that is done, from 0 to 1. It never falls.
    pub fn progress(&self) -> f32 {
        self.meter.progress()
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
