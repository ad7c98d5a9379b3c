//! A fresh position for a stage to start from.

use coach::simulated::{Dice, Habits, Simulated};
use game::{Board, Position, Rank, Size, Spawn, board_code, tile_value};

use super::corner::snake;
use super::{Corner, Stage};

/// What every stage to a tile leaves to be made: a 256, which takes about 100 moves.
const LAST_LINK: Rank = 8;

/// An ending's tiles up to 8 change places.
const SHUFFLED: Rank = 3;

/// At least one start in ten is fit to be played, so this many tries never run out.
const TRIES: usize = 500;

impl Stage {
    /// The position that an ending's starts are shuffled from.
    pub fn pattern(self) -> Option<Board> {
        let rows = self.rows?;
        let size = Size::new(rows.split('/').count() as u8, rows.find('/')? as u8)?;
        board_code::read(rows, Some(size)).ok()
    }

    pub(super) fn start(self, corner: Corner, seed: u64) -> Option<Position> {
        if !self.is_ending() && self.goal == LAST_LINK {
            return Some(Position::opening(Size::CLASSIC, seed));
        }
        let mut player = Simulated::new(Habits::STEADY, Size::CLASSIC, seed)?;
        let board = (0..TRIES).find_map(|_| match self.pattern() {
            Some(pattern) => self.shuffled(pattern, &mut player.dice),
            None => self.played_up_to(&mut player),
        })?;
        let board = if board.size() == Size::CLASSIC {
            corner.turn(&board)
        } else {
            board
        };
        Some(Position { board, score: 0 })
    }

    /// A simulated player makes a 256 beside the larger tiles, and goes on a little. `None` if they make a mess.
    fn played_up_to(self, player: &mut Simulated) -> Option<Board> {
        let mut board = Board::empty(Size::CLASSIC);
        let chain = snake(&board).zip((LAST_LINK..self.goal).rev());
        let chain = Vec::from_iter(chain);
        for &(cell, rank) in chain.iter().filter(|(_, rank)| *rank > LAST_LINK) {
            board.set(cell, rank);
        }
        let enough = board.sum() + tile_value(LAST_LINK) + 24 + player.dice.below(48) as u64;
        let tiles = player.dice.below(1 << 30) as u64;
        for number in 0.. {
            let spawn = Spawn::draw(tiles, number, &board)?;
            board.set(spawn.cell, spawn.rank());
            if board.sum() >= enough {
                break;
            } else if number > 0 {
                (board, _) = board.slide(player.choose(&board)?)?;
            }
        }
        let board = Corner::default().turn(&board);
        let is_in_order = chain.iter().all(|&(cell, rank)| board.get(cell) == rank);
        (is_in_order && board.empty_cells().count() >= 3).then_some(board)
    }

    /// `None` if that leaves no choice of moves.
    fn shuffled(self, mut board: Board, dice: &mut Dice) -> Option<Board> {
        let cells = Vec::from_iter(board.size().cells().filter(|&it| board.get(it) <= SHUFFLED));
        let mut ranks = Vec::from_iter(cells.iter().map(|&it| board.get(it)));
        for cell in cells {
            board.set(cell, ranks.swap_remove(dice.below(ranks.len())));
        }
        (self.target().safe_slides(&board).count() > 1).then_some(board)
    }
}
