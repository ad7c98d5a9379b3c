//! RPL1, the replay of 2048-next: a header, records and a CRC-32, as bytes or in base64.
//!
//! Cells count row by row, and numbers are ULEB128. Every record but the last three ends in its
//! milliseconds.
//!
//! | First byte | Record |
//! |---|---|
//! | Below 0x80 | A move. Bits 0–1: up, right, down, left; 2–5: the spawn's cell; 6: it is a 4 |
//! | 0x85 | A move: a byte for the direction, the cell, a byte for a 4 |
//! | 0x80, 0x81 | One undo; a count of undos |
//! | 0x82 | A checkpoint: five bits a cell, the lowest first |
//! | 0x83 | An extension: its type, its length, its bytes |
//! | 0x84 | The end, which may be absent |

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use game::untrusted::excerpt;
use game::{Board, Cell, MAX_MOVES, Move, MoveTime, Position, ReplayError, Size, Spawn};

use super::meter::{Meter, Stretch};
use super::{Format, OpenedGame, Place, Refusal};
use crate::formats::reader::{CLOCKWISE, playable_size, unseeded};

/// What comes before the base64.
pub(super) const PREFIX: &str = "REPLAY_v1RPL_B64_";
const MAGIC: &[u8] = b"RPL1";

const HAS_START_TIME: u8 = 1;
const HAS_WIDE_TILES: u8 = 8;
const MODE_EXTENSION: u64 = 1;
const RULES_EXTENSION: u64 = 2;
/// Holds the value of the next new tile, where that is above 4.
const SPAWN_EXTENSION: u64 = 8;
const UNKNOWN_MILLIS: u64 = 0xffff_ffff;
/// The first words of the modes that are played by the usual rules, as in `board_3x3_pow2_undo`.
const USUAL_MODES: [&str; 4] = ["standard", "classic", "board", "practice"];
const CHECKPOINT_BITS: usize = 5;
/// The bytes between two chances to pause. In base64 they are whole groups of four.
const PIECE: usize = 16 * 1024;

/// Whether the bytes are a replay, and not a text whose title is the format's name.
pub(super) fn is_binary(bytes: &[u8]) -> bool {
    matches!(bytes.strip_prefix(MAGIC), Some(&[sides, 0..16, ..])
        if sides > 16 && sides & 15 != 0 && sides != b':')
}

/// Reads a text that begins with [`PREFIX`].
pub(super) async fn read_text(text: &str, meter: &Meter) -> Result<OpenedGame, Refusal> {
    let mut symbols = text
        .as_bytes()
        .get(PREFIX.len()..)
        .unwrap_or_default()
        .to_vec();
    symbols.retain(|symbol| !symbol.is_ascii_whitespace() && *symbol != b'=');
    let mut bytes = Vec::new();
    for (index, piece) in symbols.chunks(PIECE).enumerate() {
        let decoded = STANDARD_NO_PAD.decode_vec(piece, &mut bytes);
        decoded.map_err(|error| match error {
            base64::DecodeError::InvalidByte(offset, _) => {
                Refusal::Damaged(Place::Character(PREFIX.len() + index * PIECE + offset + 1))
            }
            _ => Refusal::CutShort,
        })?;
        meter.pass_over(PIECE).await;
    }
    read(&bytes, meter).await
}

pub(super) async fn read(bytes: &[u8], meter: &Meter) -> Result<OpenedGame, Refusal> {
    let mut input = Input(checked(bytes, meter).await?);
    let header = Header::read(&mut input)?;
    let line = Line::read(&mut input, header.board.size(), meter).await?;

    // A game from a position has no starting tiles, but a checkpoint before its first move.
    let mut checkpoints = line.checkpoints.iter().peekable();
    let size = header.board.size();
    let first = checkpoints.next_if(|checkpoint| checkpoint.0 == 0);
    let board = first.map_or(header.board, |checkpoint| unpack(checkpoint.1, size));
    let mut game = unseeded(Position { board, score: 0 })?;
    for &played in &line.moves {
        // A game that was not timed has nothing but zeros.
        let time = if line.millis == 0 {
            MoveTime::UNKNOWN
        } else {
            played.time
        };
        game.extend(&[Move { time, ..played }])?;
        if let Some((_, packed)) = checkpoints.next_if(|checkpoint| checkpoint.0 == game.cursor())
            && unpack(packed, size) != *game.board()
        {
            return Err(Refusal::Inconsistent);
        }
        let progress = Stretch::READING.at(game.cursor(), line.moves.len());
        meter.spend(1, progress).await;
    }
    let mut opened = OpenedGame::new(Format::Rpl1, game);
    let details = &mut opened.session.details;
    details.assisted = line.has_undo;
    details.played_at = header
        .started_at
        .map_or(0, |it| it.saturating_add(line.millis));
    Ok(opened)
}

