use game::{Game, Record, Size};
use proptest::prelude::*;
use records::formats::import::Refusal;
use records::formats::replay_link::{MAX_LENGTH, decode, encode, fragment};
use testkit::{cases, game_from, play_on, size};

use crate::files::{any_session, open_game, refusal, turns};

/// The same moves, as if played elsewhere: the seed no longer gives their spawns.
fn reseeded(game: &Game) -> Game {
    let seed = game.record().seed ^ 1;
    Game::replay(&Record {
        seed,
        ..game.record().clone()
    })
    .unwrap()
}

fn value() -> String {
    encode(&play_on(reseeded(&play_on(game_from("110 000 003"), 5)), 5))
}

#[test]
fn a_move_takes_two_bits_if_the_seed_gives_its_spawn() {
    let start = Game::new(Size::CLASSIC, 42);
    assert_eq!(encode(&start).len(), 24);
    assert_eq!(encode(&play_on(start, 60)).len(), 24 + 20);
}

#[test]
fn a_game_continued_here_names_only_the_spawns_from_elsewhere() {
    let imported = reseeded(&play_on(Game::new(size("5x5"), 42), 60));
    let continued = play_on(imported.clone(), 90);
    assert_eq!(encode(&continued).len(), encode(&imported).len() + 30);
    assert_eq!(
        turns(&decode(&encode(&continued)).unwrap()),
        turns(&continued)
    );
}

#[test]
fn a_game_too_long_for_a_link_gets_none() {
    let mut game = reseeded(&play_on(Game::new(size("8x8"), 1), 5_200));
    assert!(encode(&game).len() > MAX_LENGTH);
    assert_eq!(fragment(&game), None);
    game.seek(5_000);
    assert_eq!(fragment(&game), Some(format!("replay={}", encode(&game))));
}

#[test]
fn a_link_cut_anywhere_is_known_to_be_cut() {
    let value = value();
    for length in 0..value.len() {
        assert_eq!(decode(&value[..length]), Err(Refusal::CutShort), "{length}");
    }
    assert_eq!(
        decode(&format!("{}…", &value[..30])),
        Err(Refusal::CutShort)
    );
    assert_eq!(
        refusal(format!("https://example.org/#replay={}...", &value[..30])),
        "it is cut short"
    );
}

#[test]
fn any_changed_character_is_noticed() {
    let value = value();
    for (index, old) in value.char_indices() {
        for new in ['A', 'z', '7', '_'].into_iter().filter(|&new| new != old) {
            let changed = format!("{}{new}{}", &value[..index], &value[index + 1..]);
            assert!(decode(&changed).is_err(), "{changed}");
        }
    }
    assert_eq!(decode(&format!("{value}A")), Err(Refusal::Altered));
}

#[test]
fn other_text_is_refused_with_its_cause() {
    let message = |value| decode(value).unwrap_err().to_string();
    assert_eq!(message("2bAAA"), "it is from a newer version (format 2)");
    assert_eq!(message("hello"), "it is damaged at its header");
    assert_eq!(message("1bAéA"), "it is damaged at character 4");
    assert_eq!(
        message("1bAAAAAAAAACv__8AAAA"),
        "the game has more than 1,000,000 moves"
    );
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn the_moves_up_to_the_cursor_round_trip(session in any_session(), elsewhere: bool) {
        let game = if elsewhere { reseeded(&session.game) } else { session.game };
        let value = encode(&game);
        prop_assert!(value.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c)));
        prop_assert!(value.ends_with(char::is_alphabetic));

        let decoded = decode(&value)?;
        prop_assert_eq!(decoded.record().start, game.record().start);
        prop_assert_eq!(decoded.record().seed, game.record().seed);
        prop_assert_eq!(decoded.record().moves.len(), game.cursor());
        prop_assert_eq!(turns(&decoded), turns(&game));
        prop_assert_eq!(open_game(format!("https://example.org/#replay={value}")).game, decoded);
    }
}
