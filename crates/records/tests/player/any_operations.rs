//! Random operations from two tabs, against a ledger that hears only of moves.

use std::collections::BTreeMap;

use game::{Direction, MoveTime, Record, Size};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use records::player::past::Deleted;
use records::player::{Event, Kind, Player};
use records::stats::races;

use crate::device::{Device, SMALL, Tab, finish, imported, wait_a_day};

const SIZES: [Size; 3] = [SMALL, Size::new(2, 3).unwrap(), Size::CLASSIC];
/// 8, which takes a few moves.
const RACE_TILE: u8 = 3;

#[derive(Clone, Copy, Debug)]
enum Operation {
    Play(usize),
    Simple(&'static str, fn(&mut Player)),
    Hint,
    SwitchTo(usize),
    Seed(usize),
    Practise,
    Import(u64),
    Autoplay,
    Daily,
    EarlierDaily,
    Race(Option<u64>),
    Challenge,
    NextDay,
    Resume(usize),
    Delete(usize),
    Undelete,
    BackUp,
    Restore,
    Archive,
    Reload,
}

fn any_operation() -> impl Strategy<Value = Operation> {
    use Operation::*;
    let simple = vec![
        Simple("undo", Player::undo),
        Simple("undo", Player::undo),
        Simple("redo", Player::redo),
        Simple("keep going", Player::keep_going),
        Simple("new game", Player::new_game),
        Simple("take back", Player::take_back),
        Simple("back to my game", Player::back_to_own_game),
        Simple("look away", Player::look_away),
        Simple("catch up", |player| _ = player.catch_up()),
    ];
    let plain = vec![
        Hint,
        Practise,
        Autoplay,
        Daily,
        EarlierDaily,
        Challenge,
        NextDay,
        Undelete,
        BackUp,
        Restore,
        Archive,
        Reload,
        Reload,
    ];
    prop_oneof![
        30 => (0..4_usize).prop_map(Play),
        14 => prop::sample::select(simple),
        9 => prop::sample::select(plain),
        3 => (0..SIZES.len()).prop_map(SwitchTo),
        1 => (0..SIZES.len()).prop_map(Seed),
        3 => prop::option::weighted(0.2, Just(5)).prop_map(Race),
        1 => (1..4_u64).prop_map(Import),
        1 => (0..9_usize).prop_map(Resume),
        1 => (0..9_usize).prop_map(Delete),
    ]
}

/// What is known of one game from watching it being played.
#[derive(Clone, Debug)]
struct Entry {
    record: Record,
    cursor: usize,
    is_own: bool,
    best: u64,
    has_won: bool,
    was_over: bool,
    /// The score, for as long as it had no help.
    unaided: Option<u64>,
    /// The time of a race that one tab played from start to finish, with nothing between its moves.
    clean_time: Option<u32>,
    /// The time of a race when it first made its tile, unless it had help or a chosen seed.
    unaided_time: Option<u32>,
}

#[derive(Default)]
struct Ledger {
    games: BTreeMap<u64, Entry>,
    deleted: Vec<(u64, Entry, Deleted)>,
    backup: Option<(String, BTreeMap<u64, Entry>)>,
    /// The moves that have been made in a row, in one tab.
    moves_in_a_row: usize,
}

impl Ledger {
    fn note(&mut self, tab: &Tab) {
        let session = tab.session();
        let (game, before) = (&session.game, self.games.get(&session.details.id));
        let is_over = !game.board().can_move();
        let is_finish = tab.player.read().kind() == Kind::Race
            && session.has_goal()
            && !session.details.assisted
            && !before.is_some_and(|it| it.has_won)
            && game.record().seed != 5;
        let time = is_finish.then(|| 9 * (game.cursor() as u32 - 1));
        let clean_time = time.filter(|_| self.moves_in_a_row >= game.cursor());
        let entry = Entry {
            clean_time: before.and_then(|it| it.clean_time).or(clean_time),
            unaided_time: before.and_then(|it| it.unaided_time).or(time),
            record: game.record().clone(),
            cursor: game.cursor(),
            is_own: !Kind::of(&session.details).is_side_game(),
            best: before.map_or(0, |it| it.best).max(game.score()),
            has_won: before.is_some_and(|it| it.has_won) || session.has_goal(),
            was_over: is_over || before.is_some_and(|it| it.was_over),
            unaided: match session.details.assisted {
                true => before.and_then(|it| it.unaided),
                false => Some(game.score()),
            },
        };
        self.games.insert(session.details.id, entry);
    }

