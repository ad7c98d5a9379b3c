//! Long games in a store that is nearly full, or that another tab is writing to.

use game::{Direction, MAX_MOVES, MoveTime};
use records::formats::game_text::GameTextError;
use records::player::{Event, Player, Refusal};
use records::save::Store;

use crate::device::{Device, LARGE, SMALL, Tab, finish, imported, legal_move};

/// For one game of 7,000 moves, and not for two.
fn cramped() -> Tab {
    let tab = Device::default().tab();
    tab.device.room.set(Some(45_000));
    tab.act(|it| it.import(imported(1, 7_000)));
    tab
}

#[test]
fn a_long_game_makes_room_for_the_next() {
    let mut tab = cramped();
    tab.act(|it| it.import(imported(2, 7_001)));
    assert_eq!(tab.device.tab().session(), imported(1, 7_000));
    tab.archive();
    assert!(tab.player.read().is_saved());
    tab.reload();
    assert_eq!(
        (tab.session(), tab.lengths()),
        (imported(2, 7_001), vec![7_000, 7_001])
    );
}

#[test]
fn a_game_that_lost_a_part_keeps_the_moves_before_it_and_frees_its_room() {
    let mut tab = cramped();
    let head = tab.device.get("2048:game:side").unwrap();
    let third = head
        .lines()
        .filter_map(|it| it.strip_prefix("part "))
        .nth(2)
        .unwrap();
    tab.device.remove(&format!("2048:game:side:{third}"));
    tab.reload();
    let events = tab.player.take_events();
    assert!(matches!(
        events[..],
        [Event::Unreadable(GameTextError::MissingPart(_))]
    ));
    assert!(tab.player.read().is_saved());
    assert_eq!(tab.lengths(), [2_048]);
    assert!(
        tab.device
            .keys
            .borrow()
            .values()
            .all(|text| text.len() < 4_096)
    );
}

#[test]
fn a_watching_tab_reads_only_the_latest_moves() {
    let playing = Tab::with_game(LARGE, 5_200);
    let watching = playing.device.tab();
    playing.play(1);
    playing.device.characters_read.set(0);
    watching.act(|it| _ = it.catch_up());
    assert!(playing.device.characters_read.get() < 4_096);
    assert_eq!(watching.session(), playing.session());
}

#[test]
fn a_head_that_races_new_game_in_a_long_game_is_not_called_damaged() {
    let playing = Tab::with_game(LARGE, 1_030);
    let (before, other) = (playing.device.keys.borrow().clone(), playing.device.tab());
    playing.play(1);
    let late_head = playing.device.get("2048:game:8x8").unwrap();
    playing.device.keys.replace(before);
    other.act(Player::new_game);
    playing.device.set("2048:game:8x8", &late_head).unwrap();

    for tab in [&other, &playing, &other] {
        let events = tab.act(|it| _ = it.catch_up());
        assert!(!events.iter().any(|it| matches!(it, Event::Unreadable(_))));
    }
    assert_eq!(
        (other.session(), other.lengths()),
        (playing.session(), vec![1_031])
    );
    assert_eq!(playing.device.keys_under("2048:damaged:"), [""; 0]);
}

#[test]
fn the_move_after_the_last_that_a_game_holds_is_refused_for_that_reason() {
    let mut longest = imported(1, 0);
    longest.details.keep_going = true;
    // Merging toward one corner lasts on this board, and is quick to choose.
    let ways = [
        Direction::Left,
        Direction::Down,
        Direction::Right,
        Direction::Up,
    ];
    while longest.game.cursor() < MAX_MOVES {
        let mut ways = ways
            .into_iter()
            .cycle()
            .skip(longest.game.cursor() % 4)
            .take(4);
        ways.find_map(|way| longest.game.play(way, MoveTime::UNKNOWN))
            .expect("the game goes on");
    }
    let way = legal_move(&longest.game, 0).unwrap();
    let tab = Device::default().tab();
    tab.act(|it| it.import(longest));
    assert_eq!(
        tab.act(|it| it.play(way, MoveTime::UNKNOWN)),
        [Event::Refused(Refusal::TooLong)]
    );
}

fn fill(device: &Device) {
    device
        .room
        .set(Some(device.keys.borrow().values().map(String::len).sum()));
}

#[test]
fn deleting_a_game_in_progress_makes_room_at_once() {
    let tab = cramped();
    tab.act(Player::back_to_own_game);
    fill(&tab.device);
    tab.play(9);
    assert!(!tab.player.read().is_saved());
    finish(tab.past.delete(&tab.list()[1])).unwrap();
    assert_eq!(tab.device.tab().lengths(), [9]);
}

#[test]
fn new_game_frees_a_store_that_is_full_to_the_last_character() {
    let tab = Tab::with_game(LARGE, 1_100);
    fill(&tab.device);
    tab.act(Player::new_game);
    tab.archive();
    tab.play(1);
    assert_eq!(tab.device.tab().lengths(), [1, 1_100]);
}

#[test]
fn unsaved_moves_of_a_game_that_was_left_outlive_another_tabs_write() {
    let stuck = Tab::with_game(LARGE, 5);
    let other = stuck.device.tab();
    fill(&stuck.device);
    stuck.play(50);
    stuck.act(|it| it.switch_to(SMALL));
    stuck.device.room.set(None);
    other.play_preferring(1);
    assert_eq!(stuck.lengths(), [6, 55]);
}
