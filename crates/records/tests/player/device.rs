//! A browser's storage in memory, and tabs on it.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::pin::pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use game::fingerprint::fingerprint;
use game::{Direction, Game, MoveTime, Origin, Position, Session, Size, Status};
use records::formats::import::{Opened, Opening};
use records::player::past::{Archive, ArchiveError, Edit, Listed, PastGames, Restored};
use records::player::{Event, Player, SharedPlayer};
use records::save::{NoRoom, Store};
use records::stats::Statistics;

pub const SMALL: Size = Size::new(2, 2).unwrap();
pub const LARGE: Size = Size::new(8, 8).unwrap();

thread_local! {
    static NOW: Cell<u64> = const { Cell::new(1_800_000_000_000) };
    /// Minutes ahead of UTC.
    pub static ZONE: Cell<i16> = const { Cell::new(0) };
}

fn now() -> u64 {
    NOW.replace(NOW.get() + 1)
}

fn random() -> u64 {
    fingerprint(now().to_le_bytes())
}

pub fn wait_hours(hours: u64) {
    NOW.set(NOW.get() + hours * 3_600_000);
}

pub fn wait_a_day() {
    wait_hours(24);
}

/// The archive in memory never waits.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    match pin!(work).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(outcome) => outcome,
        Poll::Pending => panic!("it waited"),
    }
}

#[derive(Clone, Default)]
pub struct Device {
    pub keys: Rc<RefCell<BTreeMap<String, String>>>,
    /// Summaries and game texts.
    pub games: Rc<RefCell<BTreeMap<u64, (String, String)>>>,
    /// The characters that the keys may hold in all.
    pub room: Rc<Cell<Option<usize>>>,
    /// The writes that the keys take before they refuse any.
    pub writes_left: Rc<Cell<Option<usize>>>,
    pub longest_write: Rc<Cell<usize>>,
    pub lacks_archive: Rc<Cell<bool>>,
    pub characters_read: Rc<Cell<usize>>,
    /// How often the archive was asked for all its ids.
    pub id_reads: Rc<Cell<usize>>,
    /// The transactions that the archive takes before it fails.
    pub updates_left: Rc<Cell<Option<usize>>>,
}

impl Store for Device {
    fn get(&self, key: &str) -> Option<String> {
        let text = self.keys.borrow().get(key).cloned()?;
        self.characters_read.update(|read| read + text.len());
        Some(text)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), NoRoom> {
        if let Some(left) = self.writes_left.get() {
            self.writes_left
                .set(Some(left.checked_sub(1).ok_or(NoRoom)?));
        }
        self.longest_write.update(|longest| longest.max(text.len()));
        let mut keys = self.keys.borrow_mut();
        let others = keys.iter().filter(|(other, _)| *other != key);
        if let Some(room) = self.room.get()
            && others.map(|(_, it)| it.len()).sum::<usize>() + text.len() > room
        {
            return Err(NoRoom);
        }
        keys.insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.keys.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.keys.borrow().keys().cloned().collect()
    }
}

impl Archive for Device {
    async fn ids(&self) -> Result<Vec<u64>, ArchiveError> {
        self.check_archive()?;
        self.id_reads.update(|reads| reads + 1);
        Ok(self.games.borrow().keys().copied().collect())
    }

    async fn summaries(&self) -> Result<Vec<String>, ArchiveError> {
        self.check_archive()?;
        Ok(self
            .games
            .borrow()
            .values()
            .map(|it| it.0.clone())
            .collect())
    }

    async fn texts(&self, ids: &[u64]) -> Result<Vec<Option<String>>, ArchiveError> {
        self.check_archive()?;
        let games = self.games.borrow();
        Ok(ids
            .iter()
            .map(|id| games.get(id).map(|it| it.1.clone()))
            .collect())
    }

    async fn update(
        &self,
        ids: &[u64],
        decide: &mut dyn FnMut(Vec<Option<String>>) -> Vec<Edit>,
    ) -> Result<(), ArchiveError> {
        if let Some(left) = self.updates_left.get() {
            let left = left.checked_sub(1).ok_or(ArchiveError::Unavailable)?;
            self.updates_left.set(Some(left));
        }
        for edit in decide(self.texts(ids).await?) {
            match edit.texts {
                Some(texts) => self.games.borrow_mut().insert(edit.id, texts),
                None => self.games.borrow_mut().remove(&edit.id),
            };
        }
        Ok(())
    }
}

