//! Fits the curves that turn values into chances, to games of the player who sometimes slips.

use game::{Board, Direction, Size, Spawn};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::regression::{Sample, fit};
use crate::bitboard::Bitboard;
use crate::goal::Goal;
use crate::shape::Shape;
use crate::tutor::curves::{self, Terms};
use crate::tutor::valuer::Valuer;
use crate::{Budget, WeightsError};

/// Each size, with the moves played toward each of its goals.
const SIZES: [(u8, u8, usize); 6] = [
    (2, 2, 400_000),
    (2, 3, 600_000),
    (2, 4, 1_000_000),
    (3, 3, 1_500_000),
    (3, 4, 4_000_000),
    (4, 4, 6_000_000),
];

/// A goal gets a curve if it was made at least this often.
const FEWEST_MADE: usize = 5;

/// The text of `curves.txt`, for these weights files, among which must be all four networks.
pub fn calibrate(files: &[Vec<u8>], seed: u64) -> Result<String, WeightsError> {
    let mut games = Games {
        valuer: Valuer::default(),
        random: Xoshiro256PlusPlus::seed_from_u64(seed),
    };
    files.iter().try_for_each(|file| games.valuer.load(file))?;
    let has_points = |shape: Shape| games.valuer.engine.has_network(shape.size());
    let shapes = [Shape::ThreeByThree, Shape::ThreeByFour, Shape::FourByFour];
    if games.valuer.odds.is_none() || !shapes.into_iter().all(has_points) {
        return Err(WeightsError::NotWeights);
    }
    let mut text = String::new();
    for (rows, cols, moves) in SIZES {
        let size = Size::new(rows, cols).expect("it is a size");
        // Afresh for each size, so that a new network changes only its own curves.
        games.random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut starts = Vec::from_iter((0..1000).map(|_| games.spawn(Board::empty(size))));
        loop {
            let (goal, mut samples, mut ends) = (Goal::of(&starts[0]), Vec::new(), Vec::new());
            // The limit on games is for starts that are all but lost, which give hardly a sample.
            for &start in starts.iter().cycle().take(moves / 8) {
                ends.extend(games.play(start, &mut samples));
                if samples.len() >= moves {
                    break;
                }
            }
            if ends.len() < FEWEST_MADE {
                break;
            }
            text += &curves::write(goal, &fit(&samples, goal.has_odds()));
            starts = ends;
        }
    }
    Ok(text)
}

struct Games {
    valuer: Valuer,
    random: Xoshiro256PlusPlus,
}

impl Games {
    /// Plays from a board that waits for its spawn. Gives the board that makes its goal, if one does.
    fn play(&mut self, mut slid: Board, samples: &mut Vec<Sample>) -> Option<Board> {
        let (goal, first) = (Goal::of(&slid), samples.len());
        loop {
            let board = self.spawn(slid);
            let mut moves = self.moves(&board, goal);
            let is_slip = (self.random.next_u32() as f32) < goal.slip_rate() * u32::MAX as f32;
            if is_slip && !moves.is_empty() {
                moves = vec![moves[self.random.next_u32() as usize % moves.len()]];
            }
            // The network of log odds has never valued a board that makes its goal.
            let value = |(slid, terms): &(Board, Terms)| match goal.has_odds() {
                true if Goal::of(slid) != goal => f32::INFINITY,
                _ => terms[1],
            };
            let terms;
            (slid, terms) = moves
                .into_iter()
                .max_by(|a, b| value(a).total_cmp(&value(b)))?;
            if Goal::of(&slid) != goal {
                samples[first..].iter_mut().for_each(|it| it.is_made = true);
                return Some(slid);
            }
            samples.push(Sample {
                stops: goal.stops(slid.sum()),
                terms,
                is_made: false,
            });
        }
    }

    /// The board after each legal move, with its terms at a glance.
    fn moves(&mut self, board: &Board, goal: Goal) -> Vec<(Board, Terms)> {
        let mut odds = self.valuer.odds.as_mut().filter(|_| goal.has_odds());
        let glance = Budget::for_play(0).into();
        let points = odds
            .is_none()
            .then(|| self.valuer.engine.values_in_points(board, glance));
        let moves = Direction::ALL.into_iter().filter_map(|way| {
            let (slid, _) = board.slide(way)?;
            let terms = match &mut odds {
                Some(odds) => curves::terms_of_log_odds(odds.value(Bitboard::pack(&slid, Some)?)),
                None => curves::terms_of_points(goal.size, points??.1[way.index()]? as f32),
            };
            Some((slid, terms))
        });
        moves.collect()
    }

    fn spawn(&mut self, mut board: Board) -> Board {
        let (place, four) = Spawn::roll(&mut self.random, board.empty_cells().count());
        let cell = board.empty_cells().nth(place);
        board.set(
            cell.expect("a move leaves an empty cell"),
            1 + u8::from(four),
        );
        board
    }
}
