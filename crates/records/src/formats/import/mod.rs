//! The one way in for a file or a paste. Its bytes become plain `text`, the first of the `readers`
//! that knows that text takes it, and every move is replayed.
//!
//! ```
//! use records::formats::import::{Format, Opened, Opening};
//!
//! let mut opening = Opening::begin(b"18ff 07ff 15ff 1334".to_vec(), 0)?;
//! let opened = loop {
//!     // Between steps a page would show `opening.progress()` and let the browser draw.
//!     if let Some(opened) = opening.step()? {
//!         break opened;
//!     }
//! };
//! let Opened::Game(opened) = opened else { panic!("not a game") };
//! assert_eq!(opened.format, Format::BoardCode);
//! # Ok::<(), records::formats::import::Refusal>(())
//! ```

mod andstatus;
mod backup;
mod boards;
mod first_bytes;
mod grid;
mod links;
mod meter;
mod opened;
mod readers;
mod refusal;
mod replays;
mod rpl1;
mod text;

use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use game::{Board, Size, board_code};

pub use self::backup::{DamagedGame, OpenedBackup};
pub use self::first_bytes::{FIRST_BYTES, FileKind, check_first_bytes};
use self::meter::Meter;
pub use self::opened::{Format, Opened, OpenedGame};
pub use self::refusal::{Place, Refusal};
pub use self::text::{decode, is_utf16};
pub use super::backup::MAX_FILE_BYTES;

/// A future only so that the readers can be plain loops over borrowed text and still pause.
/// It waits for nothing but the next step.
type Work = Pin<Box<dyn Future<Output = Result<Opened, Refusal>>>>;

/// A file that is being read. Dropping it cancels it.
pub struct Opening {
    /// `None` once it has given its result.
    work: Option<Work>,
    meter: Rc<Meter>,
}

impl Opening {
    /// `now`, in milliseconds since 1970, dates a game whose file does not.
    pub fn begin(bytes: Vec<u8>, now: u64) -> Result<Self, Refusal> {
        check_first_bytes(&bytes, bytes.len() as u64)?;
        let meter = Rc::new(Meter::default());
        let shared = Rc::clone(&meter);
        let work = async move {
            let mut opened = readers::read(bytes, &shared).await?;
            if let Opened::Game(game) = &mut opened {
                game.stamp(now, &shared).await;
            }
            Ok(opened)
        };
        let work: Option<Work> = Some(Box::pin(work));
        Ok(Self { work, meter })
    }

    /// Does a few milliseconds of the work, and gives `None` while there is more to do.
    ///
    /// The result is given once. Any step after that is refused as [`Refusal::Empty`].
    pub fn step(&mut self) -> Result<Option<Opened>, Refusal> {
        let work = self.work.as_mut().ok_or(Refusal::Empty)?;
        let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        else {
            return Ok(None);
        };
        self.work = None;
        result.map(Some)
    }

    /// The share that is done, from 0 to 1. It never falls.
    pub fn progress(&self) -> f32 {
        self.meter.progress()
    }

    /// Does all the work that is left, without a pause.
    pub fn finish(mut self) -> Result<Opened, Refusal> {
        loop {
            if let Some(opened) = self.step()? {
                return Ok(opened);
            }
        }
    }
}

/// The board that a text would open at, for a field that takes a board. An unbroken code that
/// has as many cells as `size` is of that size.
pub fn board(text: &str, size: Option<Size>) -> Result<Board, Refusal> {
    let is_unbroken = text.trim().bytes().all(|it| it.is_ascii_alphanumeric());
    if let Some(Ok(board)) = (size.filter(|_| is_unbroken)).map(|_| board_code::read(text, size)) {
        return Ok(board);
    }
    let session = Opening::begin(text.into(), 0)?.finish()?.into_session()?;
    Ok(*session.game.board())
}
