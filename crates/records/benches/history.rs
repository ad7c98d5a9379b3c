//! What a long game costs: `cargo bench --bench history`.
//!
//! Each figure is the best of a few runs, which leaves out what else the machine was doing.

use std::hint::black_box;
use std::time::{Duration, Instant};

use game::{Direction, Game, MoveTime, Origin, Session, Size};
use records::formats::game_text;
use records::formats::import::Opening;
use records::stats::{Summary, plot};

const RUNS: usize = 5;
/// Longer than the stretch between checkpoints, so that the worst place is among those tried.
const STRETCH: usize = 1_024;

fn main() {
    // `cargo test` runs this too, without the flag, only to see that it works.
    let lengths: &[usize] = match std::env::args().any(|argument| argument == "--bench") {
        true => &[40_000, 400_000],
        false => &[STRETCH],
    };
    for &moves in lengths {
        let session = long_game(moves);
        let text = game_text::write(&session);
        println!("{moves} moves on 8x8, {} bytes of text", text.len());
        report("open", best(|| time(|| game_text::read(&text).unwrap())));
        report("worst seek", worst_seek(&session.game));
        report("worst undo", worst_step(&session.game, undo));
        report("worst move", worst_step(&session.game, advance));
        report("write whole", best(|| time(|| game_text::write(&session))));
        report("summary", best(|| time(|| Summary::of(&session))));
        report("plot", best(|| time(|| plot(&session.game))));
        report("worst import step", best(|| worst_import_step(&text)));
    }
}

fn long_game(moves: usize) -> Session {
    let mut game = Game::new(Size::new(8, 8).unwrap(), 1);
    while game.cursor() < moves {
        advance(&mut game);
    }
    Session::new(game, Origin::Fresh, 1, 0)
}

/// Goes round the four directions, which on 8x8 lasts for millions of moves.
fn advance(game: &mut Game) {
    use Direction::{Down, Left, Right, Up};
    let ways = [Left, Down, Right, Up].into_iter().cycle();
    let mut ways = ways.skip(game.cursor() % 4).take(4);
    let turn = ways.find_map(|way| game.play(way, MoveTime::from_millis(250)));
    black_box(turn.expect("the game goes on"));
}

fn undo(game: &mut Game) {
    black_box(game.undo().expect("a move is left to undo"));
}

fn worst_seek(game: &Game) -> Duration {
    let mut game = game.clone();
    let end = game.cursor();
    let seeks = (end - STRETCH..=end).map(|target| {
        best(|| {
            game.seek(0);
            time(|| game.seek(target))
        })
    });
    seeks.max().unwrap_or_default()
}

/// The slowest of a stretch of steps from the end of the game.
fn worst_step(game: &Game, step: fn(&mut Game)) -> Duration {
    let mut fastest = [Duration::MAX; STRETCH];
    for _ in 0..RUNS {
        let mut game = game.clone();
        for slot in &mut fastest {
            *slot = time(|| step(&mut game)).min(*slot);
        }
    }
    fastest.into_iter().max().unwrap_or_default()
}

fn worst_import_step(text: &str) -> Duration {
    let mut opening = Opening::begin(text.into(), 0).unwrap();
    let mut worst = Duration::ZERO;
    loop {
        let start = Instant::now();
        let opened = opening.step().unwrap();
        worst = worst.max(start.elapsed());
        if opened.is_some() {
            return worst;
        }
    }
}

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

fn best(mut run: impl FnMut() -> Duration) -> Duration {
    (0..RUNS).map(|_| run()).min().unwrap_or_default()
}

fn report(name: &str, taken: Duration) {
    println!("  {name:<18}{:>9.3} ms", taken.as_secs_f64() * 1000.0);
}