    fn run(&mut self, tab: &mut Tab, operation: Operation) {
        let pick = |index: usize| {
            let games = tab.list();
            games.get(index % games.len().max(1)).copied()
        };
        let has_moved = |events: Vec<Event>| {
            events
                .iter()
                .any(|it| matches!(it, Event::Moved(..) | Event::Undid(..)))
        };
        let board = *tab.session().game.board();
        if !matches!(operation, Operation::Play(_)) {
            self.moves_in_a_row = 0;
        }
        match operation {
            Operation::Play(way) => {
                if has_moved(tab.act(|it| it.play(Direction::ALL[way], MoveTime::from_millis(9)))) {
                    self.moves_in_a_row += 1;
                    self.note(tab);
                }
            }
            Operation::Simple(_name, operation) => {
                if has_moved(tab.act(operation)) {
                    self.note(tab);
                }
            }
            Operation::Hint => drop(tab.act(|it| _ = it.accept_hint(&board))),
            Operation::SwitchTo(size) => drop(tab.act(|it| it.switch_to(SIZES[size]))),
            Operation::Seed(size) => drop(tab.act(|it| it.start_seed(SIZES[size], 5))),
            Operation::Practise => tab.practise(),
            Operation::Import(seed) => {
                tab.act(|it| it.import(imported(seed, 4)));
                self.note(tab);
            }
            Operation::Autoplay => {
                tab.autoplay();
                if tab.player.read().kind() == Kind::Autoplay
                    && !tab.session().game.record().moves.is_empty()
                {
                    self.note(tab);
                }
            }
            Operation::Daily => _ = finish(tab.past.play_daily()),
            Operation::EarlierDaily => _ = finish(tab.past.play_day(20_000)),
            Operation::Race(seed) => drop(tab.act(|it| it.start_race(SMALL, RACE_TILE, seed))),
            Operation::Challenge => drop(tab.act(|it| it.start_challenge(SMALL, 5, 8, false))),
            Operation::NextDay => wait_a_day(),
            Operation::Resume(index) => {
                if let Some(listed) = pick(index) {
                    finish(tab.past.resume(&listed)).unwrap();
                }
            }
            Operation::Delete(index) => {
                if let Some(listed) = pick(index) {
                    let (id, deleted) =
                        (listed.summary.details.id, finish(tab.past.delete(&listed)));
                    self.deleted
                        .push((id, self.games.remove(&id).unwrap(), deleted.unwrap()));
                }
            }
            Operation::Undelete => {
                if let Some((id, entry, deleted)) = self.deleted.pop() {
                    finish(tab.past.undelete(&deleted)).unwrap();
                    self.games.insert(id, entry);
                }
            }
            Operation::BackUp => self.backup = Some((tab.back_up(), self.games.clone())),
            Operation::Restore => {
                if let Some((text, games)) = self.backup.clone() {
                    assert_eq!(tab.restore(&text).fault, None);
                    self.deleted.retain(|(id, ..)| !games.contains_key(id));
                    games
                        .into_iter()
                        .for_each(|(id, entry)| _ = self.games.entry(id).or_insert(entry));
                }
            }
            Operation::Archive => tab.archive(),
            Operation::Reload => tab.reload(),
        }
    }

    /// Looks at a copy of the device, so that looking changes nothing.
    fn check(&self, device: &Device) -> Result<(), TestCaseError> {
        let visit = device.copy().tab();
        let mut found = Vec::new();
        for listed in visit.list() {
            let game = finish(visit.past.load(&listed)).unwrap().game;
            found.push((
                listed.summary.details.id,
                game.cursor(),
                game.record().clone(),
            ));
        }
        found.sort_by_key(|&(id, ..)| id);
        let expected = self.games.iter();
        let expected: Vec<_> = expected
            .map(|(&id, it)| (id, it.cursor, it.record.clone()))
            .collect();
        prop_assert_eq!(found, expected);

        // Every clean race counts, and none that had help or a chosen seed.
        let records = races::records(SMALL, finish(visit.past.list()).summaries());
        let record = records.get(&RACE_TILE);
        let fastest_clean = self.games.values().filter_map(|it| it.clean_time).min();
        prop_assert!(fastest_clean.is_none_or(|time| record.is_some_and(|it| it.millis <= time)));
        prop_assert!(record.is_none_or(|it| self.games[&it.id].unaided_time == Some(it.millis)));

        for size in SIZES {
            let games = self
                .games
                .values()
                .filter(|it| it.is_own && it.record.start.board.size() == size);
            let games: Vec<_> = games.collect();
            let is_lost = |it: &&&Entry| it.was_over && !it.has_won;
            let recount = (
                games.len(),
                games.iter().filter(|it| it.has_won).count(),
                games.iter().filter(is_lost).count(),
                games.iter().map(|it| it.best).max(),
                games.iter().filter_map(|it| it.unaided).max(),
            );
            let it = visit.statistics(size);
            prop_assert_eq!(
                (
                    it.games,
                    it.wins,
                    it.losses,
                    it.best_score(),
                    it.unassisted.score
                ),
                recount
            );
            prop_assert!(it.best_score().unwrap_or(0) <= visit.player.read().best_at(size));
        }
        Ok(())
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 120,
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_game_is_lost_or_changed_and_every_statistic_equals_a_recount(
        steps in prop::collection::vec((prop::bool::weighted(0.3), any_operation()), 1..120),
    ) {
        let device = Device::default();
        let (mut tabs, mut ledger) = ([device.tab(), device.tab()], Ledger::default());
        let mut was_second = false;
        for (is_second, operation) in steps {
            if std::mem::replace(&mut was_second, is_second) != is_second {
                ledger.moves_in_a_row = 0;
            }
            // A tab that slept through its game's deletion keeps the game, rather than risk losing it.
            if let Operation::Delete(_) = operation {
                tabs.iter().for_each(|tab| drop(tab.act(|it| _ = it.catch_up())));
            }
            ledger.run(&mut tabs[usize::from(is_second)], operation);
            ledger.check(&device)?;
        }
    }
}
