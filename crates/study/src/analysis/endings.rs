//! Endings that strong players practise. Each is solved in a second or two.

use game::board_code;
use game::{Rank, Size};

use super::study::Study;
use super::target::Aim;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    /// The large tiles in order, winding from a corner.
    Snake,
    /// A formation's or a size's, which is the same in every language.
    Code(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub name: Name,
    /// Its rows, between slashes.
    code: &'static str,
    pub goal: Rank,
    lock: Option<Rank>,
}

const fn ending(name: Name, code: &'static str, goal: Rank, lock: Option<Rank>) -> Ending {
    Ending {
        name,
        code,
        goal,
        lock,
    }
}

pub const ALL: [Ending; 6] = [
    ending(Name::Snake, "1021/2011/98a3/edcb", 6, Some(7)),
    ending(Name::Snake, "1232/0145/87a3/edcb", 7, Some(10)),
    ending(Name::Code("442"), "0010/2101/43ff/ffff", 6, Some(15)),
    ending(Name::Code("L3"), "18ff/07ff/15ff/1334", 8, Some(8)),
    ending(Name::Code("2x4"), "1120/7653", 8, None),
    ending(Name::Code("3x3"), "010/321/876", 9, None),
];

impl Ending {
    /// `None` only if its code is wrong, which a test rules out.
    pub fn study(self) -> Option<Study> {
        let size = Size::new(
            self.code.split('/').count() as u8,
            self.code.find('/')? as u8,
        )?;
        Some(Study {
            aim: Aim::new(self.goal, self.lock),
            ..Study::of_board(board_code::read(self.code, Some(size)).ok()?)
        })
    }
}
