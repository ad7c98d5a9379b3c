//! Summing up, on verdicts written for the purpose.

use coach::{Band, Ending, GradedMove, Review, Scale, Verdict, moves_to_grade};
use game::{Direction, Game, Size};

use crate::support::Player;

const SOUND: Verdict = Verdict {
    best: Direction::Left,
    band: Band::Best,
    forced: false,
    scale: Scale::Points,
    value: 100_000.0,
    cost: 0.0,
    risk: 0.0,
    safest_risk: 0.0,
};

fn costing(band: Band, cost: f32) -> Verdict {
    Verdict {
        band,
        cost,
        ..SOUND
    }
}

fn risking(risk: f32) -> Verdict {
    Verdict { risk, ..SOUND }
}

fn game_of(moves: usize) -> Game {
    Player::Corner.play(Size::CLASSIC, 1, moves)
}

fn indices(moves: &[GradedMove]) -> Vec<usize> {
    moves.iter().map(|graded| graded.index).collect()
}

/// Of a lost game in which all is sound except the moves given, counted back from the last.
fn ending(exceptions: &[(usize, Verdict)]) -> Ending {
    let game = game_of(usize::MAX);
    let mut verdicts = vec![SOUND; game.cursor()];
    for &(back, verdict) in exceptions {
        verdicts[game.cursor() - 1 - back] = verdict;
    }
    Review::new(&game, &verdicts).unwrap().ending
}

#[test]
fn moves_are_graded_up_to_the_cursor_on_the_board_before_them() {
    let mut game = game_of(10);
    game.seek(4);
    let questions: Vec<_> = moves_to_grade(&game).collect();
    assert_eq!(questions.len(), 4);
    assert_eq!(Review::new(&game, &[SOUND; 10]), None);
    let undone = game.undo().unwrap();
    assert_eq!(questions[3], (*game.board(), undone.direction));
}

#[test]
fn accuracy_forgives_near_ties_and_ignores_forced_moves() {
    let forced = Verdict {
        forced: true,
        ..SOUND
    };
    let verdicts = [
        forced,
        SOUND,
        costing(Band::Good, 1_000.0),
        costing(Band::Inaccuracy, 3_000.0),
        costing(Band::Mistake, 9_000.0),
    ];
    let review = Review::new(&game_of(5), &verdicts).unwrap();
    assert_eq!(review.accuracy, Some(62.5));
    assert_eq!(indices(&review.flagged), [3, 4]);
    assert_eq!(review.ending, Ending::Unfinished);
    assert_eq!(Review::new(&game_of(1), &[forced]).unwrap().accuracy, None);
}

#[test]
fn the_five_costliest_come_worst_first() {
    let verdicts = [7.0, 12.0, 8.0, 19.0, 6.5, 9.0, 10.0].map(|k| costing(Band::Mistake, k * 1e3));
    let review = Review::new(&game_of(7), &verdicts).unwrap();
    assert_eq!(indices(&review.costliest), [3, 1, 6, 5, 2]);
}

#[test]
fn the_worst_late_mistake_is_blamed_before_luck() {
    let blunder = costing(Band::Blunder, 50_000.0);
    let ending = ending(&[
        (0, risking(0.1)),
        (2, costing(Band::Mistake, 7e3)),
        (19, blunder),
    ]);
    assert!(matches!(ending, Ending::BadMove(blamed) if blamed.verdict == blunder));
}

#[test]
fn losing_against_the_odds_is_bad_luck() {
    let old_blunder = (20, costing(Band::Blunder, 50_000.0));
    let ending = ending(&[(0, risking(1.0)), (1, risking(0.1)), old_blunder]);
    assert!(matches!(ending, Ending::BadLuck(gamble) if gamble.verdict.risk == 0.1));
}

#[test]
fn losing_with_the_odds_is_neither() {
    assert_eq!(
        ending(&[(0, risking(0.1)), (2, risking(0.9))]),
        Ending::Cornered
    );
}

#[test]
fn a_dead_position_with_no_moves_is_not_blamed_on_the_player() {
    let board = game::board_code::read("1221", None).unwrap();
    let game = Game::from_position(game::Position { board, score: 0 }, 1).unwrap();
    assert_eq!(Review::new(&game, &[]).unwrap().ending, Ending::Unplayed);
}
