//! Reads our backups and game files, whose long lines may have been wrapped.

use game::untrusted::number;
use game::{Session, Size};

use super::meter::{Meter, Stretch};
use super::{Format, OpenedGame, Place, Refusal};
use crate::formats::backup::{self, BEST, END, PLAYING, SETTINGS, SHOWING};
use crate::formats::game_text;
use crate::save::Work;
use crate::stats::Summary;

/// What a game of a backup costs besides its moves, in moves.
const WORK_PER_GAME: usize = 50;
/// What a summary's search for one tile costs, in moves.
const WORK_PER_MILESTONE: usize = 1_000;
/// Keeps a file of nothing but first lines from filling the memory with their list.
const MOST_DAMAGED_NAMED: usize = 10_000;
/// Far more than there are slots, even in backups that were joined.
const MOST_PLAYING: usize = 1_000;

/// All that is sound in a backup, and what is not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OpenedBackup {
    pub bests: Vec<(Size, u64)>,
    /// Each sound game's summary and its [`game_text`].
    pub games: Vec<(Summary, String)>,
    pub settings: Option<String>,
    /// The text of each of [`Work::ALL`].
    pub work: [String; Work::ALL.len()],
    /// The ids of the games that were in progress.
    pub playing: Vec<u64>,
    /// The slot that was on the board. Before version 4 a backup told neither.
    pub showing: Option<String>,
    /// The first 10,000 games that cannot be read.
    pub damaged: Vec<DamagedGame>,
    /// More was lost than `damaged` names: the backup is cut short or miscounted, or a line before
    /// its games cannot be read.
    pub is_incomplete: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DamagedGame {
    /// Its place among the games of the file, from 1.
    pub number: usize,
    pub id: Option<u64>,
    pub cause: Refusal,
}

/// Whether a text ends as a backup does, though it may have lost its first lines.
pub(super) fn has_last_line(text: &str) -> bool {
    let mut last_lines = text.trim_end().lines().rev().take(20);
    last_lines.any(|line| first_word(line.trim()) == END)
}

/// Reads a text that begins with a game, and has no other.
pub(super) async fn game_file(text: &str, meter: &Meter) -> Result<OpenedGame, Refusal> {
    let mut lines = Lines { rest: text, meter };
    let own_lines = lines.game().await;
    while let Some(line) = lines.next().await {
        if first_word(line) == game_text::MAGIC {
            return Err(Refusal::SeveralGames);
        }
    }
    let Session { game, details } = replay(&own_lines, meter, Stretch::READING).await?;
    let mut opened = OpenedGame::new(Format::GameFile, game);
    let own = &mut opened.session.details;
    (own.assisted, own.autoplayed) = (details.assisted, details.autoplayed);
    own.played_at = details.played_at;
    own.keep_going |= details.keep_going;
    Ok(opened)
}

async fn replay(text: &str, meter: &Meter, stretch: Stretch) -> Result<Session, Refusal> {
    let outline = game_text::outline(text, &mut |_| None)?;
    if !outline.rest.is_empty() {
        return Err(Place::Field("end").into());
    }
    let (start, mut reader) = outline.open()?;
    Ok(outline.confirm(meter.replay(start, &mut reader, stretch).await?)?)
}

/// Replays every game, and keeps only its summary and its text. Backups that were joined into one
/// file each have their own first and last lines.
pub(super) async fn read(text: &str, meter: &Meter) -> Result<OpenedBackup, Refusal> {
    let mut lines = Lines { rest: text, meter };
    let mut opened = OpenedBackup {
        is_incomplete: !text.starts_with(backup::MAGIC),
        ..OpenedBackup::default()
    };
    let (mut found, mut stated, mut has_ended) = (0, 0_u64, false);
    while let Some(line) = lines.peek() {
        let (name, value) = line.split_once(' ').unwrap_or((line, ""));
        let start = text.len() - lines.rest.len();
        if name == game_text::MAGIC || !has_ended && !is_boundary(line) && lines.is_at_game() {
            (found, has_ended) = (found + 1, false);
            let game = lines.game().await;
            let stretch = Stretch::READING.part(start, text.len() - lines.rest.len(), text.len());
            let is_cut = lines.rest.is_empty() && !game.ends_with("\nend\n");
            opened.add_game(found, game, is_cut, meter, stretch).await;
            continue;
        }
        lines.next().await;
        match (name, number(value)) {
            (END, Some(count)) => (stated, has_ended) = (stated.saturating_add(count), true),
            (backup::MAGIC, Some(1..=backup::VERSION)) => {
                has_ended = false;
                opened.add_preamble(&mut lines).await;
            }
            (backup::MAGIC, Some(later @ 1..)) if start == 0 => return Err(Refusal::Newer(later)),
            // Its games have versions of their own, and may still be read.
            (backup::MAGIC, _) => (has_ended, opened.is_incomplete) = (false, true),
            _ => {}
        }
    }
    opened.is_incomplete |= !has_ended || found as u64 != stated;
    Ok(opened)
}

impl OpenedBackup {
    pub fn work(&self, work: Work) -> &str {
        &self.work[work as usize]
    }

