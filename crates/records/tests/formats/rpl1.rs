use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use crc::{CRC_32_ISO_HDLC, Crc};
use game::{Board, Direction, Game, MAX_MOVES, Move, ReplayError, Size};
use proptest::prelude::*;
use records::formats::import::{Format, Place, Refusal};
use testkit::{any_game, board, cases, play_on};

use crate::files::{NOW, open_game, opened, opened_game, turns};

/// 2x3, with a 2 at the top left and a 4 to its right.
const OPENING: &[u8] = &[0x23, 0, 2, 0x00, 0x11];
/// Down, with a 2 at the top left, after 100 ms.
const DOWN: &[u8] = &[0x02, 100];
/// Right, with a 4 at the top left, after 200 ms.
const RIGHT: &[u8] = &[0x41, 0xc8, 0x01];

fn file(parts: &[&[u8]]) -> Vec<u8> {
    let mut bytes = [b"RPL1", &parts.concat()[..]].concat();
    bytes.extend(
        Crc::<u32>::new(&CRC_32_ISO_HDLC)
            .checksum(&bytes)
            .to_le_bytes(),
    );
    bytes
}

pub fn as_text(bytes: &[u8]) -> String {
    format!("REPLAY_v1RPL_B64_{}", STANDARD.encode(bytes))
}

fn number(value: u64) -> Vec<u8> {
    match value {
        ..128 => vec![value as u8],
        _ => [vec![value as u8 | 128], number(value >> 7)].concat(),
    }
}

fn extension(kind: u8, text: &str) -> Vec<u8> {
    [&[0x83, kind, text.len() as u8], text.as_bytes()].concat()
}

fn checkpoint(board: &Board) -> Vec<u8> {
    let bits: Vec<u8> = board
        .ranks()
        .flat_map(|rank| (0..5).map(move |bit| rank >> bit & 1))
        .collect();
    let bytes = bits
        .chunks(8)
        .map(|bits| bits.iter().rfold(0, |byte, bit| byte << 1 | bit));
    [0x82].into_iter().chain(bytes).collect()
}

fn record(played: &Move, size: Size) -> Vec<u8> {
    use Direction::{Down, Left, Right, Up};
    let way = [Up, Right, Down, Left]
        .iter()
        .position(|&way| way == played.direction)
        .unwrap() as u8;
    let cell = played.spawn.cell.row * size.cols() + played.spawn.cell.col;
    let four = u8::from(played.spawn.four);
    let head = if cell < 16 {
        vec![way | cell << 2 | four << 6]
    } else {
        vec![0x85, way, cell, four]
    };
    [head, number(played.time.millis().unwrap_or(1).into())].concat()
}

/// A game as RPL1, from a checkpoint. Only tests have a reason to write one.
pub fn write(game: &Game) -> Vec<u8> {
    let size = game.size();
    let moves: Vec<u8> = game.played().iter().flat_map(|m| record(m, size)).collect();
    let header = [size.rows() << 4 | size.cols(), 0, 0];
    file(&[
        &header,
        &checkpoint(&game.record().start.board),
        &moves,
        &[0x84],
    ])
}

#[test]
fn bytes_and_text_open_as_the_same_game_with_its_times() {
    let bytes = file(&[OPENING, &extension(2, "pow2"), DOWN, RIGHT]);
    let read = opened_game(&bytes);
    let game = &read.session.game;
    assert_eq!(
        (read.format, *game.board()),
        (Format::Rpl1, board("201 012"))
    );
    assert_eq!(game.played()[1].time.millis(), Some(200));
    assert_eq!(
        (
            read.session.details.assisted,
            read.session.details.played_at
        ),
        (false, NOW)
    );
    assert_eq!(opened_game(as_text(&bytes).trim_end_matches('=')), read);
    assert_eq!(open_game(bytes), read.session);
}

#[test]
fn wide_starting_tiles_reach_every_cell() {
    let read = open_game(file(&[&[0x55, 8, 2, 0, 49]]));
    assert_eq!(read.game.board(), &board("10000 00000 00000 00000 00002"));
}

#[test]
fn the_start_time_is_in_seconds_or_milliseconds() {
    for (start, end) in [
        (1_700_000_000, 1_700_000_000_100),
        (1_700_000_000_500, 1_700_000_000_600),
        (5, NOW),
    ] {
        let bytes = file(&[&[0x23, 1, 2], &number(start), &OPENING[3..], DOWN]);
        assert_eq!(open_game(bytes).details.played_at, end);
    }
}

#[test]
fn a_game_of_only_zero_times_is_untimed() {
    assert_eq!(
        open_game(file(&[OPENING, &[0x02, 0]])).game.played()[0]
            .time
            .millis(),
        None
    );
}

