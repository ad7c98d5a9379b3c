use std::io::{BufRead, BufReader};

use coach::tutor::{Mark, Tutor};
use records::formats::{backup, game_text, replay_link, verse};
use serde_json::Value;

use crate::support::{Folder, careless_game};

#[test]
fn every_format_gets_the_pages_review() {
    let (folder, session) = (Folder::new(), careless_game("2x3", 1, 200));
    let page = Tutor::default().review(&session.game, None);
    let marked = Vec::from_iter(page.marks.iter().map(Mark::number));
    let turning_points = Value::from_iter(page.turning_points.iter().map(Mark::number));
    assert!(!marked.is_empty());

    let link = replay_link::fragment(&session.game).unwrap();
    folder.write("games/c.vrs", verse::write(&session.game).unwrap());
    folder.write("games/b/game.txt", game_text::write(&session));
    folder.write("games/a.txt", format!("https://example.org/#{link}"));
    folder.write("games/.hidden", "not a game");
    let reviews = folder
        .feed("review --json games -", &folder.read("games/c.vrs"))
        .ok()
        .json();
    let files: Vec<_> = reviews
        .iter()
        .map(|review| review["file"].as_str().unwrap().replace('\\', "/"))
        .collect();
    assert_eq!(
        files,
        ["games/a.txt", "games/b/game.txt", "games/c.vrs", "-"]
    );
    for review in &reviews {
        let moves = review["marked"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["move"].as_u64().unwrap());
        assert_eq!(Vec::from_iter(moves), marked);
        assert_eq!(review["rating"], page.rating.value);
        assert_eq!(review["turning_points"], turning_points);
    }
    let text = folder.run("review --all games/c.vrs").ok().out;
    assert_eq!(text.matches("\n  Move ").count(), marked.len());
}

#[test]
fn threads_change_no_review() {
    let (folder, session) = (Folder::new(), careless_game("8x8", 1, 600));
    folder.write("long.vrs", verse::write(&session.game).unwrap());
    let [one, three] = [1, 3].map(|threads| {
        folder
            .run(&format!("review long.vrs --json --threads {threads}"))
            .ok()
    });
    assert_eq!(one.out, three.out);
    assert_eq!(one.json()[0]["moves"], session.game.cursor());
}

#[test]
fn a_bad_file_is_named_with_its_cause_and_the_rest_go_on() {
    let folder = Folder::new();
    folder.write("empty.txt", "");
    folder.write("photo.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR");
    folder.write("good.txt", game_text::write(&careless_game("2x2", 1, 50)));
    folder.write("bare/.hidden", "");
    let run = folder.run("review empty.txt missing.vrs photo.png bare good.txt");
    for cause in [
        "missing.vrs: ",
        "photo.png: it is a",
        "bare: the folder holds no file",
    ] {
        assert!(run.err.contains(cause), "{}", run.err);
    }
    assert!(
        run.fails(1, "empty.txt: it is empty")
            .out
            .starts_with("good.txt: 2x2, ")
    );
}

#[test]
fn each_sound_game_of_a_backup_is_reviewed() {
    let mut writer = backup::Writer::new(&[]);
    for seed in 1..=3 {
        let text = game_text::write(&careless_game("2x2", seed, 50));
        writer
            .push(&if seed == 2 {
                text.replace("\nmoves ", "\nmoves !")
            } else {
                text
            })
            .unwrap();
    }
    let folder = Folder::new();
    folder.write("backup.txt", writer.finish());
    let run = folder
        .run("review --json backup.txt")
        .fails(1, "backup.txt, game 2: ");
    let places: Vec<_> = run.json().iter().map(|line| line["game"].clone()).collect();
    assert_eq!(places, [1.into(), Value::Null, 3.into()]);
}

#[test]
fn a_review_is_printed_before_later_input_is_read() {
    let (folder, mut writer) = (Folder::new(), backup::Writer::new(&[]));
    let game = game_text::write(&careless_game("2x2", 1, 50));
    writer.push(&game).unwrap();
    folder.write("backup.txt", writer.finish());
    let mut child = folder.spawn("review --threads 1 backup.txt -");
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let first = lines.next().unwrap().unwrap();
    assert!(first.starts_with("backup.txt, game 1: 2x2"), "{first}");
    assert_eq!(child.wait().unwrap().code(), Some(1));
}
