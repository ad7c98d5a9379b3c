//! Finds what one move does worse than another. Every rule is a fact of the two boards, and none
//! knows which move is really better: the caller says so.

use game::{Board, Cell, Direction, Motion, Rank};

use super::reason::{Fault, Reason};
use crate::risk::spawned;

/// The smallest tile whose place matters: 16.
const LARGE: Rank = 4;

/// A board with no more empty cells than this after a move is crowded.
const CROWDED: usize = 3;

/// A smaller difference between two chances explains nothing.
const LEAST_ODDS: f32 = 0.04;

/// A move, and the board that it leaves before the new tile.
pub struct Slide {
    pub board: Board,
    motions: Vec<Motion>,
    risk: f32,
}

impl Slide {
    /// `None` if it slides nothing.
    pub fn new(before: &Board, direction: Direction, risk: f32) -> Option<Self> {
        let mut motions = Vec::new();
        let (board, _) = before.slide_with(direction, |motion| motions.push(motion))?;
        Some(Self {
            board,
            motions,
            risk,
        })
    }

    /// Whether it leaves a large tile, the largest, in a corner.
    fn holds_corner(&self) -> bool {
        held_corner(&self.board).is_some()
    }

    /// Where the tiles that end in these cells came from.
    fn origins<'a>(&'a self, cells: &'a [Cell]) -> impl Iterator<Item = Cell> + 'a {
        let arrivals = self.motions.iter().filter(|it| cells.contains(&it.to));
        arrivals.map(|motion| motion.from)
    }

    /// The cell and the rank of each tile that it makes.
    fn merges(&self) -> impl Iterator<Item = (Cell, Rank)> {
        let absorbed = self.motions.iter().filter(|motion| motion.absorbed);
        absorbed.map(|motion| (motion.to, motion.rank + 1))
    }

    /// Where two tiles of this rank have merged, or else stand side by side.
    fn pair(&self, rank: Rank) -> Option<[Cell; 2]> {
        let merged = self.merges().find(|&(_, made)| made == rank + 1);
        merged.map(|(cell, _)| [cell; 2]).or_else(|| {
            let mut tiles = self.board.tiles().filter(|&(_, it)| it == rank);
            tiles.find_map(|(cell, _)| Some([cell, equal_neighbour(&self.board, cell)?]))
        })
    }
}

/// The corner of the largest tile, or else its edge. It is empty if the tile has neither.
pub struct Home(Vec<Cell>);

impl Home {
    pub fn of(board: &Board) -> Self {
        let home = Self(held_corner(board).map_or_else(|| main_edge(board), |corner| vec![corner]));
        if home.is_left_by(board) {
            Self(Vec::new())
        } else {
            home
        }
    }

    pub fn is_left_by(&self, slid: &Board) -> bool {
        let highest = slid.highest();
        !self.0.is_empty() && self.0.iter().all(|&cell| slid.get(cell) != highest)
    }
}

type Rule = fn(&Board, &Slide, &Slide) -> Option<Reason>;

/// The weightiest first.
const OF_ORDER: [Rule; 7] = [
    left_corner,
    forced_out,
    opened_row,
    missed_chain,
    buried_tile,
    split_pair,
    missed_corner,
];
const OF_ROOM: [Rule; 3] = [less_room, no_merge, risk];

/// The weightiest fault of `worse` beside `better`. `loss` is the share of the worth that it gives up.
pub fn find(before: &Board, worse: &Slide, better: &Slide, loss: f32) -> Option<Reason> {
    let first = |rules: &[Rule]| rules.iter().find_map(|rule| rule(before, worse, better));
    // Losing at once comes before any matter of order, if it accounts for most of the loss.
    match worse.risk - better.risk >= LEAST_ODDS.max(loss / 2.0) {
        true => first(&OF_ROOM),
        false => first(&OF_ORDER).or_else(|| first(&OF_ROOM)),
    }
}

/// A fault that every weaker move has, and so tells the hint from them. It is never less room, since
/// the opposite move always makes as much.
pub fn merit(before: &Board, hint: &Slide, weaker: &[(&Slide, f32)]) -> Option<Reason> {
    OF_ORDER.iter().chain(&OF_ROOM[1..]).find_map(|rule| {
        let reasons = weaker
            .iter()
            .map(|&(slide, loss)| Some((loss, rule(before, slide, hint)?)));
        // Its figures are those of the nearest.
        let reasons = reasons.collect::<Option<Vec<_>>>()?.into_iter();
        Some(reasons.min_by(|a, b| a.0.total_cmp(&b.0))?.1)
    })
}

