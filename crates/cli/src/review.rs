//! `twenty48 review`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use coach::moves_to_grade;
use coach::tutor::{self, Draft, Fault, Level, Luck, Mark};
use game::{Game, tile_value};
use rayon::prelude::*;
use serde_json::{Value, json};
use walkdir::{DirEntry, WalkDir};

use crate::input::{self, Contents, STANDARD_INPUT};
use crate::output::{Output, printable};
use crate::words::{counted, grouped};
use crate::{findings, tutors};

/// How many files a thread has in hand at once. Their results are printed together, in order.
const FILES_PER_THREAD: usize = 4;

/// The fewest moves that are worth a thread of their own.
const MOVES_PER_THREAD: usize = 256;

/// Rate games, and find their turning points
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Review {
    /// A game or a backup in any format that the page imports, a folder of them, or - for standard input
    #[arg(value_name = "FILE", required = true)]
    paths: Vec<PathBuf>,
    /// List every marked move, and not only the turning points
    #[arg(long)]
    all: bool,
}

const EXAMPLES: &str = "\
Examples:
  twenty48 review game.vrs
  twenty48 review --json replays/ > reviews.jsonl";

/// A game's name, and its review as text and as JSON.
type Reviewed = (String, Result<(String, Value)>);

impl Review {
    pub fn run(&self, output: &mut Output) -> Result<()> {
        let mut files = Vec::new();
        for path in &self.paths {
            find_files(path, &mut files, output)?;
        }
        let progress = output.progress(files.len() as u64, "files");
        progress.enable_steady_tick(std::time::Duration::from_millis(250));
        for group in files.chunks(FILES_PER_THREAD * rayon::current_num_threads()) {
            let reports = group.par_iter().map(|path| self.review_file(path));
            let reports: Vec<_> = reports.inspect(|_| progress.inc(1)).flatten().collect();
            for (name, report) in reports {
                match report {
                    Ok((text, json)) => output.result(&text, json)?,
                    Err(error) => output.failure(&name, &error)?,
                }
            }
        }
        Ok(())
    }

    fn review_file(&self, path: &Path) -> Vec<Reviewed> {
        let name = path.display().to_string();
        match input::file(path) {
            Err(error) => vec![(name, Err(error))],
            Ok(Contents::Game(session)) => vec![self.report(path, None, Ok(session.game))],
            Ok(Contents::Backup {
                games,
                is_incomplete,
            }) => {
                let reports = games.par_iter().enumerate().map(|(index, game)| {
                    self.report(
                        path,
                        Some(index + 1),
                        input::backed_up(game).map(|it| it.game),
                    )
                });
                let mut reports: Vec<_> = reports.collect();
                if is_incomplete {
                    reports.push((
                        name,
                        Err(anyhow!("part of the backup is missing or damaged")),
                    ));
                } else if games.is_empty() {
                    reports.push((name, Err(anyhow!("the backup holds no game"))));
                }
                reports
            }
        }
    }

    /// `place` is the game's number in a backup.
    fn report(&self, path: &Path, place: Option<usize>, game: Result<Game>) -> Reviewed {
        let file = path.display().to_string();
        let name = place.map_or(file.clone(), |place| format!("{file}, game {place}"));
        let report = game.and_then(|game| {
            let review = review(&game).context("a move slides nothing")?;
            Ok((
                self.as_text(&name, &game, &review),
                as_json(&file, place, &game, &review),
            ))
        });
        (name, report)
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
        let marks = if self.all {
            &review.marks
        } else {
            &review.turning_points
        };
        for mark in marks {
            text += &format!("  {}\n", findings::mark(mark));
        }
        if let Some(habit) = review.habit {
            text += &format!("The fault to work on is {}.\n", habit.name());
        }
        if let Some(luck) = review.luck {
            text += &format!("Luck was {}.\n", luck.name());
        }
        text
    }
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

fn review(game: &Game) -> Option<tutor::Report> {
    let moves: Vec<_> = moves_to_grade(game).collect();
    let moves = moves.par_iter().with_min_len(MOVES_PER_THREAD);
    let tutor = || tutors::for_size(game.size());
    let judgements = moves.map_init(tutor, |tutor, (board, way)| tutor.judge(board, *way));
    let draft = Draft::new(game, &judgements.collect::<Option<Vec<_>>>()?)?;
    let moves = draft.to_confirm().into_par_iter();
    let confirmed = moves.map_init(tutor, |tutor, (board, way)| tutor.confirms(&board, way));
    Some(draft.finish(&confirmed.collect::<Vec<_>>()))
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
        "habit": review.habit.map(Fault::name),
        "luck": review.luck.map(Luck::name),
    })
}
