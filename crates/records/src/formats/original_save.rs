//! The save of Gabriele Cirulli's game: the JSON in the `gameState` entry of its localStorage.
//!
//! A copy of the whole localStorage may be JSON, a console's preview or the table of a browser's
//! tools, so its entries are found by name.

use game::untrusted::number;
use game::{Board, Cell, Position, Rank, Size, tile_rank};
use serde_json::Value;

use super::import::{Place, Refusal};

/// The `bestScore` entry.
pub(super) fn best_score(text: &str) -> Option<u64> {
    let value = entry("bestScore", text, |c| c.is_ascii_digit())?;
    number(value.split(|c: char| !c.is_ascii_digit()).next()?)
}

/// `None` if the text has no such save.
pub(super) fn position(text: &str) -> Option<Result<Position, Refusal>> {
    let json = entry("gameState", text, |c| c == '{').or_else(|| first_object(text));
    json.filter(|json| json.contains("grid")).map(read)
}

/// The text from the first brace that a name follows, unlike a brace in a title.
fn first_object(text: &str) -> Option<&str> {
    let mut objects = text.match_indices('{').map(|(at, _)| &text[at..]);
    objects.find(|it| it[1..].trim_start().starts_with(['"', '\\', '“']))
}

/// The text from the value of the entry of this name, which begins with such a character.
fn entry<'a>(name: &str, text: &'a str, begins: fn(char) -> bool) -> Option<&'a str> {
    let is_filler = |c: char| c.is_whitespace() || "\"'\\:=,".contains(c);
    let values = text.split(name).skip(1);
    let mut values = values.map(|after| after.trim_start_matches(is_filler));
    values.find(|value| value.starts_with(begins))
}

fn read(json: &str) -> Result<Position, Refusal> {
    // A save has no backslash of its own, however often it was quoted.
    let json = json.replace("\\n", "\n").replace('\\', "");
    // A stream stops at the closing brace, and so before whatever follows.
    let mut values = serde_json::Deserializer::from_str(json.trim_end()).into_iter();
    let save: Value = match values.next() {
        Some(Ok(value)) => value,
        Some(Err(error)) if !error.is_eof() => {
            let (line, column) = (error.line(), error.column());
            return Err(Place::Text { line, column }.into());
        }
        _ => return Err(Refusal::CutShort),
    };
    Ok(Position {
        board: board(&save["grid"])?,
        score: save["score"].as_u64().ok_or(Place::Field("score"))?,
    })
}

fn board(grid: &Value) -> Result<Board, Place> {
    let side = grid["size"].as_u64().and_then(|side| side.try_into().ok());
    let size = side.and_then(|side| Size::new(side, side));
    let size = size.ok_or(Place::Field("grid.size"))?;

    let fits = |line: &Value| line.as_array().map(Vec::len) == Some(size.rows().into());
    let columns = &grid["cells"];
    if !fits(columns) || !(0..size.cols()).all(|col| fits(&columns[usize::from(col)])) {
        return Err(Place::Field("grid.cells"));
    }
    let mut board = Board::empty(size);
    for cell in size.cells() {
        let tile = &columns[usize::from(cell.col)][usize::from(cell.row)];
        board.set(cell, rank(tile, cell).ok_or(Place::Cell(cell))?);
    }
    Ok(board)
}

fn rank(tile: &Value, cell: Cell) -> Option<Rank> {
    if tile.is_null() {
        return Some(0);
    }
    let in_place = tile["position"]["x"] == cell.col && tile["position"]["y"] == cell.row;
    tile_rank(tile["value"].as_u64()?).filter(|_| in_place)
}