fn risk(_: &Board, worse: &Slide, better: &Slide) -> Option<Reason> {
    // The merges that the better move makes or prepares are what keeps it alive.
    let mut saving = ready_to_merge(&better.board);
    saving.extend(better.merges().map(|(cell, _)| cell));
    let reason = Reason::new(Fault::Risk, 0, better.origins(&saving));
    (worse.risk - better.risk >= LEAST_ODDS).then(|| reason.with_amounts([worse.risk, better.risk]))
}

fn left_corner(before: &Board, worse: &Slide, better: &Slide) -> Option<Reason> {
    let corner = held_corner(before)?;
    let is_left = worse.board.get(corner) == 0 && !worse.holds_corner();
    let is_kept = better.board.get(corner) == better.board.highest();
    (is_left && is_kept).then(|| Reason::new(Fault::LeftCorner, before.highest(), [corner]))
}

fn forced_out(before: &Board, worse: &Slide, better: &Slide) -> Option<Reason> {
    let corner = held_corner(before).filter(|_| worse.holds_corner() && better.holds_corner())?;
    let chances = [worse, better].map(|it| chance_of_being_forced_out(&it.board));
    let is_same_tile = worse.board.highest() == before.highest();
    (is_same_tile && chances[0] >= 2.0 * chances[1] + LEAST_ODDS)
        .then(|| Reason::new(Fault::ForcedOut, before.highest(), [corner]).with_amounts(chances))
}

/// The chance of a new tile after which there is a move, and none that holds a corner.
fn chance_of_being_forced_out(slid: &Board) -> f32 {
    let mut total = 0.0;
    for (board, chance) in spawned(slid) {
        let mut replies = Direction::ALL.iter().filter_map(|&way| board.slide(way));
        if board.can_move() && replies.all(|(next, _)| held_corner(&next).is_none()) {
            total += chance;
        }
    }
    total / slid.empty_cells().count() as f32
}

fn opened_row(before: &Board, worse: &Slide, better: &Slide) -> Option<Reason> {
    let (line, highest) = (main_edge(before), before.highest());
    let is_full = |board: &Board| line.iter().all(|&cell| board.get(cell) != 0);
    let holds =
        |board: &Board| is_full(board) && line.iter().any(|&it| board.get(it) == board.highest());
    (highest >= LARGE && holds(before) && holds(&better.board) && !is_full(&worse.board))
        .then(|| Reason::new(Fault::OpenedRow, highest, line.iter().copied()))
}

/// The cells of the edge whose tiles add up to most.
fn main_edge(board: &Board) -> Vec<Cell> {
    let size = board.size();
    let edge = |is_on: &dyn Fn(&Cell) -> bool| Vec::from_iter(size.cells().filter(is_on));
    let cols = [0, size.cols() - 1].map(|col| edge(&|cell| cell.col == col));
    let rows = [0, size.rows() - 1].map(|row| edge(&|cell| cell.row == row));
    let weight = |line: &Vec<Cell>| line.iter().map(|&it| 1_u64 << board.get(it)).sum::<u64>();
    cols.into_iter()
        .chain(rows)
        .max_by_key(weight)
        .unwrap_or_default()
}

fn missed_chain(_: &Board, worse: &Slide, better: &Slide) -> Option<Reason> {
    let chains = better
        .merges()
        .filter_map(|(cell, rank)| Some((rank, [cell, equal_neighbour(&better.board, cell)?])));
    let (rank, cells) = chains.max_by_key(|&(rank, _)| rank)?;
    let is_missed = worse.merges().all(|(_, made)| made < rank) && worse.pair(rank).is_none();
    (rank >= LARGE - 1 && is_missed)
        .then(|| Reason::new(Fault::MissedChain, rank, better.origins(&cells)))
}

fn buried_tile(before: &Board, worse: &Slide, better: &Slide) -> Option<Reason> {
    let count = |board: &Board| {
        board
            .tiles()
            .filter(|&(at, _)| is_buried(board, at))
            .count()
    };
    let is_free_after_better = |from| {
        let mut motions = better.motions.iter();
        motions.any(|it| it.from == from && !is_buried(&better.board, it.to))
    };
    let buried = worse.motions.iter().find(|motion| {
        let is_unmerged = worse.board.get(motion.to) == motion.rank;
        let is_newly_buried = is_buried(&worse.board, motion.to) && !is_buried(before, motion.from);
        is_unmerged && is_newly_buried && is_free_after_better(motion.from)
    })?;
    (count(&worse.board) > count(&better.board))
        .then(|| Reason::new(Fault::BuriedTile, buried.rank, [buried.from]))
}

/// Whether each neighbour is at least four times as much.
fn is_buried(board: &Board, cell: Cell) -> bool {
    neighbours(board, cell).all(|it| board.get(it) >= board.get(cell) + 2)
}

