//! How strongly the coach plays, and at what cost: `cargo bench --bench coach -- [GAMES]`.
//!
//! Times are the thread's CPU time, which other load on the machine distorts less than the clock.

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if std::env::args().any(|argument| argument == "--bench") {
        let games = std::env::args().find_map(|argument| argument.parse().ok());
        strength::measure(games.unwrap_or(300));
    }
}

#[cfg(target_arch = "wasm32")]
fn main() {}

#[cfg(not(target_arch = "wasm32"))]
mod strength {
    use cpu_time::ThreadTime;
    use twenty48::coach::{Effort, Engine};
    use twenty48::game::{Game, MoveTime, Size, tile_value};

    const WEIGHTS: &[u8] = include_bytes!("../public/coach/weights.bin");

    /// Standard deviations on each side of a 95% interval.
    const Z: f64 = 1.96;

    /// Plays autoplay's moves in the real game, from seed 1 up. Training never draws these spawns.
    pub fn measure(count: u64) {
        let mut engine = Engine::new(WEIGHTS).expect("the shipped weights load");
        let clock = ThreadTime::now();
        let games: Vec<_> = (1..=count).map(|seed| play(&mut engine, seed)).collect();
        let moves: usize = games.iter().map(Game::cursor).sum();
        let millis = clock.elapsed().as_secs_f64() * 1e3 / moves as f64;

        println!("{count} games, {moves} moves, {millis:.3} ms a move; 95% intervals");
        let scores: Vec<_> = games.iter().map(|game| game.score() as f64).collect();
        let (mean, margin) = mean_interval(&scores);
        println!("mean score {mean:.0} ± {margin:.0}");
        for rank in 11..=15 {
            let reached = games.iter().filter(|game| game.board().highest() >= rank);
            let share = reached.count() as f64 / count as f64;
            let [low, high] = wilson_interval(share, count as f64).map(|end| end * 100.0);
            let (tile, percent) = (tile_value(rank), share * 100.0);
            println!("{tile:>5} in {percent:5.1}% ({low:.1} to {high:.1})");
        }
    }

    fn play(engine: &mut Engine, seed: u64) -> Game {
        let mut game = Game::new(Size::CLASSIC, seed);
        while let Some(best) = engine.advise(game.board(), Effort::Quick).best() {
            let turn = game.play(best, MoveTime::UNKNOWN);
            turn.expect("the coach's move is legal");
        }
        let tile = tile_value(game.board().highest());
        eprintln!("seed {seed}: {} points, tile {tile}", game.score());
        game
    }

    fn mean_interval(samples: &[f64]) -> (f64, f64) {
        let count = samples.len() as f64;
        let mean = samples.iter().sum::<f64>() / count;
        let squares: f64 = samples.iter().map(|sample| (sample - mean).powi(2)).sum();
        (mean, Z * (squares / (count - 1.0) / count).sqrt())
    }

    /// Unlike the normal interval, it holds for shares near 0 and 1.
    fn wilson_interval(share: f64, count: f64) -> [f64; 2] {
        let pull = Z * Z / count;
        let margin = Z * ((share * (1.0 - share) + pull / 4.0) / count).sqrt();
        [-margin, margin].map(|side| (share + pull / 2.0 + side) / (1.0 + pull))
    }
}
