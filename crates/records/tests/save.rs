//! Saving under every fault: a full store, damage, a later version, other tabs and crashes.
use std::cell::Cell;
use std::rc::Rc;

use game::{Direction, Game, MoveTime, Origin, Session, Size, Status};
use records::formats::game_text::{self, GameTextError};
use records::save::{Keeper, MemoryStore, NoRoom, Setting, Settings, Store, Trouble};

const CLASSIC_KEY: &str = "2048:game:4x4";
const LARGE: Size = Size::new(8, 8).unwrap();

/// A store that takes only so many more writes.
#[derive(Clone, Default)]
struct Disk {
    contents: MemoryStore,
    writes_left: Rc<Cell<Option<usize>>>,
    longest_write: Rc<Cell<usize>>,
}

impl Store for Disk {
    fn get(&self, key: &str) -> Option<String> {
        self.contents.get(key)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), NoRoom> {
        if let Some(left) = self.writes_left.get() {
            self.writes_left
                .set(Some(left.checked_sub(1).ok_or(NoRoom)?));
        }
        self.longest_write.update(|longest| longest.max(text.len()));
        self.contents.set(key, text)
    }

    fn remove(&self, key: &str) {
        self.contents.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.contents.keys()
    }
}

impl Disk {
    fn tab(&self) -> Keeper {
        Keeper::open(Box::new(self.clone()), &fresh)
    }

    fn fill(&self) {
        self.writes_left.set(Some(0));
    }

    fn make_room(&self) {
        self.writes_left.set(None);
    }

    fn under(&self, prefix: &str) -> Vec<String> {
        let keys = self
            .keys()
            .into_iter()
            .filter(|key| key.starts_with(prefix));
        keys.filter_map(|key| self.get(&key)).collect()
    }
}

fn fresh(size: Size) -> Session {
    thread_local!(static NEXT_ID: Cell<u64> = const { Cell::new(1) });
    let id = NEXT_ID.replace(NEXT_ID.get() + 1);
    Session::new(Game::new(size, 7), Origin::Fresh, id, 0)
}

fn step(session: &mut Session, preferred: usize) -> Option<()> {
    let mut ways = Direction::ALL
        .into_iter()
        .cycle()
        .skip(preferred % 4)
        .take(4);
    ways.find_map(|way| session.game.play(way, MoveTime::from_millis(250)))
        .map(drop)
}

fn play(keeper: &mut Keeper, moves: usize) {
    for _ in 0..moves {
        keeper.sync();
        let cursor = keeper.session().game.cursor();
        keeper.change(1, |session| step(session, cursor)).unwrap();
    }
}

fn long_game(moves: usize) -> Session {
    let mut session = fresh(LARGE);
    (0..moves).for_each(|number| step(&mut session, number).unwrap());
    session
}

#[test]
fn the_game_its_redo_moves_and_the_best_score_survive_a_reload() {
    let disk = Disk::default();
    let mut tab = disk.tab();
    play(&mut tab, 30);
    let best = tab.session().game.score();
    (0..20).for_each(|_| drop(tab.change(2, Session::undo)));

    let mut reloaded = disk.tab();
    assert_eq!(reloaded.session(), tab.session());
    assert!(reloaded.session().details.assisted && reloaded.session().game.score() < best);
    assert_eq!((reloaded.best(), reloaded.take_troubles()), (best, vec![]));
}

#[test]
fn only_the_players_own_games_set_a_best_score() {
    for (origin, autoplayed, counts) in [
        (Origin::Daily(9), false, true),
        (Origin::Practice, false, false),
        (Origin::Imported, false, false),
        (Origin::Fresh, true, false),
    ] {
        let mut tab = Disk::default().tab();
        let mut session = fresh(Size::CLASSIC);
        (session.details.origin, session.details.autoplayed) = (origin, autoplayed);
        tab.replace(session);
        play(&mut tab, 20);
        assert_eq!(tab.best() > 0, counts, "{origin:?}");
    }
}

