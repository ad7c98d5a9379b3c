//! The module is private, so its tests are here and not in `tests/`.

mod agenda;
mod figures;
mod lines;
mod links;
mod setup;
mod storage;

use game::{Board, Cell, Direction, Size, Spawn};

use super::lines::Step;
use super::study::Study;

/// From a code with a slash between rows.
fn board(code: &str) -> Board {
    let rows: Vec<_> = code.split('/').collect();
    let size = Size::new(rows.len() as u8, rows[0].len() as u8);
    game::board_code::read(code, size).unwrap()
}

fn study(code: &str) -> Study {
    Study::of_board(board(code))
}

fn two(row: u8, col: u8) -> Spawn {
    let cell = Cell { row, col };
    Spawn { cell, four: false }
}

fn step(direction: Direction, row: u8, col: u8) -> Step {
    let spawn = two(row, col);
    Step { direction, spawn }
}

/// Right, down and left; and after the first of those, left.
fn forked() -> Study {
    let mut study = study("110/000/002");
    let lines = &mut study.lines;
    lines.play(step(Direction::Right, 0, 0)).unwrap();
    lines.play(step(Direction::Down, 0, 0)).unwrap();
    lines.play(step(Direction::Left, 0, 2)).unwrap();
    lines.seek(1);
    lines.play(step(Direction::Left, 1, 1)).unwrap();
    study.has_work = true;
    study
}
