//! The bytes between the page and the 3D module.
#![cfg(not(target_arch = "wasm32"))]

use game::frame::Palette;
use game::frame::{Change, Frame, Snapshot};
use game::{Direction, Game, MoveTime, Origin, Session, Size, Status};
use page::tracker::Tracker;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use scene::sprites;
use scene::timeline::Timeline;
use scene::update::{Look, Pace, Transition, Update};
use scene::wire::{decode, encode};

/// A cut to a 2x3 board with one steady 2 in its last cell.
const SOUND: [u8; 15] = [2, 3, 0, 0, 0, 0, 3, 7, 0, 0, 0, 1, 1, 2, 0];

/// Bytes that decode, though their tiles need not make a position or follow from any other.
fn senseless_frame() -> impl Strategy<Value = Vec<u8>> {
    let tile = (0..4_u8, 2..=35_u8, 0..2_u8, 0..2_u8, 0..4_u8)
        .prop_map(|(id, rank, row, col, role)| [id, 0, 0, 0, rank, row, col, role]);
    let header = [2..3_u8, 2..4, 0..4, 0..3, 0..2, 0..4, 0..4];
    (header, vec(tile, 0..=5)).prop_map(|(header, tiles)| [&header, tiles.as_flattened()].concat())
}

proptest! {
    #[test]
    fn every_frame_of_a_game_survives(
        (rows, cols, seed) in (2..=8_u8, 2..=8_u8, any::<u64>()),
        directions in vec(select(&Direction::ALL), 1..40),
        (change, transition) in select(&[
            (Change::Cut, Transition::Cut),
            (Change::Move(4), Transition::Move),
            (Change::Undo, Transition::Undo),
            (Change::Rest, Transition::Rest),
        ]),
        status in select(&[Status::Playing, Status::Won, Status::Over]),
        pace in select(&[Pace::Off, Pace::Reduced, Pace::Fast, Pace::Normal]),
        dark: bool,
    ) {
        let size = Size::new(rows, cols).unwrap();
        let look = Look { dark, pace, palette: if dark { Palette::Black } else { Palette::Clear } };
        let mut session = Session::new(Game::new(size, seed), Origin::Fresh, 0, 0);
        let mut tracker = Tracker::default();
        tracker.reset(session.game.board());
        for direction in directions {
            if let Some(turn) = session.game.play(direction, MoveTime::UNKNOWN) {
                tracker.advance(&turn);
            }
            let tiles = tracker.tiles().to_vec();
            let snapshot = Snapshot { status, ..Snapshot::of(&session, 0) };
            let bytes = encode(&Frame { snapshot, tiles: tiles.clone(), change }, look);
            prop_assert_eq!(decode(&bytes), Some(Update { size, transition, status, look, tiles }));
        }
    }

    #[test]
    fn whatever_decodes_can_be_drawn_and_comes_to_rest(
        frames in vec((senseless_frame(), 0.0..200.0), 1..8),
    ) {
        let mut timeline = Timeline::new(&decode(&SOUND).unwrap());
        let mut now = 0.0;
        for (bytes, pause) in frames {
            timeline.follow(&decode(&bytes).unwrap(), now);
            now += pause;
            for sprite in sprites::of(&timeline.pose(now)) {
                prop_assert!(sprite.centre.iter().chain(&sprite.half).all(|x| x.is_finite()));
            }
        }
        prop_assert!(!timeline.is_moving(now + 1500.0));
    }
}

#[test]
fn a_field_out_of_range_is_refused() {
    assert!(decode(&SOUND).is_some());
    for (field, offset, value) in [
        ("rows", 0, 1),
        ("columns", 1, 9),
        ("transition", 2, 4),
        ("status", 3, 3),
        ("theme", 4, 2),
        ("palette", 5, 4),
        ("pace", 6, 4),
        ("empty rank", 11, 0),
        ("huge rank", 11, 36),
        ("row", 12, 2),
        ("column", 13, 3),
        ("a merge that made a 2", 14, 2),
        ("role", 14, 4),
    ] {
        let mut bytes = SOUND;
        bytes[offset] = value;
        assert_eq!(decode(&bytes), None, "{field}");
    }
}

#[test]
fn a_broken_header_or_tile_is_refused() {
    for length in (0..7).chain(8..SOUND.len()) {
        assert_eq!(decode(&SOUND[..length]), None, "{length} bytes");
    }
}

#[test]
fn more_tiles_than_a_move_leaves_are_refused() {
    let (header, tile) = SOUND.split_at(7);
    assert!(decode(&[header, &tile.repeat(7)].concat()).is_some());
    assert_eq!(decode(&[header, &tile.repeat(8)].concat()), None);
}
