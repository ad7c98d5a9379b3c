//! Trains one of the coach's networks and writes its weights file, or finds the puzzles. See `docs/engine.md`.

mod calibration;
mod export;
mod family;
mod model;
mod points;
mod puzzles;
mod regression;
mod self_play;
mod snake;
mod stages;
mod survival;

use std::{env, fs, path::Path, process::ExitCode, time::Instant};

use coach::shape::Shape;
use coach::tutor::Tutor;

const USAGE: &str = "usage: train SEED ROUNDS FILE [3x3 | 3x4 | 4x4 | odds]
       train curves SEED FOLDER FILE
       train puzzles SEED FILE";

fn main() -> ExitCode {
    let arguments = env::args_os().skip(1).map(|it| it.into_string());
    let arguments = arguments.collect::<Result<Vec<_>, _>>();
    let arguments = arguments.map_err(|it| format!("{} is not UTF-8", it.display()));
    match arguments.and_then(|arguments| run(&arguments)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("{message}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[String]) -> Result<(), String> {
    let (seed, rounds, path, subject) = match arguments {
        [word, seed, folder, path] if word == "curves" => return curves(seed, folder, path),
        [word, seed, path] if word == "puzzles" => return write_puzzles(seed, path),
        [seed, rounds, path] => (seed, rounds, path, "4x4"),
        [seed, rounds, path, subject] => (seed, rounds, path, subject.as_str()),
        _ => return Err(USAGE.into()),
    };
    let (Ok(seed), Ok(rounds @ 1..)) = (seed.parse(), rounds.parse::<u32>()) else {
        return Err(format!(
            "{USAGE}\nSEED is a whole number, and ROUNDS one above 0"
        ));
    };
    let started = Instant::now();
    let mut next_round = trainer(subject, seed).ok_or(USAGE)?;
    for round in 1..=rounds {
        // Written every round, so a run that is stopped leaves the file of a shorter one.
        let (file, strength) = next_round();
        fs::write(path, &file).map_err(|error| format!("cannot write {path}: {error}"))?;
        let (seconds, bytes) = (started.elapsed().as_secs(), file.len());
        println!("round {round}/{rounds}, {seconds} s: {bytes} bytes{strength}");
    }
    Ok(())
}

/// Fits the curves of chances to the networks in a folder.
fn curves(seed: &str, folder: &str, path: &str) -> Result<(), String> {
    let seed = seed.parse().map_err(|_| USAGE)?;
    let mut tutor = Tutor::default();
    for name in ["3x3.bin", "3x4.bin", "weights.bin", "odds.bin"] {
        let file = Path::new(folder).join(name);
        let unusable = |cause: String| format!("cannot use {}: {cause}", file.display());
        let bytes = fs::read(&file).map_err(|it| unusable(it.to_string()))?;
        tutor.load(&bytes).map_err(|it| unusable(it.to_string()))?;
    }
    let text = calibration::calibrate(&mut tutor, seed);
    fs::write(path, text).map_err(|error| format!("cannot write {path}: {error}"))
}

fn write_puzzles(seed: &str, path: &str) -> Result<(), String> {
    let puzzles = puzzles::mine(seed.parse().map_err(|_| USAGE)?);
    let text = String::from_iter(puzzles.iter().map(|it| format!("{it}\n")));
    fs::write(path, text).map_err(|error| format!("cannot write {path}: {error}"))
}

/// Does a round's work, and gives the file with any word on how good it is.
type Round = Box<dyn FnMut() -> (Vec<u8>, String)>;

fn trainer(subject: &str, seed: u64) -> Option<Round> {
    if subject == "odds" {
        let mut trainer = survival::Trainer::new(seed);
        return Some(Box::new(move || (trainer.round(), String::new())));
    }
    let mut trainer = points::Trainer::new(Shape::of(subject.parse().ok()?)?, seed);
    Some(Box::new(move || {
        trainer.round();
        trainer.snapshot()
    }))
}
