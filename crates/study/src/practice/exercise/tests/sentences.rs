//! What the lessons say of their boards, by the rules alone.

use game::Direction::{self, Down, Left, Right, Up};
use game::{Board, Cell, Rank, Spawn};

use super::all_steps;
use crate::practice::exercise::steps::{Lit, Outcome, Reply, Task};

const CORNER: Cell = Cell { row: 3, col: 0 };

/// Above the small end of the bottom row.
const TURN: Cell = Cell { row: 2, col: 3 };

fn legal(board: &Board) -> Vec<Direction> {
    let ways = Direction::ALL.into_iter();
    ways.filter(|&way| board.slide(way).is_some()).collect()
}

fn bottom_row(board: &Board) -> [Rank; 4] {
    [0, 1, 2, 3].map(|col| board.get(Cell { row: 3, col }))
}

fn is_firm(row: [Rank; 4]) -> bool {
    !row.contains(&0) && row.windows(2).all(|pair| pair[0] != pair[1])
}

fn ranks(board: &Board, lit: Lit) -> Vec<Rank> {
    lit.cells().map(|cell| board.get(cell)).collect()
}

/// Whether two equal tiles are lit, and if so whether they touch.
fn pair(board: &Board, lit: Lit) -> Option<bool> {
    let [a, b] = lit.cells().collect::<Vec<_>>()[..] else {
        return None;
    };
    let touch = a.row.abs_diff(b.row) + a.col.abs_diff(b.col) == 1;
    (board.get(a) == board.get(b) && board.get(a) > 0).then_some(touch)
}

fn after_every_spawn(slid: Board, holds: impl Fn(&Board) -> bool) -> bool {
    slid.empty_cells().all(|cell| {
        Spawn::ODDS.iter().all(|&(rank, _)| {
            let mut next = slid;
            next.set(cell, rank);
            holds(&next)
        })
    })
}

#[test]
fn every_task_is_true_of_its_board() {
    for step in all_steps() {
        let board = step.question().unwrap().position.board;
        let (row, top, lit) = (bottom_row(&board), board.highest(), ranks(&board, step.lit));
        let names_corner = row[0] == top && lit.first() == Some(&top);
        let slid = |way| board.slide(way).unwrap().0;
        let is_true = match step.task {
            Task::KeepCorner => names_corner,
            Task::KeepCornerWithoutLeft => names_corner && board.slide(Left).is_none(),
            Task::MergeInCorner => names_corner && pair(&board, step.lit) == Some(true),
            Task::FillRow => names_corner && lit[1] == 0 && slid(Right).get(CORNER) == 0,
            Task::UseFullRow => is_firm(row) && legal(&board) == [Up, Right],
            Task::LineUp => {
                let halves = row.windows(2).all(|pair| pair[0] == pair[1] + 1);
                halves && lit[0] == row[3] && pair(&board, step.lit) == Some(false)
            }
            Task::DropIntoRow | Task::MergeAlongRow => pair(&board, step.lit) == Some(true),
            Task::AvoidUp => names_corner && slid(Up).get(CORNER) == top,
            Task::KeepAMove => step
                .replies
                .iter()
                .any(|it| it.outcome == Outcome::OnlyUpLeft),
            Task::FreeCorner => {
                let others_stay =
                    |(cell, rank): (Cell, Rank)| cell.col == 0 || slid(Up).get(cell) == rank;
                lit == [top, row[0]] && (1..=2).contains(&row[0]) && board.tiles().all(others_stay)
            }
            Task::ReturnToCorner => lit == [top, 0] && row[0] == 0,
            Task::HoldSecondRow => {
                let smaller = board.ranks().filter(|&it| it < lit[0]).count();
                is_firm(row) && lit == [board.get(TURN), row[3]] && lit[0] < row[3] && smaller == 11
            }
            Task::MergeToTurn => pair(&board, step.lit) == Some(true) && lit[0] + 1 == row[3],
            Task::FeedCorner => row[1] == top && lit == [row[0]; 2],
            Task::MakeRoom => {
                let is_sure = |way: &Direction| after_every_spawn(slid(*way), Board::can_move);
                board.empty_cells().count() == 0
                    && legal(&board).into_iter().filter(is_sure).count() == 1
            }
        };
        assert!(is_true, "{step:?}");
    }
}

