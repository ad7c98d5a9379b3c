//! The answers, by the coach's own engines.

use coach::Budget;
use coach::tutor::{Level, Skill, Tutor};
use game::Direction::{Down, Left, Right, Up};
use game::board_code;
use game::{Game, MoveTime, Position};

use super::tutor;
use crate::practice::exercise::mistakes::{question, worth_practising};
use crate::practice::exercise::steps::Step;
use crate::practice::exercise::{Answer, lessons::steps_of};
use crate::practice::{Lesson, Mistake};

/// Each step with the answers to check. Once the chain is lined up, the player is told which pair
/// to merge, and another move is refused for not merging it there, whatever it costs.
fn answers() -> impl Iterator<Item = (&'static Step, Vec<Answer>)> {
    Lesson::ALL.iter().flat_map(|&lesson| {
        steps_of(lesson)
            .iter()
            .enumerate()
            .map(move |(index, step)| {
                let mut answers = step.question().unwrap().answers;
                answers.retain(|it| it.is_right || lesson != Lesson::Chain || index == 0);
                (step, answers)
            })
    })
}

#[test]
fn the_tutor_agrees_with_every_lesson() {
    let mut tutor = tutor();
    let levels = [Level::Beginner, Level::Casual, Level::Steady];
    for (level, (step, answers)) in levels
        .into_iter()
        .flat_map(|level| answers().map(move |it| (level, it)))
    {
        let outlook = tutor.outlook(
            &step.question().unwrap().position.board,
            Skill::from(level).into(),
        );
        for answer in answers {
            let verdict = outlook.of(answer.direction).unwrap();
            assert_eq!(
                verdict.is_nearly_best(),
                answer.is_right,
                "{level:?} {} {answer:?} {verdict:?}",
                step.board
            );
        }
    }
}

#[test]
fn the_engine_that_plays_for_points_agrees_too() {
    let mut tutor = Tutor::default();
    tutor
        .load(include_bytes!("../../../../../../public/coach/weights.bin"))
        .unwrap();
    for (step, answers) in answers() {
        let advice = tutor
            .engine
            .advise(&step.question().unwrap().position.board, Budget::HINT);
        let top = advice.legal().map(|(_, it)| it.value).fold(0.0, f32::max);
        for answer in answers {
            let verdict = advice.moves[answer.direction.index()].unwrap();
            assert_eq!(
                verdict.value > 0.98 * top,
                answer.is_right,
                "{} {answer:?} {verdict:?}",
                step.board
            );
        }
    }
}

#[test]
fn any_move_that_is_nearly_as_good_is_right() {
    let board = board_code::read("1000/2000/4504/9876", None).unwrap();
    let mistake = Mistake::new(Position { board, score: 0 }, 0, Up);
    let answers = question(&mistake, &tutor().outlook(&board, Skill::default().into()))
        .unwrap()
        .answers;
    let verdicts: Vec<_> = answers
        .iter()
        .map(|it| (it.direction, it.is_right))
        .collect();
    assert_eq!(verdicts, [(Up, false), (Left, true), (Right, true)]);
}

#[test]
fn a_games_mistakes_come_back_as_they_stood_and_the_move_played_is_never_right() {
    // A size that is solved at once, so that the games cost little to review.
    let (mut tutor, mut asked) = (Tutor::default(), 0);
    for seed in 0..6 {
        let mut game = Game::new("2x3".parse().unwrap(), seed);
        let mut ways = [Left, Down, Right, Up].into_iter().cycle();
        while game.board().can_move() {
            game.play(ways.next().unwrap(), MoveTime::UNKNOWN);
        }
        let report = tutor.review(&game, None);
        let chosen = worth_practising(&game, &report);
        let numbers: Vec<_> = chosen.iter().map(|(it, _)| it.moves).collect();
        assert!(
            numbers.len() <= 5 && numbers.is_sorted_by(|a, b| a + 5 <= *b),
            "{numbers:?}"
        );
        assert!(
            report
                .turning_points
                .iter()
                .all(|it| numbers.contains(&it.index))
        );
        for (mistake, outlook) in &chosen {
            assert_eq!(game.positions().nth(mistake.moves), Some(mistake.position));
            assert_eq!(game.played()[mistake.moves].direction, mistake.played);
            let question = question(mistake, outlook).unwrap();
            let is_right = |way| {
                question
                    .answers
                    .iter()
                    .any(|it| it.direction == way && it.is_right)
            };
            assert!(is_right(question.best) && !is_right(mistake.played));
            asked += 1;
        }
    }
    assert!(asked >= 6, "{asked}");
}
