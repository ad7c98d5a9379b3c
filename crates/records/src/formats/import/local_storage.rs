//! The original game's save, alone or in a copy of all its localStorage.
//!
//! Such a copy may be JSON, a console's preview or the table of a browser's tools, so its entries
//! are found by name.

use game::untrusted::number;

use super::failure::Failure;
use super::found::Found;
use super::{Format, ImportError, Refusal, json};
use crate::formats::original_save;
use crate::formats::reader::unseeded;

/// `None` if the text is not meant as a save.
pub(super) fn read(text: &str) -> Option<Result<Found, Failure>> {
    let mended = json::mended(text);
    let best = value_of("bestScore", &mended, |c| c.is_ascii_digit())
        .and_then(|value| number(value.split(|c: char| !c.is_ascii_digit()).next()?));
    let Some(save) = state(&mended).filter(|save| save.contains("grid")) else {
        // The original removes its save when a game ends.
        return best.map(|best| Err(Refusal::BestScoreOnly(best).into()));
    };
    // The text as it came has the lines that an error should name.
    let position = original_save::read(save).map_err(|error| {
        let as_it_came = state(text).and_then(|save| original_save::read(save).err());
        as_it_came
            .filter(|_| matches!(error, original_save::OriginalSaveError::Syntax { .. }))
            .unwrap_or(error)
    });
    let game = position.map_err(ImportError::from);
    let game = game.and_then(|start| unseeded(start).map_err(|_| ImportError::NoTiles));
    let found = game.map(|game| Found {
        best,
        ..Found::new(Format::OriginalSave, game)
    });
    Some(found.map_err(Failure::from))
}

fn state(text: &str) -> Option<&str> {
    value_of("gameState", text, |c| c == '{').or_else(|| Some(&text[json::start(text)?..]))
}

/// The text from the value of the entry of this name, which begins with such a character.
fn value_of<'a>(name: &str, text: &'a str, begins: fn(char) -> bool) -> Option<&'a str> {
    let is_filler = |c: char| c.is_whitespace() || "\"'\\:=,".contains(c);
    let mut values = text
        .split(name)
        .skip(1)
        .map(|after| after.trim_start_matches(is_filler));
    values.find(|value| value.starts_with(begins))
}
