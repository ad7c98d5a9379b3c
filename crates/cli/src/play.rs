//! `twenty48 play`.

use std::fs;
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use coach::Budget;
use cpu_time::ThreadTime;
use game::{Game, MAX_MOVES, MoveTime, Rank, Size, tile_value};
use rayon::prelude::*;
use records::formats::verse;
use serde_json::{Value, json};

use crate::output::Output;
use crate::words::{counted, grouped};
use crate::{intervals, tutors};

/// Play seeded games, and print their strength with 95% intervals
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Play {
    /// How many games to play
    #[arg(long, value_name = "N", default_value = "10")]
    games: NonZeroU32,
    /// The first game's seed. Each other game takes the next
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Rows and columns
    #[arg(long, default_value_t = Size::CLASSIC)]
    size: Size,
    /// The most positions to search for a move
    #[arg(long, value_name = "N", default_value_t = Budget::AUTOPLAY.positions)]
    positions: u32,
    /// Stop a game after this many moves
    #[arg(long, value_name = "N", default_value_t = MAX_MOVES as u32)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=MAX_MOVES as i64))]
    moves: u32,
    /// Save each game in this folder, as SIZE-SEED.vrs
    #[arg(long, value_name = "FOLDER")]
    save: Option<PathBuf>,
}

const EXAMPLES: &str = "\
Examples:
  twenty48 play --games 100 --size 3x3
  twenty48 play --games 5 --seed 42 --save replays";

/// How one game went.
struct Played {
    seed: u64,
    score: u64,
    highest: Rank,
    moves: usize,
    is_over: bool,
    cpu_time: Duration,
}

impl Play {
    pub fn run(&self, output: &mut Output) -> Result<()> {
        if let Some(folder) = &self.save {
            let made = fs::create_dir_all(folder);
            made.with_context(|| format!("cannot make the folder {}", folder.display()))?;
        }
        let progress = output.progress(self.games.get().into(), "games");
        progress.enable_steady_tick(Duration::from_millis(250));
        // One at a time, since a game can last a hundred times as long as the next.
        let numbers = (0..self.games.get()).par_bridge();
        let games = numbers.map(|number| self.play(self.seed.wrapping_add(number.into())));
        let mut games = games
            .inspect(|_| progress.inc(1))
            .collect::<Result<Vec<_>>>()?;
        games.sort_by_key(|game| game.seed.wrapping_sub(self.seed));
        progress.finish_and_clear();
        let (text, json) = self.summary(&games);
        output.result(&text, json)
    }

    fn play(&self, seed: u64) -> Result<Played> {
        let mut engine = tutors::for_size(self.size).engine;
        let mut game = Game::new(self.size, seed);
        let clock = ThreadTime::try_now()?;
        while game.cursor() < self.moves as usize
            && let Some(best) = engine.choose(game.board(), Budget::for_play(self.positions))
        {
            game.play(best, MoveTime::UNKNOWN)
                .context("the coach chose a move that slides nothing")?;
        }
        let cpu_time = clock.try_elapsed()?;
        if let Some(folder) = &self.save {
            let path = folder.join(format!("{}-{seed}.vrs", self.size));
            let written = fs::write(&path, verse::write(&game)?);
            written.with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(Played {
            seed,
            score: game.score(),
            highest: game.board().highest(),
            moves: game.cursor(),
            is_over: !game.board().can_move(),
            cpu_time,
        })
    }

    fn summary(&self, games: &[Played]) -> (String, Value) {
        let moves: usize = games.iter().map(|game| game.moves).sum();
        let time: Duration = games.iter().map(|game| game.cpu_time).sum();
        let millis = time.as_secs_f64() * 1e3 / moves as f64;
        let (mean, margin) =
            intervals::mean(&Vec::from_iter(games.iter().map(|it| it.score as f64)));
        let mut text = format!(
            "{} on {}, {}, {millis:.3} ms of CPU time a move\nMean score {}",
            counted(games.len(), "game"),
            self.size,
            counted(moves, "move"),
            grouped(mean.round() as u64),
        );
        if let Some(margin) = margin {
            text += &format!(" ± {}", grouped(margin.round() as u64));
        }
        let highest = || games.iter().map(|game| game.highest);
        let mut tiles = Vec::new();
        for rank in highest().min().unwrap_or(1)..=highest().max().unwrap_or(0) {
            let reached = highest().filter(|&highest| highest >= rank).count();
            let (share, [low, high]) = intervals::share(reached, games.len());
            let tile = tile_value(rank);
            tiles.push(json!({ "tile": tile, "share": share, "low": low, "high": high }));
            let [share, low, high] = [share, low, high].map(|share| 100.0 * share);
            text += &format!("\n{tile:>7} in {share:5.1}% ({low:.1} to {high:.1})");
        }
        let stopped = games.iter().filter(|game| !game.is_over).count();
        if stopped > 0 {
            text += &format!(
                "\n{} stopped at the limit on moves.",
                counted(stopped, "game")
            );
        }
        let games = games.iter().map(|game| {
            json!({
                // A string, since a seed can be too large for JavaScript's numbers.
                "seed": game.seed.to_string(),
                "score": game.score,
                "tile": tile_value(game.highest),
                "moves": game.moves,
                "over": game.is_over,
            })
        });
        let json = json!({
            "size": self.size.to_string(),
            "positions": self.positions,
            "ms_per_move": millis,
            "mean_score": mean,
            "margin": margin,
            "tiles": tiles,
            "games": Vec::from_iter(games),
        });
        (text, json)
    }
}
