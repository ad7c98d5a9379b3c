//! `twenty48`: the coach and the solver, for terminals and scripts. See `docs/terminal.md`.

mod convert;
mod findings;
mod hint;
mod input;
mod intervals;
mod output;
mod picture;
mod play;
mod review;
mod solve;
mod tutors;
mod words;

use std::num::NonZeroU8;
use std::process::ExitCode;

use anyhow::Context;
use clap::{Parser, Subcommand};

use self::output::Output;

/// Hints, reviews and exact odds for 2048
#[derive(Parser)]
#[command(name = "twenty48", version, after_help = AFTER_HELP)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON object a line
    #[arg(long, global = true, display_order = 100)]
    json: bool,
    /// How many threads to use [default: one a core]
    #[arg(long, global = true, value_name = "N", display_order = 100)]
    threads: Option<NonZeroU8>,
}

const AFTER_HELP: &str = "\
Example:
  twenty48 hint 1021/2011/98a3/edcb

The exit code is 0 on success, 1 if any input or question failed, and 2 for wrong usage.";

#[derive(Subcommand)]
enum Command {
    Hint(hint::Hint),
    Review(review::Review),
    Solve(solve::Solve),
    Play(play::Play),
    Convert(convert::Convert),
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let mut output = Output::new(arguments.json);
    if let Err(error) = run(arguments, &mut output) {
        output.abandon(&error);
    }
    output.exit_code()
}

fn run(arguments: Arguments, output: &mut Output) -> anyhow::Result<()> {
    let threads = arguments.threads.map_or(0, |threads| threads.get().into());
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
    pool.build_global().context("cannot start the threads")?;
    match arguments.command {
        Command::Hint(hint) => hint.run(output),
        Command::Review(review) => review.run(output),
        Command::Solve(solve) => solve.run(output),
        Command::Play(play) => play.run(output),
        Command::Convert(convert) => convert.run(output),
    }
}
