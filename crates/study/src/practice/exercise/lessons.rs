//! The positions of the lessons. The tests check each against the rules and both engines.
//!
//! ```text
//!  0  1  2  3
//!  4  5  6  7
//!  8  9 10 11
//! 12 13 14 15
//! ```

use game::Direction::{self, Down, Left, Right, Up};

use super::steps::Outcome::{self, *};
use super::steps::{Lit, Reply, Step, Task};
use crate::practice::Lesson;

pub const fn steps_of(lesson: Lesson) -> &'static [Step] {
    match lesson {
        Lesson::Corner => CORNER,
        Lesson::FullRow => FULL_ROW,
        Lesson::Chain => CHAIN,
        Lesson::DirectionToAvoid => DIRECTION_TO_AVOID,
        Lesson::Rescue => RESCUE,
        Lesson::SecondRow => SECOND_ROW,
        Lesson::Turn => TURN,
        Lesson::Recovery => RECOVERY,
    }
}

const BOTTOM_ROW: &[u8] = &[12, 13, 14, 15];

const CORNER: &[Step] = &[
    Step {
        board: "0022/0251/2364/9811",
        task: Task::KeepCorner,
        lit: Lit(&[12]),
        replies: &[
            reply(Left, CornerKept, 3, &[12]),
            reply(Right, LeftCorner, 12, &[13, 12]),
            reply(Up, LeftCorner, 12, &[4, 12]),
        ],
    },
    Step {
        board: "1310/1514/4315/9860",
        task: Task::KeepCornerWithoutLeft,
        lit: Lit(&[12]),
        replies: &[
            reply(Down, CornerKept, 3, &[12]),
            reply(Right, LeftCorner, 12, &[13, 12]),
            reply(Up, LeftCorner, 12, &[8, 12]),
        ],
    },
    Step {
        board: "0000/3123/4535/8854",
        task: Task::MergeInCorner,
        lit: Lit(&[12, 13]),
        replies: &[
            reply(Left, MergedInCorner, 2, &[12]),
            reply(Right, MergedElsewhere, 12, &[13, 12]),
            reply(Up, LeftCorner, 12, &[8, 12]),
        ],
    },
];

const FULL_ROW: &[Step] = &[
    Step {
        board: "0004/0153/4304/8750",
        task: Task::FillRow,
        lit: Lit(&[12, 15]),
        replies: &[
            reply(Down, RowFilled, 2, BOTTOM_ROW),
            reply(Left, RowOpen, 3, &[12, 15]),
            reply(Right, LeftCorner, 12, &[13, 12]),
            reply(Up, LeftCorner, 12, &[4, 12]),
        ],
    },
    Step {
        board: "0000/2000/5412/9875",
        task: Task::UseFullRow,
        lit: Lit(BOTTOM_ROW),
        replies: &[
            reply(Right, RowHeld, 4, BOTTOM_ROW),
            reply(Up, LeftCorner, 12, &[8, 12]),
        ],
    },
];

const CHAIN: &[Step] = &[
    Step {
        board: "0000/1213/1500/8765",
        task: Task::LineUp,
        lit: Lit(&[9, 15]),
        replies: &[
            reply(Right, LeadsOn, 3, &[]),
            reply(Down, NotInLine, 3, &[9, 15]),
            reply(Up, LeftCorner, 12, &[4, 12]),
        ],
    },
    Step {
        board: "0001/1213/0015/8765",
        task: Task::DropIntoRow,
        lit: Lit(&[11, 15]),
        replies: &[
            reply(Down, LeadsOn, 6, &[]),
            reply(Left, NotInLine, 3, &[9, 15]),
            reply(Up, LeftCorner, 12, &[4, 12]),
        ],
    },
    Step {
        board: "0000/0011/1223/8766",
        task: Task::MergeAlongRow,
        lit: Lit(&[14, 15]),
        replies: &[
            reply(Left, LeadsOn, 15, &[]),
            reply(Right, LeftCorner, 12, &[13, 12]),
            reply(Up, LeftCorner, 12, &[4, 12]),
        ],
    },
    Step {
        board: "0000/2000/1330/8771",
        task: Task::MergeAlongRow,
        lit: Lit(&[13, 14]),
        replies: &[
            reply(Left, LeadsOn, 5, &[]),
            reply(Right, LeftCorner, 12, &[13, 12]),
            reply(Up, LeftCorner, 12, &[8, 12]),
        ],
    },
    Step {
        board: "0000/2100/1400/8810",
        task: Task::MergeInCorner,
        lit: Lit(&[12, 13]),
        replies: &[
            reply(Left, ChainMerged, 3, &[12]),
            reply(Right, MergedElsewhere, 12, &[14, 12]),
            reply(Up, LeftCorner, 12, &[8, 12]),
        ],
    },
];

