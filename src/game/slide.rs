use super::{Board, Cell, Direction, MAX_RANK, Rank, Size, tile_value};

/// Where one tile went in a move. A tile that stayed put has a motion too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motion {
    /// Its cell before the move.
    pub from: Cell,
    /// Its cell after the move.
    pub to: Cell,
    /// Its rank before the move.
    pub rank: Rank,
    /// Whether it merged into the tile that reached `to` ahead of it.
    pub absorbed: bool,
}

/// The one merge rule: slides a line toward index 0 and returns the points scored.
///
/// `moved(from, to, absorbed)` hears of every tile, the leading one first.
///
/// ```
/// let mut line = [1, 1, 2, 2];
/// assert_eq!(twenty48::game::slide_line(&mut line, |_, _, _| {}), 4 + 8);
/// assert_eq!(line, [2, 3, 0, 0]);
/// ```
pub fn slide_line(line: &mut [Rank], mut moved: impl FnMut(usize, usize, bool)) -> u64 {
    let mut points = 0;
    let mut filled = 0;
    // The rank of the last tile placed, until it merges.
    let mut open = 0;
    for from in 0..line.len() {
        let rank = line[from];
        if rank == 0 {
            continue;
        }
        line[from] = 0;
        let absorbed = rank == open && rank < MAX_RANK;
        if absorbed {
            line[filled - 1] = rank + 1;
            points += tile_value(rank + 1);
            open = 0;
        } else {
            line[filled] = rank;
            filled += 1;
            open = rank;
        }
        moved(from, filled - 1, absorbed);
    }
    points
}

impl Board {
    /// The board after a move and before its spawn, with the points. `None` if nothing moves.
    pub fn slide(&self, direction: Direction) -> Option<(Self, u64)> {
        self.slide_with(direction, |_| {})
    }

    /// As [`slide`](Self::slide), and reports every tile's motion.
    pub fn slide_with(
        &self,
        direction: Direction,
        mut moved: impl FnMut(Motion),
    ) -> Option<(Self, u64)> {
        let (rows, cols) = (self.size().rows(), self.size().cols());
        let (lines, length) = match direction {
            Direction::Up | Direction::Down => (cols, usize::from(rows)),
            Direction::Left | Direction::Right => (rows, usize::from(cols)),
        };
        let mut after = *self;
        let mut points = 0;
        let mut changed = false;
        for line in 0..lines {
            let mut cells = [Cell::default(); Size::MAX_SIDE as usize];
            let mut ranks = [0; Size::MAX_SIDE as usize];
            for step in 0..length {
                cells[step] = cell_in_line(self.size(), direction, line, step as u8);
                ranks[step] = self.get(cells[step]);
            }
            points += slide_line(&mut ranks[..length], |from, to, absorbed| {
                changed |= from != to;
                moved(Motion {
                    from: cells[from],
                    to: cells[to],
                    rank: self.get(cells[from]),
                    absorbed,
                });
            });
            for step in 0..length {
                after.set(cells[step], ranks[step]);
            }
        }
        changed.then_some((after, points))
    }
}

/// All that a direction decides: the cell of a line that lies `step` cells from the leading edge.
fn cell_in_line(size: Size, direction: Direction, line: u8, step: u8) -> Cell {
    let (row, col) = match direction {
        Direction::Up => (step, line),
        Direction::Down => (size.rows() - 1 - step, line),
        Direction::Left => (line, step),
        Direction::Right => (line, size.cols() - 1 - step),
    };
    Cell { row, col }
}
