//! Finds JSON objects in a text, and parses them even if their lines were wrapped.

use serde_json::Value;

use super::Refusal;
use super::meter::Meter;

/// The most that is parsed in one step.
pub(super) const LONGEST_OBJECT: usize = 256 * 1024;
/// The bytes between two chances to pause.
const PIECE: usize = 16 * 1024;

/// The first brace that a name follows, unlike a brace in a title.
pub(super) fn start(text: &str) -> Option<usize> {
    let mut braces = text.match_indices('{').map(|(place, _)| place);
    braces.find(|&place| text[place + 1..].trim_start().starts_with(['"', '\\', '“']))
}

/// JSON needs no line end, so one can only be from wrapping, as a `>` after it is from a reply.
/// Curly quotes are an editor's.
pub(super) fn mended(text: &str) -> String {
    let lines = text.lines().map(|line| line.trim_start_matches(['>', ' ']));
    lines.collect::<String>().replace(['“', '”'], "\"")
}

pub(super) fn parse(object: &str) -> Option<Value> {
    let object = Some(object).filter(|object| object.len() <= LONGEST_OBJECT)?;
    serde_json::from_str(&mended(object)).ok()
}

/// The rest of a run of objects, which may be in an array.
pub(super) struct Objects<'a>(pub &'a str);

impl<'a> Objects<'a> {
    /// The text of the next object, or `None` where something else follows.
    pub async fn next(&mut self, meter: &Meter) -> Result<Option<&'a str>, Refusal> {
        self.0 = self
            .0
            .trim_start_matches(|c: char| c.is_whitespace() || c == ',' || c == '[');
        if !self.0.starts_with('{') {
            return Ok(None);
        }
        let (mut depth, mut in_string, mut is_escaped) = (0_usize, false, false);
        for (index, byte) in self.0.bytes().enumerate() {
            match byte {
                b'\n' => {}
                _ if is_escaped => is_escaped = false,
                b'\\' => is_escaped = true,
                b'"' => in_string = !in_string,
                b'{' if !in_string => depth += 1,
                b'}' if !in_string => depth -= 1,
                _ => {}
            }
            if depth == 0 {
                let object;
                (object, self.0) = self.0.split_at(index + 1);
                meter.pass_over(index % PIECE).await;
                return Ok(Some(object));
            }
            if (index + 1).is_multiple_of(PIECE) {
                meter.pass_over(PIECE).await;
            }
        }
        Err(Refusal::CutShort)
    }
}
