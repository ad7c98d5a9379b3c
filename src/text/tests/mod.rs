use game::frame::Snapshot;
use game::{Direction, Game, MoveTime, Origin, Position, Session, board_code};
use records::formats::link;

use super::{causes, language, more, sentences, speech, text};

fn session(code: &str) -> Session {
    let board = board_code::read(code, None).unwrap();
    let game = Game::from_position(Position { board, score: 0 }, 1).unwrap();
    Session::new(game, Origin::Practice, 1, 0)
}

fn spoken_move(code: &str) -> String {
    let mut session = session(code);
    let turn = session
        .game
        .play(Direction::Left, MoveTime::UNKNOWN)
        .unwrap();
    speech::turn(&turn, &Snapshot::of(&session, 0))
}

#[test]
fn a_move_is_spoken_with_its_merges_its_new_tile_and_its_ending() {
    assert!(spoken_move("1122000000000000").starts_with("Left. Merged 4, 8. New "));
    assert!(spoken_move("0100000000000000").starts_with("Left. New "));
    assert!(spoken_move("aa00000000000000").contains("2048."));
    assert!(spoken_move("0345456767898945").contains("at row 1, column 4. Game over"));
}

#[test]
fn the_board_is_read_whole_or_by_the_row() {
    let now = Snapshot::of(&session("10/23"), 0);
    assert_eq!(speech::reading(&now, Some(1)), "Row 2: 4, 8.");
    assert_eq!(
        speech::reading(&now, None),
        "Row 1: 2, empty. Row 2: 4, 8. Score 0."
    );
    assert!(!speech::reading(&now, Some(2)).starts_with("Row 3"));
}

#[test]
fn a_count_chooses_its_form() {
    let moves = |count: u64| text!(more::MoveCount { count });
    assert_eq!([0, 1, 2].map(moves), ["0 moves", "1 move", "2 moves"]);
}

#[test]
fn a_refused_link_names_what_was_wrong() {
    for (fragment, named) in [
        ("seed=abc", "abc"),
        ("size=9x9", "9x9"),
        ("board=123", "3"),
        ("view=4d", "4d"),
    ] {
        let message = causes::refused_link(&link::read(fragment).err().unwrap());
        assert!(message.contains(named), "{message}");
    }
}

#[test]
fn a_message_that_a_catalogue_lacks_stays_english_and_is_isolated_from_right_to_left() {
    language::set("ar", "rtl\n");
    assert_eq!(
        text!(super::FirstTile { tile: "512" }),
        "Your first \u{2068}512\u{2069}!"
    );
}

#[test]
fn wide_stops_take_no_space_after_them() {
    let joined = sentences(&["左。", "", "Up.", "Down."].map(String::from));
    assert_eq!(joined, "左。Up. Down.");
}
