//! Learns the chance that a corner player on 4x4 lives through the next few hundred moves.

use coach::bitboard::Bitboard;
use coach::shape::Shape;
use coach::simulated::Simulated;
use coach::tutor::curves::chance_of;
use coach::weights::Output;
use game::Size;

use crate::export::export;
use crate::family;
use crate::model::Model;
use crate::self_play::SelfPlay;

const MOVES_PER_ROUND: usize = 5_000_000;

/// How many patterns may learn: few enough that the file can afford fine steps.
const PATTERNS: usize = 330_000;

/// A loss counts for this share of one that comes a move sooner.
const DISCOUNT: f32 = 0.995;

/// How far a target trusts what happened next over what the model expected.
const LAMBDA: f32 = 0.6;

/// On a board with one empty cell or none, the player finds the model's own move this often. So the
/// model knows what a tight spot is worth to someone who stops to think, or takes a hint.
const THOUGHT: f32 = 0.8;

/// Near 0 and 1 a small error in the chance is a large one in the log odds. This bounds it.
const LEAST_SLOPE: f32 = 0.06;

/// A lost game is taken up again shortly before its end, so many times.
const RESTARTS: usize = 6;

/// A board that has slid, and the player's own next move if another was tried in its place.
type Step = (Bitboard, Option<Bitboard>);

/// A training run. The same seed gives the same weights.
pub struct Trainer {
    /// Patterns of six cells are too many for so small a file.
    model: Model<2>,
    games: SelfPlay,
}

impl Trainer {
    pub fn new(seed: u64) -> Self {
        Self {
            model: Model::new(Shape::FourByFour),
            games: SelfPlay::new(Shape::FourByFour, seed),
        }
    }

    /// Prunes the rare patterns, learns from some million moves, and gives the weights file.
    pub fn round(&mut self) -> Vec<u8> {
        self.model.prune(PATTERNS);
        let mut played = 0;
        while played < MOVES_PER_ROUND {
            let dice = &mut self.games.dice;
            let player = Simulated::new(
                family::draw(dice, 0.65),
                Size::CLASSIC,
                dice.below(1 << 30) as u64,
            );
            let mut player = player.expect("4x4 fits a bitboard");
            let straying = [0.01, 0.02, 0.05, 0.15][dice.below(4)];
            let mut start = self.games.opening();
            for _ in 0..RESTARTS {
                let (steps, is_lost) = self.play(start, &mut player, straying);
                self.learn(&steps, is_lost);
                played += steps.len();
                if !is_lost {
                    break;
                }
                start = steps[steps.len().saturating_sub(8 + self.games.dice.below(120))].0;
            }
        }
        export(&self.model, Output::LogOdds).to_bytes()
    }

    /// Until the game is lost or makes 8192. It strays at random, to learn what poor moves lead to.
    fn play(
        &mut self,
        mut slid: Bitboard,
        player: &mut Simulated,
        straying: f32,
    ) -> (Vec<Step>, bool) {
        let mut steps = Vec::new();
        while slid.highest_and_sum().0 < 13 {
            let board = self.games.spawn(slid);
            let slides = self.games.slides(board);
            let legal = slides.into_iter().flatten();
            let is_tight = Shape::FourByFour.bounds().empty_cells(board).len() <= 1;
            let own = match is_tight && player.dice.share() < THOUGHT {
                true => {
                    let valued = legal.clone().map(|it| (self.model.value(it), it));
                    valued.max_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
                }
                false => player
                    .choose_packed(board)
                    .and_then(|way| slides[way.index()]),
            };
            let strays = player.dice.share() < straying;
            let next = if strays { player.dice.pick(legal) } else { own };
            steps.push((slid, own.filter(|_| next != own)));
            let Some(next) = next else {
                return (steps, true);
            };
            slid = next;
        }
        (steps, false)
    }

    /// From the last move back, so that news of the ending travels at once.
    fn learn(&mut self, steps: &[Step], is_lost: bool) {
        let earlier = |chance: f32| 1.0 - DISCOUNT * (1.0 - chance);
        let mut target = if is_lost { 0.0 } else { 1.0 };
        for &(slid, passed_over) in steps.iter().rev() {
            if let Some(own) = passed_over {
                target = earlier(chance_of(self.model.value(own) / Output::ONE));
            }
            let value = self.model.value(slid);
            let chance = chance_of(value / Output::ONE);
            let error = (target - chance) / (chance * (1.0 - chance)).max(LEAST_SLOPE);
            let value = self.model.learn(slid, value + error * Output::ONE);
            target = earlier(LAMBDA * target + (1.0 - LAMBDA) * chance_of(value / Output::ONE));
        }
    }
}
