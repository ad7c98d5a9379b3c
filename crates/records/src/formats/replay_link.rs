//! The value of `replay=`: a game's moves, without their times, in few URL-safe characters.
//!
//! A version character, packed fields and a check. `docs/formats.md` lists the fields.

use game::fingerprint::fingerprint;
use game::{
    Board, Cell, Direction, Game, MAX_MOVES, Move, MoveTime, Position, Rank, ReplayError, Size,
    Spawn,
};

use super::bits::{BitReader, BitWriter, PER_SYMBOL, sextet, symbol};
use super::import::{Place, Refusal};
use super::reader::MoveReader;

/// The longest value that is offered as a link: about 23,000 moves of a game played here. It leaves
/// the whole address within the 8,000 characters that HTTP software is expected to take.
pub const MAX_LENGTH: usize = 7_800;

const VERSION: char = '1';
const CHECK_LENGTH: usize = 4;

const SIDE_BITS: usize = 3;
const WORD_BITS: usize = 64;
const COUNT_BITS: usize = 20;
const RANK_BITS: usize = 6;
const DIRECTION_BITS: usize = 2;
const _: () = assert!(MAX_MOVES < 1 << COUNT_BITS);

/// The fragment that opens the moves up to the cursor. `None` if they need more than
/// [`MAX_LENGTH`] characters, which for a very long game is known at once.
pub fn fragment(game: &Game) -> Option<String> {
    if game.cursor() * DIRECTION_BITS > MAX_LENGTH * PER_SYMBOL {
        return None;
    }
    let value = encode(game);
    (value.len() <= MAX_LENGTH).then(|| format!("replay={value}"))
}

/// Writes the moves up to the cursor, however many.
///
/// ```
/// use records::formats::replay_link;
/// use game::{Direction, Game, MoveTime, Size};
///
/// let mut game = Game::new(Size::CLASSIC, 42);
/// game.play(Direction::Left, MoveTime::UNKNOWN);
/// assert_eq!(replay_link::decode(&replay_link::encode(&game))?, game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn encode(game: &Game) -> String {
    let (size, start, seed) = (game.size(), game.record().start, game.record().seed);
    let named_spawns = spawns_to_name(game);
    let names_start = start != Position::opening(size, seed);

    let mut bits = BitWriter::default();
    bits.put(u64::from(size.rows() - 1), SIDE_BITS);
    bits.put(u64::from(size.cols() - 1), SIDE_BITS);
    bits.put(seed, WORD_BITS);
    bits.put(game.cursor() as u64, COUNT_BITS);
    bits.put(named_spawns as u64, COUNT_BITS);
    bits.put(names_start.into(), 1);
    if names_start {
        for rank in start.board.ranks() {
            bits.put(rank.into(), RANK_BITS);
        }
        bits.put(start.score, WORD_BITS);
    }
    for (index, played) in game.played().iter().enumerate() {
        bits.put(played.direction.index() as u64, DIRECTION_BITS);
        if index < named_spawns {
            let Spawn { cell, four } = played.spawn;
            let place = cell.row * size.cols() + cell.col;
            bits.put(u64::from(place) << 1 | u64::from(four), spawn_bits(size));
        }
    }
    let fields = bits.finish();
    format!("{VERSION}{fields}{}", check(&fields))
}

/// Reads a value and replays it.
pub fn decode(value: &str) -> Result<Game, Refusal> {
    let (mut game, mut reader) = open(value)?;
    while reader.play_next(&mut game)? {}
    Ok(game)
}

/// The moves up to the last one whose spawn the seed does not give: none in a game played here, and
/// only the imported ones in a game that was continued here.
fn spawns_to_name(game: &Game) -> usize {
    let seed = game.record().seed;
    let turns = game.played().iter().zip(game.positions()).enumerate();
    turns.fold(0, |named, (index, (played, before))| {
        match seeded_spawn(seed, index, &before.board, played.direction) {
            Some(spawn) if spawn == played.spawn => named,
            _ => index + 1,
        }
    })
}

fn seeded_spawn(seed: u64, index: usize, before: &Board, direction: Direction) -> Option<Spawn> {
    let (slid, _) = before.slide(direction)?;
    Spawn::after_move(seed, index, &slid)
}

