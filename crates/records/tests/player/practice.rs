//! Missed positions, ratings and lessons, through days, tabs, deletions and backups.

use game::{Direction, Moment, Position, Size};
use records::formats::import::{Opened, OpenedBackup, Opening};
use records::player::Player;
use records::save::{Store, Work};
use records::stats::Summary;
use study::path::{Grade, Item, Standing};
use study::practice::{Lesson, Mistake, Progress, RatedGame};
use study::work::{KeepsPath, KeepsProgress};

use crate::device::{Device, SMALL, Tab, finish, imported};

const KEY: &str = "2048:practice:v1";
const STORED: &str = include_str!("../../../../tests/fixtures/practice-v1.txt");
const BACKUP: &str = include_str!("../../../../tests/fixtures/backup-v3.txt");
const HOUR: u64 = 3_600_000;

fn day(number: u64) -> Moment {
    Moment::new(number * 24 * HOUR, 0)
}

/// Each number gives another board.
fn mistake(number: usize) -> Mistake {
    let mut game = imported(1, number + 1).game;
    let played = game.undo().unwrap().direction;
    Mistake::new(game.position(), number, played)
}

fn opened(backup: &str) -> OpenedBackup {
    match Opening::begin(backup.into(), 0).and_then(Opening::finish) {
        Ok(Opened::Backup(backup)) => backup,
        other => panic!("not a backup: {other:?}"),
    }
}

impl Tab {
    fn progress(&self) -> Progress {
        self.player.read().progress()
    }

    fn change<T>(&self, change: impl FnOnce(&mut Progress) -> T) -> T {
        self.player.act(|player| player.change_progress(change))
    }

    fn summary(&self) -> Summary {
        Summary::of(&self.session())
    }

    /// Says whether the game on the board could be rated.
    fn rate(&self, value: u8) -> bool {
        let rating = RatedGame::of(&self.summary(), Some(value), []);
        rating
            .map(|it| self.change(|progress| progress.rate(it)))
            .is_some()
    }

    fn ratings(&self, size: Size) -> Vec<u8> {
        let games = self.list();
        let trend = self
            .progress()
            .trend(size, games.iter().map(|it| &it.summary));
        trend.ratings().collect()
    }
}

#[test]
fn a_missed_position_returns_on_later_days_until_it_is_solved() {
    let (mut progress, missed) = (Progress::default(), mistake(1));
    progress.miss(missed, day(1));
    progress.solve(&missed, day(1));
    assert_eq!(
        (progress.due(day(1)), progress.due(day(2))),
        (vec![], vec![missed])
    );
    progress.miss(missed, day(5));
    assert_eq!(
        (progress.due(day(5)), progress.due(day(6))),
        (vec![], vec![missed])
    );
    progress.solve(&missed, day(6));
    assert_eq!(progress.unsolved(), []);
    progress.miss(missed, day(6));
    assert_eq!(progress.due(day(7)), [missed]);
}

#[test]
fn a_day_ends_at_the_players_midnight() {
    let mut progress = Progress::default();
    let in_tokyo = |utc_hour| Moment::new(utc_hour * HOUR, 9 * 60);
    progress.miss(mistake(1), in_tokyo(14));
    assert_eq!(progress.due(in_tokyo(15)).len(), 1);
    progress.miss(mistake(1), in_tokyo(23));
    assert_eq!(progress.due(in_tokyo(25)).len(), 0);
}

#[test]
fn a_position_missed_under_a_clock_that_ran_ahead_is_due_and_stays_solved() {
    let mut progress = Progress::default();
    progress.miss(mistake(1), day(9_000));
    let backup = progress.clone();
    assert_eq!(progress.due(day(2)), [mistake(1)]);
    progress.solve(&mistake(1), day(2));
    progress.merge(backup);
    assert_eq!(progress.unsolved(), []);
}

