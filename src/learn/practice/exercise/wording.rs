//! What an exercise asks, and what it says of an answer.

use coach::tutor::Outlook;
use game::Direction;
use study::practice::exercise::lessons::steps_of;
use study::practice::exercise::steps::{Lit, Outcome, Task};
use study::practice::exercise::{Exercise, FirstTry, Phase};
use study::practice::{Lesson, Mistake};

use super::subject::Subject;
use super::trainer::{Sitting, Trainer};
use crate::learn::classroom::{Choice, Sheet};
use crate::learn::practice::lessons;
use crate::shell::context::need;
use crate::shell::mode::Mode;
use crate::text::coach::estimate;
use crate::text::{more, reasons, sentences, speech, text};

pub fn sheet(Sitting { subject, exercise }: &Sitting) -> Sheet {
    let mut sheet = Sheet {
        place: text!(more::ExercisePlace {
            number: exercise.index() + 1,
            total: exercise.length()
        }),
        choices: choices(subject, exercise.phase()),
        ..Sheet::at(exercise.phase())
    };
    (sheet.title, sheet.text) = match subject {
        &Subject::Lesson(lesson) => {
            if exercise.phase() == Phase::Finished {
                sheet.verdict = more::LESSON_DONE.text();
            }
            (lessons::title(lesson).text(), of_lesson(lesson, exercise))
        }
        Subject::Mistakes { all, reviewed } => {
            let title = if reviewed.is_some() {
                more::YOUR_MISTAKES
            } else {
                more::MISSED_POSITIONS
            };
            (title.text(), of_mistake(&all[exercise.index()], exercise))
        }
    };
    sheet
}

fn choices(subject: &Subject, phase: Phase) -> Vec<Choice> {
    const PLAY_FROM_HERE: Choice =
        Choice::other(more::PLAY_FROM_HERE, || need::<Trainer>().play_from_here());
    match (subject, phase) {
        (Subject::Lesson(_), Phase::Wrong(_)) => vec![Choice::TRY_AGAIN],
        (_, Phase::Asking | Phase::Hinted | Phase::Wrong(_)) => vec![Choice::HINT],
        (Subject::Lesson(_), Phase::Right(_)) => vec![Choice::NEXT],
        (Subject::Mistakes { .. }, Phase::Right(_)) => vec![Choice::NEXT, PLAY_FROM_HERE],
        (Subject::Lesson(_), Phase::Finished) => vec![Choice::NEXT, PLAY_FROM_HERE],
        (Subject::Mistakes { reviewed: None, .. }, Phase::Finished) => vec![Choice::NEXT],
        (Subject::Mistakes { .. }, Phase::Finished) => vec![
            Choice::main(more::EXERCISE_DONE, || need::<Trainer>().close()),
            Choice::other(more::BACK_TO_REVIEW, || need::<Trainer>().back_to_review()),
        ],
    }
}

fn of_lesson(lesson: Lesson, exercise: &Exercise) -> String {
    let step = &steps_of(lesson)[exercise.index()];
    let board = exercise.shown().0.board;
    let tile = |lit: Lit| speech::cell(lit.cells().next().map_or(0, |cell| board.get(cell)));
    match exercise.phase() {
        Phase::Asking => task(step.task, tile(step.lit)),
        Phase::Hinted => sentences(&[task(step.task, tile(step.lit)), hint(exercise)]),
        Phase::Wrong(way) | Phase::Right(way) => {
            let reply = step.reply(way);
            reply
                .map(|it| outcome(it.outcome, tile(it.lit)))
                .unwrap_or_default()
        }
        Phase::Finished => lessons::rule(lesson).text(),
    }
}

fn task(task: Task, tile: String) -> String {
    match task {
        Task::KeepCorner => text!(more::TaskKeepCorner { tile }),
        Task::KeepCornerWithoutLeft => text!(more::TaskKeepCornerAgain { tile }),
        Task::MergeInCorner => text!(more::TaskMergeInCorner { tile }),
        Task::FillRow => text!(more::TaskFillRow { tile }),
        Task::UseFullRow => more::TASK_USE_FULL_ROW.text(),
        Task::LineUp => text!(more::TaskLineUp { tile }),
        Task::DropIntoRow => text!(more::TaskDropIntoRow { tile }),
        Task::MergeAlongRow => text!(more::TaskMergeAlongRow { tile }),
        Task::AvoidUp => text!(more::TaskAvoidUp { tile }),
        Task::KeepAMove => more::TASK_KEEP_A_MOVE.text(),
        Task::FreeCorner => text!(more::TaskFreeCorner { tile }),
        Task::ReturnToCorner => text!(more::TaskReturnToCorner { tile }),
        Task::HoldSecondRow => text!(more::TaskHoldSecondRow { tile }),
        Task::MergeToTurn => text!(more::TaskMergeToTurn { tile }),
        Task::FeedCorner => text!(more::TaskFeedCorner { tile }),
        Task::MakeRoom => more::TASK_MAKE_ROOM.text(),
    }
}

