//! `twenty48 review`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use coach::tutor::{self, Draft, Fault, Level, Luck, Mark, Played, Rating, Skill};
use game::{Game, tile_value};
use rayon::prelude::*;
use serde_json::{Value, json};
use walkdir::{DirEntry, WalkDir};

use crate::input::{self, Contents, STANDARD_INPUT};
use crate::output::{Output, printable};
use crate::words::{counted, grouped};
use crate::{findings, tutors};

/// The fewest moves that are worth a thread of their own.
const MOVES_PER_THREAD: usize = 256;

/// Rate games, and find their turning points
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Review {
    /// A game or a backup in any format that the page imports, a folder of them, or - for standard input
    #[arg(value_name = "FILE", required = true)]
    paths: Vec<PathBuf>,
    /// Whose chances to give: beginner, casual, steady, strong, expert, or a rating from 0 to 100.
    /// By default it is taken from each game
    #[arg(long, value_parser = findings::parse_level)]
    level: Option<Skill>,
    /// List every marked move, and not only the turning points
    #[arg(long)]
    all: bool,
}

const EXAMPLES: &str = "\
Examples:
  twenty48 review game.vrs
  twenty48 review --json replays/ > reviews.jsonl";

/// A game to review, or why there is none.
struct Entry<'a> {
    path: &'a Path,
    /// Its number in a backup.
    place: Option<usize>,
    game: Result<Game>,
}

impl Entry<'_> {
    fn name(&self) -> String {
        match self.place {
            Some(place) => format!("{}, game {place}", self.path.display()),
            None => self.path.display().to_string(),
        }
    }
}

impl Review {
    pub fn run(&self, output: &mut Output) -> Result<()> {
        let mut files = Vec::new();
        for path in &self.paths {
            find_files(path, &mut files, output)?;
        }
        let progress = output.progress(files.len() as u64, "files");
        progress.enable_steady_tick(std::time::Duration::from_millis(250));
        let mut entries = progress.wrap_iter(files.iter()).flat_map(|it| entries(it));
        loop {
            // One game a thread, so that each result is printed soon after it is ready.
            let group = Vec::from_iter(entries.by_ref().take(rayon::current_num_threads()));
            if group.is_empty() {
                return Ok(());
            }
            let reports = group.into_par_iter().map(|it| (it.name(), self.report(it)));
            for (name, report) in reports.collect::<Vec<_>>() {
                match report {
                    Ok((text, json)) => output.result(&text, json)?,
                    Err(error) => output.failure(&name, &error)?,
                }
            }
        }
    }

    /// As text and as JSON.
    fn report(&self, entry: Entry<'_>) -> Result<(String, Value)> {
        let (name, file) = (entry.name(), entry.path.display().to_string());
        let game = entry.game?;
        let review = review(&game, self.level).context("a move slides nothing")?;
        Ok((
            self.as_text(&name, &game, &review),
            as_json(&file, entry.place, &game, &review),
        ))
    }

    fn as_text(&self, name: &str, game: &Game, review: &tutor::Report) -> String {
        let mut text = format!(
            "{}: {}, {}, {} points, largest tile {}\n",
            printable(name),
            game.size(),
            counted(game.cursor(), "move"),
            grouped(game.score()),
            tile_value(game.board().highest()),
        );
        text += &(findings::rating(review) + "\n");
        if review.chances.iter().any(Option::is_some) {
            text += &format!("The chances are for {}.\n", findings::player(review.skill));
        }
        let marks = if self.all {
            &review.marks
        } else {
            &review.turning_points
        };
        for mark in marks {
            text += &format!("  {}\n", findings::mark(mark));
        }
        if let Some(habit) = review.habit() {
            text += &format!("The fault to work on is {}.\n", habit.name());
        }
        if let Some(luck) = review.luck {
            text += &format!("Luck was {}.\n", luck.name());
        }
        text
    }
}

/// The games of a file, each replayed only when it is reached.
fn entries(path: &Path) -> impl Iterator<Item = Entry<'_>> {
    let (backed_up, last) = match input::file(path) {
        Err(error) => (Vec::new(), Some(Err(error))),
        Ok(Contents::Game(session)) => (Vec::new(), Some(Ok(session.game))),
        Ok(Contents::Backup {
            games,
            is_incomplete,
        }) => {
            let fault = match is_incomplete {
                true => Some("part of the backup is missing or damaged"),
                false => games.is_empty().then_some("the backup holds no game"),
            };
            (games, fault.map(|fault| Err(anyhow!(fault))))
        }
    };
    let games = backed_up.into_iter().zip(1..);
    let games = games.map(|(text, place)| (Some(place), input::backed_up(&text).map(|it| it.game)));
    let all = games.chain(last.map(|game| (None, game)));
    all.map(move |(place, game)| Entry { path, place, game })
}

/// Adds a file, or in order of name all that a folder holds and does not hide.
fn find_files(path: &Path, files: &mut Vec<PathBuf>, output: &mut Output) -> Result<()> {
    if path == Path::new(STANDARD_INPUT) || !path.is_dir() {
        files.push(path.to_owned());
        return Ok(());
    }
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let before = files.len();
    let entries = WalkDir::new(path).follow_links(true).sort_by_file_name();
    for entry in entries.into_iter().filter_entry(is_shown) {
        match entry {
            Ok(entry) if entry.file_type().is_file() => files.push(entry.into_path()),
            Ok(_) => {}
            Err(error) => {
                let name = error.path().unwrap_or(path).display().to_string();
                let cause = error.into_io_error().map(anyhow::Error::from);
                output.failure(
                    &name,
                    &cause.unwrap_or(anyhow!("it links to a folder that holds it")),
                )?;
            }
        }
    }
    if files.len() == before {
        output.failure(
            &path.display().to_string(),
            &anyhow!("the folder holds no file"),
        )?;
    }
    Ok(())
}

fn review(game: &Game, skill: Option<Skill>) -> Option<tutor::Report> {
    let moves = Played::all_of(game);
    let moves = || moves.par_iter().with_min_len(MOVES_PER_THREAD);
    let tutor = || tutors::for_size(game.size());
    let harms: Option<Vec<_>> = moves()
        .map_init(tutor, |tutor, it| tutor.weigh(it))
        .collect();
    let rating = Rating::of(game, &harms?);
    let skill = skill.unwrap_or(rating.skill());
    let judgements: Option<Vec<_>> = moves()
        .map_init(tutor, |tutor, it| tutor.judge(it, skill))
        .collect();
    let draft = Draft::new(game, rating, skill, &judgements?)?;
    let candidates = draft.to_play_out().into_par_iter();
    let played_out = candidates.map_init(tutor, |tutor, it| tutor.play_out(&it, skill));
    Some(draft.finish(&played_out.collect::<Vec<_>>()))
}

fn as_json(file: &str, place: Option<usize>, game: &Game, review: &tutor::Report) -> Value {
    json!({
        "file": file,
        "game": place,
        "size": game.size().to_string(),
        "moves": game.cursor(),
        "score": game.score(),
        "tile": tile_value(game.board().highest()),
        "rating": review.rating.value,
        "level": review.rating.level().map(Level::name),
        "marked": Vec::from_iter(review.marks.iter().map(findings::mark_json)),
        "turning_points": Vec::from_iter(review.turning_points.iter().map(Mark::number)),
        "habit": review.habit().map(Fault::name),
        "luck": review.luck.map(Luck::name),
    })
}
