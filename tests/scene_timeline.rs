//! What the 3D board shows at each moment, for real turns of a real game.
#![cfg(not(target_arch = "wasm32"))]

use game::Direction::{self, Down, Left, Right};
use game::frame::TileId;
use game::{Board, Game, MoveTime, Position, Rank, Size, Status};
use page::tracker::Tracker;
use proptest::collection::vec;
use proptest::prelude::*;
use scene::layout::{LIFT, cell_centre};
use scene::pose::{Block, Pose};
use scene::timeline::Timeline;
use scene::update::{Look, Pace, Transition, Update};

const LONG_AFTER: f64 = 1e6;
/// The ids of the first two tiles of a board.
const FIRST: TileId = 0;
const SECOND: TileId = 1;

/// Feeds a timeline as the page does.
struct Page {
    game: Game,
    tracker: Tracker,
    timeline: Timeline,
    status: Status,
    look: Look,
}

impl Page {
    /// A 4x4 board that is empty below its top row.
    fn new(top_row: [Rank; 4], pace: Pace) -> Self {
        let ranks = [top_row, [0; 4], [0; 4], [0; 4]];
        let board = Board::from_ranks(Size::CLASSIC, ranks.as_flattened()).unwrap();
        let mut tracker = Tracker::default();
        tracker.reset(&board);
        let (status, look) = (
            Status::Playing,
            Look {
                pace,
                ..Look::default()
            },
        );
        Self {
            game: Game::from_position(Position { board, score: 0 }, 1).unwrap(),
            timeline: Timeline::new(&update(&tracker, Transition::Cut, status, look)),
            tracker,
            status,
            look,
        }
    }

    /// At time 0, a 2 sets off across the top row to merge with another.
    fn merging(pace: Pace, status: Status) -> Self {
        let mut page = Self::new([1, 0, 0, 1], pace);
        page.status = status;
        page.play(Left, 0.0);
        page
    }

    fn send(&mut self, transition: Transition, now: f64) {
        let update = update(&self.tracker, transition, self.status, self.look);
        self.timeline.follow(&update, now);
    }

    fn play(&mut self, direction: Direction, now: f64) {
        if let Some(turn) = self.game.play(direction, MoveTime::UNKNOWN) {
            self.tracker.advance(&turn);
            self.send(Transition::Move, now);
        }
    }

    fn undo(&mut self, now: f64) {
        if let Some(turn) = self.game.undo() {
            self.tracker.rewind(&turn);
            self.send(Transition::Undo, now);
        }
    }

    fn rest(&mut self, now: f64) {
        self.tracker.settle();
        self.send(Transition::Rest, now);
    }

    fn pose(&self, now: f64) -> Pose {
        self.timeline.pose(now)
    }

    fn block(&self, id: TileId, now: f64) -> Option<Block> {
        self.pose(now)
            .blocks
            .into_iter()
            .find(|block| block.id == id)
    }
}

fn update(tracker: &Tracker, transition: Transition, status: Status, look: Look) -> Update {
    let tiles = tracker.tiles().to_vec();
    Update {
        size: Size::CLASSIC,
        transition,
        status,
        look,
        tiles,
    }
}

#[test]
fn a_slide_takes_150_ms_with_cubic_ease_out() {
    let mut page = Page::new([1, 0, 0, 0], Pace::Normal);
    page.play(Right, 1000.0);
    let x = |now| page.block(FIRST, now).unwrap().base[0];
    assert_eq!(
        [x(1000.0), x(1075.0), x(1150.0)],
        [-1.5, -1.5 + 3.0 * 0.875, 1.5]
    );
}

#[test]
fn the_doubled_number_and_the_new_block_wait_for_the_slide() {
    let page = Page::merging(Pace::Normal, Status::Playing);
    let spawned = page.tracker.tiles()[0].id;

    assert_eq!(page.block(FIRST, 149.0).unwrap().rank, 1);
    assert!(page.block(SECOND, 149.0).is_some());
    assert_eq!(page.block(spawned, 149.0), None);
    assert_eq!(page.pose(149.0).bursts, []);

    let merged = page.block(FIRST, 170.0).unwrap();
    assert!(merged.rank == 2 && merged.scale > 1.0);
    assert_eq!(page.block(SECOND, 170.0), None);
    assert!(page.block(spawned, 170.0).unwrap().scale < 1.0);
    assert_eq!(page.pose(170.0).bursts.len(), 1);
}

#[test]
fn a_move_in_mid_slide_goes_on_from_where_the_block_is() {
    let mut page = Page::new([1, 0, 0, 0], Pace::Normal);
    page.play(Right, 0.0);
    let before = page.block(FIRST, 40.0);
    page.play(Down, 40.0);
    assert_eq!(page.block(FIRST, 40.0), before);
    assert_ne!(page.block(FIRST, 50.0), before);
}

#[test]
fn a_move_in_mid_slide_shows_the_waiting_merge_at_once() {
    let mut page = Page::merging(Pace::Normal, Status::Playing);
    page.play(Down, 40.0);
    assert_eq!(page.block(FIRST, 41.0).unwrap().rank, 2);
    assert_eq!(page.pose(41.0).bursts.len(), 1);
}

