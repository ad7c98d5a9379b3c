//! Takes one game's text from among other lines, and joins the lines that were wrapped.

use game::untrusted::number;

use super::meter::{Meter, Stretch};
use super::quoting;
use crate::formats::{backup, game_text, moves};

/// The lines long enough to be wrapped, with the number of words that each has.
const LONG_LINES: [(&str, usize); 4] = [("start", 2), ("board", 2), ("undone", 3), ("moves", 2)];

/// The lines of a text that are not blank, without the spaces around them.
pub(super) struct Lines<'a> {
    pub rest: &'a str,
    length: usize,
    stretch: Stretch,
    meter: &'a Meter,
}

impl<'a> Lines<'a> {
    /// `stretch` is the progress that passing over all of the text makes.
    pub fn new(text: &'a str, stretch: Stretch, meter: &'a Meter) -> Self {
        let (rest, length) = (text.trim_start(), text.len());
        Self {
            rest,
            length,
            stretch,
            meter,
        }
    }

    pub fn peek(&self) -> Option<&'a str> {
        let line = self.rest.lines().next()?.trim_end();
        // A quote around the whole text closes after its last line.
        Some(if line.starts_with("end") {
            line.trim_end_matches(quoting::is_closer)
        } else {
            line
        })
    }

    pub async fn next(&mut self) -> Option<&'a str> {
        let line = self.peek()?;
        let after = self.rest[line.len()..].split_once('\n');
        self.rest = after.map_or("", |(_, rest)| rest.trim_start());
        self.meter.pass_over(line.len()).await;
        Some(line)
    }

    /// The progress between the place where `earlier` was the rest and this one.
    pub fn stretch_since(&self, earlier: &str) -> Stretch {
        let (from, to) = (self.length - earlier.len(), self.length - self.rest.len());
        self.stretch.part(from, to, self.length)
    }

    /// Whether a game begins here, even one whose first line is damaged or lost.
    pub fn is_at_game(&self) -> bool {
        let mut names = self.rest.lines().take(2).map(first_word);
        names.any(|name| name == "id" || name == "revision")
    }

    /// Takes at least one line, and stops after `end` or before the start of something else.
    pub async fn game(&mut self) -> String {
        let mut text = String::new();
        // The words that the last line still lacks, if it is one that may have been wrapped.
        let mut lacking: Option<usize> = None;
        while let Some(line) = self.next().await {
            // A last piece of wrapped moves may spell the name of a line that is still to come.
            let is_name = match (line, self.peek().map(first_word)) {
                ("end", Some("end")) | ("undone" | "moves", Some("undone" | "moves")) => {
                    ends_between_moves(&text)
                }
                _ => ["undone", "moves", "end"].contains(&line),
            };
            if let Some(words) = lacking.filter(|_| !is_name && !line.contains(' ')) {
                text.pop();
                if words > 0 && !text.ends_with(' ') {
                    text.push(' ');
                }
                lacking = Some(words.saturating_sub(1));
            } else {
                let long = LONG_LINES.iter().find(|long| long.0 == first_word(line));
                lacking = long.map(|long| long.1 - line.splitn(long.1, ' ').count());
            }
            text.push_str(line);
            // As it is written for a game without a move.
            text.push_str(if line == "moves" && is_name {
                " \n"
            } else {
                "\n"
            });
            if line == "end" && text.ends_with("\nend\n") || self.peek().is_some_and(is_boundary) {
                break;
            }
        }
        text
    }
}

fn ends_between_moves(text: &str) -> bool {
    let last_word = text.rsplit(' ').next().unwrap_or_default();
    last_word.trim_end().len().is_multiple_of(moves::WIDTH)
}

pub(super) fn first_word(line: &str) -> &str {
    line.split_once(' ').map_or(line, |(word, _)| word)
}

/// Whether the line cannot belong to the game before it.
pub(super) fn is_boundary(line: &str) -> bool {
    [game_text::MAGIC, backup::MAGIC, backup::END].contains(&first_word(line))
}

/// The id in a game's text, however damaged the rest is.
pub(super) fn id(text: &str) -> Option<u64> {
    let mut lines = text.lines().take(4);
    lines.find_map(|line| number(line.strip_prefix("id ")?))
}

#[cfg(test)]
mod tests {
    use std::pin::pin;
    use std::task::{Context, Poll, Waker};

    use super::*;

    fn unwrapped(text: &str) -> Poll<String> {
        let meter = Meter::default();
        let mut lines = Lines::new(text, Stretch::READING, &meter);
        pin!(lines.game()).poll(&mut Context::from_waker(Waker::noop()))
    }

    #[test]
    fn wrapped_lines_are_joined_and_others_are_left() {
        let whole = "2048-game 2\nunaided 3\npeak 4 5\nundone 1 AAAABBBmoves\nundone 22 CCCC\nmoves DDDDEend\nend\n";
        for wrapped in [
            whole.into(),
            whole
                .replace("AAAA", "AA\nAA\n")
                .replace("DDDD", "DD\n\nDD"),
            whole.replace(" AAAA", "\nAAAA").replace(" DDDD", " \nDDDD"),
            whole
                .replace("Bmoves", "B\nmoves")
                .replace("Eend", "E\nend"),
        ] {
            assert_eq!(unwrapped(&wrapped), Poll::Ready(whole.into()), "{wrapped}");
        }
    }
}
