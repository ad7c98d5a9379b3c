//! What each lesson is called, and the rule that it teaches.

use study::practice::Lesson;

use crate::text::{Label, more};

pub const fn title(lesson: Lesson) -> Label {
    match lesson {
        Lesson::Corner => more::LESSON_CORNER,
        Lesson::FullRow => more::LESSON_ROW,
        Lesson::Chain => more::LESSON_CHAIN,
        Lesson::DirectionToAvoid => more::LESSON_DIRECTION,
        Lesson::Rescue => more::LESSON_RESCUE,
        Lesson::SecondRow => more::LESSON_SECOND_ROW,
        Lesson::Turn => more::LESSON_TURN,
        Lesson::Recovery => more::LESSON_RECOVERY,
    }
}

pub const fn rule(lesson: Lesson) -> Label {
    match lesson {
        Lesson::Corner => more::RULE_CORNER,
        Lesson::FullRow => more::RULE_ROW,
        Lesson::Chain => more::RULE_CHAIN,
        Lesson::DirectionToAvoid => more::RULE_DIRECTION,
        Lesson::Rescue => more::RULE_RESCUE,
        Lesson::SecondRow => more::RULE_SECOND_ROW,
        Lesson::Turn => more::RULE_TURN,
        Lesson::Recovery => more::RULE_RECOVERY,
    }
}
