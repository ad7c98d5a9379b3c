use records::formats::{backup, game_text, replay_link, verse};

use crate::support::{Folder, careless_game};

#[test]
fn a_game_survives_every_format() {
    let (folder, session) = (Folder::new(), careless_game("4x4", 1, 60));
    let original = verse::write(&session.game).unwrap();
    folder.write("first.vrs", &original);
    assert_eq!(
        folder
            .run("convert first.vrs --to game -o game.txt")
            .ok()
            .out,
        ""
    );
    let link = folder
        .run("convert game.txt --to link --site https://example.org/2048/#old")
        .ok()
        .out;
    let replay = link
        .strip_prefix("https://example.org/2048/#replay=")
        .unwrap();
    assert_eq!(
        replay_link::decode(replay.trim_end()).unwrap().position(),
        session.game.position()
    );
    assert_eq!(
        folder
            .feed("convert - --to vrs", link.as_bytes())
            .ok()
            .bytes,
        original
    );
    let json = folder.run("convert game.txt --to game --json").ok().json();
    assert_eq!(
        json[0]["text"].as_str().unwrap().as_bytes(),
        folder.read("game.txt")
    );
}

#[test]
fn a_game_of_a_backup_is_chosen_by_its_number() {
    let texts = [1, 2].map(|seed| game_text::write(&careless_game("3x3", seed, 20)));
    let mut writer = backup::Writer::new(&[]);
    texts.iter().for_each(|text| writer.push(text).unwrap());
    let folder = Folder::new();
    folder.write("backup.txt", writer.finish());
    assert_eq!(
        folder.run("convert backup.txt --to game --game 2").ok().out,
        texts[1]
    );
    for choice in ["", "--game 3"] {
        folder
            .run(&format!("convert backup.txt --to game {choice}"))
            .fails(1, "a backup of 2 games");
    }
}

#[test]
fn what_cannot_be_written_is_refused_with_its_cause() {
    let folder = Folder::new();
    folder.write("position.txt", "1021 2011 98a3 edcb");
    folder
        .run("convert position.txt --to vrs -o out.vrs")
        .fails(1, "position.txt: ");
    assert!(!folder.0.join("out.vrs").exists());
    folder
        .run("convert position.txt --to game -o nowhere/out.txt")
        .fails(1, "cannot write nowhere/out.txt");
}
