//! Simulated people, who keep their large tiles in order from a corner and are often careless.
//!
//! ```
//! use coach::simulated::{Habits, Simulated};
//! use game::Size;
//!
//! let game = Simulated::new(Habits::BEGINNER, Size::CLASSIC, 1).unwrap().play(1);
//! assert!(!game.board().can_move());
//! ```

use std::sync::OnceLock;

use game::{Board, Cell, Direction, Game, MoveTime, Size, Spawn};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::best_of;
use crate::bitboard::{Bitboard, Bounds, TOP_RANK};
use crate::slide_table::SlideTable;
use crate::symmetry::Symmetry;

/// Where a player wants the tiles, from the largest down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Along one edge, back along the next line, and so on.
    Snake,
    /// Along every line from the same side.
    Rows,
    /// Outward from the corner.
    Wedge,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Habits {
    pub layout: Layout,
    /// How many times as much a tile counts one place earlier in the layout.
    pub steepness: f32,
    /// How many new tiles a careful move looks ahead. Each costs about twenty times the last.
    pub sight: u8,
    /// Whether it remembers that a new tile can be a 4.
    pub minds_fours: bool,
    /// The share of moves made with no look ahead.
    pub haste: f32,
    /// The share of moves made at random.
    pub slips: f32,
}

impl Habits {
    /// On 4x4 these make 2048 in about 1, 22 and 61 games of 100. Training never meets them.
    pub const BEGINNER: Self = Self::snake(0.6, 0.03);
    pub const CASUAL: Self = Self::snake(0.3, 0.01);
    pub const STEADY: Self = Self::snake(0.05, 0.002);

    const fn snake(haste: f32, slips: f32) -> Self {
        Self {
            layout: Layout::Snake,
            steepness: 1.45,
            sight: 1,
            minds_fours: true,
            haste,
            slips,
        }
    }
}

/// A stream of random numbers. The same seed gives the same ones.
#[derive(Clone)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        (((self.0.next_u64() >> 32) * bound as u64) >> 32) as usize
    }

    /// From 0 up to 1.
    pub fn share(&mut self) -> f32 {
        self.below(1 << 24) as f32 / (1 << 24) as f32
    }

    /// Any one of the items, or `None` if there is none.
    pub fn pick<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        items.nth(self.below(items.clone().count()))
    }

    /// A board that has slid, with a new tile.
    #[inline]
    pub fn spawn(&mut self, bounds: Bounds, slid: Bitboard) -> Bitboard {
        let mut empty = bounds.empty_cells(slid);
        let (place, four) = Spawn::roll(&mut self.0, empty.len());
        let cell = empty.nth(place).expect("a move leaves an empty cell");
        slid.with_tile(cell, if four { 2 } else { 1 })
    }
}

/// One player on one size.
#[derive(Clone)]
pub struct Simulated {
    pub habits: Habits,
    pub dice: Dice,
    size: Size,
    bounds: Bounds,
    table: &'static SlideTable,
    /// What each byte of a bitboard adds to the layout, laid from each corner along each edge.
    worths: Box<[[[f32; 8]; 256]; 8]>,
}

impl Simulated {
    /// `None` for a size with more than four rows or columns.
    pub fn new(habits: Habits, size: Size, seed: u64) -> Option<Self> {
        static TABLES: [[OnceLock<SlideTable>; 3]; 3] =
            [const { [const { OnceLock::new() }; 3] }; 3];
        let bounds = Bounds::of(size)?;
        let table = &TABLES[usize::from(size.rows() - 2)][usize::from(size.cols() - 2)];
        let mut worths = Box::new([[[0.0; 8]; 256]; 8]);
        for (view, symmetry) in Symmetry::ALL.into_iter().enumerate() {
            let turned = symmetry.apply(&Board::empty(size)).size();
            for cell in size.cells() {
                let place = habits.layout.place(symmetry.image(cell, turned), turned);
                let weight = libm::powf(habits.steepness, -f32::from(place));
                let pairs = &mut worths[usize::from(2 * cell.row + cell.col / 2)];
                for (pair, worth) in pairs.iter_mut().enumerate() {
                    let rank = pair >> (4 - 4 * (cell.col % 2)) & 15;
                    worth[view] += weight * (1 << rank & !1) as f32;
                }
            }
        }
        Some(Self {
            habits,
            dice: Dice::new(seed),
            size,
            bounds,
            table: table.get_or_init(|| SlideTable::new(size)),
            worths,
        })
    }

    /// A whole game, with the new tiles of this seed.
    pub fn play(&mut self, seed: u64) -> Game {
        let mut game = Game::new(self.size, seed);
        while let Some(way) = self.choose(game.board()) {
            game.play(way, MoveTime::UNKNOWN);
        }
        game
    }

    /// `None` if no move is left, or if the board has a tile above 32768.
    pub fn choose(&mut self, board: &Board) -> Option<Direction> {
        self.choose_packed(Bitboard::pack(board, |it| (it <= TOP_RANK).then_some(it))?)
    }

    pub fn choose_packed(&mut self, board: Bitboard) -> Option<Direction> {
        let slides = self.table.slides(board);
        let mood = self.dice.share() - self.habits.slips;
        if mood < 0.0 {
            let ways = Direction::ALL.into_iter();
            return self
                .dice
                .pick(ways.filter(|way| slides[way.index()].is_some()));
        }
        let sight = if mood < self.habits.haste {
            0
        } else {
            self.habits.sight
        };
        best_of(slides.map(|slide| Some(self.worth_ahead(slide?.0, sight))))
    }

    /// The mean, over the new tiles, of the best reply's worth.
    fn worth_ahead(&self, slid: Bitboard, sight: u8) -> f32 {
        if sight == 0 {
            return self.worth(slid);
        }
        let empty = self.bounds.empty_cells(slid);
        let (count, mut total) = (empty.len() as f32, 0.0);
        for cell in empty {
            for &(rank, odds) in &Spawn::ODDS[..=usize::from(self.habits.minds_fours)] {
                let replies = self.table.slides(slid.with_tile(cell, rank));
                let worths = replies.iter().flatten().map(|&(it, _)| match sight {
                    1 => self.worth(it),
                    _ => self.worth_ahead(it, sight - 1),
                });
                total += odds * worths.fold(0.0, larger);
            }
        }
        total / count
    }

    /// The best view counts, so a player who loses one corner takes up another.
    #[inline(always)]
    fn worth(&self, board: Bitboard) -> f32 {
        let mut views = [0.0; 8];
        for (pairs, pair) in self.worths.iter().zip(board.0.to_be_bytes()) {
            for (view, worth) in views.iter_mut().zip(&pairs[usize::from(pair)]) {
                *view += worth;
            }
        }
        views.into_iter().fold(0.0, larger)
    }
}

/// Quicker than `f32::max`, which minds NaN.
#[inline(always)]
fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

impl Layout {
    const fn place(self, Cell { row, col }: Cell, size: Size) -> u8 {
        match self {
            Self::Snake if row % 2 == 1 => size.cols() * (row + 1) - 1 - col,
            Self::Snake | Self::Rows => size.cols() * row + col,
            Self::Wedge => 3 * row + 2 * col,
        }
    }
}
