use std::io::{BufRead, BufReader, Write};

use coach::Budget;
use coach::tutor::{Skill, Tutor};
use game::board_code;
use serde_json::Value;

use crate::support::Folder;

#[test]
fn it_draws_the_board_and_values_the_moves() {
    // Right leaves a 4 beside the empty cell, and one spawn in ten merges with it for 8 points.
    let out = Folder::new().run("hint 98/20").ok().out;
    assert!(out.starts_with("  512  256\n    4    .\n\n"), "{out}");
    assert!(
        out.contains(&format!("{:<36} blocked\n", "up")) && out.contains("right      0.80  "),
        "{out}"
    );
    assert!(
        Folder::new()
            .run("hint 1221")
            .ok()
            .out
            .contains("No move is left.")
    );
}

#[test]
fn the_networks_are_built_in_and_give_the_pages_hint() {
    let run =
        Folder::new().run("hint --json 120/031/005 1200/0310/0056 1200/0310/0056/0078 10000/00002");
    let answers = run.ok().json();
    let bases: Vec<_> = answers.iter().map(|answer| &answer["basis"]).collect();
    assert_eq!(bases, ["network", "network", "network", "heuristic"]);
    let (mut tutor, board) = (
        Tutor::default(),
        board_code::read("120031005", None).unwrap(),
    );
    tutor
        .load(include_bytes!("../../../../public/coach/3x3.bin"))
        .unwrap();
    let page = tutor.outlook(&board, Skill::default().into());
    assert_eq!(answers[0]["best"], page.best.unwrap().name());
    let points = answers[0]["moves"]["up"]["points"].as_f64().unwrap();
    let up = tutor.engine.advise(&board, Budget::HINT).moves[0].unwrap();
    assert!((points - up.points.unwrap()).abs() < 1e-6);
}

#[test]
fn the_level_sets_the_goal_and_the_chance() {
    let answers = ["beginner", "casual", "50", "Strong", "expert"].map(|level| {
        let run = Folder::new().run(&format!("hint --json --level {level} 0010/2100/5320/7650"));
        run.ok().json().remove(0)
    });
    assert_eq!(
        answers.each_ref().map(|it| &it["goal"]),
        [512, 2048, 2048, 4096, 8192]
    );
    let chance = |index: usize| answers[index]["moves"]["left"]["chance"].as_f64().unwrap();
    assert!(chance(1) + 0.2 < chance(2));
    Folder::new()
        .run("hint --level 101 1100")
        .fails(2, "a rating from 0 to 100");
}

#[test]
fn an_estimate_is_never_shown_as_a_certainty() {
    let out = Folder::new().run("hint 0000/0100/0010/aa20").ok().out;
    let line = |way| out.lines().find(|line| line.starts_with(way)).unwrap();
    assert!(
        line("left").contains(" 100% ") && !line("down").contains(" 100% "),
        "{out}"
    );
    let unknown = Folder::new().run("hint 1233/1679").ok().out;
    assert!(!unknown.contains("The chance is"), "{unknown}");
}

#[test]
fn a_fault_is_the_reason_of_the_move_that_has_it() {
    let answer = &Folder::new()
        .run("hint --json 0010/2100/5320/9870")
        .ok()
        .json()[0];
    let best = &answer["moves"][answer["best"].as_str().unwrap()];
    assert!(best["reason"].is_null() && best["avoids"].is_string());
    assert_eq!(answer["moves"]["right"]["reason"], "left-corner");
}

#[test]
fn a_bot_gets_each_answer_before_it_asks_again() {
    let mut child = Folder::new().spawn("hint --json --size 2x3");
    let mut questions = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for board in ["110000", "120543"] {
        writeln!(questions, "{board}").unwrap();
        let answer: Value = serde_json::from_str(&answers.next().unwrap().unwrap()).unwrap();
        assert_eq!([&answer["board"], &answer["basis"]], [board, "exact"]);
    }
    drop(questions);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_bad_line_is_named_and_the_rest_go_on() {
    let long = "1".repeat(100_000);
    let input = [
        b"\xef\xbb\xbf1200\r\n\n12!0\n\xff\xfe\n0000\n",
        long.as_bytes(),
        b"\n#board=0012",
    ]
    .concat();
    let run = Folder::new()
        .feed("hint --json", &input)
        .fails(1, "line 3: “!”");
    assert!(
        run.err.contains("line 5: the board has no tiles")
            && run.err.contains("line 6: it is too long")
    );
    let boards: Vec<_> = run
        .json()
        .iter()
        .map(|line| line["board"].as_str().map(str::to_owned))
        .collect();
    assert_eq!(
        boards,
        [
            Some("1200".into()),
            None,
            None,
            None,
            None,
            Some("0012".into())
        ]
    );
}

#[test]
fn a_list_in_utf16_gets_the_same_answers() {
    let (folder, list) = (Folder::new(), "\u{feff}1200\r\n\r\n0012\r\n");
    let expected = folder.feed("hint --json", list.as_bytes()).ok().json();
    assert_eq!(expected.len(), 2);
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes = Vec::from_iter(list.encode_utf16().flat_map(order));
        assert_eq!(folder.feed("hint --json", &bytes).ok().json(), expected);
    }
}
