//! The tutor's findings, as short English and as JSON.

use coach::tutor::{Fault, Level, Mark, Reason, Report, Skill};
use coach::{Band, RISK_TURNS};
use game::tile_value;
use serde_json::{Value, json};

use crate::output::number;
use crate::words::counted;

/// What a move does wrong, as the end of a sentence about it.
pub fn fault(reason: Reason) -> String {
    let (tile, [own, other]) = (tile_value(reason.tile), reason.amounts);
    match reason.fault {
        Fault::LeftCorner => format!("takes the {tile} out of its corner"),
        Fault::ForcedOut => format!(
            "has a {} chance of forcing the {tile} out of its corner",
            odds(own)
        ),
        Fault::OpenedRow => format!("opens the full line of the {tile}"),
        Fault::MissedChain => format!("misses a chain of merges through {tile}"),
        Fault::BuriedTile => format!("buries the {tile}"),
        Fault::SplitPair => format!("leaves two {tile} tiles apart"),
        Fault::MissedCorner => format!("misses putting the {tile} in a corner"),
        Fault::LessRoom => format!(
            "leaves {}, not {other}",
            counted(own as usize, "empty cell")
        ),
        Fault::NoMerge => "leaves nothing to merge on a crowded board".to_owned(),
        Fault::Risk => format!(
            "has a {} chance of losing within {RISK_TURNS} turns, not {}",
            odds(own),
            odds(other)
        ),
    }
}

/// An exact chance, which is never rounded to 0 or to 100.
pub fn odds(chance: f32) -> String {
    match (chance * 1000.0).round() {
        0.0 if chance > 0.0 => "under 0.1%".to_owned(),
        1000.0 if chance < 0.999_999 => "over 99.9%".to_owned(),
        tenths => format!("{}%", tenths / 10.0),
    }
}

/// A level's name, or a number on the scale of ratings.
pub fn parse_level(text: &str) -> Result<Skill, String> {
    let named = Level::ALL
        .into_iter()
        .find(|it| it.name().eq_ignore_ascii_case(text));
    let rated = text.parse().ok().filter(|&it| it <= 100).map(Skill);
    let names = || Level::ALL.map(Level::name).join(", ");
    (named.map(Skill::from).or(rated))
        .ok_or_else(|| format!("give one of {}, or a rating from 0 to 100", names()))
}

/// `a casual player (30)`.
pub fn player(skill: Skill) -> String {
    let article = if skill.level() == Level::Expert {
        "an"
    } else {
        "a"
    };
    format!("{article} {} player ({})", skill.level().name(), skill.0)
}

/// An estimate, which is not worth a decimal. It is never rounded to a certainty.
pub fn percent(share: f32) -> String {
    match (100.0 * share).round() {
        0.0 if share > 0.0 => "under 1%".to_owned(),
        100.0 if share < 1.0 => "over 99%".to_owned(),
        percent => format!("{percent}%"),
    }
}

/// `Move 212, blunder: down takes the 512 out of its corner. Better was left, with a 62% chance…`
pub fn mark(mark: &Mark) -> String {
    let reason = mark
        .verdict
        .reason
        .map(|reason| format!(" {}", fault(reason)));
    if mark.is_fair_gamble() {
        return format!(
            "Move {}: {} ran a {} risk, which was worth taking, and lost. Safer was {}.",
            mark.number(),
            mark.played.name(),
            odds(mark.verdict.risk),
            mark.better.name()
        );
    }
    let gain = match mark.chances() {
        Some([better, played]) => format!(
            "with a {} chance of {}, against {}",
            percent(better),
            tile_value(mark.outlook.goal),
            percent(played)
        ),
        None if !mark.verdict.is_costly() => "for its safety".to_owned(),
        None => format!("by {}", percent(mark.verdict.given_up)),
    };
    format!(
        "Move {}, {}: {}{}. Better was {}, {gain}.",
        mark.number(),
        mark.verdict.band.name(),
        mark.played.name(),
        reason.unwrap_or_default(),
        mark.better.name(),
    )
}

pub fn mark_json(mark: &Mark) -> Value {
    let better = mark.outlook.of(mark.better);
    json!({
        "move": mark.number(),
        "played": mark.played.name(),
        "better": mark.better.name(),
        "band": mark.verdict.band.name(),
        "loss": number(mark.verdict.loss),
        "goal": tile_value(mark.outlook.goal),
        "chance": mark.verdict.chance.map(number),
        "better_chance": better.and_then(|it| it.chance).map(number),
        "risk": number(mark.verdict.risk),
        "better_risk": better.map(|it| number(it.risk)),
        "reason": mark.verdict.reason.map(|reason| reason.fault.name()),
    })
}

/// `Rating 54, steady. Blunders 1, mistakes 2, inaccuracies 5.`
pub fn rating(report: &Report) -> String {
    let level = report
        .rating
        .level()
        .map_or("which says little here", |it| it.name());
    let [blunders, mistakes, inaccuracies] =
        [Band::Blunder, Band::Mistake, Band::Inaccuracy].map(|band| report.marked(band));
    format!(
        "Rating {}, {level}. Blunders {blunders}, mistakes {mistakes}, inaccuracies {inaccuracies}.",
        report.rating.value
    )
}
