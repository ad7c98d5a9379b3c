//! A game's verdicts, summed up.

use game::{Board, Direction, Game};

use super::advice::{Band, Verdict};
use super::risk::RISK_TURNS;

/// How many of the costliest moves a review names.
const COSTLIEST: usize = 5;

/// A mistake among this many last moves is blamed for the ending.
const ENDGAME_MOVES: usize = 20;

/// An ending at lower odds than these was bad luck.
const LUCK_ODDS: f32 = 0.5;

/// The questions for a review: each move up to the cursor, with the board it was played on.
pub fn moves_to_grade(game: &Game) -> impl Iterator<Item = (Board, Direction)> {
    let moves = game.positions().zip(game.played());
    moves.map(|(before, played)| (before.board, played.direction))
}

/// A move of a reviewed game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GradedMove {
    /// How many moves came before it. [`Game::seek`] to this shows the board it was played on.
    pub index: usize,
    /// The move that was made.
    pub played: Direction,
    /// What the coach made of it.
    pub verdict: Verdict,
}

impl GradedMove {
    /// Its number for the player, counted from 1.
    pub const fn number(&self) -> u64 {
        self.index as u64 + 1
    }
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    /// No move was made, so there is nothing to judge.
    Unplayed,
    /// It has not: a move is left.
    Unfinished,
    /// The costliest mistake or blunder of the last 20 moves.
    BadMove(GradedMove),
    /// The last 20 moves held no mistake. This is the first of the last three that ran a risk, and
    /// the odds were in its favour.
    BadLuck(GradedMove),
    /// Neither: the board filled up by degrees, until losing was the likelier outcome.
    Cornered,
}

/// How well a game was played.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// From 0 to 100: the mean credit of the moves that were not forced. A best or good move earns
    /// all of it, an inaccuracy half, and a mistake or blunder none. `None` if there was no choice.
    pub accuracy: Option<f32>,
    /// Every inaccuracy, mistake and blunder, in the order played.
    pub flagged: Vec<GradedMove>,
    /// Up to five of those, the largest [`loss`](Verdict::loss) first.
    pub costliest: Vec<GradedMove>,
    /// Whether a move or luck ended the game.
    pub ending: Ending,
}

impl Review {
    /// From the verdicts on [`moves_to_grade`]. `None` unless there is one for each.
    pub fn new(game: &Game, verdicts: &[Verdict]) -> Option<Self> {
        if verdicts.len() != game.played().len() {
            return None;
        }
        let moves = game.played().iter().zip(verdicts).enumerate();
        let moves: Vec<_> = moves
            .map(|(index, (played, &verdict))| GradedMove {
                index,
                played: played.direction,
                verdict,
            })
            .collect();
        let flagged = moves.iter().filter(|m| m.verdict.band.is_flagged());
        let flagged: Vec<_> = flagged.copied().collect();
        Some(Self {
            accuracy: accuracy(verdicts),
            costliest: costliest(&flagged),
            flagged,
            ending: ending(game.board(), &moves),
        })
    }
}

fn accuracy(verdicts: &[Verdict]) -> Option<f32> {
    let choices = verdicts.iter().filter(|verdict| !verdict.forced);
    let credits = choices.clone().map(|verdict| match verdict.band {
        Band::Best | Band::Good => 100,
        Band::Inaccuracy => 50,
        Band::Mistake | Band::Blunder => 0,
    });
    let count = choices.count();
    (count > 0).then(|| credits.sum::<u32>() as f32 / count as f32)
}

/// By insertion, since a library sort would add kilobytes to the download.
fn costliest(flagged: &[GradedMove]) -> Vec<GradedMove> {
    let mut worst = Vec::<GradedMove>::new();
    for &next in flagged {
        let place = worst.partition_point(|kept| kept.verdict.loss() >= next.verdict.loss());
        worst.insert(place, next);
        worst.truncate(COSTLIEST);
    }
    worst
}

fn ending(board: &Board, moves: &[GradedMove]) -> Ending {
    if moves.is_empty() {
        return Ending::Unplayed;
    }
    if board.can_move() {
        return Ending::Unfinished;
    }
    let last = |count: usize| moves[moves.len().saturating_sub(count)..].iter();
    let mistakes = last(ENDGAME_MOVES).filter(|m| m.verdict.band >= Band::Mistake);
    if let Some(&worst) = mistakes.max_by(|a, b| a.verdict.loss().total_cmp(&b.verdict.loss())) {
        return Ending::BadMove(worst);
    }
    match last(RISK_TURNS).find(|m| m.verdict.risk > 0.0) {
        Some(&gamble) if gamble.verdict.risk < LUCK_ODDS => Ending::BadLuck(gamble),
        _ => Ending::Cornered,
    }
}
