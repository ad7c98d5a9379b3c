//! The `saved` file of GNOME 2048: `ROWS COLS`, the rows of tile values, then the score.

use game::untrusted::number;
use game::{Board, Position, tile_value};

use super::found::{Found, playable_size};
use super::grid::Grid;
use super::{Format, Place, Refusal};
use crate::formats::reader::unseeded;

/// `None` if the lines are not meant as such a save.
pub(super) fn read(lines: &[&str]) -> Option<Result<Found, Refusal>> {
    let (header, rest) = lines.split_first()?;
    let side = |word: &str| word.parse().ok().filter(|side| (1..=9).contains(side));
    let (rows, cols) = header.trim().split_once(char::is_whitespace)?;
    let (rows, cols): (usize, usize) = (side(rows)?, side(cols.trim())?);
    let words = |line: &&str| line.split_whitespace().count();
    // With two columns, only the score tells the header from a first row.
    let has_score = rest.get(rows).is_some_and(|line| words(line) == 1);
    (words(rest.first()?) == cols && (cols != 2 || has_score)).then(|| save(rows, cols, rest))
}

fn save(rows: usize, cols: usize, lines: &[&str]) -> Result<Found, Refusal> {
    playable_size(rows, cols)?;
    let (grid, rest) = lines.split_at_checked(rows).ok_or(Refusal::CutShort)?;
    let spaced: Vec<String> = grid.iter().map(|row| row.replace('\t', " ")).collect();
    let board = Grid::split(&spaced.join("\n")).values()?;
    let score = match rest.first() {
        Some(line) => number(line.trim()).ok_or(Refusal::Damaged(Place::Field("score")))?,
        None => score_of(&board),
    };
    Ok(Found::new(
        Format::Gnome,
        unseeded(Position { board, score })?,
    ))
}

/// GNOME needs no score line, since it counts every tile as made from 2s.
fn score_of(board: &Board) -> u64 {
    board
        .tiles()
        .map(|(_, rank)| tile_value(rank) * u64::from(rank - 1))
        .sum()
}
