use coach::solver::{Limits, Objective, Question, Solver};

use crate::support::Folder;

#[test]
fn perfect_play_has_the_exact_values_within_its_intervals() {
    let answer = &Folder::new()
        .run("play --size 2x2 --games 200 --json")
        .ok()
        .json()[0];
    let question = Question::opening("2x2".parse().unwrap(), Objective::Score);
    let exact = Solver::new(&question, Limits::default())
        .unwrap()
        .finish()
        .unwrap()
        .value();
    let [mean, margin] = ["mean_score", "margin"].map(|field| answer[field].as_f64().unwrap());
    assert!(
        (mean - exact).abs() < margin && margin < exact / 10.0,
        "{mean} ± {margin}"
    );
    let top = answer["tiles"].as_array().unwrap().last().unwrap();
    assert_eq!(top["tile"], 32);
    assert!(top["low"].as_f64() < Some(0.082887) && Some(0.082887) < top["high"].as_f64());
}

#[test]
fn a_seed_gives_the_same_game_on_any_number_of_threads() {
    let games = |options| {
        let run = Folder::new().run(&format!("play --size 2x3 --json {options}"));
        run.ok().json()[0]["games"].as_array().unwrap().clone()
    };
    assert_eq!(
        games("--seed 5 --games 4 --threads 3")[1..],
        games("--seed 6 --games 3 --threads 1")
    );
}

#[test]
fn saved_replays_can_be_reviewed() {
    let folder = Folder::new();
    let played = folder
        .run("play --size 2x3 --games 2 --seed 7 --save out --json")
        .ok()
        .json();
    let reviews = folder
        .run("review --json out/2x3-7.vrs out/2x3-8.vrs")
        .ok()
        .json();
    for (index, review) in reviews.iter().enumerate() {
        assert_eq!(review["score"], played[0]["games"][index]["score"]);
        assert_eq!(review["rating"], 100);
    }
    assert_eq!(reviews.len(), 2);
    folder
        .run("play --size 2x2 --save out/2x3-7.vrs")
        .fails(1, "cannot make the folder");
}

#[test]
fn one_game_has_no_interval_and_a_long_one_can_be_cut_short() {
    let out = Folder::new()
        .run("play --size 8x8 --games 1 --moves 5")
        .ok()
        .out;
    assert!(
        out.starts_with("1 game on 8x8, 5 moves, ") && !out.contains('±'),
        "{out}"
    );
    assert!(out.ends_with("1 game stopped at the limit on moves.\n"));
}
