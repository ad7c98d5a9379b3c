//! Whether the tutor's figures are true: `cargo bench --no-default-features --bench tutor -- PART [GAMES]`,
//! where the part is `ladder` or `calibration`. Both play the real game in seeds whose new
//! tiles training never draws.

mod bots;
mod calibration;
mod ladder;

use std::{env::args, fs, path::Path};

use coach::tutor::Tutor;

fn main() {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !args().any(|argument| argument == "--bench") {
        return;
    }
    let mut tutor = Tutor::default();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../public/coach");
    for file in fs::read_dir(folder).expect("the networks are there") {
        let file = file.and_then(|file| fs::read(file.path()));
        let loaded = tutor.load(&file.expect("the file is readable"));
        loaded.expect("the shipped networks load");
    }
    let games = args().find_map(|argument| argument.parse().ok());
    match args().any(|argument| argument == "calibration") {
        true => calibration::measure(&mut tutor, games.unwrap_or(2000)),
        false => ladder::measure(&mut tutor, games.unwrap_or(30)),
    }
}
