//! A [`Contest`] as a word and a number, in game texts and summaries.

use game::{Contest, Flaw, Moment, Rank, Size, untrusted};

const RACES: [(&str, Option<Flaw>); 4] = [
    ("race", None),
    ("race-seeded", Some(Flaw::KnownSeed)),
    ("race-interrupted", Some(Flaw::Interrupted)),
    ("race-helped", Some(Flaw::Helped)),
];

const CHALLENGES: [&str; 2] = ["challenge", "challenge-helped"];

pub fn write(contest: Contest) -> String {
    let (word, number) = match contest {
        Contest::Race { tile, flaw } => {
            let named = RACES.iter().find(|(_, it)| *it == flaw);
            (named.map_or("", |(word, _)| word), tile.into())
        }
        Contest::Challenge { score, had_help } => (CHALLENGES[usize::from(had_help)], score),
        Contest::Daily { begun } if begun.zone == 0 => ("daily", begun.unix_millis),
        Contest::Daily { begun } => {
            return format!("daily@{} {}", i64::from(begun.zone), begun.unix_millis);
        }
    };
    format!("{word} {number}")
}

/// The first version of the game text, and of summaries, that can hold it.
pub const fn version(contest: Contest) -> u64 {
    match contest {
        Contest::Challenge { had_help: true, .. } => 4,
        Contest::Daily { begun } if begun.zone != 0 => 4,
        _ => 3,
    }
}

/// `size` is that of the game, which limits the tile of a race.
pub fn read(word: &str, digits: &str, size: Size) -> Option<Contest> {
    let number: u64 = digits.parse().ok()?;
    let daily = |zone| Contest::Daily {
        begun: Moment::new(number, zone),
    };
    if let Some(zone) = word.strip_prefix("daily@") {
        let minutes = |digits| i16::try_from(untrusted::number(digits)?).ok();
        return zone
            .strip_prefix('-')
            .map_or_else(|| minutes(zone), |it| Some(-minutes(it)?))
            .map(daily);
    }
    Some(match word {
        "daily" => daily(0),
        _ if CHALLENGES.contains(&word) => Contest::Challenge {
            score: number,
            had_help: word == CHALLENGES[1],
        },
        _ => Contest::Race {
            flaw: RACES.iter().find(|(it, _)| *it == word)?.1,
            tile: Rank::try_from(number)
                .ok()
                .filter(|it| Contest::race_tiles(size).contains(it))?,
        },
    })
}
