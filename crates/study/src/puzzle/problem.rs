//! The search over every new tile, which decides a puzzle's moves and chooses its replies.

use game::{Board, Cell, Direction, Move, MoveTime, Rank, Spawn, tile_value};

/// Where a puzzle's largest tile stands.
pub const CORNER: Cell = Cell { row: 3, col: 0 };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// A tile that is not on the board yet.
    Make(Rank),
    /// The largest tile stays in the [`CORNER`], and a move is left at the end.
    KeepCorner,
}

impl Aim {
    pub const fn goal(self) -> Option<Rank> {
        match self {
            Self::Make(goal) => Some(goal),
            Self::KeepCorner => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Problem {
    pub board: Board,
    pub aim: Aim,
    /// How many are left.
    pub moves: u8,
}

impl Problem {
    /// The moves after which no run of new tiles can stop the aim.
    pub fn solutions(self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&way| {
            self.slid(way).is_some_and(|slid| {
                slid.is_sure() || slid.is_open() && slid.spawned().all(|(_, it)| it.is_solvable())
            })
        })
    }

    pub fn is_solvable(self) -> bool {
        self.is_solved() || self.solutions().next().is_some()
    }

    pub fn is_solved(self) -> bool {
        match self.aim {
            Aim::Make(_) => self.is_made(),
            Aim::KeepCorner => self.moves == 0 && self.has_corner() && self.board.can_move(),
        }
    }

    pub fn has_corner(self) -> bool {
        self.board.get(CORNER) == self.board.highest()
    }

    /// A move with the most awkward new tile, and what is left after it. `None` if it slides nothing.
    pub fn after(self, direction: Direction) -> Option<(Move, Self)> {
        let ease = |(spawn, next): &(Spawn, Self)| {
            (next.slack(), next.solutions().count(), spawn.cell != CORNER)
        };
        let (spawn, next) = self.slid(direction)?.spawned().min_by_key(ease)?;
        let time = MoveTime::UNKNOWN;
        Some((
            Move {
                direction,
                spawn,
                time,
            },
            next,
        ))
    }

    /// A wrong move, and then the best tries against the worst tiles, until the failure is plain.
    pub fn refutation(self, wrong: Direction) -> (Vec<Move>, Self) {
        let (mut line, mut now, mut step) = (Vec::new(), self, self.after(wrong));
        while let Some((played, next)) = step {
            line.push(played);
            now = next;
            let promise = |(played, next): &(Move, Self)| {
                let points = now.board.slide(played.direction).map(|(_, points)| points);
                (next.has_corner(), next.slack(), points)
            };
            let goes_on = now.aim != Aim::KeepCorner || now.has_corner();
            let tries = Direction::ALL.into_iter().filter_map(|way| now.after(way));
            step = tries.max_by_key(promise).filter(|_| goes_on);
        }
        (line, now)
    }

    /// With how many numbers of moves, up to its own, it could be solved.
    fn slack(self) -> usize {
        let shorter = (0..=self.moves).map(|moves| Self { moves, ..self });
        shorter.filter(|it| it.is_solvable()).count()
    }

    fn slid(self, way: Direction) -> Option<Self> {
        let moves = self.moves.checked_sub(1)?;
        let (board, _) = self.board.slide(way)?;
        Some(Self {
            board,
            moves,
            ..self
        })
    }

    fn spawned(self) -> impl Iterator<Item = (Spawn, Self)> {
        let cells = self
            .board
            .size()
            .cells()
            .filter(move |&cell| self.board.get(cell) == 0);
        let spawns = cells.flat_map(|cell| [false, true].map(|four| Spawn { cell, four }));
        spawns.map(move |spawn| {
            let mut next = self;
            next.board.set(spawn.cell, spawn.rank());
            (spawn, next)
        })
    }

    fn is_made(self) -> bool {
        self.aim
            .goal()
            .is_some_and(|goal| self.board.ranks().any(|it| it == goal))
    }

    /// Whether a board that has slid succeeds whatever tile comes, with no need to try each.
    fn is_sure(self) -> bool {
        let is_kept =
            || self.moves == 0 && self.has_corner() && self.board.empty_cells().nth(1).is_some();
        self.is_made() || self.aim == Aim::KeepCorner && is_kept()
    }

    /// `false` only where the aim is plainly lost, which spares most of the search.
    fn is_open(self) -> bool {
        let Aim::Make(goal) = self.aim else {
            return self.has_corner();
        };
        // A tile doubles at most once a move, so smaller ones than this can have no part in the goal.
        let least = goal.saturating_sub(self.moves);
        let parts = self.board.ranks().filter(|it| (least..goal).contains(it));
        least <= 2 || parts.map(tile_value).sum::<u64>() >= tile_value(goal)
    }
}
