//! The four moves of a position, from whatever is known of them so far.

use coach::Band;
use coach::tutor::Outlook;
use game::{Board, Direction};

use super::exact::Exact;
use super::target::{Outcome, Target};

/// One legal move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Compared {
    pub chance: Option<f64>,
    pub band: Option<Band>,
    /// The exact chance of losing within a few turns.
    pub risk: f32,
    pub outcome: Option<Outcome>,
    /// The coach's reason for it agrees with the rest.
    pub has_reason: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comparison {
    pub target: Target,
    pub is_exact: bool,
    /// Each at its direction's index. `None` if it slides nothing.
    pub moves: [Option<Compared>; 4],
    /// Of moves that are exactly as good, the one that the coach likes most.
    pub best: Option<Direction>,
}

impl Comparison {
    /// The outlook is on the board [as a game](super::rules::Rules::as_game) would have it.
    pub fn new(
        board: &Board,
        target: Target,
        exact: Option<Exact>,
        outlook: Option<&Outlook>,
    ) -> Self {
        let slides = Direction::ALL.map(|way| target.rules.slide(board, way));
        let outcome = |way: Direction| target.outcome(slides[way.index()].as_ref()?);
        let advised = |way| outlook?.of(way);
        let check = |way| exact?.check(way);
        let is_candidate = |&way: &Direction| match check(way) {
            Some(check) => check.is_perfect() && check.chance > 0.0,
            None => advised(way).is_some() && outcome(way) != Some(Outcome::ShiftsLock),
        };
        let rank = |way: Direction| match outcome(way) {
            Some(Outcome::MakesGoal) => -2.0,
            _ if outlook.is_some_and(|it| it.best == Some(way)) => -1.0,
            _ => advised(way).map_or(0.0, |it| it.loss),
        };
        let candidates = Direction::ALL.into_iter().filter(is_candidate);
        let best = candidates.min_by(|&a, &b| rank(a).total_cmp(&rank(b)));

        let is_estimated =
            target.is_natural(board) && outlook.is_some_and(|it| it.goal == target.goal);
        // Each reason holds a move against the hint, and names tiles that a formation does not have.
        let is_hint_best = outlook.is_some_and(|it| it.best == best)
            && target.rules.as_game(board, target.goal) == *board;
        let compare = |way: Direction| {
            let slide = slides[way.index()].as_ref()?;
            let band = match (outcome(way), check(way)) {
                (Some(Outcome::ShiftsLock), _) => Some(Band::Blunder),
                (_, Some(check)) => best.map(|_| check.band()),
                _ if best == Some(way) => Some(Band::Best),
                _ => advised(way).map(|it| it.band.max(Band::Good)),
            };
            let estimate = advised(way)
                .and_then(|it| it.chance)
                .filter(|_| is_estimated);
            // Where the coach finds no fact to point at, it only puts its estimate in words.
            let is_apt = is_estimated && exact.is_none()
                || advised(way).is_some_and(|it| it.reason.is_some());
            let agrees = (band == Some(Band::Best)) == (best == Some(way));
            Some(Compared {
                chance: check(way).map(|it| it.chance).or(estimate.map(f64::from)),
                band,
                risk: target.rules.risk(&slide.board),
                outcome: outcome(way),
                has_reason: is_hint_best && is_apt && agrees,
            })
        };
        Self {
            target,
            is_exact: exact.is_some(),
            moves: Direction::ALL.map(compare),
            best,
        }
    }

    pub const fn of(&self, direction: Direction) -> Option<Compared> {
        self.moves[direction.index()]
    }

    pub fn has_chances(&self) -> bool {
        self.moves.iter().flatten().any(|it| it.chance.is_some())
    }
}