/// What lies between the magic and the checksum, if that is right.
async fn checked<'a>(bytes: &'a [u8], meter: &Meter) -> Result<&'a [u8], Refusal> {
    let parts = bytes
        .split_last_chunk()
        .filter(|parts| parts.0.len() > MAGIC.len());
    let (content, stated) = parts.ok_or(Refusal::CutShort)?;
    let after_magic = content.strip_prefix(MAGIC).ok_or(Place::Header)?;
    // A table would be faster, but kilobytes to download.
    let crc = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
    let mut digest = crc.digest();
    for piece in content.chunks(PIECE) {
        digest.update(piece);
        meter.pass_over(piece.len()).await;
    }
    if digest.finalize() == u32::from_le_bytes(*stated) {
        Ok(after_magic)
    } else {
        Err(Refusal::Altered)
    }
}

struct Header {
    board: Board,
    /// In milliseconds since 1970.
    started_at: Option<u64>,
}

impl Header {
    fn read(input: &mut Input<'_>) -> Result<Self, Refusal> {
        let Some(&[sides, flags, tiles]) = input.take(3) else {
            return Err(Refusal::CutShort);
        };
        let size = playable_size((sides >> 4).into(), (sides & 15).into())?;
        let mut started_at = None;
        if flags & HAS_START_TIME != 0 {
            let time = input.number().ok_or(Place::Header)?;
            // 2048-next writes seconds where milliseconds would not fit in 32 bits.
            started_at = Some(if time >> 32 == 0 { time * 1_000 } else { time });
        }
        let mut board = Board::empty(size);
        for _ in 0..tiles {
            let tile = if flags & HAS_WIDE_TILES == 0 {
                input
                    .byte()
                    .map(|byte| spawn((byte & 15).into(), byte & 16 != 0, size))
            } else {
                input
                    .number()
                    .map(|bits| spawn(bits >> 1, bits & 1 != 0, size))
            };
            let tile = tile.filter(|tile| size.contains(tile.cell) && board.get(tile.cell) == 0);
            let tile = tile.ok_or(Place::StartingTiles)?;
            board.set(tile.cell, tile.rank());
        }
        Ok(Self { board, started_at })
    }
}

/// The moves that stand once every undo has been made.
#[derive(Default)]
struct Line<'a> {
    moves: Vec<Move>,
    /// Packed boards, each with the number of moves before it.
    checkpoints: Vec<(usize, &'a [u8])>,
    has_undo: bool,
    millis: u64,
}

impl<'a> Line<'a> {
    async fn read(input: &mut Input<'a>, size: Size, meter: &Meter) -> Result<Self, Refusal> {
        let mut line = Self::default();
        while !input.0.is_empty() {
            let damaged = Refusal::Damaged(Place::Move(line.moves.len() + 1));
            match input.record(size).ok_or(damaged.clone())? {
                Record::Move(_, _) if line.moves.len() == MAX_MOVES => {
                    return Err(ReplayError::TooLong.into());
                }
                Record::Move(played, millis) => {
                    line.moves.push(played);
                    line.millis = line.millis.saturating_add(millis);
                }
                Record::Undo(count) => line.undo(count).ok_or(damaged)?,
                Record::Checkpoint(packed) => {
                    line.checkpoints.pop_if(|last| last.0 == line.moves.len());
                    line.checkpoints.push((line.moves.len(), packed));
                }
                Record::Extension(kind, content) => check_rules(kind, content)?,
                Record::End => {}
            }
            meter.pass_over(0).await;
        }
        Ok(line)
    }

