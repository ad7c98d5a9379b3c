//! Answers the questions that hints, reviews and exercises ask.

use game::{Board, Direction, Game, Rank, Size};

use super::faults::{self, Home, Slide};
use super::judgement::{Judgement, Played, Spawns};
use super::outlook::{Band, MoveOutlook, Outlook};
use super::rating::Rating;
use super::reason::Fault;
use super::report::{Draft, Report};
use super::skill::{Skill, Viewpoint};
use super::valuer::{FIRST_LOOK, HINT, LEAST_CHANCE, Worth};
use crate::learned::Learned;
use crate::network::Network;
use crate::risk::{SAME_RISK, risks, spawned};
use crate::shape::Shape;
use crate::weights::{Output, Weights};
use crate::{Basis, Budget, ByMove, Engine, WeightsError, best_of};

/// A move that seems to give up this much gets a second look, as it may deserve a mark.
const DOUBTFUL: f32 = 0.08;

/// A move whose fault can be named is weaker from this loss on.
const FAULTY: f32 = 0.02;

/// From this tile on, 64, a move that needlessly leaves its corner or full edge on 4x4 is never called good.
const WORTH_A_CORNER: Rank = 6;

/// Gives hints, chances and reviews. It sees boards only, and no answer depends on earlier ones. A
/// clone shares the networks.
///
/// A position whose [file](Viewpoint::file) has not been loaded is judged by its risks alone.
#[derive(Clone, Default)]
pub struct Tutor {
    pub engine: Engine,
    pub(super) survival: Option<Learned>,
}

impl Tutor {
    /// Takes the network in a weights file.
    pub fn load(&mut self, file: &[u8]) -> Result<(), WeightsError> {
        let weights = Weights::from_bytes(file)?;
        match (weights.output, weights.shape) {
            (Output::Points, _) => self.engine.take(&weights),
            (_, Shape::FourByFour) => self.survival = Some(Learned::new(Network::new(&weights))),
            _ => return Err(WeightsError::NotWeights),
        }
        Ok(())
    }

    /// Whether it has loaded the file of this name.
    pub fn has(&self, file: &str) -> bool {
        self.engine.has(file) || self.survival.is_some() && file == super::survival::FILE
    }

    /// Compares the moves of a position, as a hint does.
    pub fn outlook(&mut self, board: &Board, viewpoint: Viewpoint) -> Outlook {
        let worth = self.worth(board, viewpoint, HINT);
        let (risks, chances) = (risks(board), worth.chances(board, viewpoint));
        let goal = viewpoint.goal(board);
        let best = match worth.basis {
            Basis::Heuristic => self.engine.choose(board, Budget::HINT),
            _ => winning_move(board, goal, &worth, chances).or(best_of(worth.values)),
        };
        let losses = losses(best, &worth, chances);
        let slides = Direction::ALL.map(|way| Slide::new(board, way, risks[way.index()]?));
        let hinted = best.and_then(|best| slides[best.index()].as_ref());
        let (top, home) = (worth.top(), Home::of(board));
        let mut moves = Direction::ALL.map(|way| {
            let (index, is_best) = (way.index(), Some(way) == best);
            let (slide, loss) = (slides[index].as_ref()?, losses[index]?);
            let reason = faults::find(board, slide, hinted?, loss);
            let breaks_the_habit = board.size() == Size::CLASSIC
                && board.highest() >= WORTH_A_CORNER
                && home.is_left_by(&slide.board)
                && reason
                    .is_some_and(|it| matches!(it.fault, Fault::LeftCorner | Fault::OpenedRow));
            Some(MoveOutlook {
                chance: chances[index],
                given_up: (top - worth.values[index]?) / top.max(f32::MIN_POSITIVE),
                loss,
                band: match Band::of_loss(loss) {
                    _ if is_best => Band::Best,
                    Band::Good if breaks_the_habit || reason.is_some() && loss >= FAULTY => {
                        Band::Inaccuracy
                    }
                    // A harsh word must be borne out by the figures beside it.
                    band if band > Band::Inaccuracy && viewpoint.is_by_survival(board) => {
                        let shown = chances[index].zip(chances[best?.index()]);
                        let shown = shown.map_or(band, |(own, top)| Band::of_loss(1.0 - own / top));
                        shown.clamp(Band::Inaccuracy, band)
                    }
                    band => band,
                },
                risk: risks[index]?,
                reason,
            })
        });
        let weaker = Vec::from_iter(slides.iter().zip(moves).filter_map(|(slide, it)| {
            Some((slide.as_ref()?, it.filter(|it| it.band.is_flagged())?.loss))
        }));
        if let Some((own, hinted)) = best
            .and_then(|best| moves[best.index()].as_mut())
            .zip(hinted)
        {
            own.reason = faults::merit(board, hinted, &weaker);
        }
        Outlook {
            goal,
            best,
            basis: worth.basis,
            moves,
        }
    }

