use game::{Board, Cell, Game, Rank, ReplayError, Size};
use proptest::prelude::*;
use records::formats::import::{Format, Place, Refusal};
use serde_json::{Value, json};
use testkit::{any_game, board, cases, game_from, play_on};

use crate::files::{open_game, opened, opened_game, turns};

fn position(board: &Board, plies: usize) -> Value {
    let pieces: Vec<Rank> = board.ranks().collect();
    json!({ "plyNumber": plies, "pieces": pieces, "score": 0, "time": "2024-02-29T03:00:00+03:00" })
}

fn header(last: &Board, plies: usize) -> Value {
    json!({ "note": "} \"{", "finalBoard": position(last, plies), "type": "org.andstatus.game2048:GameRecord:2" })
}

fn place(cell: Cell, rank: Rank) -> Value {
    let first = json!({ "piece": rank, "square": { "x": cell.col, "y": cell.row } });
    json!({ "seconds": 0, "moves": [{ "move": "place", "first": first }] })
}

/// The header and the plies. Each move takes two seconds.
fn objects(game: &Game) -> Vec<Value> {
    let start = game.record().start.board;
    let mut plies: Vec<Value> = if start.highest() <= 2 {
        start
            .tiles()
            .map(|(cell, rank)| place(cell, rank))
            .collect()
    } else {
        vec![json!({ "ply": "load", "moves": [{ "move": "load", "board": position(&start, 0) }] })]
    };
    for (played, number) in game.played().iter().zip(1..) {
        let way = played.direction.name();
        plies.push(json!({ "seconds": 2 * number, "moves": [{ "move": "one" }], "player": "user", "ply": way }));
        plies.push(place(played.spawn.cell, played.spawn.rank()));
    }
    [vec![header(game.board(), plies.len())], plies].concat()
}

fn joined(objects: &[Value]) -> String {
    objects.iter().map(Value::to_string).collect()
}

/// A game as andstatus/game2048 shares it, with only the fields that are read.
pub fn write(game: &Game) -> String {
    joined(&objects(game))
}

fn game() -> Game {
    play_on(game_from("010 000 000"), 6)
}

#[test]
fn a_game_opens_with_its_times_its_date_and_the_usual_score() {
    let read = opened_game(write(&game()));
    assert_eq!(
        (read.format, read.session.game.position()),
        (Format::Andstatus, game().position())
    );
    assert_eq!(read.session.game.played()[3].time.millis(), Some(2_000));
    assert_eq!(read.session.details.played_at, 1_709_164_800_000);
}

#[test]
fn its_layout_and_its_older_spelling_make_no_difference() {
    let all = objects(&game());
    let mut older = all[0].clone();
    older["playersMoves"] = all[1..].into();
    for text in [
        all.iter().map(|object| format!("{object:#}\n")).collect(),
        json!(all).to_string(),
        older.to_string().replace("\"ply\"", "\"moveEnum\""),
    ] {
        assert_eq!(opened_game(text), opened_game(write(&game())));
    }
}

#[test]
fn a_game_shared_before_its_new_tile_opens_before_that_move() {
    let mut all = objects(&play_on(game_from("01 00"), 1));
    all.pop();
    all[0] = header(&board("10 00"), 2);
    assert_eq!(open_game(joined(&all)).game.board(), &board("01 00"));
}

#[test]
fn a_game_cut_anywhere_is_known_to_be_cut() {
    let text = write(&game());
    for length in 20..text.len() {
        assert_eq!(opened(&text[..length]), Err(Refusal::CutShort), "{length}");
    }
}

#[test]
fn damage_and_other_rules_are_refused_with_their_cause() {
    let merged = json!({ "piece": 2, "square": { "x": 0, "y": 0 } });
    let merged_twice = json!([{ "merged": merged }, { "first": merged, "merged": {} }]);
    let rules = |name: &str| Refusal::OtherRules(name.into());
    let at = Refusal::Damaged;
    for (index, pointer, value, cause) in [
        (
            0,
            "/finalBoard/pieces",
            json!([1, 2, 3]),
            at(Place::Field("finalBoard.pieces")),
        ),
        (0, "/finalBoard/pieces/0", json!(9), Refusal::Inconsistent),
        (
            1,
            "/moves/0/first/square/x",
            json!(3),
            at(Place::StartingTiles),
        ),
        (2, "/ply", json!("up"), ReplayError::SlidesNothing(1).into()),
        (4, "/ply", json!("sideways"), at(Place::Move(2))),
        (3, "/moves/0/first/piece", json!(3), at(Place::Move(1))),
        (
            2,
            "/moves",
            json!([]),
            rules("allowUsersMoveWithoutBlockMoves"),
        ),
        (
            2,
            "/moves",
            merged_twice,
            rules("allowResultingTileToMerge"),
        ),
    ] {
        let mut all = objects(&game());
        *all[index].pointer_mut(pointer).unwrap() = value;
        assert_eq!(opened(joined(&all)), Err(cause), "{pointer}");
    }
    let two = write(&game()) + &write(&Game::new(Size::CLASSIC, 1));
    assert_eq!(opened(two), Err(Refusal::SeveralGames));
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn any_square_game_is_read(game in any_game().prop_filter("square", |g| g.size().rows() == g.size().cols())) {
        let read = open_game(write(&game)).game;
        prop_assert_eq!((turns(&read), read.board()), (turns(&game), game.board()));
    }
}
