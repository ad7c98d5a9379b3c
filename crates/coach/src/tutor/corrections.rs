//! Corrects the chance that a search over the network of log odds finds, before it is shown.
//!
//! Part of what that network sees between two ordinary boards is noise, so its middling chances are
//! too far apart. `corrections.txt` has a line for each of its goals: the goal, then the real rate
//! in thousandths at 0, 10%, and so on to 100%. The `train` program writes it.

use std::sync::LazyLock;

use game::Rank;

/// The real rate at each tenth of the scale.
pub type Correction = [f32; 11];

static CORRECTIONS: LazyLock<Vec<(Rank, Correction)>> = LazyLock::new(|| {
    include_str!("corrections.txt")
        .lines()
        .filter_map(read)
        .collect()
});

fn read(line: &str) -> Option<(Rank, Correction)> {
    let (goal, rates) = line.split_once(' ')?;
    let rates = rates
        .split(' ')
        .map(|rate| Some(f32::from(rate.parse::<u16>().ok()?) / 1000.0));
    Some((
        goal.parse().ok()?,
        rates.collect::<Option<Vec<_>>>()?.try_into().ok()?,
    ))
}

pub fn corrected(goal: Rank, chance: f32) -> f32 {
    let correction = CORRECTIONS.iter().find(|it| it.0 == goal);
    correction.map_or(chance, |(_, correction)| apply(correction, chance))
}

pub fn apply(correction: &Correction, chance: f32) -> f32 {
    tenths(chance)
        .map(|(tenth, share)| share * correction[tenth])
        .iter()
        .sum()
}

/// The two tenths on either side of a chance, each with its share.
pub fn tenths(chance: f32) -> [(usize, f32); 2] {
    let place = 10.0 * chance.clamp(0.0, 1.0);
    let below = (place as usize).min(9);
    let beyond = place - below as f32;
    [(below, 1.0 - beyond), (below + 1, beyond)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_goal_has_a_correction_that_keeps_the_order_of_chances() {
        assert_eq!(Vec::from_iter(CORRECTIONS.iter().map(|it| it.0)), [11, 12]);
        for (_, rates) in CORRECTIONS.iter() {
            assert!(rates.is_sorted_by(|a, b| a < b) && rates[0] == 0.0 && rates[10] == 1.0);
        }
    }
}
