//! Whether the tutor's figures are true, for simulated players whom training never met:
//! `cargo bench -p coach --bench tutor -- PART GAMES`. `docs/coach.md` names the parts.

mod chances;
mod hints;
mod players;
mod ratings;
mod reviews;

use std::{env::args, fs, path::Path};

use coach::tutor::Tutor;

/// Its name, what measures it, and its usual number of games.
type Part = (&'static str, fn(&mut Tutor, u64), u64);

fn main() {
    let mut tutor = Tutor::default();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../public/coach");
    for file in fs::read_dir(folder).expect("the networks are there") {
        let file = file.and_then(|file| fs::read(file.path()));
        let loaded = tutor.load(&file.expect("the file is readable"));
        loaded.expect("the shipped networks load");
    }
    // `cargo test` runs this too, unoptimised and without the flag.
    if !args().any(|argument| argument == "--bench") {
        return hints::lift(&mut tutor, 1);
    }
    let games = args().find_map(|argument| argument.parse().ok());
    let parts: [Part; 6] = [
        ("reviews", reviews::measure, 25),
        ("corner", hints::leaving_the_corner, 20),
        ("follow", hints::following_all, 20),
        ("lift", hints::lift, 400),
        ("chances", chances::measure, 400),
        ("ratings", ratings::measure, 30),
    ];
    let is_named = |name: &str| args().any(|argument| argument == name);
    for (name, measure, usual) in parts {
        if is_named(name) || !parts.iter().any(|part| is_named(part.0)) {
            println!("\n{name}, {} games", games.unwrap_or(usual));
            measure(&mut tutor, games.unwrap_or(usual));
        }
    }
}

fn percent(part: usize, whole: usize) -> String {
    format!(
        "{:.1}% ({part} of {whole})",
        100.0 * part as f32 / whole as f32
    )
}
