//! The answers, by the coach's own engines.

use coach::tutor::{Draft, Report, Tutor};
use coach::{Effort, Engine, moves_to_grade};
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
    for (step, answers) in answers() {
        let outlook = tutor.outlook(&step.question().unwrap().position.board);
        for answer in answers {
            let verdict = outlook.of(answer.direction).unwrap();
            assert_eq!(
                verdict.is_nearly_best(),
                answer.is_right,
                "{} {answer:?} {verdict:?}",
                step.board
            );
        }
    }
}

#[test]
fn the_engine_that_plays_for_points_agrees_too() {
    let mut engine =
        Engine::new(include_bytes!("../../../../../../public/coach/weights.bin")).unwrap();
    for (step, answers) in answers() {
        let advice = engine.advise(&step.question().unwrap().position.board, Effort::Hint);
        for answer in answers {
            let verdict = advice.moves[answer.direction.index()].unwrap();
            assert_eq!(
                !verdict.band.is_flagged(),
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
    let answers = question(&mistake, &tutor().outlook(&board))
        .unwrap()
        .answers;
    let verdicts: Vec<_> = answers
        .iter()
        .map(|it| (it.direction, it.is_right))
        .collect();
    assert_eq!(verdicts, [(Up, false), (Left, true), (Right, true)]);
}

fn report_on(game: &Game, tutor: &mut Tutor) -> Report {
    let judge = |(board, played)| tutor.judge(&board, played).unwrap();
    let judgements: Vec<_> = moves_to_grade(game).map(judge).collect();
    let draft = Draft::new(game, &judgements).unwrap();
    let confirmed = vec![true; draft.to_confirm().len()];
    draft.finish(&confirmed)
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
        let report = report_on(&game, &mut tutor);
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
