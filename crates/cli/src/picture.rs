//! A board as lines of text.

use game::figures::tile_label;
use game::{Board, Cell};

/// The tiles in columns, with a dot for an empty cell. Every line ends in a line break.
pub fn draw(board: &Board) -> String {
    let label = |rank| {
        if rank == 0 {
            ".".to_owned()
        } else {
            tile_label(rank)
        }
    };
    let width = board
        .ranks()
        .map(|rank| label(rank).len())
        .fold(0, usize::max)
        + 2;
    let mut text = String::new();
    for row in 0..board.size().rows() {
        for col in 0..board.size().cols() {
            text += &format!("{:>width$}", label(board.get(Cell { row, col })));
        }
        text.push('\n');
    }
    text
}
