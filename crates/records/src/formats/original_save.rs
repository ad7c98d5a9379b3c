//! The save of Gabriele Cirulli's game: the JSON in the `gameState` entry of its localStorage.

use game::{Board, Cell, MAX_RANK, Position, Rank, Size};
use serde_json::Value;

/// Why text is not such a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OriginalSaveError {
    /// The JSON has no end.
    #[error("the save is cut short")]
    CutShort,
    /// The JSON breaks off at this place, counted from 1 at its first brace.
    #[error("the save is damaged at line {line}, column {column}")]
    Syntax {
        /// The line.
        line: usize,
        /// The column.
        column: usize,
    },
    /// The field of this name is absent or holds something else.
    #[error("the save has no valid “{0}”")]
    Field(&'static str),
    /// This cell holds something other than nothing or its own tile.
    #[error("the tile in row {}, column {} is not a valid one", .0.row + 1, .0.col + 1)]
    Tile(Cell),
}

/// Reads a save's position: bare, in the quotes and escapes of a browser's console, or within a copy of the
/// whole localStorage.
pub fn read(text: &str) -> Result<Position, OriginalSaveError> {
    let mut save = first_object(text)?;
    if let Some(entry) = save["gameState"].as_str() {
        save = first_object(entry)?;
    }
    let board = board(&save["grid"])?;
    let score = save["score"].as_u64();
    let score = score.ok_or(OriginalSaveError::Field("score"))?;
    Ok(Position { board, score })
}

fn first_object(text: &str) -> Result<Value, OriginalSaveError> {
    let mut json = text[text.find('{').unwrap_or(0)..].to_owned();
    // The first quote tells whether all are escaped. A save has no backslash of its own.
    if (json.split_once('"')).is_some_and(|(before, _)| before.ends_with('\\')) {
        json = json.replace("\\n", "\n").replace('\\', "");
    }
    // A stream stops at the closing brace, and so before any closing quote.
    let mut values = serde_json::Deserializer::from_str(json.trim_end()).into_iter();
    match values.next() {
        Some(Ok(value)) => Ok(value),
        Some(Err(error)) if !error.is_eof() => Err(OriginalSaveError::Syntax {
            line: error.line(),
            column: error.column(),
        }),
        _ => Err(OriginalSaveError::CutShort),
    }
}

fn board(grid: &Value) -> Result<Board, OriginalSaveError> {
    let side = grid["size"].as_u64().and_then(|side| side.try_into().ok());
    let size = side.and_then(|side| Size::new(side, side));
    let size = size.ok_or(OriginalSaveError::Field("grid.size"))?;

    let fits = |line: &Value| line.as_array().map(Vec::len) == Some(size.rows().into());
    let columns = &grid["cells"];
    if !fits(columns) || !(0..size.cols()).all(|col| fits(&columns[usize::from(col)])) {
        return Err(OriginalSaveError::Field("grid.cells"));
    }
    let mut board = Board::empty(size);
    for cell in size.cells() {
        let tile = &columns[usize::from(cell.col)][usize::from(cell.row)];
        board.set(cell, rank(tile, cell).ok_or(OriginalSaveError::Tile(cell))?);
    }
    Ok(board)
}

fn rank(tile: &Value, cell: Cell) -> Option<Rank> {
    if tile.is_null() {
        return Some(0);
    }
    let value = tile["value"].as_u64().filter(|v| v.is_power_of_two())?;
    let rank = value.ilog2() as Rank;
    let in_place = tile["position"]["x"] == cell.col && tile["position"]["y"] == cell.row;
    (in_place && (1..=MAX_RANK).contains(&rank)).then_some(rank)
}