#[test]
fn each_size_keeps_its_own_game_even_while_the_store_is_full() {
    let disk = Disk::default();
    let mut tab = disk.tab();
    disk.fill();
    play(&mut tab, 12);
    let (classic, best) = (tab.session().clone(), tab.best());
    tab.switch_to(LARGE, &fresh);
    assert_eq!(tab.best(), 0);
    play(&mut tab, 3);
    tab.switch_to(Size::CLASSIC, &fresh);
    assert_eq!((tab.session(), tab.best()), (&classic, best));
}

#[test]
fn a_full_store_is_reported_once_and_saving_resumes() {
    let disk = Disk::default();
    let mut tab = disk.tab();
    play(&mut tab, 5);
    disk.fill();
    play(&mut tab, 5);
    assert_eq!(tab.take_troubles(), [Trouble::Full]);
    assert_eq!(disk.tab().session().game.cursor(), 5);
    disk.make_room();
    play(&mut tab, 1);
    assert_eq!(tab.take_troubles(), [Trouble::Recovered]);
    assert_eq!(disk.tab().session(), tab.session());
}

#[test]
fn a_displaced_game_is_safe_wherever_writing_stops() {
    for writes in 0..8 {
        let disk = Disk::default();
        let mut tab = disk.tab();
        let old = long_game(1_100);
        tab.replace(old.clone());
        disk.writes_left.set(Some(writes));
        assert!(tab.replace(long_game(2_100)));

        let mut reloaded = disk.tab();
        assert!(
            reloaded
                .take_troubles()
                .iter()
                .all(|it| *it == Trouble::Full)
        );
        let is_shelved = disk.under("2048:shelf:") == [game_text::write(&old)];
        assert!(
            *reloaded.session() == old || is_shelved,
            "after {writes} writes"
        );
    }
}

#[test]
fn a_new_game_can_be_taken_back_even_after_another() {
    let mut tab = Disk::default().tab();
    assert!(!tab.replace(fresh(Size::CLASSIC)) && !tab.can_take_back());
    play(&mut tab, 9);
    let played = tab.session().clone();
    assert!(tab.replace(fresh(Size::CLASSIC)));
    tab.replace(fresh(Size::CLASSIC));
    assert!(tab.take_back());
    assert_eq!(tab.session(), &played);
}

#[test]
fn taking_back_returns_to_the_game_that_was_on_screen_as_it_last_stood() {
    let mut tab = Disk::default().tab();
    play(&mut tab, 5);
    let early = tab.session().clone();
    tab.replace(fresh(Size::CLASSIC));
    tab.replace(early);
    assert!(!tab.can_take_back());
    play(&mut tab, 9);
    let later = tab.session().clone();
    assert!(tab.replace(fresh(LARGE)) && tab.take_back());
    assert_eq!(tab.session(), &later);
}

#[test]
fn an_undo_after_the_end_leaves_the_finished_game_and_its_records() {
    let mut tab = Disk::default().tab();
    while tab.session().status() != Status::Over {
        play(&mut tab, 1);
    }
    let finished = tab.session().clone();
    for _ in 0..3 {
        tab.change(8, Session::undo);
        tab.change(9, Session::redo);
    }
    let shelved: Vec<_> = tab
        .shelf()
        .iter()
        .map(|(_, text)| game_text::read(text).unwrap())
        .collect();
    assert_eq!(shelved, [finished, tab.session().clone()]);
}

#[test]
fn a_newer_copy_from_a_backup_takes_the_slot_and_no_move_is_lost() {
    for (moves_made_here, kept_apart) in [(0, 0), (1, 1)] {
        let (mut here, mut away) = (Disk::default().tab(), Disk::default().tab());
        play(&mut here, 5);
        let old = here.session().clone();
        away.replace(old.clone());
        play(&mut away, 9);
        (0..moves_made_here).for_each(|_| here.change(1, |it| step(it, 2)).unwrap());

        here.catch_up(away.session().clone(), 77);
        here.catch_up(old, 78);
        assert_eq!(
            (here.session(), here.shelf().len()),
            (away.session(), kept_apart)
        );
    }
}