    /// Reads the lines between a backup's header and its games.
    async fn add_preamble(&mut self, lines: &mut Lines<'_>) {
        let mut sizes = Vec::new();
        while let Some(line) = lines.preamble_line().await {
            let (name, value) = line.split_once(' ').unwrap_or((&line, ""));
            let best = value.split_once(' ');
            let best = best.and_then(|(size, score)| size.parse().ok().zip(number(score)));
            match (name, best) {
                (BEST, Some((size, score))) if !sizes.contains(&size) => {
                    sizes.push(size);
                    match self.bests.iter_mut().find(|best| best.0 == size) {
                        Some(best) => best.1 = score.max(best.1),
                        None => self.bests.push((size, score)),
                    }
                }
                (SETTINGS, _) if value.len() <= backup::LONGEST_SETTINGS => {
                    let words = Some(value.to_owned()).filter(|it| !it.is_empty());
                    self.settings = self.settings.take().or(words);
                }
                // The last line of a backup that is cut short may be only the start of an entry.
                _ if lines.rest.is_empty() => self.is_incomplete = true,
                (SHOWING, _) => self.showing = Some(value.chars().take(16).collect()),
                (PLAYING, _) if self.playing.len() < MOST_PLAYING => match number(value) {
                    Some(id) => self.playing.push(id),
                    None => self.is_incomplete = true,
                },
                _ => match Work::ALL
                    .iter()
                    .find(|it| it.name() == name)
                    .map(|&it| &mut self.work[it as usize])
                {
                    Some(text) if text.len() + value.len() < backup::LONGEST_WORK => {
                        text.extend([value, "\n"])
                    }
                    _ => self.is_incomplete = true,
                },
            }
        }
    }

    async fn add_game(
        &mut self,
        number: usize,
        text: String,
        is_cut: bool,
        meter: &Meter,
        stretch: Stretch,
    ) {
        let mut work = WORK_PER_GAME;
        match replay(&text, meter, stretch).await {
            Ok(session) => {
                let summary = Summary::of(&session);
                work += WORK_PER_MILESTONE * summary.milestones().count();
                self.games.push((summary, text));
            }
            Err(_) if self.damaged.len() == MOST_DAMAGED_NAMED => self.is_incomplete = true,
            Err(cause) => {
                let mut ids = text.lines().take(4).filter_map(|it| it.strip_prefix("id "));
                let id = ids.find_map(self::number);
                let cause = if is_cut { Refusal::CutShort } else { cause };
                self.damaged.push(DamagedGame { number, id, cause });
            }
        }
        meter.spend(work, stretch.at(1, 1)).await;
    }
}

/// The lines of a text that are not blank, without the spaces around them.
struct Lines<'a> {
    rest: &'a str,
    meter: &'a Meter,
}

impl<'a> Lines<'a> {
    fn peek(&self) -> Option<&'a str> {
        let line = self.rest.lines().next()?.trim_end();
        // A quote around the whole text closes after its last line.
        let is_quote = |c| line.starts_with("end") && "\"'`”’“»)>]".contains(c);
        Some(line.trim_end_matches(is_quote))
    }

    async fn next(&mut self) -> Option<&'a str> {
        let line = self.peek()?;
        let after = self.rest[line.len()..].split_once('\n');
        self.rest = after.map_or("", |(_, rest)| rest.trim_start());
        self.meter.pass_over(line.len()).await;
        Some(line)
    }

    /// Whether a game begins here, even one whose first line is damaged or lost.
    fn is_at_game(&self) -> bool {
        let mut names = self.rest.lines().take(2).map(first_word);
        names.any(|name| name == "id" || name == "revision")
    }

    /// The next line before a backup's games, joined again if it was wrapped.
    async fn preamble_line(&mut self) -> Option<String> {
        let next = |lines: &Self| {
            lines
                .peek()
                .filter(|it| !is_boundary(it) && !lines.is_at_game())
        };
        let mut line = next(self)?.to_owned();
        self.next().await;
        let names = || {
            [SETTINGS, BEST, PLAYING, SHOWING]
                .into_iter()
                .chain(Work::ALL.map(Work::name))
        };
        let is_piece = |it: &&str| names().all(|name| name != first_word(it));
        while let Some(piece) = next(self).filter(|it| is_piece(it) && first_word(&line) != BEST) {
            // Settings were broken within a word unless each side has a whole `name=value`.
            let sides = [
                line.rsplit(' ').next().unwrap_or_default(),
                first_word(piece),
            ];
            if first_word(&line) != SETTINGS || sides.iter().all(|it| it.contains('=')) {
                line.push(' ');
            }
            line.push_str(piece);
            self.next().await;
        }
        Some(line)
    }

    /// Takes at least one line, and stops after `end` or before the start of something else.
    async fn game(&mut self) -> String {
        let mut text = String::new();
        // The spaces that the last line still lacks, if it is long enough to have been wrapped.
        let mut lacking: Option<usize> = None;
        while let Some(line) = self.next().await {
            // A last piece of wrapped moves may spell `end`. The last word has its line end.
            let lacks_three = || text.rsplit(' ').next().is_some_and(|it| it.len() % 4 == 2);
            let is_end = line == "end" && !(self.peek() == Some("end") && lacks_three());
            let is_piece = !is_end && !line.contains(' ') && !["undone", "moves"].contains(&line);
            if let Some(spaces) = lacking.filter(|_| is_piece) {
                text.pop();
                text.extend((spaces > 0 && !text.ends_with(' ')).then_some(' '));
                lacking = Some(spaces.saturating_sub(1));
            } else {
                lacking = match first_word(line) {
                    "start" | "board" | "moves" => Some(2 - line.splitn(2, ' ').count()),
                    "undone" => Some(3 - line.splitn(3, ' ').count()),
                    _ => None,
                };
            }
            // With the space that is written for a game without a move.
            text.extend([line, if line == "moves" { " \n" } else { "\n" }]);
            if is_end || self.peek().is_some_and(is_boundary) {
                break;
            }
        }
        text
    }
}

fn first_word(line: &str) -> &str {
    line.split_once(' ').map_or(line, |(word, _)| word)
}

/// Whether the line cannot belong to the game before it.
fn is_boundary(line: &str) -> bool {
    [game_text::MAGIC, backup::MAGIC, END].contains(&first_word(line))
}
