//! Answers the questions that hints, reviews and exercises ask.

use game::{Board, Direction, Game, Rank, Size};

use super::faults::{self, Slide};
use super::judgement::{Judgement, Spawns};
use super::outlook::{MoveOutlook, NEARLY_BEST, Outlook, band_of};
use super::report::{Draft, Report};
use super::valuer::{ByMove, FIRST_LOOK, Valuer, Worth};
use crate::goal::Goal;
use crate::risk::{risks, spawned};
use crate::{Band, Basis, Effort, Engine, WeightsError, moves_to_grade};

/// The positions searched for a hint, and to confirm a turning point.
const HINT: u32 = 8_000;
const CONFIRMATION: u32 = 60_000;

/// A move that seems to give up this much gets a second look, as it may deserve a mark.
const DOUBTFUL: f32 = 0.06;

/// The most that a hint gives up to keep the largest tile in a corner, once 4x4 is played for points.
/// It is small because such losses add up over a game of many thousand moves.
const POINTS_FOR_THE_CORNER: f32 = 0.001;

/// A position whose best move is worth less than this share of the floor was already lost.
const LOST: f32 = 0.2;

/// Gives hints, chances and reviews. It sees boards only, and no answer depends on earlier ones. A clone shares the networks.
///
/// A position whose [file](super::file_for) has not been loaded is judged by its risks alone.
#[derive(Clone, Default)]
pub struct Tutor {
    valuer: Valuer,
}

impl Tutor {
    /// Takes the network in a weights file.
    pub fn load(&mut self, file: &[u8]) -> Result<(), WeightsError> {
        self.valuer.load(file)
    }

    /// Whether it has the [file](super::file_for) that this position needs.
    pub fn is_ready_for(&self, board: &Board) -> bool {
        match Goal::of(board).has_odds() {
            true => self.valuer.odds.is_some(),
            false => {
                super::file_for(board).is_none() || self.valuer.engine.has_network(board.size())
            }
        }
    }

    /// The engine that plays for points, with the networks loaded here.
    pub const fn engine(&mut self) -> &mut Engine {
        &mut self.valuer.engine
    }

    /// Compares the moves of a position, as a hint does.
    pub fn outlook(&mut self, board: &Board) -> Outlook {
        let worth = self.valuer.worth(board, HINT);
        self.explain(board, &worth)
    }

    /// The chance of making `goal` from a position, before its move is chosen. `None` where no
    /// chance is known, or if the position has a smaller [goal](super::goal_of) to make first.
    pub fn chance(&mut self, board: &Board, goal: Rank) -> Option<f32> {
        match goal {
            _ if goal <= board.highest() => Some(1.0),
            _ if goal == Goal::of(board).rank => self.valuer.chance(board, FIRST_LOOK),
            _ => None,
        }
    }

    /// The best move at a glance, which is what the player whose chance it gives plays between slips.
    pub fn glance(&mut self, board: &Board) -> Option<Direction> {
        least(self.valuer.worth(board, 0).losses())
    }

    /// Judges the move that was played on a board. `None` if it slides nothing.
    ///
    /// A move is marked only by the search that gives a hint, so a hint's move is never marked.
    pub fn judge(&mut self, board: &Board, played: Direction) -> Option<Judgement> {
        let mut worth = self.valuer.worth(board, FIRST_LOOK);
        if worth.losses()[played.index()]? >= DOUBTFUL {
            worth = self.valuer.worth(board, HINT);
        }
        let loss = worth.losses()[played.index()]?;
        let outlook = (loss >= NEARLY_BEST).then(|| self.explain(board, &worth));
        let own = outlook.and_then(|outlook| outlook.of(played));
        let is_marked = own.is_some_and(|it| it.band.is_flagged());
        Some(Judgement {
            chance: worth.chances[played.index()],
            loss,
            outlook: outlook.filter(|_| is_marked).map(Box::new),
            fault: own.and_then(|it| Some(it.reason.filter(|_| !it.is_nearly_best())?.fault)),
            losses: worth.losses(),
            is_by_risk: worth.basis == Basis::Heuristic,
            is_out_of_corner: faults::is_out_of_corner(board),
            was_lost: worth.top() < LOST * worth.floor,
            spawns: self.spawns(board, played),
        })
    }

    /// Whether a far deeper search agrees that a move deserves its mark.
    pub fn confirms(&mut self, board: &Board, played: Direction) -> bool {
        let better = self.outlook(board).best;
        let losses = self.valuer.worth(board, CONFIRMATION).losses();
        let gap = || Some(losses[played.index()]? - losses[better?.index()]?);
        gap().is_some_and(|gap| band_of(gap).is_flagged())
    }