fn split_pair(before: &Board, worse: &Slide, better: &Slide) -> Option<Reason> {
    let is_twice_there = |&rank: &Rank| before.ranks().filter(|&it| it == rank).count() >= 2;
    let mut ranks = (LARGE..=before.highest()).rev().filter(is_twice_there);
    // Only the largest pair that the two moves treat differently speaks for either.
    let rank = ranks.find(|&rank| worse.pair(rank).is_some() != better.pair(rank).is_some())?;
    let cells = better.pair(rank)?;
    let pair = Vec::from_iter(better.origins(&cells));
    (pair.iter().all(|&cell| before.get(cell) == rank))
        .then(|| Reason::new(Fault::SplitPair, rank, pair))
}

fn missed_corner(before: &Board, worse: &Slide, better: &Slide) -> Option<Reason> {
    let corner = [held_corner(&better.board)?];
    let rank = better.board.highest();
    (held_corner(before).is_none() && !worse.holds_corner() && rank == before.highest())
        .then(|| Reason::new(Fault::MissedCorner, rank, better.origins(&corner)))
}

fn less_room(_: &Board, worse: &Slide, better: &Slide) -> Option<Reason> {
    let room = [worse, better].map(|it| it.board.empty_cells().count());
    let merged = Vec::from_iter(better.merges().map(|(cell, _)| cell));
    let reason = Reason::new(Fault::LessRoom, 0, better.origins(&merged));
    (room[0] <= CROWDED && room[0] < room[1]).then(|| reason.with_amounts(room.map(|it| it as f32)))
}

fn no_merge(_: &Board, worse: &Slide, better: &Slide) -> Option<Reason> {
    let room = [worse, better].map(|it| it.board.empty_cells().count());
    let ready = ready_to_merge(&better.board);
    let is_stuck = room[0] <= CROWDED.min(room[1]) && ready_to_merge(&worse.board).is_empty();
    (is_stuck && !ready.is_empty()).then(|| Reason::new(Fault::NoMerge, 0, better.origins(&ready)))
}

/// The tiles that some move would merge. Of two, each is the one absorbed when pushed one of the ways.
fn ready_to_merge(board: &Board) -> Vec<Cell> {
    let mut cells = Vec::new();
    for way in Direction::ALL {
        board.slide_with(way, |motion| {
            cells.extend(motion.absorbed.then_some(motion.from))
        });
    }
    cells
}

/// A corner that holds the largest tile, if that is large.
pub fn held_corner(board: &Board) -> Option<Cell> {
    let (size, highest) = (board.size(), board.highest());
    let rows = [0, size.rows() - 1].into_iter();
    let mut corners = rows.flat_map(|row| [0, size.cols() - 1].map(|col| Cell { row, col }));
    corners.find(|&corner| highest >= LARGE && board.get(corner) == highest)
}

fn neighbours(board: &Board, Cell { row, col }: Cell) -> impl Iterator<Item = Cell> {
    let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
    let cells = [(up, col), (row + 1, col), (row, left), (row, col + 1)];
    let cells = cells.map(|(row, col)| Cell { row, col }).into_iter();
    cells.filter(|&cell| board.size().contains(cell))
}

