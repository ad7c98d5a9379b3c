//! Which moves a watching coach takes back, and what it shows of them.

use coach::Band;
use coach::risk::risk;
use coach::tutor::{Fault, Outlook, Reason};
use game::{Board, Direction, Move, MoveTime, Rank, Spawn};

use super::Corner;
use crate::analysis::exact::Exact;

/// 128.
const WORTH_A_CORNER: Rank = 7;

/// So many moves show what a ruinous one can lead to, itself included.
const SEQUEL: usize = 3;

/// What is known of the moves of a position.
#[derive(Clone, Copy, Debug)]
pub enum Opinion {
    Coach(Outlook),
    Solver(Exact),
}

/// A ruinous move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Warning {
    /// As it stood before the move.
    pub board: Board,
    pub played: Direction,
    pub better: Direction,
    pub reason: Option<Reason>,
}

impl Opinion {
    pub fn best(&self) -> Option<Direction> {
        match self {
            Self::Coach(outlook) => outlook.best,
            Self::Solver(exact) => Direction::ALL
                .into_iter()
                .find_map(|way| Some(exact.check(way)?.best)),
        }
    }

    /// `None` unless the move is ruinous.
    pub fn warning(&self, board: Board, played: Direction) -> Option<Warning> {
        let (is_ruinous, reason) = match self {
            Self::Coach(outlook) => {
                let own = outlook.of(played)?;
                // Early on the corner can be won back, but leaving it is the habit that loses games.
                let left_corner = own
                    .reason
                    .is_some_and(|it| it.fault == Fault::LeftCorner && it.tile >= WORTH_A_CORNER);
                (
                    own.band >= Band::Mistake || left_corner && own.band.is_flagged(),
                    own.reason,
                )
            }
            Self::Solver(exact) => (exact.check(played)?.band() == Band::Blunder, None),
        };
        is_ruinous.then_some(Warning {
            board,
            played,
            better: self.best()?,
            reason,
        })
    }
}

impl Warning {
    /// The move and what can follow it: the worst new tiles, and the best replies to them.
    pub fn sequel(&self) -> Vec<Move> {
        let corner = Corner::of(&[self.board]);
        // `None` if no move is left, which is the worst of all.
        let best_reply = |board: &Board| {
            let replies = Direction::ALL.into_iter().filter_map(|way| {
                let (slid, _) = board.slide(way)?;
                Some((
                    ((1.0 - risk(&slid)) * corner.order(&slid) as f32) as u64,
                    way,
                ))
            });
            replies.max_by_key(|&(worth, _)| worth)
        };
        let (mut line, mut board, mut next) = (Vec::new(), self.board, Some(self.played));
        while let Some(direction) = next.filter(|_| line.len() < SEQUEL)
            && let Some((slid, _)) = board.slide(direction)
        {
            let with_tile = |cell| {
                let mut board = slid;
                board.set(cell, 1);
                (Spawn { cell, four: false }, board, best_reply(&board))
            };
            let worst = slid
                .empty_cells()
                .map(with_tile)
                .min_by_key(|it| it.2.map(|(worth, _)| worth));
            let Some((spawn, after, reply)) = worst else {
                break;
            };
            line.push(Move {
                direction,
                spawn,
                time: MoveTime::UNKNOWN,
            });
            (board, next) = (after, reply.map(|(_, way)| way));
        }
        line
    }
}
