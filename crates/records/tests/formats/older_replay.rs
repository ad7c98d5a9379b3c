use game::{Direction, Game, MAX_MOVES, MoveTime, Size, Spawn};
use proptest::prelude::*;
use records::formats::import::Refusal;
use testkit::{any_direction, board, cases, play_on};

use crate::files::{open_game, opened, refusal, turns};

/// Two tiles in the second row, away from the first column: up, with a 2 at the top left, is legal.
const OPENING: &str = "replay_%)";

/// A 4x4 game as the older replay, which only tests have a reason to write.
pub fn write(game: &Game) -> String {
    use Direction::{Down, Left, Right, Up};
    let high = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá".chars();
    let symbols: Vec<char> = (' '..='~').chain(high).collect();
    let tiles = game.record().start.board.tiles();
    let placements = tiles.map(|(cell, rank)| {
        (
            Up,
            Spawn {
                cell,
                four: rank == 2,
            },
        )
    });
    let records = placements.chain(turns(game)).map(|(direction, spawn)| {
        let way = [Up, Right, Down, Left]
            .iter()
            .position(|&way| way == direction);
        let tile = spawn.cell.row + 4 * spawn.cell.col + 16 * u8::from(spawn.four);
        symbols[usize::from(tile) + 32 * way.unwrap()]
    });
    "replay_".chars().chain(records).collect()
}

#[test]
fn either_header_is_read() {
    assert_eq!(
        open_game(OPENING).game.board(),
        &board("0000 0110 0000 0000")
    );
    assert_eq!(open_game("replay:%)"), open_game(OPENING));
}

#[test]
fn the_header_may_name_a_size_or_be_the_bare_word() {
    assert_eq!(open_game("replay_2x4%)").game.board(), &board("0000 0110"));
    assert_eq!(
        open_game("replay:3x3%)").game.board(),
        &board("000 011 000")
    );
    assert_eq!(open_game("replay_4x4%)"), open_game(OPENING));
    let text = write(&play_on(Game::new(Size::CLASSIC, 1), 20));
    assert_eq!(open_game(text.replacen('_', "", 1)), open_game(text));
    assert_eq!(
        refusal("replay_2x4%)#"),
        "move 1 puts its new tile off the board"
    );
    assert_eq!(opened("replay_9x9%)"), Err(Refusal::Size("9x9".into())));
    assert_eq!(
        opened("replay_fib_%)"),
        Err(Refusal::OtherRules("fibonacci".into()))
    );
}

#[test]
fn a_space_at_either_end_is_a_record() {
    assert_eq!(
        open_game("replay_ !").game.board(),
        &board("1000 1000 0000 0000")
    );
    for text in [
        "replay_%) ",
        "replay_%) \r\n",
        "\n replay_%) \n  \n",
        "replay_%\n)\n \n",
    ] {
        assert_eq!(
            open_game(text).game.board(),
            &board("1110 0000 0000 0000"),
            "{text:?}"
        );
    }
}

#[test]
fn spaces_that_are_no_records_are_passed_over() {
    assert_eq!(open_game("replay_%)\n \n"), open_game(OPENING));
    assert_eq!(open_game("replay_%)    "), open_game("replay_%) "));
}

#[test]
fn damage_is_refused_with_its_cause_and_place() {
    for (text, message) in [
        ("replay_%", "it is damaged at its starting tiles"),
        ("replay_%%", "it is damaged at its starting tiles"),
        ("replay_%) ß", "it is damaged at move 2"),
        ("replay_%)  !", "move 2 slides nothing"),
        ("replay_%)$", "move 1 puts its new tile on another"),
    ] {
        assert_eq!(refusal(text), message, "{text}");
    }
}

#[test]
fn the_limit_is_checked_before_any_move() {
    let moves = |count| refusal(format!("{OPENING}{}", "$".repeat(count)));
    assert_eq!(moves(MAX_MOVES), "move 1 puts its new tile on another");
    assert_eq!(
        moves(MAX_MOVES + 1),
        "the game has more than 1,000,000 moves"
    );
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn any_game_is_read(seed: u64, ways in prop::collection::vec(any_direction(), 0..60)) {
        let mut game = Game::new(Size::CLASSIC, seed);
        for way in ways {
            game.play(way, MoveTime::UNKNOWN);
        }
        let read = open_game(write(&game)).game;
        prop_assert_eq!(read.played(), game.played());
        prop_assert_eq!(read.position(), game.position());
    }
}
