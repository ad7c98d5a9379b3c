//! Whose chance the tutor gives, and of which tile.

use game::{Board, Rank, Size, tile_value};
use serde::{Deserialize, Serialize};

use crate::network_file;

/// The skill of a typical beginner, who is this share of the way from random play to the engine's.
const BEGINNER: (f32, f32) = (10.0, 0.33);

/// So many games stand for how a player plays now, and fewer than the least say too little.
const RECENT_GAMES: usize = 20;
const LEAST_GAMES: usize = 3;

/// A game that was left after its win would have scored about this many times as much.
const LEFT_AFTER_WIN: f32 = 1.6;

/// How well someone plays, on the scale of ratings: from 0 for random play to 100 for the engine's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Skill(pub u8);

/// A player of whom nothing is known is taken for a casual one.
impl Default for Skill {
    fn default() -> Self {
        Level::Casual.into()
    }
}

/// A word for a skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Beginner,
    Casual,
    Steady,
    Strong,
    Expert,
}

impl Level {
    pub const ALL: [Self; 5] = [
        Self::Beginner,
        Self::Casual,
        Self::Steady,
        Self::Strong,
        Self::Expert,
    ];

    pub const fn name(self) -> &'static str {
        ["beginner", "casual", "steady", "strong", "expert"][self as usize]
    }
}

impl From<Level> for Skill {
    fn from(level: Level) -> Self {
        Self(10 + 20 * level as u8)
    }
}

impl Skill {
    pub const ENGINE: Self = Self(100);

    pub fn level(self) -> Level {
        Level::ALL[usize::from(self.0 / 20).min(4)]
    }

    /// From the latest games first, each a score and whether it was played to its end.
    pub fn of_recent(size: Size, games: impl Iterator<Item = (u64, bool)>) -> Option<Self> {
        let whole = |(score, is_over)| score as f32 * if is_over { 1.0 } else { LEFT_AFTER_WIN };
        let logs = games
            .take(RECENT_GAMES)
            .map(|game| libm::logf(whole(game).max(4.0)));
        let (sum, count) = logs.fold((0.0, 0), |(sum, count), log| (sum + log, count + 1));
        Self::of_typical(size, libm::expf(sum / count as f32)).filter(|_| count >= LEAST_GAMES)
    }

    /// `None` for a size on which no chance is known.
    pub(super) fn of_typical(size: Size, score: f32) -> Option<Self> {
        let [low, high] = typical_scores(size)?;
        let way = (libm::logf(score) - low) / (high - low);
        let skill = match way - BEGINNER.1 {
            ..0.0 => BEGINNER.0 * way / BEGINNER.1,
            beyond => BEGINNER.0 + (100.0 - BEGINNER.0) * beyond / (1.0 - BEGINNER.1),
        };
        Some(Self((skill + 0.5).min(100.0) as u8))
    }

    /// How far its typical score lies from random play's to the engine's, on a scale of ratios.
    pub fn way(self) -> f32 {
        match f32::from(self.0.min(100)) - BEGINNER.0 {
            ..0.0 => BEGINNER.1 * f32::from(self.0) / BEGINNER.0,
            beyond => BEGINNER.1 + (1.0 - BEGINNER.1) * beyond / (100.0 - BEGINNER.0),
        }
    }

    /// The tile that such a player often makes, or the size's goal if they have a real chance of it.
    fn aim(self, size: Size) -> Rank {
        let Some([low, high]) = typical_scores(size) else {
            return size.goal();
        };
        let typical = libm::expf(low + self.way() * (high - low));
        let is_in_reach = |&rank: &Rank| {
            let points_to_make = (u64::from(rank - 1) * tile_value(rank)) as f32;
            points_to_make <= typical * if rank == size.goal() { 2.0 } else { 1.0 }
        };
        (3..).take_while(is_in_reach).last().unwrap_or(3)
    }
}

/// The logarithms of the geometric mean score of random play, and about that of the engine with no search.
/// `None` for a size on which no chance is known.
fn typical_scores(size: Size) -> Option<[f32; 2]> {
    let scores = match (size.rows().min(size.cols()), size.rows().max(size.cols())) {
        (2, 2) => [20.0, 64.0],
        (2, 3) => [60.0, 450.0],
        (2, 4) => [110.0, 2_300.0],
        (3, 3) => [150.0, 4_200.0],
        (3, 4) => [450.0, 25_000.0],
        (4, 4) => [1_000.0, 185_000.0],
        _ => return None,
    };
    Some(scores.map(libm::logf))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Viewpoint {
    /// For hints and reviews.
    Player(Skill),
    /// For the analysis board, whose goal is the size's own and after that the next tile.
    Engine,
}

impl From<Skill> for Viewpoint {
    fn from(skill: Skill) -> Self {
        Self::Player(skill)
    }
}

impl Viewpoint {
    pub const fn skill(self) -> Skill {
        match self {
            Self::Player(skill) => skill,
            Self::Engine => Skill::ENGINE,
        }
    }

    /// The tile that the chances are of.
    pub fn goal(self, board: &Board) -> Rank {
        let aim = match self {
            Self::Player(skill) => skill.aim(board.size()),
            Self::Engine => board.size().goal(),
        };
        aim.max(board.highest() + 1)
    }

    /// Whether moves are valued by a corner player's survival, and not by the engine's points.
    pub fn is_by_survival(self, board: &Board) -> bool {
        let engine_from = match self.skill().level() {
            Level::Expert => 0,
            Level::Strong => 11,
            _ => 12,
        };
        board.size() == Size::CLASSIC && board.highest() < engine_from
    }

    /// The file in `public/coach` that the tutor needs for a position, if any.
    pub fn file(self, board: &Board) -> Option<&'static str> {
        match self.is_by_survival(board) {
            true => Some(super::survival::FILE),
            false => network_file(board.size()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn skill(scores: &[u64], is_over: bool) -> Option<Skill> {
        Skill::of_recent(Size::CLASSIC, scores.iter().map(|&score| (score, is_over)))
    }

    #[test]
    fn the_level_and_the_goal_follow_the_scores() {
        let skills =
            [5_500, 12_000, 26_000, 57_000, 125_000].map(|it| skill(&[it; 3], true).unwrap());
        assert_eq!(skills.map(Skill::level), Level::ALL);
        assert_eq!(
            skills.map(|it| tile_value(it.aim(Size::CLASSIC))),
            [512, 2048, 2048, 4096, 8192]
        );
        assert_eq!(
            [0, u64::MAX].map(|it| skill(&[it; 3], true)),
            [0, 100].map(|it| Some(Skill(it)))
        );
    }

    #[test]
    fn only_recent_games_count_and_two_are_too_few() {
        let scores = [[12_000; RECENT_GAMES], [100; RECENT_GAMES]];
        assert_eq!(skill(scores.as_flattened(), true), skill(&scores[0], true));
        assert_eq!(skill(&[12_000; 2], true), None);
        assert!(skill(&[21_000; 3], false) > skill(&[21_000; 3], true));
    }
}
