//! Trains one of the coach's networks and writes its weights file. See `docs/engine.md`.

use std::{env, fs, path::Path, process::ExitCode, time::Instant};

use coach::training::{OddsTrainer, Trainer, calibrate, correct};

const USAGE: &str = "usage: train SEED ROUNDS FILE [3x3 | 3x4 | 4x4 | odds]
       train curves SEED FOLDER FILE
       train corrections SEED ODDS FILE";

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
        [word, seed, odds, path] if word == "corrections" => return corrections(seed, odds, path),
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
    let mut next_round = match subject {
        "odds" => odds(seed, &Path::new(path).with_file_name("weights.bin"))?,
        size => points(size, seed).ok_or(USAGE)?,
    };
    for round in 1..=rounds {
        // Written every round, so a run that is stopped leaves the file of a shorter one.
        let (file, strength) = next_round();
        fs::write(path, &file).map_err(|error| format!("cannot write {path}: {error}"))?;
        let (seconds, bytes) = (started.elapsed().as_secs(), file.len());
        println!("round {round}/{rounds}, {seconds} s: {strength}; {bytes} bytes");
    }
    Ok(())
}

/// Fits the curves of chances to the networks in a folder.
fn curves(seed: &str, folder: &str, path: &str) -> Result<(), String> {
    let seed = seed.parse().map_err(|_| USAGE)?;
    let files = fs::read_dir(folder).and_then(|files| {
        let files = files.map(|file| fs::read(file?.path()));
        files.collect::<Result<Vec<_>, _>>()
    });
    let files = files.map_err(|error| format!("cannot read {folder}: {error}"))?;
    let text = calibrate(&files, seed).map_err(|error| {
        format!("{folder} must hold the four networks and nothing else: {error}")
    })?;
    fs::write(path, text).map_err(|error| format!("cannot write {path}: {error}"))
}

/// Measures what the chances of a network of log odds really come to.
fn corrections(seed: &str, odds: &str, path: &str) -> Result<(), String> {
    let file = fs::read(odds).map_err(|error| format!("cannot read {odds}: {error}"))?;
    let text =
        correct(&file, seed.parse().map_err(|_| USAGE)?).map_err(|error| error.to_string())?;
    fs::write(path, text).map_err(|error| format!("cannot write {path}: {error}"))
}

/// Does a round's work, and gives the file with a line on how good it is.
type Round = Box<dyn FnMut() -> (Vec<u8>, String)>;

fn points(size: &str, seed: u64) -> Option<Round> {
    let mut trainer = Trainer::for_size(size.parse().ok()?, seed)?;
    Some(Box::new(move || {
        trainer.round(trainer.moves_per_round());
        let snapshot = trainer.snapshot();
        let strength = format!(
            "{} points a game without search; {} patterns in steps of {}",
            snapshot.greedy_score, snapshot.patterns, snapshot.step
        );
        (snapshot.file, strength)
    }))
}

fn odds(seed: u64, points: &Path) -> Result<Round, String> {
    let unusable =
        |cause: &dyn std::error::Error| format!("cannot use {}: {cause}", points.display());
    let points = fs::read(points).map_err(|cause| unusable(&cause))?;
    let mut trainer = OddsTrainer::new(seed, &points).map_err(|cause| unusable(&cause))?;
    Ok(Box::new(move || {
        trainer.round(OddsTrainer::MOVES_PER_ROUND);
        let snapshot = trainer.snapshot();
        (snapshot.file, format!("goals made {:.2?}", snapshot.made))
    }))
}
