//! A [`Summary`] as one line of fields. `docs/formats.md` lists them.

use std::{fmt, str::FromStr};

use game::{Details, MAX_RANK, Origin, Rank};

use super::contest_text;
use super::summary::{MILESTONE_RANKS, Milestone, Milestones, PlayTime, Reached, Summary};

/// A summary is written in the first version that can hold it.
const VERSION: u32 = 4;
/// One letter for each flag that is set, and `-` for each that is not.
const FLAGS: [char; 6] = ['a', 'c', 'k', 'r', 'w', 'o'];

/// Why text is not a summary. A new one can always be made from the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SummaryError {
    /// It has this version, which is a later one.
    #[error("the summary is from a newer version (format {0})")]
    Newer(u32),
    /// A field is absent or not valid.
    #[error("the summary is damaged")]
    Damaged,
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let details = &self.details;
        let (id, revision, played_at) = (details.id, details.revision, details.played_at);
        let version = match (self.contest, self.reached) {
            (Some(contest), _) => contest_text::version(contest),
            (None, Some(_)) => 2,
            (None, None) => 1,
        };
        write!(f, "{version} {id} {revision} {played_at} ")?;
        match details.origin {
            Origin::Fresh => f.write_str("fresh "),
            Origin::Daily(day) => write!(f, "daily:{day} "),
            Origin::Practice => f.write_str("practice "),
            Origin::Imported => f.write_str("imported "),
        }?;
        let flags = [
            details.assisted,
            details.autoplayed,
            details.keep_going,
            details.raised_best,
            self.won,
            self.over,
        ];
        for (letter, is_set) in FLAGS.into_iter().zip(flags) {
            write!(f, "{}", if is_set { letter } else { '-' })?;
        }
        let (size, score, moves, highest) = (self.size, self.score, self.moves, self.highest);
        write!(f, " {size} {score} {moves} {highest} ")?;
        write_time(f, self.time)?;
        if let Some(contest) = self.contest {
            write!(f, " {} ", contest_text::write(contest))?;
            match self.finish {
                Some(finish) => write_milestone(f, finish)?,
                None => f.write_str("-")?,
            }
        }
        if let Some(it) = self.reached {
            let over = if it.was_over { 'o' } else { '-' };
            write!(f, " {} {}", it.peak_score, it.peak_tile)?;
            write!(f, " {} {} {over}", it.unaided_score, it.unaided_tile)?;
        }
        for (rank, milestone) in self.milestones() {
            write!(f, " {rank}:")?;
            write_milestone(f, milestone)?;
        }
        f.write_str(" end")
    }
}

fn write_milestone(f: &mut fmt::Formatter<'_>, milestone: Milestone) -> fmt::Result {
    write!(f, "{}:", milestone.moves)?;
    write_time(f, milestone.time)
}

fn write_time(f: &mut fmt::Formatter<'_>, time: PlayTime) -> fmt::Result {
    let or_more = if time.is_complete { "" } else { "+" };
    write!(f, "{}{or_more}", time.millis)
}

impl FromStr for Summary {
    type Err = SummaryError;

    fn from_str(text: &str) -> Result<Self, SummaryError> {
        let (version, fields) = text.split_once(' ').ok_or(SummaryError::Damaged)?;
        match version.parse() {
            Ok(version @ 1..=VERSION) => summary(version, fields).ok_or(SummaryError::Damaged),
            Ok(version) if version > VERSION => Err(SummaryError::Newer(version)),
            _ => Err(SummaryError::Damaged),
        }
    }
}

fn summary(version: u32, text: &str) -> Option<Summary> {
    let mut fields = text
        .trim_ascii_end()
        .strip_suffix(" end")?
        .split(' ')
        .peekable();
    let mut number = || fields.next()?.parse().ok();
    let (id, revision, played_at) = (number()?, number()?, number()?);
    let origin = origin(fields.next()?)?;
    let [assisted, autoplayed, keep_going, raised_best, won, over] = flags(fields.next()?)?;
    let mut summary = Summary {
        details: Details {
            id,
            revision,
            played_at,
            origin,
            assisted,
            autoplayed,
            keep_going,
            raised_best,
        },
        size: fields.next()?.parse().ok()?,
        score: fields.next()?.parse().ok()?,
        moves: fields.next()?.parse().ok()?,
        highest: rank(fields.next()?)?,
        won,
        over,
        time: time(fields.next()?)?,
        reached: None,
        contest: None,
        finish: None,
        milestones: Milestones::default(),
    };
    if version >= 3 {
        let (word, digits) = (fields.next()?, fields.next()?);
        summary.contest = Some(contest_text::read(word, digits, summary.size)?);
        summary.finish = match fields.next()? {
            "-" => None,
            finish => Some(milestone(finish)?),
        };
    }
    let has_had_help = version >= 3 && fields.peek().is_some_and(|it| !it.contains(':'));
    if version == 2 || has_had_help {
        summary.reached = Some(reached(&mut fields)?);
    }
    summary.milestones = milestones(fields)?;
    Some(summary)
}

fn rank(text: &str) -> Option<Rank> {
    text.parse().ok().filter(|&rank| rank <= MAX_RANK)
}

fn reached<'a>(fields: &mut impl Iterator<Item = &'a str>) -> Option<Reached> {
    Some(Reached {
        peak_score: fields.next()?.parse().ok()?,
        peak_tile: rank(fields.next()?)?,
        unaided_score: fields.next()?.parse().ok()?,
        unaided_tile: rank(fields.next()?)?,
        was_over: fields.next().filter(|flag| ["o", "-"].contains(flag))? == "o",
    })
}

fn origin(text: &str) -> Option<Origin> {
    Some(match text {
        "fresh" => Origin::Fresh,
        "practice" => Origin::Practice,
        "imported" => Origin::Imported,
        _ => Origin::Daily(text.strip_prefix("daily:")?.parse().ok()?),
    })
}

fn flags(text: &str) -> Option<[bool; FLAGS.len()]> {
    let mut letters = text.chars().zip(FLAGS);
    let is_valid = text.len() == FLAGS.len() && letters.all(|(c, flag)| c == flag || c == '-');
    is_valid.then(|| FLAGS.map(|flag| text.contains(flag)))
}

fn time(text: &str) -> Option<PlayTime> {
    let at_least = text.strip_suffix('+');
    Some(PlayTime {
        millis: at_least.unwrap_or(text).parse().ok()?,
        is_complete: at_least.is_none(),
    })
}

fn milestones<'a>(fields: impl Iterator<Item = &'a str>) -> Option<Milestones> {
    let mut milestones = Milestones::default();
    for field in fields {
        let (rank, rest) = field.split_once(':')?;
        let index = (rank.parse::<u8>().ok()?).checked_sub(*MILESTONE_RANKS.start())?;
        *milestones.get_mut(usize::from(index))? = Some(milestone(rest)?);
    }
    Some(milestones)
}

fn milestone(text: &str) -> Option<Milestone> {
    let (moves, taken) = text.split_once(':')?;
    Some(Milestone {
        moves: moves.parse().ok()?,
        time: time(taken)?,
    })
}
