//! Reads boards, tiles and files as the page does.

use std::fs::File;
use std::io::{self, BufRead, Cursor, Read};
use std::path::Path;
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use game::board_code;
use game::{Board, MAX_RANK, Rank, Session, Size};
use records::formats::game_text;
use records::formats::import::{
    self, FIRST_BYTES, MAX_FILE_BYTES, Opened, Opening, Refusal, check_first_bytes, decode,
    is_utf16,
};

/// Stands for standard input, in place of a file or a board.
pub const STANDARD_INPUT: &str = "-";

/// A board code of this size. Without a size, any text that the page takes as a paste.
pub fn board(text: &str, size: Option<Size>) -> Result<Board> {
    let board = match size.is_none().then(|| import::board(text, None)) {
        // If it is nothing else, the reader of board codes can say what is wrong with it.
        None | Some(Err(Refusal::Unrecognised | Refusal::Empty)) => board_code::read(text, size)?,
        Some(result) => result?,
    };
    ensure!(board.highest() > 0, "the board has no tiles");
    Ok(board)
}

/// Each line of standard input as it arrives, or `None` for one that is too long to be a board.
pub fn lines() -> Result<impl Iterator<Item = io::Result<Option<String>>>> {
    const LONGEST_LINE: u64 = 64 * 1024;
    let mut source: Box<dyn BufRead> = Box::new(io::stdin().lock());
    // UTF-16 cannot be cut at a byte. It comes from a saved list, which waits for no answer.
    if is_utf16(source.fill_buf()?) {
        let mut bytes = Vec::new();
        source.read_to_end(&mut bytes)?;
        source = Box::new(Cursor::new(decode(&bytes).into_owned()));
    }
    let mut next = move || {
        let mut line = Vec::new();
        let length = (source.by_ref().take(LONGEST_LINE)).read_until(b'\n', &mut line)?;
        if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
            return source.skip_until(b'\n').map(|_| Some(None));
        }
        Ok((length > 0).then(|| Some(decode(&line).into_owned())))
    };
    Ok(std::iter::from_fn(move || next().transpose()))
}

/// The rank of a tile that is given by its number.
pub fn tile(text: &str) -> Result<Rank> {
    let value = text
        .parse::<u64>()
        .ok()
        .filter(|value| value.is_power_of_two());
    let rank = value.map(|value| value.ilog2() as Rank);
    rank.filter(|rank| (1..=MAX_RANK).contains(rank))
        .context("a tile is a power of two, such as 2048")
}

/// What a file holds.
pub enum Contents {
    Game(Box<Session>),
    /// The text of each game of a backup in order, or what is wrong with it.
    Backup {
        games: Vec<Result<String, Refusal>>,
        is_incomplete: bool,
    },
}

pub fn file(path: &Path) -> Result<Contents> {
    let bytes = if path == Path::new(STANDARD_INPUT) {
        read(io::stdin(), 0)?
    } else {
        let file = File::open(path)?;
        read(&file, file.metadata()?.len())?
    };
    match Opening::begin(bytes, now_millis())?.finish()? {
        Opened::Backup(backup) => {
            let mut sound = backup.games.into_iter().map(|(_, text)| Ok(text));
            let mut games = Vec::new();
            for damaged in backup.damaged {
                games.extend(
                    sound
                        .by_ref()
                        .take(damaged.number.saturating_sub(games.len() + 1)),
                );
                games.push(Err(damaged.cause));
            }
            games.extend(sound);
            let is_incomplete = backup.is_incomplete;
            Ok(Contents::Backup {
                games,
                is_incomplete,
            })
        }
        other => Ok(Contents::Game(other.into_session()?.into())),
    }
}

/// One of the games of [`Contents::Backup`].
pub fn backed_up(game: &Result<String, Refusal>) -> Result<Session> {
    Ok(game_text::read(game.as_ref().map_err(Refusal::clone)?)?)
}

fn now_millis() -> u64 {
    let since_1970 = SystemTime::UNIX_EPOCH.elapsed();
    since_1970.map_or(0, |time| time.as_millis() as u64)
}

/// Reads little of a file that cannot be a game, such as a video, and ends even if the stream does not.
fn read(mut source: impl Read, length: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source
        .by_ref()
        .take(FIRST_BYTES as u64)
        .read_to_end(&mut bytes)?;
    check_first_bytes(&bytes, length.max(bytes.len() as u64))?;
    if bytes.len() == FIRST_BYTES {
        source.take(MAX_FILE_BYTES as u64).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}
