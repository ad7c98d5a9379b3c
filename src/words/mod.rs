//! The game in English words, and the times and tile labels that need no language.
//!
//! The page uses only the latter. Its sentences come from its catalogues.

mod figures;

pub use self::figures::{clock_time, duration, precise_time, tile_label};
use crate::game::{Board, Cell, Game, Rank, Session, Status, Turn, tile_value};

/// `1,285,068`.
pub fn grouped(number: u64) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.bytes().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit.into());
    }
    text
}

/// `1 move`, `1,200 moves`.
pub fn counted(count: usize, noun: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", grouped(count as u64))
}

/// The same word with a capital.
pub fn capitalised(word: &str) -> String {
    let mut word = word.to_owned();
    if let Some(initial) = word.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    word
}

/// A cell's number, or `empty`.
pub fn cell(rank: Rank) -> String {
    match rank {
        0 => "empty".to_owned(),
        _ => tile_value(rank).to_string(),
    }
}

/// `Left. Merged 8, 4. New 2 at row 1, column 4.`, and the win or the end if the turn brought one.
pub fn turn(turn: &Turn, after: &Session) -> String {
    let mut text = capitalised(turn.direction.name());
    for (index, rank) in turn.merges().enumerate() {
        text += if index == 0 { ". Merged " } else { ", " };
        text += &cell(rank);
    }
    let Cell { row, col } = turn.spawn.cell;
    let new = tile_value(turn.spawn.rank());
    text += &format!(". New {new} at row {}, column {}.", row + 1, col + 1);
    text + &ending(after)
}

/// The win or the end, after a space. Nothing while the game goes on.
pub fn ending(session: &Session) -> String {
    let game = &session.game;
    let mut text = String::new();
    if session.status() == Status::Won {
        text += &format!(" You win! You made {}.", cell(session.goal()));
    }
    if !game.board().can_move() {
        text += &format!(" Game over. Score {}.", grouped(game.score()));
    }
    text
}

/// One row, counted from 0, or else every row and the score.
pub fn reading(game: &Game, only_row: Option<u8>) -> String {
    match only_row {
        Some(index) => row(game.board(), index),
        None => board(game.board(), game.score()),
    }
}

/// `Row 2: 4, empty, empty, 8.`
fn row(board: &Board, row: u8) -> String {
    if row >= board.size().rows() {
        return format!("The board has {} rows.", board.size().rows());
    }
    let mut text = format!("Row {}", row + 1);
    for col in 0..board.size().cols() {
        text += if col == 0 { ": " } else { ", " };
        text += &cell(board.get(Cell { row, col }));
    }
    text + "."
}

fn board(board: &Board, score: u64) -> String {
    let rows = (0..board.size().rows()).map(|index| row(board, index) + " ");
    rows.collect::<String>() + "Score " + &grouped(score) + "."
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::board_code;
    use crate::game::{Contest, Direction, MoveTime, Origin, Position};

    fn spoken(code: &str, direction: Direction) -> (String, Turn) {
        let board = board_code::read(code, None).unwrap();
        let game = Game::from_position(Position { board, score: 0 }, 1).unwrap();
        let mut session = Session::new(game, Origin::Practice, 0, 0);
        let played = session.play(direction, MoveTime::UNKNOWN).unwrap();
        (turn(&played, &session), played)
    }

    #[test]
    fn a_move_names_its_direction_merges_and_new_tile() {
        let (text, turn) = spoken("1122000000000000", Direction::Left);
        let (new, Cell { row, col }) = (cell(turn.spawn.rank()), turn.spawn.cell);
        let place = format!("row {}, column {}", row + 1, col + 1);
        assert_eq!(text, format!("Left. Merged 4, 8. New {new} at {place}."));
    }

    #[test]
    fn a_win_on_the_last_move_says_both() {
        let (text, _) = spoken("aa34565678789595", Direction::Left);
        assert!(text.ends_with("You win! You made 2048. Game over. Score 2,048."));
    }

    #[test]
    fn a_won_race_names_its_own_tile() {
        let board = board_code::read("8800000000000000", None).unwrap();
        let mut game = Game::from_position(Position { board, score: 0 }, 1).unwrap();
        game.contest = Some(Contest::Race {
            tile: 9,
            flaw: None,
        });
        let mut session = Session::new(game, Origin::Practice, 0, 0);
        session.play(Direction::Left, MoveTime::UNKNOWN);
        assert_eq!(ending(&session), " You win! You made 512.");
    }

    #[test]
    fn rows_are_read_from_the_left() {
        let tiles = board_code::read("0b21", None).unwrap();
        let all = "Row 1: empty, 2048. Row 2: 4, 2. Score 1,285,068.";
        assert_eq!(board(&tiles, 1_285_068), all);
        assert_eq!(row(&tiles, 2), "The board has 2 rows.");
    }
}