#[test]
fn two_tabs_lose_nothing_of_each_other_and_leave_the_game_alone() {
    let mut first = Tab::with_game(Size::CLASSIC, 5);
    let (second, game) = (first.device.tab(), first.session());
    first.change(|it| it.miss(mistake(1), day(1)));
    second.change(|it| it.miss(mistake(2), day(2)));
    first.change(|it| it.finish(Lesson::Chain));
    first.reload();
    assert_eq!(first.progress().unsolved(), [mistake(1), mistake(2)]);
    assert!(second.progress().has_finished(Lesson::Chain));
    assert_eq!(first.session(), game);
}

#[test]
fn backups_restore_in_any_order_and_bring_no_solved_position_back() {
    let tab = Tab::with_game(Size::CLASSIC, 50);
    assert!(tab.rate(40));
    tab.change(|it| (1..=2).for_each(|number| it.miss(mistake(number), day(1))));
    let older = tab.back_up();
    tab.change(|it| it.solve(&mistake(1), day(2)));
    tab.change(|it| it.finish(Lesson::Corner));
    let newer = tab.back_up();
    for order in [[&older, &newer, &older], [&newer, &older, &newer]] {
        let other = Device::default().tab();
        order.iter().for_each(|backup| _ = other.restore(backup));
        assert_eq!(other.progress(), tab.progress());
        assert_eq!(other.progress().unsolved(), [mistake(2)]);
        assert_eq!(other.ratings(Size::CLASSIC), [40]);
    }
}

#[test]
fn forgotten_positions_come_back_by_undo_or_from_a_backup() {
    let tab = Device::default().tab();
    tab.change(|it| it.miss(mistake(1), day(1)));
    let practice = opened(&tab.back_up()).work(Work::Practice).to_owned();
    let forgotten = tab.change(Progress::forget_unsolved);
    assert_eq!(tab.progress().unsolved(), []);
    tab.change(|it| it.remember(forgotten));
    assert_eq!(tab.progress().unsolved(), [mistake(1)]);
    tab.change(Progress::forget_unsolved);
    let restore = || {
        tab.player
            .act(|it| it.restore_progress(&practice))
            .positions
    };
    assert_eq!([restore(), restore()], [1, 0]);
}

#[test]
fn only_own_and_daily_games_without_help_are_rated() {
    let tab = Tab::with_game(Size::CLASSIC, 49);
    assert!(!tab.rate(1), "it has hardly begun");
    tab.play(1);
    assert!(tab.rate(2));
    tab.autoplay();
    assert!(!tab.rate(3));
    tab.act(|it| it.import(imported(1, 60)));
    assert!(!tab.rate(4));
    tab.practise();
    tab.play(60);
    assert!(!tab.rate(5));
    finish(tab.past.play_daily());
    tab.play(50);
    assert!(tab.rate(6));
    tab.act(Player::new_game);
    tab.act(|it| _ = it.accept_hint(&it.snapshot().board));
    tab.play(5);
    assert!(!tab.rate(7));
    assert_eq!(tab.ratings(Size::CLASSIC), [2, 6]);
}

#[test]
fn a_game_counts_once_with_all_its_moves() {
    let tab = Tab::with_game(Size::CLASSIC, 50);
    tab.rate(10);
    tab.rate(20);
    assert_eq!(tab.ratings(Size::CLASSIC), [10]);
    assert!(!tab.progress().lacks_rating(&tab.summary()));
    tab.play(1);
    assert!(tab.progress().lacks_rating(&tab.summary()));
    tab.rate(30);
    assert_eq!(
        (tab.ratings(Size::CLASSIC), tab.ratings(SMALL)),
        (vec![30], vec![])
    );
}

#[test]
fn a_game_that_the_coach_could_not_rate_is_not_offered_to_it_again() {
    let tab = Tab::with_game(Size::CLASSIC, 50);
    let game = tab.summary();
    tab.change(|it| it.rate(RatedGame::of(&game, None, []).unwrap()));
    assert!(!tab.progress().lacks_rating(&game));
    assert!(tab.ratings(Size::CLASSIC).is_empty());
}

#[test]
fn a_rating_goes_and_comes_back_with_its_game() {
    let tab = Tab::with_game(Size::CLASSIC, 50);
    tab.rate(10);
    let deleted = finish(tab.past.delete(&tab.list()[0])).unwrap();
    assert!(tab.ratings(Size::CLASSIC).is_empty());
    assert!(!tab.back_up().contains("rated"));
    finish(tab.past.undelete(&deleted)).unwrap();
    assert_eq!(tab.ratings(Size::CLASSIC), [10]);
}

