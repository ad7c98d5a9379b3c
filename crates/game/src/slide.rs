use super::board::SIDE;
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
/// assert_eq!(game::slide_line(&mut line, |_, _, _| {}), 4 + 8);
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
        let lines = Lines::new(self.size(), direction);
        let mut after = *self;
        let mut points = 0;
        let mut changed = false;
        for line in 0..lines.count {
            let leading = lines.first + line * lines.to_next_line;
            let index =
                |step: usize| leading.wrapping_add_signed(step as isize * lines.to_next_cell);
            let mut ranks = [0; SIDE];
            let ranks = &mut ranks[..lines.length];
            for (step, rank) in ranks.iter_mut().enumerate() {
                *rank = self.grid[index(step)];
            }
            points += slide_line(ranks, |from, to, absorbed| {
                changed |= from != to;
                moved(Motion {
                    from: cell_at(index(from)),
                    to: cell_at(index(to)),
                    rank: self.grid[index(from)],
                    absorbed,
                });
            });
            for (step, &rank) in ranks.iter().enumerate() {
                after.grid[index(step)] = rank;
            }
        }
        changed.then_some((after, points))
    }
}

/// All that a direction decides: how to walk a board's grid, each line from its leading edge.
/// Strides, because opening a long game slides every one of its moves.
struct Lines {
    count: usize,
    length: usize,
    first: usize,
    to_next_line: usize,
    to_next_cell: isize,
}

impl Lines {
    fn new(size: Size, direction: Direction) -> Self {
        let (rows, cols) = (usize::from(size.rows()), usize::from(size.cols()));
        let down = SIDE as isize;
        let (count, length, first, to_next_line, to_next_cell) = match direction {
            Direction::Up => (cols, rows, 0, 1, down),
            Direction::Down => (cols, rows, (rows - 1) * SIDE, 1, -down),
            Direction::Left => (rows, cols, 0, SIDE, 1),
            Direction::Right => (rows, cols, cols - 1, SIDE, -1),
        };
        Self {
            count,
            length,
            first,
            to_next_line,
            to_next_cell,
        }
    }
}

fn cell_at(index: usize) -> Cell {
    Cell {
        row: (index / SIDE) as u8,
        col: (index % SIDE) as u8,
    }
}