#[test]
fn best_scores_from_a_backup_only_raise() {
    let mut tab = Disk::default().tab();
    tab.merge_bests(&[(Size::CLASSIC, 40), (LARGE, 30)]);
    tab.merge_bests(&[(Size::CLASSIC, 90), (LARGE, 20)]);
    assert_eq!(
        (tab.best(), tab.best_at(LARGE), tab.bests().len()),
        (90, 30, 2)
    );
}

#[test]
fn a_finished_game_waits_on_the_shelf_until_it_is_archived() {
    let disk = Disk::default();
    let mut tab = disk.tab();
    while tab.session().status() != Status::Over {
        play(&mut tab, 1);
    }
    let [(key, text)] = &tab.shelf()[..] else {
        panic!("one game")
    };
    assert_eq!(&game_text::read(text).unwrap(), tab.session());
    tab.unshelve(key, "an earlier copy");
    assert!(tab.has_shelved());
    tab.unshelve(key, text);
    assert!(!tab.has_shelved());
}

#[test]
fn a_long_game_is_saved_in_short_writes_and_branches_cleanly() {
    let disk = Disk::default();
    let mut tab = disk.tab();
    tab.replace(long_game(4_090));
    play(&mut tab, 10);
    assert!(disk.longest_write.get() < 5_000);
    assert_eq!(disk.under("2048:game:8x8:").len(), 4);

    tab.change(3, |session| {
        session.game.seek(2_046);
        Some(())
    });
    assert_eq!(disk.tab().session(), tab.session());
    tab.change(4, |session| step(session, 2_047)).unwrap();
    play(&mut tab, 3);
    assert_eq!(tab.session().game.record().moves.len(), 2_050);
    assert_eq!(disk.under("2048:game:8x8:").len(), 2);
    assert_eq!(disk.tab().session(), tab.session());
}

#[test]
fn every_truncated_save_is_set_aside_and_the_best_score_survives() {
    let original = Disk::default();
    let mut tab = original.tab();
    play(&mut tab, 12);
    let whole = original.get(CLASSIC_KEY).unwrap();
    for length in 0..whole.trim_end().len() {
        let disk = Disk::default();
        disk.set("2048:best:v1:4x4", "900").unwrap();
        disk.set(CLASSIC_KEY, &whole[..length]).unwrap();
        let mut tab = disk.tab();
        assert!(
            matches!(tab.take_troubles()[..], [Trouble::Unreadable(_)]),
            "{length}"
        );
        assert_eq!((tab.session().game.cursor(), tab.best()), (0, 900));
        assert_eq!(disk.under("2048:damaged:"), [&whole[..length]]);
    }
}

#[test]
fn a_damaged_save_stays_put_while_there_is_no_room_to_set_it_aside() {
    let disk = Disk::default();
    disk.set(CLASSIC_KEY, "rubbish").unwrap();
    disk.fill();
    let mut tab = disk.tab();
    play(&mut tab, 3);
    assert_eq!(disk.get(CLASSIC_KEY).unwrap(), "rubbish");
    disk.make_room();
    play(&mut tab, 1);
    assert_eq!(disk.under("2048:damaged:"), ["rubbish"]);
    assert_eq!(disk.tab().session().game.cursor(), 4);
}

#[test]
fn a_save_with_a_damaged_part_is_set_aside_with_all_its_parts() {
    let disk = Disk::default();
    disk.tab().replace(long_game(2_100));
    let part = disk
        .keys()
        .into_iter()
        .find(|key| key.starts_with("2048:game:8x8:"));
    disk.set(&part.unwrap(), "AAAA").unwrap();
    let troubles = disk.tab().take_troubles();
    assert!(matches!(
        troubles[..],
        [Trouble::Unreadable(GameTextError::MissingPart(_))]
    ));
    assert_eq!(disk.under("2048:damaged:").len(), 3);
}

