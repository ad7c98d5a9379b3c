use game::{Origin, Status};
use records::formats::import::{Format, Refusal};
use serde_json::{Value, json};
use testkit::board;

use crate::files::{open_game, opened, opened_game, refusal};

/// A 2x2 save, with a 4 at the top right and an 8 below it.
pub fn save() -> Value {
    let tile = |x, y, value| json!({ "position": { "x": x, "y": y }, "value": value });
    json!({
        "grid": { "size": 2, "cells": [[null, null], [tile(1, 0, 4), tile(1, 1, 8)]] },
        "score": 20, "over": false, "won": false, "keepPlaying": false,
    })
}

fn with(pointer: &str, value: Value) -> String {
    let mut save = save();
    *save.pointer_mut(pointer).unwrap() = value;
    save.to_string()
}

#[test]
fn cells_are_columns_of_rows() {
    let session = open_game(save().to_string());
    assert_eq!(session.game.board(), &board("02 03"));
    assert_eq!((session.game.score(), session.game.cursor()), (20, 0));
    assert_eq!(
        (session.details.origin, session.details.keep_going),
        (Origin::Imported, false)
    );
}

#[test]
fn only_a_game_that_holds_its_goal_counts_as_won() {
    // Won at 2048 there, a larger board has its own goal still to make here.
    let short_of_goal = open_game(with("/keepPlaying", json!(true)));
    assert!(!short_of_goal.details.keep_going);
    let with_goal = open_game(with("/grid/cells/1/1/value", json!(16)));
    assert_eq!(
        (with_goal.has_goal(), with_goal.status()),
        (true, Status::Playing)
    );
}

#[test]
fn a_save_is_read_however_a_console_shows_it() {
    let (plain, pretty) = (save().to_string(), format!("{:#}", save()));
    for copied in [
        format!("'{plain}'"),
        format!("\"{plain}\""),
        format!("“{plain}”"),
        format!("gameState\t{plain}"),
        format!("> localStorage.gameState\n< '{plain}'"),
        json!(plain).to_string(),
        json!(pretty).to_string(),
        json!(json!(plain).to_string()).to_string(),
        json!({ "bestScore": "20", "gameState": plain }).to_string(),
        pretty,
    ] {
        assert_eq!(open_game(&copied), open_game(&plain), "{copied}");
    }
}

#[test]
fn damage_is_refused_with_its_cause_and_place() {
    let bad_tile = "it is damaged at row 1, column 2";
    for (text, message) in [
        (save().to_string()[..40].to_owned(), "it is cut short"),
        (
            "{\"grid\":\n  oops}".to_owned(),
            "it is damaged at line 2, column 3",
        ),
        (with("/grid/size", json!(9)), "it is damaged at “grid.size”"),
        (
            with("/grid/size", json!(3)),
            "it is damaged at “grid.cells”",
        ),
        (
            with("/grid/cells/0", json!([null])),
            "it is damaged at “grid.cells”",
        ),
        (with("/score", json!(-4)), "it is damaged at “score”"),
        (with("/grid/cells/1/0/value", json!(6)), bad_tile),
        (with("/grid/cells/1/0/value", json!(1)), bad_tile),
        (with("/grid/cells/1/0/value", json!(1_u64 << 36)), bad_tile),
        (with("/grid/cells/1/0/position/x", json!(0)), bad_tile),
        (
            with("/grid/cells/1", json!([null, null])),
            "the board has no tiles",
        ),
    ] {
        assert_eq!(refusal(&text), message, "{text}");
    }
}

#[test]
fn a_whole_local_storage_brings_its_best_score() {
    let plain = save().to_string();
    let whole = json!({ "bestScore": "512", "gameState": plain }).to_string();
    for copied in [
        json!(whole).to_string(),
        json!({ "gameState": save(), "bestScore": 512 }).to_string(),
        format!("Storage {{bestScore: '512', gameState: '{plain}', length: 2}}"),
        format!("gameState\t{plain}\nbestScore\t512"),
        whole,
    ] {
        let read = opened_game(&copied);
        assert_eq!(
            (read.format, read.best),
            (Format::OriginalSave, Some(512)),
            "{copied}"
        );
        assert_eq!(read.session, open_game(&plain));
    }
    assert_eq!(opened_game(plain).best, None);
    assert_eq!(
        opened("{\"bestScore\":\"512\"}"),
        Err(Refusal::BestScoreOnly(512))
    );
}
