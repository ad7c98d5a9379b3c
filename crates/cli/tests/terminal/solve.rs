use crate::support::Folder;

#[test]
fn a_new_game_has_its_published_odds() {
    let out = Folder::new().run("solve --size 2x3").ok().out;
    assert_eq!(
        out,
        "The chance of making 64 is 0.939264. It took 4,375 positions.\n"
    );
    let answer = &Folder::new()
        .run("solve --size 2x2 --goal 32 --json")
        .ok()
        .json()[0];
    assert!((answer["value"].as_f64().unwrap() - 0.082887).abs() < 1e-6);
}

#[test]
fn a_position_gets_a_value_for_each_move() {
    let out = Folder::new().run("solve 98/20 --score").ok().out;
    assert!(
        out.contains("up      blocked\n") && out.contains("right     0.800\n"),
        "{out}"
    );
}

#[test]
fn a_move_that_shifts_a_locked_tile_is_worth_nothing() {
    let moves = |options| {
        let run = Folder::new().run(&format!("solve 100/ff3 --goal 16 --json {options}"));
        run.ok().json()[0]["moves"].clone()
    };
    assert!(moves("")["up"].as_f64() > Some(0.0));
    assert_eq!(
        [&moves("--lock 1024")["up"], &moves("--lock 1024")["left"]],
        [0.0, 0.0]
    );
    // The large tiles no longer merge, so left slides nothing.
    assert!(moves("--lock 1024 --formation")["left"].is_null());
}

#[test]
fn a_question_with_no_answer_says_why() {
    for (arguments, cause) in [
        (
            "--size 4x4 --memory 100KB",
            "too large: it needs more memory",
        ),
        ("--size 8x8", "raise --memory"),
        ("--size 2x3 --positions 10", "raise --positions"),
        ("1200 --goal 64 --lock 16", "the goal is above the lock"),
        ("12345 --size 2x3", "the board code has 5 cells"),
    ] {
        let run = Folder::new()
            .run(&format!("solve --json {arguments}"))
            .fails(1, cause);
        assert!(run.json()[0]["error"].as_str().unwrap().contains(cause));
    }
}

#[test]
fn a_bad_board_is_named() {
    let run = Folder::new()
        .run("solve --json 12345 --size 2x3")
        .fails(1, "12345: ");
    assert_eq!(run.json()[0]["input"], "12345");
}
