//! A [`Contest`] as a word and a number, in game texts and summaries.

use game::{Contest, Flaw, Rank, Size};

const RACES: [(&str, Option<Flaw>); 4] = [
    ("race", None),
    ("race-seeded", Some(Flaw::KnownSeed)),
    ("race-interrupted", Some(Flaw::Interrupted)),
    ("race-helped", Some(Flaw::Helped)),
];

pub fn write(contest: Contest) -> String {
    let (word, number) = match contest {
        Contest::Race { tile, flaw } => {
            let named = RACES.iter().find(|(_, it)| *it == flaw);
            (named.map_or("", |(word, _)| word), tile.into())
        }
        Contest::Challenge { score } => ("challenge", score),
        Contest::Daily { begun_at } => ("daily", begun_at),
    };
    format!("{word} {number}")
}

/// `size` is that of the game, which limits the tile of a race.
pub fn read(word: &str, digits: &str, size: Size) -> Option<Contest> {
    let number: u64 = digits.parse().ok()?;
    Some(match word {
        "challenge" => Contest::Challenge { score: number },
        "daily" => Contest::Daily { begun_at: number },
        _ => Contest::Race {
            flaw: RACES.iter().find(|(it, _)| *it == word)?.1,
            tile: Rank::try_from(number)
                .ok()
                .filter(|it| Contest::race_tiles(size).contains(it))?,
        },
    })
}