#[test]
fn every_legal_move_has_a_reply_that_is_true_of_the_board_after_it() {
    for (step, next) in all_steps().zip(all_steps().cycle().skip(1)) {
        let question = step.question().unwrap();
        let before = question.position.board;
        assert_eq!(step.replies.len(), legal(&before).len(), "{step:?}");
        assert!(step.replies[0].outcome.is_right());
        for way in legal(&before) {
            let answer = question
                .answers
                .iter()
                .find(|it| it.direction == way)
                .unwrap();
            let (slid, _) = before.slide(way).unwrap();
            assert_eq!(slid.get(answer.spawn.cell), 0, "{} {way:?}", step.board);
            let after = answer.made_on(question.position).unwrap().1.board;
            let reply = step.reply(way).unwrap();
            let leads_on = after == next.question().unwrap().position.board;
            assert_eq!(
                leads_on,
                reply.outcome == Outcome::LeadsOn,
                "{} {way:?}",
                step.board
            );
            assert!(
                is_true(reply, before, slid, after),
                "{} {reply:?}",
                step.board
            );
        }
    }
}

fn is_true(reply: &Reply, before: Board, slid: Board, after: Board) -> bool {
    let (old_row, row, top) = (bottom_row(&before), bottom_row(&after), before.highest());
    let lit = ranks(&after, reply.lit);
    let corner_is_new = slid.get(CORNER) == 0 && row[0] == 1;
    match reply.outcome {
        Outcome::LeadsOn => true,
        Outcome::CornerKept => old_row[0] == top && row[0] == top && lit == [top],
        Outcome::MergedInCorner | Outcome::ChainMerged => row[0] == top + 1 && lit == [top + 1],
        Outcome::RowFilled => !is_firm(old_row) && is_firm(bottom_row(&slid)),
        Outcome::RowHeld => is_firm(row) && row == old_row,
        Outcome::MoveKept => after_every_spawn(slid, |next| {
            [Down, Left, Right]
                .iter()
                .any(|&way| next.slide(way).is_some())
        }),
        Outcome::BackInCorner => old_row[0] != top && row[0] == top && lit == [top],
        Outcome::RoomMade => after_every_spawn(slid, Board::can_move),
        Outcome::LeftCorner => old_row[0] == top && corner_is_new && lit == [top, 1],
        Outcome::MergedElsewhere => corner_is_new && lit == [top + 1, 1] && row[3] != top + 1,
        Outcome::RowOpen => row[0] == top && lit == [top, 0] && row.contains(&0),
        Outcome::NotInLine => pair(&after, reply.lit) == Some(false),
        Outcome::Lifted => {
            let cells: Vec<_> = reply.lit.cells().collect();
            let is_under = cells[1] == Cell { row: 3, ..cells[0] } && slid.get(cells[1]) == 0;
            is_under && lit == [before.get(cells[1]), 1]
        }
        Outcome::OnlyUpLeft => legal(&after) == [Up] && after.slide(Up).unwrap().0.get(CORNER) == 0,
        Outcome::CornerTaken => lit == [top, row[0]] && (1..top).contains(&row[0]),
        Outcome::SecondRowHeld => {
            row == old_row && lit == [before.get(TURN)] && after.get(TURN) == lit[0]
        }
        Outcome::SecondRowLeft => slid.get(TURN) == 0 && lit == [before.get(TURN), 1],
        Outcome::AboveTwin => pair(&after, reply.lit) == Some(true) && after.get(TURN) == row[3],
        Outcome::CornerFed => row[0] == old_row[0] + 1 && lit == [row[0]],
        Outcome::GameOver => !after.can_move(),
    }
}
