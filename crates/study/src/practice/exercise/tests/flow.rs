//! From question to answer to the next.

use game::Direction::{Down, Left, Right, Up};

use crate::practice::Lesson;
use crate::practice::exercise::FirstTry::{Found, Missed};
use crate::practice::exercise::lessons::steps_of;
use crate::practice::exercise::{Exercise, Phase, Refusal};

fn start(lesson: Lesson) -> Exercise {
    let questions = steps_of(lesson).iter().map(|step| step.question().unwrap());
    Exercise::new(questions.collect()).unwrap()
}

#[test]
fn every_lesson_can_be_played_to_its_end() {
    for &lesson in Lesson::ALL {
        let mut exercise = start(lesson);
        for index in 0..exercise.length() {
            assert_eq!((exercise.index(), exercise.is_solved()), (index, false));
            exercise.play(exercise.question().best).unwrap();
            exercise.next();
        }
        assert_eq!(
            (exercise.phase(), exercise.is_solved()),
            (Phase::Finished, true)
        );
        assert_eq!(exercise.first_tries(), vec![Found; exercise.length()]);
    }
    assert!(Exercise::new(Vec::new()).is_none());
}

#[test]
fn a_blocked_move_is_no_answer() {
    let mut exercise = start(Lesson::Corner);
    assert_eq!(exercise.play(Down), Err(Refusal::Blocked));
    assert_eq!(
        (exercise.phase(), exercise.first_tries()),
        (Phase::Asking, &[][..])
    );
}

#[test]
fn a_wrong_move_stays_on_the_board_until_taken_back_and_only_the_first_try_counts() {
    let mut exercise = start(Lesson::Corner);
    let asked = exercise.shown();
    let turn = exercise.play(Up).unwrap();
    exercise.next();
    exercise.try_again();
    assert_eq!(exercise.phase(), Phase::Wrong(Up));
    assert_eq!(exercise.play(Left), Err(Refusal::NotAsking));
    assert_ne!(exercise.shown(), asked);

    assert_eq!(
        (exercise.take_back(), exercise.shown()),
        (Some(turn), asked)
    );
    exercise.try_again();
    assert_eq!(exercise.phase(), Phase::Asking);
    exercise.play(Left).unwrap();
    assert_eq!(
        (exercise.phase(), exercise.first_tries()),
        (Phase::Right(Left), &[Missed][..])
    );
}

#[test]
fn a_right_answer_stands_whatever_is_pressed_after_it() {
    let mut exercise = start(Lesson::Corner);
    exercise.play(Left).unwrap();
    exercise.take_back();
    exercise.hint();
    assert_eq!(exercise.play(Right), Err(Refusal::NotAsking));
    assert_eq!(
        (exercise.phase(), exercise.first_tries()),
        (Phase::Right(Left), &[Found][..])
    );
    exercise.next();
    exercise.next();
    assert_eq!((exercise.index(), exercise.phase()), (1, Phase::Asking));
}

#[test]
fn a_hint_is_a_miss_and_leaves_the_move_to_be_made() {
    let mut exercise = start(Lesson::Corner);
    exercise.hint();
    exercise.next();
    assert_eq!((exercise.index(), exercise.phase()), (0, Phase::Hinted));
    exercise.play(Left).unwrap();
    assert_eq!(exercise.first_tries(), [Missed]);
}

#[test]
fn the_chain_is_one_run_of_four_merges_whose_points_add_up() {
    let mut exercise = start(Lesson::Chain);
    let turns = [Right, Down, Left, Left, Left].map(|way| exercise.play(way).unwrap());
    let made = turns.each_ref().map(|turn| turn.merges().max());
    assert_eq!(made, [None, Some(6), Some(7), Some(8), Some(9)]);
    let (position, moves) = exercise.shown();
    assert_eq!(
        (position.score, moves),
        (turns.iter().map(|it| it.points).sum(), 5)
    );
}