    /// The engine's chance of making `goal` from a position, before its move is chosen. `None` where
    /// no chance is known, or if the position has a smaller goal to make first.
    pub fn chance(&mut self, board: &Board, goal: Rank) -> Option<f32> {
        match goal {
            _ if goal <= board.highest() => Some(1.0),
            _ if goal == Viewpoint::Engine.goal(board) => {
                let worth = self.worth(board, Viewpoint::Engine, FIRST_LOOK);
                highest(board, worth.chances(board, Viewpoint::Engine))
            }
            _ => None,
        }
    }

    /// The best move with no search.
    pub fn glance(&mut self, board: &Board, viewpoint: Viewpoint) -> Option<Direction> {
        best_of(self.worth(board, viewpoint, 0).values)
    }

    /// `None` if the move slides nothing.
    ///
    /// A move is blamed only by the search that gives a hint, so a hint's move never is.
    pub fn judge(&mut self, played: &Played, skill: Skill) -> Option<Judgement> {
        let (board, viewpoint, index) = (&played.board, skill.into(), played.direction.index());
        let worth = self.worth(board, viewpoint, FIRST_LOOK);
        let chances = worth.chances(board, viewpoint);
        let is_doubtful = losses(best_of(worth.values), &worth, chances)[index]? >= DOUBTFUL;
        let outlook = (is_doubtful || played.was_fatal).then(|| self.outlook(board, viewpoint));
        let own = outlook.and_then(|it| it.of(played.direction));
        let is_marked = |outlook: &Outlook| {
            let is_safer =
                |(_, other): (_, MoveOutlook)| Some(other.risk + SAME_RISK) < own.map(|it| it.risk);
            own.is_some_and(|it| it.is_costly())
                || played.was_fatal && outlook.legal().any(is_safer)
        };
        Some(Judgement {
            chance: own.map_or(chances[index], |it| it.chance),
            outlook: outlook.filter(is_marked).map(Box::new),
            spawns: self.spawns(played, viewpoint),
        })
    }

    /// Reviews a game up to its cursor, for a player of this skill or else of the one that it shows.
    /// To share that work out or to show its progress, make a [`Draft`] instead.
    pub fn review(&mut self, game: &Game, skill: Option<Skill>) -> Report {
        let moves = Played::all_of(game);
        let rating = Rating::of(
            game,
            &Vec::from_iter(moves.iter().filter_map(|it| self.weigh(it))),
        );
        let skill = skill.unwrap_or(rating.skill());
        let judgements = Vec::from_iter(moves.iter().filter_map(|it| self.judge(it, skill)));
        let draft =
            Draft::new(game, rating, skill, &judgements).expect("every move slides something");
        let candidates = draft.to_play_out().into_iter();
        draft.finish(&Vec::from_iter(
            candidates.map(|it| self.play_out(&it, skill)),
        ))
    }

    pub(super) fn rough_chance(
        &mut self,
        board: &Board,
        viewpoint: Viewpoint,
        positions: u32,
    ) -> Option<f32> {
        highest(
            board,
            self.worth(board, viewpoint, positions)
                .rough_chances(board, viewpoint),
        )
    }

    fn spawns(&mut self, played: &Played, viewpoint: Viewpoint) -> Option<Spawns> {
        let last = self.rough_chance(&played.board, viewpoint, 0)?;
        let (slid, _) = played.board.slide(played.direction)?;
        if viewpoint.goal(&slid) != viewpoint.goal(&played.board) {
            return Some(Spawns { last, next: None });
        }
        let (mut mean, mut mean_square) = (0.0, 0.0);
        let cells = slid.empty_cells().count() as f32;
        for (next, odds) in spawned(&slid) {
            let chance = self.rough_chance(&next, viewpoint, 0)?;
            mean += odds / cells * chance;
            mean_square += odds / cells * chance * chance;
        }
        let next = Some((mean, (mean_square - mean * mean).max(0.0)));
        Some(Spawns { last, next })
    }
}

fn highest(board: &Board, chances: ByMove) -> Option<f32> {
    let highest = chances.into_iter().flatten().reduce(f32::max);
    highest.or_else(|| (!board.can_move()).then_some(0.0))
}

/// The best of the moves that make a 2048 or a 4096 on 4x4, which nobody would put off.
fn winning_move(board: &Board, goal: Rank, worth: &Worth, chances: ByMove) -> Option<Direction> {
    let is_win = board.size() == Size::CLASSIC && (11..=12).contains(&goal);
    best_of(std::array::from_fn(|index| {
        worth.values[index].filter(|_| is_win && chances[index] == Some(1.0))
    }))
}

/// The share of the best move's value or of its chance that each move gives up, whichever is more.
fn losses(best: Option<Direction>, worth: &Worth, chances: ByMove) -> ByMove {
    let by_value = worth.losses();
    std::array::from_fn(|index| {
        let best = best?.index();
        let by_chance = chances[best]
            .zip(chances[index])
            .map(|(top, own)| (top - own) / top.max(LEAST_CHANCE));
        Some(
            (by_value[index]? - by_value[best]?)
                .max(by_chance.unwrap_or(0.0))
                .max(0.0),
        )
    })
}
