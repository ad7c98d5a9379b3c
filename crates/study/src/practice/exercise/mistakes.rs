//! A game's mistakes as questions.

use coach::tutor::{Mark, MoveOutlook, Outlook, Report};
use game::{Game, Spawn};

use super::{Answer, Question};
use crate::practice::Mistake;

/// So many mistakes of one game are enough for one sitting.
const MOST_OF_A_GAME: usize = 5;

/// Marks closer together than this are mostly one mistake made twice.
const APART: usize = 5;

/// A move that no review would mark is right if it loses at most this share of what the mistake did.
const FORGIVEN_SHARE: f32 = 1.0 / 3.0;

/// The turning points of a game and then its costliest other marks, in the order played.
pub fn worth_practising(game: &Game, report: &Report) -> Vec<(Mistake, Outlook)> {
    let mut chosen: Vec<&Mark> = report.turning_points.iter().collect();
    while chosen.len() < MOST_OF_A_GAME {
        let is_apart = |mark: &&Mark| {
            chosen
                .iter()
                .all(|it| it.index.abs_diff(mark.index) >= APART)
        };
        let others = report.costly_marks().filter(is_apart);
        let Some(mark) = others.max_by(|a, b| cost(a).total_cmp(&cost(b))) else {
            break;
        };
        chosen.insert(chosen.partition_point(|it| it.index < mark.index), mark);
    }
    let mut game = game.clone();
    let mistake = |mark: &Mark| {
        game.seek(mark.index);
        (
            Mistake::new(game.position(), mark.index, mark.played),
            mark.outlook,
        )
    };
    chosen.into_iter().map(mistake).collect()
}

/// In points of chance, since little is learnt from a slip in a game that was lost anyway.
fn cost(mark: &Mark) -> f32 {
    let offered = mark.outlook.of(mark.better).and_then(|it| it.chance);
    mark.verdict.loss * offered.unwrap_or(1.0)
}

/// `None` if the outlook is of no move.
pub fn question(mistake: &Mistake, outlook: &Outlook) -> Option<Question> {
    let forgiven = outlook.of(mistake.played)?.loss * FORGIVEN_SHARE;
    let answer = |(direction, it): (_, MoveOutlook)| {
        let (slid, _) = mistake.position.board.slide(direction)?;
        Some(Answer {
            direction,
            is_right: it.is_nearly_best() || !it.is_costly() && it.loss <= forgiven,
            // A mistake keeps no seed. Its score stands in, so an answer always gets the same tile.
            spawn: Spawn::after_move(mistake.position.score, mistake.moves, &slid)?,
        })
    };
    Some(Question {
        position: mistake.position,
        moves: mistake.moves,
        best: outlook.best?,
        answers: outlook.legal().filter_map(answer).collect(),
    })
}