#[test]
fn the_largest_time_means_unknown() {
    let game = open_game(file(&[OPENING, &[0x02], &number(0xffff_ffff), RIGHT])).game;
    let times = Vec::from_iter(game.played().iter().map(|it| it.time.millis()));
    assert_eq!(times, [None, Some(200)]);
    let alone = open_game("REPLAY_v1RPL_B64_UlBMMUQAAgABP/////8PhCucGRo=").game;
    assert_eq!(alone.played()[0].time.millis(), None);
}

#[test]
fn a_new_tile_above_4_is_refused_and_not_played_as_a_2() {
    assert_eq!(
        opened(file(&[OPENING, &[0x83, 8, 1, 16], DOWN])),
        Err(Refusal::OtherRules("spawn 16".into()))
    );
}

#[test]
fn undone_moves_and_their_checkpoints_are_dropped() {
    let after_down = checkpoint(&board("100 120"));
    let once = open_game(file(&[OPENING, DOWN, &after_down, &[0x80, 9], RIGHT]));
    let twice = open_game(file(&[OPENING, DOWN, RIGHT, &[0x81, 2, 9], RIGHT]));
    assert_eq!(
        (*once.game.board(), once.game.cursor()),
        (board("212 000"), 1)
    );
    assert!(once.details.assisted && once == twice);
}

#[test]
fn a_checkpoint_must_match_the_board() {
    let with = |rows| opened(file(&[OPENING, DOWN, &checkpoint(&board(rows)), RIGHT]));
    assert_eq!(with("100 120"), opened(file(&[OPENING, DOWN, RIGHT])));
    assert_eq!(with("100 130"), Err(Refusal::Inconsistent));
}

#[test]
fn other_rules_are_refused_by_name() {
    for (kind, name) in [
        (2, "fibonacci"),
        (1, "diag_4x4_pow2_no_undo"),
        (1, "capped_4x4_pow2_no_undo"),
    ] {
        let bytes = file(&[OPENING, &extension(kind, name), &[0x85, 7, 0, 0, 0]]);
        assert_eq!(opened(bytes), Err(Refusal::OtherRules(name.into())));
    }
    for (kind, name) in [(1, "board_3x3_pow2_undo"), (4, "12345"), (100, "x")] {
        assert_eq!(
            opened(file(&[OPENING, &extension(kind, name)])),
            opened(file(&[OPENING]))
        );
    }
}

#[test]
fn damage_is_refused_with_its_cause_and_place() {
    let at = Refusal::Damaged;
    let whole = file(&[OPENING, DOWN, RIGHT]);
    let text = as_text(&whole);
    for (bytes, cause) in [
        (whole[..whole.len() - 1].to_vec(), Refusal::Altered),
        (text[..text.len() - 3].into(), Refusal::CutShort),
        (
            text.replacen("UlBM", "Ul*M", 1).into(),
            at(Place::Character(20)),
        ),
        (file(&[&[0x99, 0, 0]]), Refusal::Size("9x9".into())),
        (file(&[&[0x23, 0, 0]]), ReplayError::NoTiles.into()),
        (file(&[&[0x23, 0, 2, 1, 1]]), at(Place::StartingTiles)),
        (file(&[OPENING, DOWN, &[0x86]]), at(Place::Move(2))),
        (file(&[OPENING, DOWN, &[0x81, 2, 0]]), at(Place::Move(2))),
        (
            file(&[OPENING, &[0x83, 9, 0xff, 0xff, 0x7f]]),
            at(Place::Move(1)),
        ),
        (
            file(&[OPENING, &[0x00, 0]]),
            ReplayError::SlidesNothing(1).into(),
        ),
        (
            file(&[OPENING, &[0x3e, 0]]),
            ReplayError::SpawnOffBoard(1).into(),
        ),
    ] {
        assert_eq!(opened(&bytes), Err(cause), "{bytes:?}");
    }
}

#[test]
fn the_limit_is_checked_before_any_move() {
    let bytes = file(&[OPENING, &vec![0; 2 * (MAX_MOVES + 1)]]);
    assert_eq!(opened(bytes), Err(ReplayError::TooLong.into()));
}

#[test]
fn a_title_that_names_the_format_is_not_taken_for_its_bytes() {
    let text = as_text(&write(&play_on(Game::new(Size::CLASSIC, 1), 5)));
    for title in ["RPL1\n\n", "RPL1:\n", "RPL1\r\n", "RPL1 \n"] {
        assert_eq!(opened_game(format!("{title}{text}")), opened_game(&text));
    }
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn any_game_is_read(game in any_game().prop_filter("five bits a cell", |g| g.record().start.board.highest() < 32)) {
        let read = open_game(write(&game)).game;
        prop_assert_eq!((turns(&read), read.board()), (turns(&game), game.board()));
    }

    #[test]
    fn any_records_open_or_are_refused_in_one_clause(records in prop::collection::vec(any::<u8>(), 0..24)) {
        match opened(file(&[OPENING, &records])) {
            Ok(_) => prop_assert_eq!(open_game(file(&[OPENING, &records])).game.size().area(), 6),
            Err(refusal) => prop_assert!(!refusal.to_string().contains(char::is_control)),
        }
    }
}