/// So many games of one size, each a millisecond after the last.
fn games(count: u64) -> Vec<Summary> {
    let summary = Tab::with_game(Size::CLASSIC, 50).summary();
    let numbered = |number| {
        let mut game = summary;
        (game.details.id, game.details.played_at) = (u64::MAX - number, number);
        game
    };
    (0..count).map(numbered).collect()
}

#[test]
fn the_trend_follows_the_last_ten_games() {
    let (mut progress, games) = (Progress::default(), games(12));
    for (index, game) in games.iter().enumerate() {
        let (value, faults) = match index {
            ..2 => (0, [("left-corner", 50), ("split-pair", 0)]),
            _ => (60, [("left-corner", 1), ("split-pair", 2)]),
        };
        progress.rate(RatedGame::of(game, Some(value), faults).unwrap());
    }
    let trend = progress.trend(Size::CLASSIC, games.iter().rev());
    let means: Vec<_> = trend.means().collect();
    assert_eq!(means, [0, 0, 20, 30, 36, 40, 43, 45, 47, 48, 54, 60]);
    let (fault, count) = trend.habit().unwrap();
    assert_eq!((fault.name(), count), ("split-pair", 20));
}

#[test]
fn a_restore_erases_no_position_and_no_rating_however_many_there_are() {
    let games = games(600);
    let practised = |numbers: std::ops::Range<usize>| {
        let mut progress = Progress::default();
        for number in numbers {
            progress.miss(mistake(number), day(number as u64));
            for game in &games[2 * number..][..2] {
                progress.rate(RatedGame::of(game, Some(50), []).unwrap());
            }
        }
        progress
    };
    let mut here = practised(0..150);
    here.merge(practised(150..300));
    let (stored, _) = Progress::read(&here.to_string());
    assert_eq!(stored.unsolved().len(), 300);
    assert_eq!(stored.trend(Size::CLASSIC, &games).games.len(), 600);
}

#[test]
fn lessons_are_offered_once_and_not_to_one_who_has_found_them() {
    let mut tab = Device::default().tab();
    assert!(tab.change(Progress::take_offer));
    tab.reload();
    assert!(!tab.change(Progress::take_offer));
    let mut learner = Progress::default();
    learner.finish(Lesson::Corner);
    assert!(!learner.take_offer());
}

#[test]
fn progress_of_version_1_opens_whole_from_storage_and_from_a_backup() {
    let (progress, damaged) = Progress::read(STORED);
    assert_eq!((progress.to_string().as_str(), damaged), (STORED, 0));
    let [missed] = progress.unsolved()[..] else {
        panic!("one position is unsolved");
    };
    let Position { board, score } = missed.position;
    assert_eq!((board.highest(), score, missed.moves), (8, 3120, 251));
    assert_eq!(missed.played, Direction::Right);

    let backup = opened(BACKUP);
    assert_eq!(
        (backup.work(Work::Practice), backup.is_incomplete),
        (STORED, false)
    );
    assert_eq!(backup.settings.as_deref(), Some("theme=dark lang=ja"));
    assert_eq!((backup.bests.len(), backup.games.len()), (1, 1));
}

#[test]
fn a_backup_keeps_its_practice_when_wrapped_and_takes_no_cut_line() {
    let wrapped = BACKUP
        .replace(" right ", "\nright ")
        .replace("best 4x4 20412\n", "");
    assert_eq!(opened(&wrapped).work(Work::Practice), STORED);
    for length in BACKUP.find("practice").unwrap()..BACKUP.find("2048-game").unwrap() {
        let cut = opened(&BACKUP[..length]);
        let (progress, _) = Progress::read(cut.work(Work::Practice));
        assert!(
            cut.is_incomplete && STORED.starts_with(&progress.to_string()),
            "{length}"
        );
    }
}