/// Enough for the number of any cell, and one for whether the tile is a 4.
fn spawn_bits(size: Size) -> usize {
    size.area().next_power_of_two().ilog2() as usize + 1
}

/// Letters only, because chat apps leave a final `-` or `_` out of a link.
fn check(fields: &str) -> String {
    let hash = fingerprint(fields.bytes());
    let folded = (hash ^ hash >> 32) as u32;
    let letters = (0..CHECK_LENGTH).map(|index| symbol(folded >> (5 * index) & 31));
    letters.collect()
}

/// Checks that a value is whole, and reads up to its first move.
pub(super) fn open(value: &str) -> Result<(Game, Reader<'_>), Refusal> {
    use Refusal::{Altered, CutShort};

    let body = match value.chars().next() {
        None => return Err(CutShort),
        Some(VERSION) => &value[1..],
        Some(version @ '2'..='9') => return Err(Refusal::Newer(version as u64 - u64::from(b'0'))),
        Some(_) => return Err(Place::Header.into()),
    };
    let is_stray = |c: char| u8::try_from(c).ok().and_then(sextet).is_none();
    if let Some(index) = value.find(is_stray) {
        // An ellipsis is how a shortened link is shown, and so how it is often copied.
        return Err(match &value[index..] {
            "…" | "..." => CutShort,
            _ => Place::Character(index + 1).into(),
        });
    }

    let mut bits = BitReader::new(body);
    let mut take = |width| bits.take(width).ok_or(CutShort);
    let (rows, cols) = (take(SIDE_BITS)? as u8 + 1, take(SIDE_BITS)? as u8 + 1);
    let size = Size::new(rows, cols).ok_or(Altered)?;
    let seed = take(WORD_BITS)?;
    let total = take(COUNT_BITS)? as usize;
    let named_spawns = take(COUNT_BITS)? as usize;
    let start = if take(1)? == 1 {
        let ranks = size.cells().map(|_| Ok(take(RANK_BITS)? as Rank));
        let ranks = ranks.collect::<Result<Vec<_>, Refusal>>()?;
        Position {
            board: Board::from_ranks(size, &ranks).ok_or(Altered)?,
            score: take(WORD_BITS)?,
        }
    } else {
        Position::opening(size, seed)
    };
    if total > MAX_MOVES {
        return Err(ReplayError::TooLong.into());
    }
    if named_spawns > total {
        return Err(Altered);
    }

    let move_bits = total * DIRECTION_BITS + named_spawns * spawn_bits(size);
    let length = (bits.taken() + move_bits).div_ceil(PER_SYMBOL);
    if body.len() < length + CHECK_LENGTH {
        return Err(CutShort);
    }
    if body[length..] != check(&body[..length]) {
        return Err(Altered);
    }
    let reader = Reader {
        bits,
        total,
        named_spawns,
    };
    Ok((Game::from_position(start, seed)?, reader))
}

pub(super) struct Reader<'a> {
    bits: BitReader<'a>,
    total: usize,
    named_spawns: usize,
}

impl MoveReader for Reader<'_> {
    type Error = Refusal;

    fn total(&self) -> usize {
        self.total
    }

    fn play_next(&mut self, game: &mut Game) -> Result<bool, Refusal> {
        let (index, size) = (game.cursor(), game.size());
        if index == self.total {
            return Ok(false);
        }
        let mut take = |width| self.bits.take(width).ok_or(Refusal::CutShort);
        let direction = Direction::ALL[take(DIRECTION_BITS)? as usize];
        let spawn = if index < self.named_spawns {
            let bits = take(spawn_bits(size))? as u8;
            let (place, four) = (bits >> 1, bits & 1 == 1);
            let (row, col) = (place / size.cols(), place % size.cols());
            let cell = Cell { row, col };
            Spawn { cell, four }
        } else {
            seeded_spawn(game.record().seed, index, game.board(), direction)
                .ok_or(ReplayError::SlidesNothing(index + 1))?
        };
        game.extend(&[Move {
            direction,
            spawn,
            time: MoveTime::UNKNOWN,
        }])?;
        Ok(true)
    }
}
