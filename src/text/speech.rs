//! The game in words, for screen readers.

use game::frame::Snapshot;
use game::{Board, Cell, Direction, Rank, Status, Turn, tile_value};

use super::{self as say, Label, intl, sentences, text};

/// A cell's number, or `empty`.
pub fn cell(rank: Rank) -> String {
    match rank {
        0 => say::EMPTY_CELL.text(),
        _ => tile_value(rank).to_string(),
    }
}

/// `Left`.
pub const fn direction(direction: Direction) -> Label {
    [say::UP, say::DOWN, say::LEFT, say::RIGHT][direction.index()]
}

/// `Left. Merged 8, 4. New 2 at row 1, column 4.`, and the win or the end if the turn brought one.
pub fn turn(turn: &Turn, after: &Snapshot) -> String {
    let merges: Vec<String> = turn.merges().map(cell).collect();
    let Cell { row, col } = turn.spawn.cell;
    sentences(&[
        text!(say::Moved {
            direction: direction(turn.direction).text()
        }),
        match merges.is_empty() {
            true => String::new(),
            false => text!(say::Merged {
                tiles: intl::list(&merges)
            }),
        },
        text!(say::NewTile {
            tile: cell(turn.spawn.rank()),
            row: row + 1,
            column: col + 1
        }),
        ending(after),
    ])
}

/// The win or the end. Nothing while the game goes on.
pub fn ending(now: &Snapshot) -> String {
    let mut all = [String::new(), String::new()];
    if now.status == Status::Won {
        all[0] = text!(say::SpokenWin {
            tile: cell(now.board.highest())
        });
    }
    if !now.board.can_move() {
        all[1] = text!(say::SpokenEnd { score: now.score });
    }
    sentences(&all)
}

/// One row, counted from 0, or else every row and the score.
pub fn reading(now: &Snapshot, only_row: Option<u8>) -> String {
    let rows = now.board.size().rows();
    match only_row {
        Some(index) if index < rows => row(&now.board, index),
        Some(_) => text!(say::NoSuchRow { rows }),
        None => {
            let mut all: Vec<String> = (0..rows).map(|index| row(&now.board, index)).collect();
            all.push(text!(say::SpokenScore { score: now.score }));
            sentences(&all)
        }
    }
}

/// `Row 2: 4, empty, empty, 8.`
fn row(board: &Board, row: u8) -> String {
    let cells: Vec<String> = (0..board.size().cols())
        .map(|col| cell(board.get(Cell { row, col })))
        .collect();
    text!(say::SpokenRow {
        row: row + 1,
        cells: intl::list(&cells)
    })
}