#[test]
fn a_damaged_line_costs_only_itself_and_is_set_aside() {
    for (sound, damaged) in [
        ("lesson chain", "lesson \u{fffd}"),
        ("0001001213458760", "000100121345876"),
        ("0001001213458760", "0000000000000000"),
        ("3120 251", "3120 99999999999"),
        ("902 61", "902 101"),
        ("corner=2", "corner=x"),
        (" 1798175600000", ""),
    ] {
        let (tab, text) = (Device::default().tab(), STORED.replace(sound, damaged));
        tab.device.set(KEY, &text).unwrap();
        tab.change(|it| it.finish(Lesson::Rescue));
        let aside = tab.device.keys_under("2048:damaged:");
        assert_eq!(tab.device.get(&aside[0]), Some(text), "{damaged}");
        assert_eq!(
            tab.device.get(KEY).unwrap().lines().count(),
            STORED.lines().count()
        );
        assert_eq!(tab.player.act(Player::mend_progress), 0);
    }
}

#[test]
fn progress_waits_for_room_and_the_game_is_saved_meanwhile() {
    let mut tab = Tab::with_game(Size::CLASSIC, 5);
    let used: usize = tab.device.keys.borrow().values().map(String::len).sum();
    tab.device.room.set(Some(used + 40));
    tab.change(|it| it.miss(mistake(1), day(1)));
    tab.play(1);
    assert!(!tab.player.read().is_saved());
    assert_eq!(tab.progress().unsolved(), [mistake(1)]);
    assert_eq!(tab.device.copy().tab().session().game.cursor(), 6);
    tab.device.room.set(None);
    tab.play(1);
    tab.reload();
    assert_eq!(tab.progress().unsolved(), [mistake(1)]);
}

#[test]
fn two_ratings_of_the_same_moves_merge_alike_in_either_order() {
    let game = Tab::with_game(Size::CLASSIC, 50).summary();
    let rated = |rating| {
        let mut progress = Progress::default();
        progress.rate(RatedGame::of(&game, rating, []).unwrap());
        progress
    };
    for (first, second) in [(None, Some(70)), (Some(70), None)] {
        let mut merged = rated(first);
        merged.merge(rated(second));
        assert_eq!(merged, rated(Some(70)));
    }
}

#[test]
fn a_backup_carries_the_path_and_adds_it_once() {
    let (old, new) = (Device::default().tab(), Device::default().tab());
    old.act(|it| it.note_result(Item::Puzzle(7), Grade::Alone));
    new.act(|it| it.note_result(Item::Puzzle(9), Grade::Failed));
    let backup = opened(&old.back_up());
    for _ in 0..2 {
        new.act(|it| _ = study::work::restore(it, &backup));
    }
    let path = new.player.read().path();
    assert_eq!([7, 9].map(|it| path.tally(Item::Puzzle(it)).tries), [1, 1]);
}

#[test]
fn an_imported_game_counts_while_it_is_claimed() {
    let tab = Device::default().tab();
    let mut elsewhere = Tab::with_game(Size::CLASSIC, 60).session();
    elsewhere.details.origin = game::Origin::Imported;
    tab.act(|it| it.import(elsewhere));
    let game = tab.summary();
    let largest = || Standing::new(Default::default(), tab.progress(), [&game].into_iter()).largest;
    assert_eq!(largest(), 0);
    tab.change(|it| it.rate(RatedGame::claimed(&game, Some(40), []).unwrap()));
    assert_eq!(
        (tab.ratings(game.size), largest()),
        (vec![40], game.highest)
    );
    assert_eq!(tab.player.read().best_at(game.size), 0);
    tab.change(|it| it.drop_rating(game.details.id));
    assert_eq!((tab.ratings(game.size), largest()), (vec![], 0));
}

#[test]
fn the_coach_takes_moves_back_even_with_undo_off() {
    let tab = Tab::with_game(Size::CLASSIC, 10);
    tab.act(|it| it.set_settings(records::save::Settings::read("undo=off")));
    tab.act(|it| it.rewind_to(8));
    let session = tab.session();
    assert_eq!((session.game.cursor(), session.details.assisted), (8, true));
}
