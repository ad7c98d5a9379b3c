//! The coach's findings in plain words.

use game::Direction;

use super::{Advice, Band, Ending, GradedMove, RISK_TURNS, Review};

/// What a review's figures mean.
pub const METHOD: &str = "Without knowing the coming tiles, the coach estimates what each move is \
    worth: on 4x4, the further points that strong play would score. A move that gives up 2% of the \
    best one's worth is an inaccuracy, 6% a mistake and 20% a blunder; anything closer is good. \
    Where little is left to score, those shares are of 10,000 points, or of fewer on a small board. \
    Accuracy is the share of good moves, with half marks for an inaccuracy. Most moves are easy, so \
    random play gets about 76%. Boards of up to eight cells are solved exactly, and 3x3 and 3x4 are \
    estimated as 4x4 is. On any other, only a needless risk of losing is marked. Odds of losing are \
    exact, and assume the safest moves afterwards.";

/// A chance as a percentage, which is never rounded to 0 or to 100.
pub fn odds(chance: f32) -> String {
    match (chance * 1000.0).round() as u32 {
        _ if chance <= 0.0 => "0%".to_owned(),
        _ if chance >= 0.999_999 => "100%".to_owned(),
        0 => "under 0.1%".to_owned(),
        1000.. => "over 99.9%".to_owned(),
        tenths if tenths.is_multiple_of(10) => format!("{}%", tenths / 10),
        tenths => format!("{}.{}%", tenths / 10, tenths % 10),
    }
}

fn comparison(band: Band) -> &'static str {
    match band {
        Band::Best => "best",
        Band::Good => "as good",
        Band::Inaccuracy => "weaker",
        Band::Mistake => "bad",
        Band::Blunder => "very bad",
    }
}

/// A word or two on one move, to stand at its edge of the board.
pub fn label(advice: &Advice, direction: Direction) -> String {
    match advice.moves[direction.index()] {
        None => "blocked".to_owned(),
        Some(it) if it.risk > 0.0 => format!("{}, {} risk", comparison(it.band), odds(it.risk)),
        Some(it) => comparison(it.band).to_owned(),
    }
}

/// `Hint: left. Up is weaker. Down is as good. Right is blocked.`, with any risk of losing.
pub fn hint(advice: &Advice) -> String {
    let Some(best) = advice.best() else {
        return "No move is left.".to_owned();
    };
    let risk = |way: Direction| match advice.moves[way.index()] {
        Some(it) if it.risk > 0.0 => {
            format!(
                ", with a chance of {} of losing within {RISK_TURNS} turns",
                odds(it.risk)
            )
        }
        _ => String::new(),
    };
    let mut text = format!("Hint: {}{}.", best.name(), risk(best));
    for way in Direction::ALL.into_iter().filter(|&way| way != best) {
        let grade = advice.moves[way.index()].map_or("blocked", |it| comparison(it.band));
        text += &format!(" {} is {grade}{}.", capitalised(way.name()), risk(way));
    }
    text
}

/// What was wrong with a flagged move, and what was better.
pub fn graded_move(graded: &GradedMove) -> String {
    let GradedMove {
        played, verdict, ..
    } = graded;
    let article = if verdict.band == Band::Inaccuracy {
        "an"
    } else {
        "a"
    };
    let mut text = format!(
        "Move {}: {} was {article} {}. {} was better, by about {}%.",
        grouped(graded.number()),
        played.name(),
        verdict.band.name(),
        capitalised(verdict.best.name()),
        (verdict.loss() * 100.0).round() as u32,
    );
    if verdict.risk > 0.0 {
        text += &format!(
            " The chance of losing within {RISK_TURNS} turns was {}; with the safest move, {}.",
            odds(verdict.risk),
            odds(verdict.safest_risk),
        );
    }
    text
}

