//! The solver's rules on a bitboard, for boards of up to four rows and four columns.

use game::{Board, MAX_RANK, Rank, slide_line};

use super::question::{Objective, Question};
use super::rules::{Effect, Outcome, Rules, useful_symmetries};
use crate::bitboard::{Bitboard, Bounds};
use crate::slide_table::{LineSlide, SlideTable};
use crate::symmetry::Symmetry;

/// How many ranks four bits tell apart.
const CODES: usize = 16;

// A line's entry in the table is its points plus any of these flags. The entries of four lines are
// added up, so each flag has three bits.
const POINTS: u64 = (1 << 48) - 1;
const MAKES_GOAL: u64 = 1 << 48;
const UNKNOWN_TILE: u64 = 1 << 51;
const SHIFTS_LOCK: [u64; 2] = [1 << 54, 1 << 57];

pub struct Packed {
    bounds: Bounds,
    /// The rank that each code stands for, in ascending order.
    alphabet: Vec<Rank>,
    table: SlideTable<u64>,
    /// For each symmetry, no bits if it is useful and all bits if not.
    unused: [u64; 8],
    /// The symmetries from this one on are all unused.
    symmetries: usize,
}

impl Packed {
    /// `None` if the board is too large, or has too many different tiles.
    pub fn new(question: &Question) -> Option<Self> {
        let size = question.board.size();
        let bounds = Bounds::of(size)?;
        let alphabet = alphabet(&question.as_meant(&question.board))?;
        let useful: Vec<_> = useful_symmetries(question).collect();
        let unused = Symmetry::ALL.map(|it| if useful.contains(&it) { 0 } else { u64::MAX });
        Some(Self {
            bounds,
            table: SlideTable::from_fn(size, |line| slide_both_ways(question, &alphabet, line)),
            alphabet,
            unused,
            symmetries: unused.iter().rposition(|&bits| bits == 0)? + 1,
        })
    }

    #[inline(always)]
    fn least_image(&self, board: Bitboard) -> Bitboard {
        let least = |images: &[Bitboard]| {
            let used = images
                .iter()
                .zip(self.unused)
                .map(|(image, bits)| image.0 | bits);
            Bitboard(used.fold(board.0, u64::min))
        };
        match self.symmetries {
            ..=1 => board,
            2..=4 => least(&self.bounds.reflections(board)),
            _ => least(&self.bounds.symmetries(board)),
        }
    }
}

impl Rules for Packed {
    type Key = Bitboard;

    fn key(&self, board: &Board) -> Option<Bitboard> {
        Bitboard::pack(board, |rank| code(&self.alphabet, rank))
    }

    #[inline(always)]
    fn spawns(&self, slid: Bitboard, rank: Rank) -> impl Iterator<Item = Bitboard> {
        let empty = self.bounds.empty_cells(slid);
        empty.map(move |cell| slid.with_tile(cell, rank))
    }

    #[inline(always)]
    fn moves(&self, board: Bitboard, mut visit: impl FnMut(usize, Outcome<Bitboard>)) {
        for (index, slide) in self.table.slides(board).into_iter().enumerate() {
            let Some((slid, entry)) = slide else {
                continue;
            };
            let has = |flag: u64| entry & (7 * flag) != 0;
            let effect = Effect {
                makes_goal: has(MAKES_GOAL),
                shifts_lock: has(SHIFTS_LOCK[index % 2]),
            };
            let outcome = match effect.settles() {
                Some(value) => Outcome::Settles(value),
                None if has(UNKNOWN_TILE) => Outcome::UnknownTile,
                None => Outcome::Continues((entry & POINTS) as f64, self.least_image(slid)),
            };
            visit(index, outcome);
        }
    }
}

/// The ranks that spawn, those on the board and those that they merge into, and then the smallest
/// others. Play seldom makes any more, and the solver starts again with general rules if it does.
fn alphabet(board: &Board) -> Option<Vec<Rank>> {
    let mut ranks = vec![0, 1, 2];
    let mut merged = 0;
    for rank in 3..=MAX_RANK {
        let tiles = merged + board.ranks().filter(|&other| other == rank).count();
        if tiles > 0 {
            ranks.push(rank);
        }
        merged = tiles / 2;
    }
    let others: Vec<_> = (0..=MAX_RANK)
        .filter(|rank| !ranks.contains(rank))
        .collect();
    ranks.extend(&others[..CODES.checked_sub(ranks.len())?]);
    ranks.sort_unstable();
    Some(ranks)
}

fn code(alphabet: &[Rank], rank: Rank) -> Option<u8> {
    alphabet.binary_search(&rank).ok().map(|code| code as u8)
}

fn slide_both_ways(question: &Question, alphabet: &[Rank], codes: &[u8]) -> LineSlide<u64> {
    let mut flags = 0;
    let mut way = 0;
    LineSlide::new(codes, |line| {
        let mut ranks = [0; 4];
        for (rank, &code) in ranks.iter_mut().zip(&*line) {
            *rank = alphabet[usize::from(code)];
        }
        let (before, mut effect) = (ranks, Effect::default());
        let points = slide_line(&mut ranks[..line.len()], |from, to, absorbed| {
            effect.note(question, before[from], from != to, absorbed);
        });
        for (place, rank) in line.iter_mut().zip(ranks) {
            let code = code(alphabet, rank);
            flags |= if code.is_none() { UNKNOWN_TILE } else { 0 };
            *place = code.unwrap_or(0);
        }
        flags |= u64::from(effect.makes_goal) * MAKES_GOAL;
        flags |= u64::from(effect.shifts_lock) * SHIFTS_LOCK[way];
        way += 1;
        flags
            | if question.objective == Objective::Score {
                points
            } else {
                0
            }
    })
}
