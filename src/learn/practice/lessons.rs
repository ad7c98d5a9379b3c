//! What each lesson is called, and the rule that it teaches.

use coach::tutor::Fault;
use study::practice::Lesson;

use crate::text::{Label, more};

pub const fn title(lesson: Lesson) -> Label {
    match lesson {
        Lesson::Corner => more::LESSON_CORNER,
        Lesson::FullRow => more::LESSON_ROW,
        Lesson::Chain => more::LESSON_CHAIN,
        Lesson::DirectionToAvoid => more::LESSON_DIRECTION,
        Lesson::Rescue => more::LESSON_RESCUE,
    }
}

pub const fn rule(lesson: Lesson) -> Label {
    match lesson {
        Lesson::Corner => more::RULE_CORNER,
        Lesson::FullRow => more::RULE_ROW,
        Lesson::Chain => more::RULE_CHAIN,
        Lesson::DirectionToAvoid => more::RULE_DIRECTION,
        Lesson::Rescue => more::RULE_RESCUE,
    }
}

/// The lesson that helps most with a fault.
pub const fn against(fault: Fault) -> Lesson {
    match fault {
        Fault::LeftCorner | Fault::MissedCorner => Lesson::Corner,
        Fault::OpenedRow => Lesson::FullRow,
        Fault::MissedChain | Fault::SplitPair | Fault::BuriedTile => Lesson::Chain,
        Fault::ForcedOut => Lesson::DirectionToAvoid,
        Fault::LessRoom | Fault::NoMerge | Fault::Risk => Lesson::Rescue,
    }
}