/// Whether a move or luck ended the game.
pub fn ending(review: &Review) -> String {
    match &review.ending {
        Ending::Unplayed => "There is no move to review.".to_owned(),
        Ending::Unfinished if review.flagged.is_empty() => "The coach has no complaint.".to_owned(),
        Ending::Unfinished => "Choose a move to see the better one on the board.".to_owned(),
        Ending::BadMove(graded) => format!("A bad move lost it. {}", graded_move(graded)),
        Ending::BadLuck(graded) => format!(
            "Bad luck ended it: after move {} the chance of losing within {RISK_TURNS} turns was only {}.",
            grouped(graded.number()),
            odds(graded.verdict.risk),
        ),
        Ending::Cornered => "No one move lost it: the board filled up by degrees.".to_owned(),
    }
}

/// `1 blunder, 2 mistakes, 5 inaccuracies`.
pub fn tally(review: &Review) -> String {
    let count = |band| {
        review
            .flagged
            .iter()
            .filter(|it| it.verdict.band == band)
            .count()
    };
    let slips = count(Band::Inaccuracy);
    format!(
        "{}, {}, {} {}",
        counted(count(Band::Blunder), "blunder"),
        counted(count(Band::Mistake), "mistake"),
        grouped(slips as u64),
        if slips == 1 {
            "inaccuracy"
        } else {
            "inaccuracies"
        },
    )
}

/// `87%`, rounded down so that only a faultless game gets 100. `None` if no move was a choice.
pub fn accuracy(review: &Review) -> Option<String> {
    review.accuracy.map(|figure| format!("{}%", figure as u32))
}

/// The whole review in a breath.
pub fn summary(review: &Review) -> String {
    let accuracy = accuracy(review).map(|figure| format!("Accuracy {figure}. "));
    format!(
        "{}{}. {}",
        accuracy.unwrap_or_default(),
        tally(review),
        ending(review)
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{MoveAdvice, Scale, Verdict};

    #[test]
    fn odds_never_round_to_a_certainty() {
        let words = [0.0, 0.000_01, 0.1, 0.095, 0.999_9, 1.0].map(odds);
        assert_eq!(
            words,
            ["0%", "under 0.1%", "10%", "9.5%", "over 99.9%", "100%"]
        );
    }

    #[test]
    fn a_hint_compares_all_four_moves() {
        let rated = |band, risk| {
            Some(MoveAdvice {
                value: 1.0,
                band,
                risk,
            })
        };
        let advice = Advice {
            scale: Scale::Points,
            moves: [
                rated(Band::Blunder, 0.9),
                rated(Band::Good, 0.0),
                rated(Band::Best, 0.0),
                None,
            ],
        };
        assert_eq!(
            hint(&advice),
            "Hint: left. Up is very bad, with a chance of 90% of losing within 3 turns. \
             Down is as good. Right is blocked."
        );
        assert_eq!(label(&advice, Direction::Up), "very bad, 90% risk");
    }

    #[test]
    fn a_mistake_names_the_better_move_its_cost_and_the_odds() {
        let verdict = Verdict {
            best: Direction::Left,
            band: Band::Mistake,
            forced: false,
            scale: Scale::Points,
            value: 50_000.0,
            cost: 4_372.6,
            risk: 0.25,
            safest_risk: 0.0,
        };
        let graded = GradedMove {
            index: 1_211,
            played: Direction::Up,
            verdict,
        };
        assert_eq!(
            graded_move(&graded),
            "Move 1,212: up was a mistake. Left was better, by about 9%. \
             The chance of losing within 3 turns was 25%; with the safest move, 0%."
        );
    }
}

/// `1,285,068`.
fn grouped(number: u64) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.bytes().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit.into());
    }
    text
}

/// `1 move`, `1,200 moves`.
fn counted(count: usize, noun: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", grouped(count as u64))
}

/// The same word with a capital.
fn capitalised(word: &str) -> String {
    let mut word = word.to_owned();
    if let Some(initial) = word.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    word
}