fn equal_neighbour(board: &Board, cell: Cell) -> Option<Cell> {
    neighbours(board, cell).find(|&other| board.get(other) == board.get(cell))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::risk::risk;
    use game::Direction::{Down, Left, Right, Up};
    use game::board_code;

    /// The rule's tile and its cells, each as the digits of its row and its column.
    fn apply(
        rule: Rule,
        code: &str,
        worse: Direction,
        better: Direction,
    ) -> Option<(Rank, Vec<u8>)> {
        let reason = with_slides(code, worse, better, rule)?;
        Some((
            reason.tile,
            reason.cells().map(|it| 10 * it.row + it.col).collect(),
        ))
    }

    fn with_slides<T>(
        code: &str,
        worse: Direction,
        better: Direction,
        then: impl Fn(&Board, &Slide, &Slide) -> T,
    ) -> T {
        let board = board_code::read(code, None).unwrap();
        let slide = |way| Slide::new(&board, way, risk(&board.slide(way).unwrap().0)).unwrap();
        then(&board, &slide(worse), &slide(better))
    }

    #[test]
    fn leaving_the_corner() {
        let rule = |code, worse, better| apply(left_corner, code, worse, better);
        assert_eq!(
            rule("0000/0010/2000/9500", Right, Down),
            Some((9, vec![30]))
        );
        // It goes to another corner; it stays; the better move takes it out too; it is too small.
        assert_eq!(rule("0000/0010/0200/9500", Up, Down), None);
        assert_eq!(rule("0000/0010/2000/9543", Right, Down), None);
        assert_eq!(rule("0000/0010/2000/9500", Right, Up), None);
        assert_eq!(rule("0000/0010/1000/3200", Right, Down), None);
    }

    #[test]
    fn being_forced_out() {
        // Each move leaves one gap under an empty top row. Filled, it leaves no move but up.
        assert_eq!(apply(forced_out, "0000/3403/4565/9876", Left, Right), None);
        let found = with_slides("0003/3400/4565/9876", Down, Left, forced_out).unwrap();
        assert_eq!((found.tile, found.amounts[1]), (9, 0.0));
        assert!((found.amounts[0] - 0.2).abs() < 1e-6);
    }

    #[test]
    fn opening_the_full_row() {
        let rule = |code, worse, better| apply(opened_row, code, worse, better);
        let row = vec![30, 31, 32, 33];
        assert_eq!(rule("1000/2000/3100/9876", Up, Right), Some((9, row)));
        let column = with_slides("6000/7000/8100/9321", Right, Up, opened_row).unwrap();
        assert!(column.is_column() && column.cells().count() == 4);
        // It was not full; it stays full.
        assert_eq!(rule("1000/2000/3100/9870", Up, Right), None);
        assert_eq!(rule("0000/0200/3100/9876", Left, Right), None);
    }

    #[test]
    fn missing_a_chain() {
        let rule = |code, worse, better| apply(missed_chain, code, worse, better);
        assert_eq!(
            rule("0000/0010/0000/9544", Down, Left),
            Some((5, vec![31, 32, 33]))
        );
        // The new tile has no equal beside it; the other move merges the same tiles.
        assert_eq!(rule("0000/0010/0000/9644", Down, Left), None);
        assert_eq!(rule("0000/0010/0000/9544", Right, Left), None);
    }

    #[test]
    fn burying_a_small_tile() {
        let rule = |code, worse, better| apply(buried_tile, code, worse, better);
        assert_eq!(
            rule("0000/0000/0050/9871", Right, Left),
            Some((1, vec![33]))
        );
        // Its new neighbour is small; it is buried already.
        assert_eq!(rule("0000/0000/0020/9871", Right, Left), None);
        assert_eq!(rule("1000/0000/0005/9871", Right, Left), None);
    }

    #[test]
    fn leaving_a_pair_apart() {
        let rule = |code, worse, better| apply(split_pair, code, worse, better);
        assert_eq!(
            rule("0000/0000/0060/9876", Left, Right),
            Some((6, vec![22, 33]))
        );
        // It is the worse move that joins them; they are small.
        assert_eq!(rule("0000/0000/0060/9876", Right, Left), None);
        assert_eq!(rule("0000/0000/0020/9872", Left, Right), None);
    }

    #[test]
    fn missing_the_corner() {
        let rule = |code, worse, better| apply(missed_corner, code, worse, better);
        assert_eq!(rule("0000/1000/0000/0950", Down, Left), Some((9, vec![31])));
        // Both reach a corner; neither does.
        assert_eq!(rule("0000/1000/0000/0900", Right, Left), None);
        assert_eq!(rule("0000/1000/0000/2950", Down, Right), None);
    }

    #[test]
    fn leaving_less_room() {
        let found = with_slides("0121/2233/4565/9876", Up, Left, less_room).unwrap();
        assert_eq!((found.amounts, found.cells().count()), ([1.0, 3.0], 4));
        // There is room enough either way.
        assert_eq!(apply(less_room, "0000/2233/4565/9876", Up, Left), None);
    }

    #[test]
    fn leaving_nothing_to_merge() {
        let rule = |code, worse, better| apply(no_merge, code, worse, better);
        assert_eq!(rule("0210/1353/4565/9876", Right, Left), None);
        assert_eq!(
            rule("0230/2454/4565/9876", Right, Left),
            Some((0, vec![1, 10]))
        );
        // The board is open.
        assert_eq!(rule("0000/0230/2565/9876", Right, Left), None);
    }

    #[test]
    fn a_risk_or_its_cause_comes_first_only_if_it_accounts_for_the_loss() {
        // Right takes the 512 out of its corner, and runs the greater risk.
        with_slides(
            "2614/6635/3252/9870",
            Right,
            Down,
            |board, worse, better| {
                let (excess, fault) = (worse.risk - better.risk, |loss| {
                    find(board, worse, better, loss).unwrap().fault
                });
                assert!(excess > LEAST_ODDS);
                assert!(matches!(fault(excess), Fault::LessRoom | Fault::NoMerge));
                assert_eq!(fault(2.1 * excess), Fault::LeftCorner);
            },
        );
    }

    #[test]
    fn no_reason_is_invented() {
        let find = |board: &Board, worse: &Slide, better: &Slide| find(board, worse, better, 0.5);
        assert_eq!(apply(find, "0000/0100/0020/0000", Up, Left), None);
    }
}