const DIRECTION_TO_AVOID: &[Step] = &[
    Step {
        board: "1000/2000/4504/9876",
        task: Task::AvoidUp,
        lit: Lit(BOTTOM_ROW),
        replies: &[
            reply(Right, RowHeld, 1, BOTTOM_ROW),
            reply(Left, RowHeld, 3, BOTTOM_ROW),
            reply(Up, Lifted, 13, &[5, 13]),
        ],
    },
    Step {
        board: "0000/2444/1315/9872",
        task: Task::KeepAMove,
        lit: Lit(&[]),
        replies: &[
            reply(Right, MoveKept, 0, &[]),
            reply(Left, OnlyUpLeft, 7, &[7]),
            reply(Up, LeftCorner, 12, &[8, 12]),
        ],
    },
    Step {
        board: "2100/2130/1315/9863",
        task: Task::KeepAMove,
        lit: Lit(&[]),
        replies: &[
            reply(Right, MoveKept, 0, &[]),
            reply(Down, OnlyUpLeft, 7, &[7]),
            reply(Up, LeftCorner, 12, &[8, 12]),
        ],
    },
];

const RESCUE: &[Step] = &[
    Step {
        board: "0413/0134/4263/2876",
        task: Task::FreeCorner,
        lit: Lit(&[13, 12]),
        replies: &[
            reply(Up, LeadsOn, 8, &[]),
            reply(Left, CornerTaken, 3, &[13, 12]),
        ],
    },
    Step {
        board: "4413/2134/1263/0876",
        task: Task::ReturnToCorner,
        lit: Lit(&[13, 12]),
        replies: &[
            reply(Left, BackInCorner, 3, &[12]),
            reply(Down, CornerTaken, 0, &[13, 12]),
            reply(Right, CornerTaken, 12, &[13, 12]),
        ],
    },
    Step {
        board: "2122/1212/4125/9864",
        task: Task::MakeRoom,
        lit: Lit(&[]),
        replies: &[
            reply(Right, RoomMade, 0, &[]),
            reply(Left, GameOver, 3, &[3]),
            reply(Down, GameOver, 3, &[3]),
            reply(Up, GameOver, 15, &[15]),
        ],
    },
];

const SECOND_ROW: &[Step] = &[
    Step {
        board: "0000/1213/0346/ba98",
        task: Task::HoldSecondRow,
        lit: Lit(&[11, 15]),
        replies: &[
            reply(Down, SecondRowHeld, 0, &[11]),
            reply(Left, SecondRowLeft, 11, &[10, 11]),
            reply(Up, LeftCorner, 12, &[4, 12]),
        ],
    },
    Step {
        board: "0003/0141/2227/ba98",
        task: Task::HoldSecondRow,
        lit: Lit(&[11, 15]),
        replies: &[
            reply(Right, SecondRowHeld, 0, &[11]),
            reply(Left, SecondRowLeft, 11, &[10, 11]),
            reply(Up, LeftCorner, 12, &[4, 12]),
        ],
    },
];

const TURN: &[Step] = &[
    Step {
        board: "0001/1232/3577/ba98",
        task: Task::MergeToTurn,
        lit: Lit(&[10, 11]),
        replies: &[
            reply(Right, AboveTwin, 0, &[11, 15]),
            reply(Left, NotInLine, 11, &[10, 15]),
            reply(Up, LeftCorner, 12, &[8, 12]),
        ],
    },
    Step {
        board: "0021/0033/1477/ba98",
        task: Task::MergeToTurn,
        lit: Lit(&[10, 11]),
        replies: &[
            reply(Right, AboveTwin, 0, &[11, 15]),
            reply(Left, NotInLine, 11, &[10, 15]),
            reply(Up, LeftCorner, 12, &[4, 12]),
        ],
    },
];

const RECOVERY: &[Step] = &[
    Step {
        board: "3313/3468/2291/0ba1",
        task: Task::ReturnToCorner,
        lit: Lit(&[13, 12]),
        replies: &[
            reply(Left, BackInCorner, 3, &[12]),
            reply(Up, CornerTaken, 12, &[13, 12]),
            reply(Down, CornerTaken, 0, &[13, 12]),
            reply(Right, CornerTaken, 12, &[13, 12]),
        ],
    },
    Step {
        board: "0000/2313/4740/4ba9",
        task: Task::FeedCorner,
        lit: Lit(&[12, 8]),
        replies: &[
            reply(Down, CornerFed, 0, &[12]),
            reply(Right, CornerTaken, 0, &[13, 12]),
            reply(Up, Lifted, 13, &[9, 13]),
        ],
    },
];

const fn reply(direction: Direction, outcome: Outcome, spawn: u8, lit: &'static [u8]) -> Reply {
    Reply {
        direction,
        outcome,
        spawn,
        lit: Lit(lit),
    }
}