fn outcome(outcome: Outcome, tile: String) -> String {
    match outcome {
        Outcome::LeadsOn => String::new(),
        Outcome::CornerKept => text!(more::ThenCornerKept { tile }),
        Outcome::MergedInCorner => text!(more::ThenMergedInCorner { tile }),
        Outcome::RowFilled => more::THEN_ROW_FILLED.text(),
        Outcome::RowHeld => more::THEN_ROW_HELD.text(),
        Outcome::ChainMerged => text!(more::ThenChainMerged { tile }),
        Outcome::MoveKept => more::THEN_MOVE_KEPT.text(),
        Outcome::BackInCorner => text!(more::ThenBackInCorner { tile }),
        Outcome::SecondRowHeld => text!(more::ThenSecondRowHeld { tile }),
        Outcome::SecondRowLeft => text!(more::ThenSecondRowLeft { tile }),
        Outcome::AboveTwin => text!(more::ThenAboveTwin { tile }),
        Outcome::CornerFed => text!(more::ThenCornerFed { tile }),
        Outcome::RoomMade => more::THEN_ROOM_MADE.text(),
        Outcome::LeftCorner => text!(more::ThenLeftCorner { tile }),
        Outcome::MergedElsewhere => text!(more::ThenMergedElsewhere { tile }),
        Outcome::RowOpen => text!(more::ThenRowOpen { tile }),
        Outcome::NotInLine => text!(more::ThenNotInLine { tile }),
        Outcome::Lifted => text!(more::ThenLifted { tile }),
        Outcome::OnlyUpLeft => more::THEN_ONLY_UP.text(),
        Outcome::CornerTaken => text!(more::ThenCornerTaken { tile }),
        Outcome::GameOver => more::THEN_GAME_OVER.text(),
    }
}

fn hint(exercise: &Exercise) -> String {
    text!(more::HintIs {
        direction: exercise.question().best.name()
    })
}

fn of_mistake((mistake, outlook): &(Mistake, Outlook), exercise: &Exercise) -> String {
    let number = mistake.moves + 1;
    match exercise.phase() {
        Phase::Asking => text!(more::AskMistake {
            number,
            direction: speech::direction(mistake.played).text()
        }),
        Phase::Hinted => {
            let merit = reasons::of_move(outlook, exercise.question().best);
            sentences(&[
                hint(exercise),
                merit.unwrap_or_default(),
                more::MAKE_THE_MOVE.text(),
            ])
        }
        Phase::Wrong(way) => {
            let onward = if way == mistake.played {
                more::SAME_AS_IN_GAME
            } else {
                more::TRY_ANOTHER_MOVE
            };
            sentences(&[fault(outlook, way).unwrap_or_default(), onward.text()])
        }
        Phase::Right(way) => merit(outlook, way, mistake.played),
        Phase::Finished => tally(exercise.first_tries()),
    }
}

/// The coach's reason, or where it has none, the odds.
fn fault(outlook: &Outlook, way: Direction) -> Option<String> {
    let goal = speech::cell(outlook.goal);
    let by_odds = match chances(outlook, way, outlook.best?) {
        Some([odds, other]) => text!(more::WorseByChance { goal, odds, other }),
        None => text!(more::WorseByShare {
            percent: estimate(outlook.of(way)?.given_up)
        }),
    };
    reasons::of_move(outlook, way).or(Some(by_odds))
}

fn merit(outlook: &Outlook, way: Direction, played: Direction) -> String {
    let goal = speech::cell(outlook.goal);
    let comparison = chances(outlook, way, played)
        .map(|[odds, other]| text!(more::AgainstTheGame { goal, odds, other }));
    let has_reason = outlook.of(way).is_some_and(|it| it.reason.is_some());
    let reason = match comparison {
        _ if Some(way) != outlook.best => Some(more::NEARLY_AS_GOOD.text()),
        // Without a reason, the coach would give the same chance again.
        Some(_) if !has_reason => Some(more::THE_COACHS_MOVE.text()),
        _ => reasons::of_move(outlook, way),
    };
    sentences(&[reason.unwrap_or_default(), comparison.unwrap_or_default()])
}

/// The chances of the goal after two moves, if they are known and read differently.
fn chances(outlook: &Outlook, first: Direction, second: Direction) -> Option<[String; 2]> {
    let chance = |way| outlook.of(way)?.chance.map(estimate);
    Some([chance(first)?, chance(second)?]).filter(|[first, second]| first != second)
}

fn tally(first_tries: &[FirstTry]) -> String {
    let total = first_tries.len();
    let found = first_tries
        .iter()
        .filter(|&&it| it == FirstTry::Found)
        .count();
    let returning = match total - found {
        0 => String::new(),
        count => text!(more::PositionsTomorrow { count }),
    };
    sentences(&[text!(more::FoundAtFirstTry { found, total }), returning])
}