#[test]
fn a_newer_save_is_left_alone_and_play_is_saved_beside_it() {
    let disk = Disk::default();
    disk.set(CLASSIC_KEY, "2048-game 99\nunknown").unwrap();
    disk.set("2048:game:4x4:its-part", "moves").unwrap();
    let mut tab = disk.tab();
    play(&mut tab, 4);
    tab.replace(fresh(Size::CLASSIC));
    play(&mut tab, 2);
    assert_eq!(
        tab.take_troubles(),
        [Trouble::Unreadable(GameTextError::Newer(99))]
    );
    assert_eq!(disk.get(CLASSIC_KEY).unwrap(), "2048-game 99\nunknown");
    assert_eq!(disk.under("2048:game:4x4:"), ["moves"]);
    assert_eq!(disk.tab().session(), tab.session());
}

#[test]
fn two_tabs_play_one_game() {
    let disk = Disk::default();
    let (mut first, mut second) = (disk.tab(), disk.tab());
    play(&mut first, 20);
    play(&mut second, 1);
    assert_eq!(second.session().game.cursor(), 21);
    second.switch_to(LARGE, &fresh);
    assert!(first.sync());
    assert_eq!(first.session(), second.session());
    assert!(!first.sync() && !second.sync());
}

#[test]
fn a_write_that_raced_never_replaces_a_game_that_went_further() {
    let disk = Disk::default();
    let (mut ahead, mut stale) = (disk.tab(), disk.tab());
    play(&mut ahead, 20);
    let best = ahead.best();
    stale.change(1, |session| step(session, 0));
    disk.set("2048:best:v1:4x4", "4").unwrap();
    ahead.sync();
    stale.sync();
    assert_eq!((stale.session().game.cursor(), stale.best()), (20, best));
}

#[test]
fn unsaved_moves_give_way_to_a_tab_that_went_further() {
    let disk = Disk::default();
    let (mut stuck, mut other) = (disk.tab(), disk.tab());
    disk.fill();
    play(&mut stuck, 2);
    disk.make_room();
    play(&mut other, 9);
    stuck.sync();
    assert_eq!(stuck.session(), other.session());
    assert_eq!(disk.tab().session(), other.session());
}

#[test]
fn settings_round_trip_and_ignore_what_they_do_not_know() {
    let settings = Settings::read("theme=dark speed=warp later=yes sound=on");
    assert_eq!(Settings::read(&settings.write()), settings);
    assert_eq!(settings.get(Setting::Theme), "dark");
    assert_eq!(settings.get(Setting::Speed), "normal");
    assert!(settings.is_on(Setting::Sound));
}

/// The fixture is every key of a browser's storage, each as a line `@ KEY` and then its text.
#[test]
fn storage_of_version_1_opens_whole() {
    let disk = Disk::default();
    for entry in include_str!("../../../tests/fixtures/storage-v1.txt")
        .split("\n@ ")
        .skip(1)
    {
        let (key, text) = entry.split_once('\n').unwrap();
        disk.set(key, text).unwrap();
    }
    let mut tab = disk.tab();
    let game = &tab.session().game;
    assert_eq!(
        (game.size(), game.cursor(), game.record().moves.len()),
        (LARGE, 1_029, 1_030)
    );
    assert_eq!((game.score(), tab.best()), (16_692, 16_700));
    assert_eq!(tab.settings().get(Setting::Theme), "dark");
    assert_eq!(game_text::read(&tab.shelf()[0].1).unwrap().game.cursor(), 7);
    tab.switch_to(Size::CLASSIC, &fresh);
    assert_eq!(
        (tab.session().game.cursor(), tab.take_troubles()),
        (12, vec![])
    );
}