#[test]
fn a_rest_cuts_nothing_short() {
    for status in [Status::Playing, Status::Won, Status::Over] {
        let mut page = Page::merging(Pace::Normal, status);
        let moments = [145.0, 200.0, 500.0];
        let undisturbed = moments.map(|now| page.pose(now));
        page.rest(140.0);
        assert_eq!(moments.map(|now| page.pose(now)), undisturbed);
    }
}

#[test]
fn a_rest_brings_a_new_theme() {
    let mut page = Page::new([1, 0, 0, 0], Pace::Normal);
    page.look.dark = true;
    page.rest(0.0);
    assert!(page.pose(0.0).dark);
}

#[test]
fn a_rest_with_other_tiles_is_a_cut() {
    let mut page = Page::merging(Pace::Normal, Status::Playing);
    page.tracker.reset(page.game.board());
    page.rest(10.0);
    assert!(!page.timeline.is_moving(10.0));
    assert_eq!(page.block(FIRST, 10.0), None);
}

#[test]
fn a_cut_or_no_motion_shows_the_resting_look_at_once() {
    for status in [Status::Playing, Status::Won, Status::Over] {
        let mut cut = Page::merging(Pace::Normal, status);
        let resting = cut.pose(LONG_AFTER);
        cut.send(Transition::Cut, 0.0);
        for page in [cut, Page::merging(Pace::Off, status)] {
            assert!(!page.timeline.is_moving(0.0));
            assert_eq!(page.pose(0.0), resting);
        }
    }
}

#[test]
fn an_undo_slides_back_and_drops_the_particles() {
    let mut page = Page::new([0, 0, 1, 1], Pace::Normal);
    page.play(Left, 0.0);
    page.undo(200.0);
    let halfway = page.block(FIRST, 275.0).unwrap();
    assert_eq!((halfway.rank, halfway.base[0]), (1, -1.5 + 2.0 * 0.875));
    assert_eq!(page.pose(275.0).bursts, []);
}

#[test]
fn a_win_lifts_the_highest_block_until_it_is_answered() {
    let mut page = Page::new([10, 10, 0, 1], Pace::Normal);
    page.status = Status::Won;
    page.play(Left, 0.0);
    assert_eq!(page.pose(149.0).halo, None);
    assert!(page.pose(300.0).halo.unwrap().sparks.is_some());
    assert_eq!(page.block(FIRST, 2000.0).unwrap().base, [-1.5, 1.5, LIFT]);

    page.status = Status::Playing;
    page.rest(2000.0);
    let sinking = page.block(FIRST, 2050.0).unwrap().base[2];
    assert!(0.0 < sinking && sinking < LIFT);
    assert_eq!(page.pose(2150.0).halo, None);
}

#[test]
fn a_loss_shakes_and_fades_until_it_is_undone() {
    let mut page = Page::merging(Pace::Normal, Status::Over);
    let ending = |pose: Pose| (pose.shake, pose.fade);
    assert_eq!(ending(page.pose(149.0)), (0.0, 0.0));
    assert_ne!(page.pose(180.0).shake, 0.0);
    assert_eq!(ending(page.pose(2000.0)), (0.0, 1.0));

    page.status = Status::Playing;
    page.undo(2000.0);
    assert_eq!(ending(page.pose(2150.0)), (0.0, 0.0));
}

#[test]
fn reduced_motion_is_brief_with_no_particles_or_shaking() {
    for status in [Status::Playing, Status::Won, Status::Over] {
        let page = Page::merging(Pace::Reduced, status);
        assert!(page.timeline.is_moving(30.0) && !page.timeline.is_moving(300.0));
        for pose in (0..300).map(|now| page.pose(now.into())) {
            assert!(pose.bursts.is_empty() && pose.shake == 0.0);
            assert_eq!(pose.halo.and_then(|halo| halo.sparks), None);
        }
    }
}

#[test]
fn the_last_frame_drawn_is_the_resting_one() {
    for status in [Status::Playing, Status::Won, Status::Over] {
        let page = Page::merging(Pace::Normal, status);
        let stop = (0..2000)
            .map(f64::from)
            .find(|&now| !page.timeline.is_moving(now));
        assert_eq!(page.pose(stop.unwrap()), page.pose(LONG_AFTER));
    }
}

proptest! {
    #[test]
    fn keys_at_any_speed_end_on_the_games_board(keys in vec((0..6_usize, 0.0..200.0), 1..60)) {
        let mut page = Page::new([1, 1, 2, 2], Pace::Normal);
        let mut now = 0.0;
        for (key, pause) in keys {
            now += pause;
            match key {
                4 => page.undo(now),
                5 => page.rest(now),
                _ => page.play(Direction::ALL[key], now),
            }
        }
        let blocks = page.pose(LONG_AFTER).blocks;
        prop_assert_eq!(blocks.len(), page.game.board().tiles().count());
        for (cell, rank) in page.game.board().tiles() {
            let [x, y] = cell_centre(Size::CLASSIC, cell);
            let wanted = ([x, y, 0.0], rank, 1.0);
            prop_assert!(blocks.iter().any(|block| (block.base, block.rank, block.scale) == wanted));
        }
    }
}
