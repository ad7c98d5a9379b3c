//! How strongly the coach plays, and at what cost:
//! `cargo bench -p coach --bench coach -- [GAMES [POSITIONS]] [SIZE]`.
//!
//! Times are the thread's CPU time, which other load on the machine distorts less than the clock.

#[cfg(not(target_arch = "wasm32"))]
#[path = "../../cli/src/intervals.rs"]
mod intervals;

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    use std::env::args;

    use coach::Budget;
    use game::Size;

    // `cargo test` runs this too, unoptimised and without the flag.
    if args().any(|argument| argument == "--bench") {
        let mut numbers = args().filter_map(|argument| argument.parse().ok());
        let games = numbers.next().unwrap_or(300);
        let budget = numbers.next().map_or(Budget::AUTOPLAY, Budget::for_play);
        let size = args().find_map(|argument| argument.parse().ok());
        strength::measure(size.unwrap_or(Size::CLASSIC), games, budget);
    } else {
        strength::measure("2x3".parse().expect("it is a size"), 2, Budget::AUTOPLAY);
    }
}

#[cfg(target_arch = "wasm32")]
fn main() {}

#[cfg(not(target_arch = "wasm32"))]
mod strength {
    use std::path::Path;

    use coach::solver::{Limits, Objective, Question, Solver};
    use coach::tutor::{Played, Tutor};
    use coach::{Budget, Engine, network_file};
    use cpu_time::ThreadTime;
    use game::{Game, MoveTime, Size, tile_value};

    use crate::intervals;

    /// Plays the real game, from seed 1 up. Training never draws these spawns.
    pub fn measure(size: Size, count: u32, budget: Budget) {
        let mut tutor = Tutor::default();
        if let Some(name) = network_file(size) {
            let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../public/coach");
            let file = std::fs::read(folder.join(name)).expect("the weights are there");
            tutor.load(&file).expect("the shipped weights load");
        }
        let clock = ThreadTime::now();
        let games =
            (1..=count).map(|seed| play(&mut tutor.engine, Game::new(size, seed.into()), budget));
        let games: Vec<_> = games.collect();
        let moves: usize = games.iter().map(Game::cursor).sum();
        let millis = clock.elapsed().as_secs_f64() * 1e3 / moves as f64;

        println!("{count} games, {moves} moves, {millis:.3} ms a move; 95% intervals");
        print_mean("mean score", games.iter().map(|game| game.score() as f64));
        let highest = || games.iter().map(|game| game.board().highest());
        for rank in size.goal()..=highest().max().unwrap_or(0) + 1 {
            let reached = highest().filter(|&highest| highest >= rank).count();
            let (share, [low, high]) = intervals::share(reached, games.len());
            let [share, low, high] = [share, low, high].map(|share| 100.0 * share);
            println!(
                "{:>5} in {share:5.1}% ({low:.1} to {high:.1})",
                tile_value(rank)
            );
        }
        if size.area() == 9 {
            compare_with_perfect_play(size, &games);
        }
    }

    fn play(engine: &mut Engine, mut game: Game, budget: Budget) -> Game {
        while let Some(best) = engine.choose(game.board(), budget) {
            let turn = game.play(best, MoveTime::UNKNOWN);
            turn.expect("the coach's move is legal");
        }
        let (seed, tile) = (game.record().seed, tile_value(game.board().highest()));
        eprintln!("seed {seed}: {} points, tile {tile}", game.score());
        game
    }

    /// A player's expected score is the optimum less the expected exact cost of its moves. That
    /// leaves out most of the luck, and so gives a far narrower interval than the scores do.
    fn compare_with_perfect_play(size: Size, games: &[Game]) {
        let limits = Limits::default().with_bytes(1 << 30);
        let solver = Solver::new(&Question::opening(size, Objective::Score), limits);
        let solution = solver.and_then(Solver::finish).expect("3x3 fits");
        let cost = |game: &Game| {
            let costs = Played::all_of(game).into_iter().map(
                |Played {
                     board, direction, ..
                 }| {
                    let values = solution.moves(&board).expect("a game leads here");
                    let best = values.into_iter().flatten().fold(0.0, f64::max);
                    best - values[direction.index()].expect("the move was legal")
                },
            );
            costs.sum::<f64>()
        };
        let optimum = solution.value();
        let scores = games.iter().map(|game| optimum - cost(game));
        print_mean("expected score, by the exact cost of each move,", scores);
    }

    fn print_mean(name: &str, samples: impl Iterator<Item = f64>) {
        let (mean, margin) = intervals::mean(&Vec::from_iter(samples));
        println!("{name} {mean:.0} ± {:.0}", margin.unwrap_or(f64::INFINITY));
    }
}
