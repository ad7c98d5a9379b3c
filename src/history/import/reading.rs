//! Reads a file or a text in slices, between which the page can draw.

use gloo_timers::future::TimeoutFuture;
use records::formats::import::{
    FIRST_BYTES, MAX_FILE_BYTES, Opened, Opening, Refusal, check_first_bytes,
};
use records::player::past::ArchiveError;
use web_sys::File;

use crate::browser::{clock, files};
use crate::text::{causes, more};

/// How long the work may hold the page before it lets a frame through.
const SLICE_MILLIS: f64 = 12.0;

/// Why nothing came of a file.
#[derive(Clone)]
pub enum Failure {
    Refused(Refusal),
    Unreadable,
    /// Among several files: Past games lists no position without a move.
    OnlyPosition,
    NotStored(ArchiveError),
}

impl Failure {
    pub fn cause(&self) -> String {
        match self {
            Self::Refused(refusal) => causes::import(refusal),
            Self::Unreadable => more::CAUSE_UNREADABLE_FILE.text(),
            Self::OnlyPosition => more::CAUSE_ONLY_POSITION.text(),
            Self::NotStored(cause) => causes::archive(*cause),
        }
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// A file that is none of ours is refused from its first bytes.
pub async fn file(file: &File, progress: &dyn Fn(f32)) -> Result<Opened, Failure> {
    let first = files::read(file, FIRST_BYTES)
        .await
        .ok_or(Failure::Unreadable)?;
    check_first_bytes(&first, file.size() as u64)?;
    let all = match first.len() < FIRST_BYTES {
        true => first,
        false => files::read(file, MAX_FILE_BYTES)
            .await
            .ok_or(Failure::Unreadable)?,
    };
    bytes(all, progress).await
}

pub async fn bytes(bytes: Vec<u8>, progress: &dyn Fn(f32)) -> Result<Opened, Failure> {
    let mut opening = Opening::begin(bytes, clock::unix_millis())?;
    let mut slice_start = clock::steady_millis();
    loop {
        if let Some(opened) = opening.step()? {
            return Ok(opened);
        }
        if clock::steady_millis() - slice_start > SLICE_MILLIS {
            progress(opening.progress());
            TimeoutFuture::new(0).await;
            slice_start = clock::steady_millis();
        }
    }
}
