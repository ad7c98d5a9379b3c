//! The exact solver against known values, and its speed:
//! `cargo bench -p coach --bench solver -- [THREADS]`.

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    // `cargo test` runs this too, unoptimised and without the flag.
    if std::env::args().any(|argument| argument == "--bench") {
        let threads = std::env::args().find_map(|argument| argument.parse().ok());
        known::solve(threads.unwrap_or(1), usize::MAX);
    } else {
        known::solve(1, 1);
    }
}

#[cfg(target_arch = "wasm32")]
fn main() {}

#[cfg(not(target_arch = "wasm32"))]
mod known {
    use std::time::Instant;

    use coach::solver::{Limits, Objective, Question, Solver};
    use cpu_time::ProcessTime;
    use game::board_code;

    /// Each value is from an independent solver, with as many digits as it gave.
    pub fn solve(threads: usize, count: usize) {
        use Objective::{Score, Tile};

        let opening = |size: &str, objective| Question::opening(size.parse().unwrap(), objective);
        let locked = |code, goal, lock| {
            Question::new(board_code::read(code, None).unwrap(), Tile(goal)).with_lock(lock)
        };
        let questions = [
            ("2x3, make 64", opening("2x3", Tile(6)), "0.939264"),
            ("2x4, make 256", opening("2x4", Tile(8)), "0.869756"),
            ("2x4, score", opening("2x4", Score), "2641.873"),
            ("3x3, make 256", opening("3x3", Tile(8)), "0.995710"),
            ("3x3, make 512", opening("3x3", Tile(9)), "0.736774"),
            ("3x3, score", opening("3x3", Score), "5468.487"),
            (
                "1021201198a3edcb",
                locked("1021201198a3edcb", 6, 7),
                "0.999479",
            ),
            (
                "1232014587a3edcb",
                locked("1232014587a3edcb", 7, 10),
                "0.806533",
            ),
        ];
        let limits = Limits::default().with_bytes(1 << 30).with_threads(threads);
        println!("{threads} threads; millions of positions a second by CPU time and by the clock");
        for (name, question, expected) in questions.into_iter().take(count) {
            let (cpu, clock) = (ProcessTime::now(), Instant::now());
            let solution = Solver::new(&question, limits).and_then(Solver::finish);
            let solution = solution.expect("the question fits");
            let positions = solution.positions();
            let [cpu, clock] = [cpu.elapsed(), clock.elapsed()]
                .map(|time| positions as f64 / time.as_secs_f64() / 1e6);
            let digits = expected.split('.').next_back().map_or(0, str::len);
            let value = format!("{:.digits$}", solution.value());
            println!("{name:<16} {value} {positions:>9} positions {cpu:5.2} {clock:5.2}");
            assert_eq!(value, expected, "{name}");
        }
    }
}
