//! The one way in for a file or a paste: recognises it by content and checks all of it.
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
//! assert_eq!(opened.session.game.board().highest(), 15);
//! # Ok::<(), records::formats::import::Refusal>(())
//! ```

mod andstatus;
mod blocks;
mod boards;
mod code;
mod encoding;
mod error;
mod extent;
mod failure;
mod file_kind;
mod first_bytes;
mod found;
mod game_lines;
mod gnome;
mod grid;
mod json;
mod links;
mod local_storage;
mod marker;
mod meter;
mod opened;
mod opening;
mod own_files;
mod quoting;
mod recognise;
mod refusal;
mod replays;
mod rpl1;
mod strict;

pub use self::encoding::{decode, is_utf16, short_text};
pub use self::error::ImportError;
pub use self::file_kind::FileKind;
pub use self::first_bytes::check_first_bytes;
pub use self::opened::{DamagedGame, Format, Opened, OpenedBackup, OpenedGame};
pub use self::opening::Opening;
pub use self::refusal::{Place, Refusal};
pub use self::strict::{Import, Imported, Progress};
pub use super::limits::{FIRST_BYTES, MAX_FILE_BYTES};
