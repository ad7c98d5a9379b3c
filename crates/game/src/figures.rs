//! Times and tile labels, which are the same in every language.

use crate::{Rank, tile_value};

/// `4:05.3`, or from an hour on `1:04:05`.
pub fn duration(millis: u32) -> String {
    match millis {
        ..3_600_000 => format!("{}.{}", clock_time(millis), millis / 100 % 10),
        _ => clock_time(millis),
    }
}

/// `4:05`, or from an hour on `1:04:05`.
pub fn clock_time(millis: u32) -> String {
    let seconds = u64::from(millis / 1000);
    // Not `{:02}`, whose padding code would be in the first load.
    let two_digits = |number: u64| format!(":{}{}", number % 60 / 10, number % 10);
    match seconds / 3600 {
        0 => format!("{}{}", seconds / 60, two_digits(seconds)),
        hours => format!("{hours}{}{}", two_digits(seconds / 60), two_digits(seconds)),
    }
}

/// [`clock_time`] with up to three decimals, cut and not rounded: `4:05.3`.
pub fn precise_time(millis: u32, decimals: usize) -> String {
    let thousandths = (1_000 + millis % 1_000).to_string();
    format!(
        "{}.{}",
        clock_time(millis),
        &thousandths[1..=decimals.min(3)]
    )
}

/// The number on a tile: in full up to seven digits, then in units of 2²⁰ or 2³⁰, as `16M` or `2G`.
pub fn tile_label(rank: Rank) -> String {
    match rank {
        ..24 => tile_value(rank).to_string(),
        24..30 => format!("{}M", 1_u64 << (rank - 20)),
        _ => format!("{}G", 1_u64 << (rank - 30)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn durations_lose_their_tenths_at_an_hour() {
        assert_eq!([245_399, 3_845_000].map(duration), ["4:05.3", "1:04:05"]);
    }

    #[test]
    fn huge_tiles_are_shortened() {
        let labels = [17, 23, 24, 35].map(tile_label);
        assert_eq!(labels, ["131072", "8388608", "16M", "32G"]);
    }
}