    fn undo(&mut self, count: u64) -> Option<()> {
        let kept = self.moves.len().checked_sub(count.try_into().ok()?)?;
        self.moves.truncate(kept);
        while self.checkpoints.pop_if(|last| last.0 > kept).is_some() {}
        self.has_undo = true;
        Some(())
    }
}

fn check_rules(kind: u64, content: &[u8]) -> Result<(), Refusal> {
    let name = String::from_utf8_lossy(&content[..content.len().min(128)]);
    let is_usual = match kind {
        MODE_EXTENSION => USUAL_MODES.contains(&name.split('_').next().unwrap_or_default()),
        RULES_EXTENSION => name == "pow2",
        SPAWN_EXTENSION => {
            let value = Input(content).number().unwrap_or_default();
            return Err(Refusal::OtherRules(format!("spawn {value}")));
        }
        _ => true,
    };
    if is_usual || name.is_empty() {
        Ok(())
    } else {
        Err(Refusal::OtherRules(excerpt(&name)))
    }
}

enum Record<'a> {
    /// With its exact milliseconds.
    Move(Move, u64),
    Undo(u64),
    Checkpoint(&'a [u8]),
    Extension(u64, &'a [u8]),
    End,
}

/// The bytes still to be read.
struct Input<'a>(&'a [u8]);

impl<'a> Input<'a> {
    fn record(&mut self, size: Size) -> Option<Record<'a>> {
        Some(match self.byte()? {
            bits @ ..0x80 => {
                let tile = spawn((bits >> 2 & 15).into(), bits & 64 != 0, size);
                self.timed_move(bits & 3, tile)?
            }
            tag @ (0x80 | 0x81) => {
                let count = if tag == 0x80 { 1 } else { self.number()? };
                let _millis = self.number()?;
                Record::Undo(count)
            }
            0x82 => Record::Checkpoint(self.take((size.area() * CHECKPOINT_BITS).div_ceil(8))?),
            0x83 => {
                let (kind, length) = (self.number()?, self.number()?);
                Record::Extension(kind, self.take(length.try_into().ok()?)?)
            }
            0x84 => Record::End,
            0x85 => {
                let (way, cell) = (self.byte()?, self.number()?);
                let four = self.byte().filter(|&byte| byte <= 1)? == 1;
                self.timed_move(way, spawn(cell, four, size))?
            }
            _ => return None,
        })
    }

    fn timed_move(&mut self, way: u8, spawn: Spawn) -> Option<Record<'a>> {
        let direction = *CLOCKWISE.get(usize::from(way))?;
        let millis = Some(self.number()?).filter(|&it| it != UNKNOWN_MILLIS);
        let time = millis.map(|it| MoveTime::from_millis(it.try_into().unwrap_or(u32::MAX)));
        let played = Move {
            direction,
            spawn,
            time: time.unwrap_or(MoveTime::UNKNOWN),
        };
        Some(Record::Move(played, millis.unwrap_or(0)))
    }

    fn take(&mut self, length: usize) -> Option<&'a [u8]> {
        self.0.split_off(..length)
    }

    fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    fn number(&mut self) -> Option<u64> {
        let mut number = 0;
        for shift in (0..63).step_by(7) {
            let byte = self.byte()?;
            number |= u64::from(byte & 127) << shift;
            if byte < 128 {
                return Some(number);
            }
        }
        None
    }
}

/// A cell beyond the board stays beyond it, for the rules to refuse.
fn spawn(index: u64, four: bool, size: Size) -> Spawn {
    let index = u8::try_from(index).unwrap_or(u8::MAX);
    let (row, col) = (index / size.cols(), index % size.cols());
    Spawn {
        cell: Cell { row, col },
        four,
    }
}

fn unpack(packed: &[u8], size: Size) -> Board {
    let mut board = Board::empty(size);
    for (index, cell) in size.cells().enumerate() {
        let bits = (0..CHECKPOINT_BITS).map(|bit| {
            let place = index * CHECKPOINT_BITS + bit;
            (packed[place / 8] >> (place % 8) & 1) << bit
        });
        board.set(cell, bits.sum());
    }
    board
}