    /// Judges a game up to its cursor, and confirms its turning points. To share that work out or
    /// to show its progress, make a [`Draft`] instead.
    pub fn review(&mut self, game: &Game) -> Report {
        let judgements = moves_to_grade(game).filter_map(|(board, way)| self.judge(&board, way));
        let draft = Draft::new(game, &Vec::from_iter(judgements));
        let draft = draft.expect("every move of a game slides something");
        let moves = draft.to_confirm().into_iter();
        draft.finish(&Vec::from_iter(
            moves.map(|(board, way)| self.confirms(&board, way)),
        ))
    }

    fn explain(&mut self, board: &Board, worth: &Worth) -> Outlook {
        let (risks, losses) = (risks(board), worth.losses());
        let slides = Direction::ALL.map(|way| Slide::new(board, way, risks[way.index()]?));
        let best = match worth.basis {
            Basis::Heuristic => self.valuer.engine.advise(board, Effort::Hint).best(),
            _ => {
                let losses = making_the_goal(board, worth.chances, losses, risks).unwrap_or(losses);
                keeping_the_corner(board, losses, &slides).or(least(losses))
            }
        };
        let reasons = Direction::ALL.map(|way| {
            let [own, better] = [Some(way), best].map(|it| slides[it?.index()].as_ref());
            let loss = losses[way.index()].filter(|_| Some(way) != best)?;
            faults::find(board, own?, better?, loss)
        });
        // The hint is best explained against the strongest rival that has a fault.
        let rivals = std::array::from_fn(|index| reasons[index].and(losses[index]));
        let merit = least(rivals).and_then(|rival| reasons[rival.index()]);
        let top = worth.top();
        let moves = Direction::ALL.map(|way| {
            let (loss, is_best) = (losses[way.index()]?, Some(way) == best);
            Some(MoveOutlook {
                chance: worth.chances[way.index()],
                given_up: (top - worth.values[way.index()]?) / top.max(f32::MIN_POSITIVE),
                loss,
                band: match band_of(loss) {
                    _ if is_best => Band::Best,
                    Band::Good => Band::Good,
                    // A harsh word must be borne out by the figures beside it.
                    _ => band_of(worth.shown_loss(best?, way)?).max(Band::Inaccuracy),
                },
                risk: risks[way.index()]?,
                reason: if is_best { merit } else { reasons[way.index()] },
            })
        });
        Outlook {
            goal: Goal::of(board).rank,
            best,
            basis: worth.basis,
            moves,
        }
    }

    fn spawns(&mut self, board: &Board, played: Direction) -> Option<Spawns> {
        let last = self.valuer.chance(board, 0)?;
        let (slid, _) = board.slide(played)?;
        if Goal::of(&slid) != Goal::of(board) {
            return Some(Spawns { last, next: None });
        }
        let (mut mean, mut mean_square) = (0.0, 0.0);
        let cells = slid.empty_cells().count() as f32;
        for (next, odds) in spawned(&slid) {
            let chance = self.valuer.chance(&next, 0)?;
            mean += odds / cells * chance;
            mean_square += odds / cells * chance * chance;
        }
        let next = Some((mean, (mean_square - mean * mean).max(0.0)));
        Some(Spawns { last, next })
    }
}

/// The first of the moves that give up least.
fn least(losses: ByMove) -> Option<Direction> {
    let legal = Direction::ALL.into_iter();
    let legal = legal.filter_map(|way| Some((way, losses[way.index()]?)));
    Some(legal.min_by(|a, b| a.1.total_cmp(&b.1))?.0)
}

/// Where the chance is what counts, the losses of only the moves that make the goal, if there are any.
/// The chance cannot tell them apart, so one that is clearly riskier than another is left out too.
fn making_the_goal(
    board: &Board,
    chances: ByMove,
    losses: ByMove,
    risks: ByMove,
) -> Option<ByMove> {
    let makes = |index: usize| Goal::of(board).has_odds() && chances[index] == Some(1.0);
    let risks: ByMove = std::array::from_fn(|index| risks[index].filter(|_| makes(index)));
    let safest = risks.into_iter().flatten().reduce(f32::min)?;
    Some(std::array::from_fn(|index| {
        losses[index].filter(|_| risks[index].is_some_and(|risk| risk < safest + NEARLY_BEST))
    }))
}

/// The best move that holds the corner, if it is nearly as good as any. A small board has no room
/// for such a habit, and there it only settles a tie.
fn keeping_the_corner(
    board: &Board,
    losses: ByMove,
    slides: &[Option<Slide>; 4],
) -> Option<Direction> {
    let price = match Goal::of(board) {
        goal if goal.has_odds() => NEARLY_BEST,
        goal if goal.size == Size::CLASSIC => POINTS_FOR_THE_CORNER,
        _ => 0.0,
    };
    least(std::array::from_fn(|index| {
        losses[index].filter(|&loss| {
            loss <= price && slides[index].as_ref().is_some_and(Slide::holds_corner)
        })
    }))
}