impl Device {
    fn check_archive(&self) -> Result<(), ArchiveError> {
        match self.lacks_archive.get() {
            true => Err(ArchiveError::Unavailable),
            false => Ok(()),
        }
    }

    pub fn tab(&self) -> Tab {
        let player = SharedPlayer::new(
            Player::open(Box::new(self.clone()), now, || ZONE.get(), random),
            |_| {},
        );
        Tab {
            past: PastGames::new(player.clone(), self.clone()),
            player,
            device: self.clone(),
        }
    }

    /// Another device with the same contents.
    pub fn copy(&self) -> Self {
        Self {
            keys: Rc::new((*self.keys).clone()),
            games: Rc::new((*self.games).clone()),
            ..Self::default()
        }
    }

    pub fn keys_under(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.keys();
        keys.retain(|key| key.starts_with(prefix));
        keys
    }
}

pub struct Tab {
    pub player: SharedPlayer,
    pub past: PastGames<Device>,
    pub device: Device,
}

impl Tab {
    /// The only tab of a new device, with an own game that has had so many moves.
    pub fn with_game(size: Size, moves: usize) -> Self {
        let tab = Device::default().tab();
        tab.act(|it| it.start_seed(size, 7));
        tab.play(moves);
        tab
    }

    /// Runs an operation as the page would, and gives what came of it.
    pub fn act(&self, operation: impl FnOnce(&mut Player)) -> Vec<Event> {
        self.player.take_events();
        self.player.act(operation);
        let events = self.player.take_events();
        if events.contains(&Event::TakeBackIsArchived) {
            _ = finish(self.past.take_back());
        }
        events
    }

    pub fn reload(&mut self) {
        self.act(Player::leave);
        *self = self.device.tab();
    }

    pub fn archive(&self) {
        _ = finish(self.past.archive_shelved());
    }

    pub fn session(&self) -> Session {
        self.player.read().session().clone()
    }

    pub fn play(&self, moves: usize) {
        (0..moves).for_each(|_| self.play_preferring(0));
    }

    /// Makes one move. Another `offset` makes another, where there is a choice.
    pub fn play_preferring(&self, offset: usize) {
        self.act(|it| _ = it.catch_up());
        let way = legal_move(&self.player.read().session().game, offset).expect("the game goes on");
        self.act(|it| it.play(way, MoveTime::from_millis(200)));
    }

    pub fn play_to_the_end(&self) {
        while self.session().status() == Status::Playing {
            self.play(1);
        }
    }

    pub fn practise(&self) {
        self.act(|it| it.practise(Position::opening(Size::CLASSIC, 3), Some(3)));
    }

    pub fn autoplay(&self) {
        let game = self.session().game;
        if let Some(way) = legal_move(&game, 0) {
            self.act(|it| _ = it.autoplay(game.board(), way));
        }
    }

    pub fn list(&self) -> Vec<Listed> {
        finish(self.past.list()).games
    }

    /// The moves of each listed game, fewest first.
    pub fn lengths(&self) -> Vec<u32> {
        let mut lengths: Vec<_> = self.list().iter().map(|it| it.summary.moves).collect();
        lengths.sort_unstable();
        lengths
    }

    pub fn statistics(&self, size: Size) -> Statistics {
        Statistics::of(size, self.list().iter().map(|it| &it.summary))
    }

    pub fn back_up(&self) -> String {
        finish(self.past.back_up(study::work::for_backup))
            .files
            .remove(0)
    }

    pub fn restore(&self, backup: &str) -> Restored {
        let Ok(Opened::Backup(it)) = Opening::begin(backup.into(), 0).and_then(Opening::finish)
        else {
            panic!("not a backup: {backup}");
        };
        self.player.act(|player| study::work::restore(player, &it));
        finish(self.past.restore(&it, &mut |_| {}))
    }
}

pub fn legal_move(game: &Game, offset: usize) -> Option<Direction> {
    let ways = Direction::ALL.into_iter().cycle();
    let mut ways = ways.skip((game.cursor() + offset) % 4).take(4);
    ways.find(|&way| game.board().slide(way).is_some())
}

/// A game from elsewhere.
pub fn imported(seed: u64, moves: usize) -> Session {
    let mut game = Game::new(LARGE, seed);
    for _ in 0..moves {
        game.play(legal_move(&game, 0).unwrap(), MoveTime::UNKNOWN);
    }
    Session::new(game, Origin::Imported, seed, 0)
}
