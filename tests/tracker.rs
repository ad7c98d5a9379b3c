//! The tile tracker.
#![cfg(not(target_arch = "wasm32"))]

use std::collections::BTreeSet;

use game::frame::{Role, TileId};
use game::{Board, Direction, MoveTime};
use page::tracker::Tracker;
use proptest::prelude::*;
use testkit::{any_direction, any_game, cases, game_from};

#[derive(Clone, Debug)]
enum Action {
    Advance(Direction),
    Rewind,
    Settle,
    Reset,
}

fn any_action() -> impl Strategy<Value = Action> {
    prop_oneof![
        8 => any_direction().prop_map(Action::Advance),
        4 => Just(Action::Rewind),
        2 => Just(Action::Settle),
        1 => Just(Action::Reset),
    ]
}

fn assert_shows(tracker: &Tracker, board: &Board) {
    let (ghosts, solid): (Vec<_>, Vec<_>) = tracker
        .tiles()
        .iter()
        .copied()
        .partition(|tile| tile.role == Role::Ghost);
    let mut shown: Vec<_> = solid.iter().map(|tile| (tile.cell, tile.rank)).collect();
    shown.sort_by_key(|(cell, _)| (cell.row, cell.col));
    assert_eq!(shown, board.tiles().collect::<Vec<_>>());

    let merged: Vec<_> = solid.iter().filter(|t| t.role == Role::Merged).collect();
    assert_eq!(ghosts.len(), merged.len());
    for tile in merged {
        assert!(
            ghosts
                .iter()
                .any(|g| g.cell == tile.cell && g.rank + 1 == tile.rank)
        );
    }
}

fn ids(tracker: &Tracker) -> Vec<TileId> {
    tracker.tiles().iter().map(|tile| tile.id).collect()
}

#[test]
fn in_a_merge_the_leading_tile_keeps_its_id() {
    let mut game = game_from("1120 0000");
    let mut tracker = Tracker::default();
    tracker.reset(game.board());
    let [four, leading, trailing] = ids(&tracker)[..] else {
        panic!("there are three tiles");
    };
    let state = |tracker: &Tracker, id| {
        let tile = tracker.tiles().iter().find(|tile| tile.id == id)?;
        Some((tile.cell.col, tile.rank, tile.role))
    };

    let turn = game.play(Direction::Right, MoveTime::UNKNOWN).unwrap();
    tracker.advance(&turn);
    assert_eq!(state(&tracker, four), Some((3, 2, Role::Steady)));
    assert_eq!(state(&tracker, leading), Some((2, 2, Role::Merged)));
    assert_eq!(state(&tracker, trailing), Some((2, 1, Role::Ghost)));
    assert_eq!(tracker.tiles()[0].role, Role::Spawned);

    tracker.rewind(&turn);
    assert_eq!(state(&tracker, four), Some((2, 2, Role::Steady)));
    assert_eq!(state(&tracker, leading), Some((1, 1, Role::Steady)));
    assert_eq!(state(&tracker, trailing), None);
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn the_tiles_always_equal_the_board_and_no_id_comes_twice(
        mut game in any_game(),
        actions in prop::collection::vec(any_action(), 1..40),
    ) {
        let mut tracker = Tracker::default();
        tracker.reset(game.board());
        let mut seen: BTreeSet<TileId> = ids(&tracker).into_iter().collect();
        for action in actions {
            let before = ids(&tracker);
            let expected_new = match action {
                Action::Advance(way) => game.play(way, MoveTime::UNKNOWN).map_or(0, |turn| {
                    tracker.advance(&turn);
                    1
                }),
                Action::Rewind => game.undo().map_or(0, |turn| {
                    tracker.rewind(&turn);
                    turn.merges().count()
                }),
                Action::Settle => {
                    tracker.settle();
                    prop_assert!(tracker.tiles().iter().all(|tile| tile.role == Role::Steady));
                    0
                }
                Action::Reset => {
                    tracker.reset(game.board());
                    game.board().tiles().count()
                }
            };
            assert_shows(&tracker, game.board());

            let now = ids(&tracker);
            prop_assert!(now.is_sorted_by(|a, b| a > b), "not unique and newest first: {now:?}");
            let new: Vec<_> = now.into_iter().filter(|id| !before.contains(id)).collect();
            prop_assert_eq!(new.len(), expected_new);
            prop_assert!(new.into_iter().all(|id| seen.insert(id)), "an id was used again");
        }
    }
}
