//! Files of other programs, read from `../shared/samples`.

use game::{Origin, Status};
use records::formats::{replay_link, verse};
use testkit::{board, sample};

use crate::encodings::assert_same_however_saved;
use crate::files::{from_latin1, open_game, turns};

const SAMPLES: [(&str, usize, u64, &str, Status); 5] = [
    ("verse-2x4.vrs", 343, 5_228, "2345 1679", Status::Over),
    (
        "verse-4x4-opening.vrs",
        223,
        2_616,
        "1310 1321 1532 6864",
        Status::Playing,
    ),
    (
        "verse-legacy-opening.txt",
        572,
        10_088,
        "a753 5321 3200 0001",
        Status::Playing,
    ),
    (
        "classic-early.json",
        0,
        68,
        "4300 2000 1000 1100",
        Status::Playing,
    ),
    (
        "classic-won.json",
        0,
        20_412,
        "b525 0023 0012 0010",
        Status::Playing,
    ),
];

#[test]
#[cfg_attr(not(has_samples), ignore = "needs ../shared/samples")]
fn each_opens_at_its_known_result() {
    for (name, moves, score, last, status) in SAMPLES {
        let bytes = sample(name);
        let session = open_game(bytes);
        let game = &session.game;
        assert_eq!((game.cursor(), game.score()), (moves, score), "{name}");
        assert_eq!(
            (*game.board(), session.status()),
            (board(last), status),
            "{name}"
        );
        assert_eq!(session.details.origin, Origin::Imported, "{name}");
        assert_eq!(session.details.keep_going, session.has_goal(), "{name}");

        let linked = replay_link::decode(&replay_link::encode(game)).unwrap();
        assert_eq!(
            (turns(&linked), linked.position()),
            (turns(game), game.position()),
            "{name}"
        );
    }
}

#[test]
#[cfg_attr(not(has_samples), ignore = "needs ../shared/samples")]
fn each_opens_the_same_however_it_was_saved() {
    for (name, ..) in SAMPLES {
        let bytes = sample(name);
        let text = String::from_utf8(bytes).unwrap_or_else(|error| from_latin1(error.as_bytes()));
        assert_same_however_saved(&text);
    }
}

#[test]
#[cfg_attr(not(has_samples), ignore = "needs ../shared/samples")]
fn a_real_replay_exports_to_the_same_bytes_from_its_first_move() {
    const FIRST_MOVE: usize = "4x4-1_".len() + 6;
    for name in ["verse-2x4.vrs", "verse-4x4-opening.vrs"] {
        let bytes = sample(name);
        let session = open_game(&bytes);
        let exported = verse::write(&session.game).unwrap();
        assert_eq!(exported[FIRST_MOVE..], bytes[FIRST_MOVE..], "{name}");
        assert_eq!(open_game(exported), session, "{name}");
    }
}

#[test]
#[cfg_attr(not(has_samples), ignore = "needs ../shared/samples")]
fn each_made_sample_opens_at_its_known_result() {
    for (name, moves, score, last) in [
        ("older-2x4.txt", 12, 32, "3231 1221"),
        ("older-3x3.txt", 12, 56, "431 210 100"),
        ("older-3x4.txt", 12, 60, "4210 3000 2000"),
        ("next-rpl1.txt", 12, 44, "4111 1200 2000 1000"),
        ("fenced.txt", 12, 44, "4111 1200 2000 1000"),
        ("andstatus-mini.json", 1, 0, "1000 0000 0000 0001"),
        ("gnome-saved.txt", 0, 340, "6310 2100 0000 0001"),
        ("values-grid.txt", 0, 0, "1231 0012 0001 0000"),
    ] {
        let bytes = sample(&format!("made/{name}"));
        let game = open_game(&bytes).game;
        assert_eq!(
            (game.cursor(), game.score(), *game.board()),
            (moves, score, board(last)),
            "{name}"
        );
        assert_same_however_saved(&String::from_utf8(bytes).unwrap());
    }
}
