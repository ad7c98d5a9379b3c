//! Routes commands and links: to the mode, to the player, or to the features.

use game::{Direction, Position};
use leptos::prelude::*;
use records::formats::link::{self, Link, Target};
use records::player::{Player, SharedPlayer};
use records::save::Store;
use records::stats::daily;
use web_sys::HtmlElement;

use super::announcer::Announcer;
use super::games::Games;
use super::mode::Modes;
use super::notices::{Notices, Topic};
use super::preferences::Preferences;
use super::presenter::{Presenter, Told};
use crate::board::Screen;
use crate::browser::lasting::{Lasting, Watched};
use crate::browser::{clock, language};
use crate::features::{Page, Request};
use crate::input::Command;
use crate::shell::requests::Requests;
use crate::stopwatch::Stopwatch;
use crate::text::{self as say, language as spoken, speech};

/// A handle to the running game.
#[derive(Clone, Copy)]
pub struct Controller {
    pub(crate) games: Games,
    pub(crate) screen: Screen,
    pub(crate) modes: Modes,
    pub(crate) notices: Notices,
    pub(crate) announcer: Announcer,
    pub(crate) requests: Requests,
    pub(crate) preferences: Preferences,
    pub(crate) stopwatch: Lasting<Stopwatch>,
    /// Where the features put their controls.
    pub(crate) panel: Lasting<Option<HtmlElement>>,
}

impl Controller {
    /// Resumes the game in a store, or starts one.
    pub fn new(store: Box<dyn Store>) -> Self {
        let random = || getrandom::u64().unwrap_or_else(|_| clock::unix_millis());
        let player = Player::open(store, clock::unix_millis, clock::zone, random);
        let (screen, modes, notices) =
            (Screen::new(player.snapshot()), Modes::new(), Notices::new());
        let (announcer, requests) = (Announcer::new(), Requests::new());
        let (settings, stopwatch) = (
            Watched::new(player.settings()),
            Lasting::new(Stopwatch::default()),
        );
        stopwatch
            .write_value()
            .start_at(player.thinking().into(), 0.0);
        if player.has_shelved() {
            requests.send(Request::Archive);
        }
        let told = Told::default();
        let presenter = Presenter {
            screen,
            notices,
            announcer,
            modes,
            requests,
            settings,
            stopwatch,
            told,
        };
        // An operation may be run from an effect, which must not come to depend on all that it shows.
        let games = Games::new(SharedPlayer::new(player, move |it| {
            untrack(|| presenter.follow(it))
        }));
        let controller = Self {
            games,
            screen,
            modes,
            notices,
            announcer,
            requests,
            preferences: Preferences { settings, games },
            stopwatch,
            panel: Lasting::new(None),
        };
        // This also shows what opening found.
        controller.follow_visibility();
        controller
    }

    /// The one path that every key, swipe and button takes.
    pub fn run(self, command: Command) {
        if self.modes.get().is_some_and(|it| it.intercept(command)) {
            return;
        }
        let operation: fn(&mut Player) = match command {
            Command::Move(direction) => return self.play(direction),
            Command::Undo => Player::undo,
            Command::Redo => Player::redo,
            Command::NewGame => Player::new_game,
            Command::TakeBack => Player::take_back,
            Command::KeepGoing => {
                self.announcer.say(say::SPOKEN_KEEP_GOING.text());
                Player::keep_going
            }
            Command::Read(row) => {
                return self
                    .announcer
                    .say(speech::reading(&self.games.read(Player::snapshot), row));
            }
            Command::Hint => return self.requests.send(Request::Hint),
            Command::Review => return self.requests.send(Request::Review),
            Command::Share => return self.requests.send(Request::Open(Page::Share)),
            Command::Menu => return self.requests.send(Request::Open(Page::Home)),
            Command::Help => return self.requests.send(Request::Open(Page::Help)),
        };
        self.games.act(operation);
    }

    fn play(self, direction: Direction) {
        let now = clock::steady_millis();
        let time = self.stopwatch.read_value().read(now);
        self.games.act(|player| {
            // A move that a hidden page takes was not timed.
            if document().hidden() {
                player.look_away();
            }
            let before = player.session().game.cursor();
            player.play(direction, time);
            // From `now`, so that the time that a move takes to save and show is not lost.
            if player.session().game.cursor() > before {
                let mut stopwatch = self.stopwatch.write_value();
                match before {
                    0 => stopwatch.start_at(0.0, now),
                    _ => stopwatch.lap(now),
                }
            }
        });
    }

    /// Opens what a URL fragment asks for, or says why not.
    pub fn follow_link(self, fragment: &str) {
        match link::read(fragment) {
            Ok(link) => self.follow(link),
            Err(cause) => self.refuse_link(Request::ExplainLink(cause)),
        }
    }

    pub fn follow(self, link: Link) {
        let Link {
            target,
            view,
            language,
            had_help,
            moves,
        } = link;
        if let Some(wish) = language {
            let Some(tag) = language::matching(&wish, say::TAGS) else {
                return self.refuse_link(Request::ExplainLanguage(wish));
            };
            match self.speak_at_once(&tag) {
                true => self.games.act(|player| player.set_language(&tag)),
                false => self.requests.send(Request::ChooseLanguage(tag)),
            }
        }
        let day = match target {
            Some(Target::Seed(size, seed)) => {
                daily::day_of_seed(size, seed, self.games.read(Player::today).day())
            }
            _ => None,
        };
        if let Some(day) = day {
            self.requests.send(Request::DailyLink(day));
        }
        match target {
            Some(Target::Analysis(position)) => self.requests.send(Request::AnalysisLink(position)),
            Some(Target::Puzzle(number)) => self.requests.send(Request::PuzzleLink(number)),
            Some(Target::Replay(value)) => {
                return self.requests.send(Request::ReplayLink(value, view, moves));
            }
            _ => {}
        }
        self.games.act(|player| match target {
            Some(Target::Size(size)) => player.switch_to(size),
            Some(Target::Seed(size, seed)) if day.is_none() => player.start_seed(size, seed),
            Some(Target::Board(board, seed)) => player.practise(Position { board, score: 0 }, seed),
            Some(Target::Race(size, tile, seed)) => player.start_race(size, tile, seed),
            Some(Target::Challenge(size, seed, score)) => {
                player.start_challenge(size, seed, score, had_help)
            }
            _ => {}
        });
        if let Some(view) = view {
            self.preferences.change(|it| it.board = view);
        }
    }

    fn refuse_link(self, explanation: Request) {
        self.notices.say(Topic::Refusal, say::LINK_REFUSED, None);
        self.requests.send(explanation);
    }

    /// Takes a language if its catalogue is here, and says whether it is.
    pub(crate) fn speak_at_once(self, tag: &str) -> bool {
        if let Some(catalogue) = language::take_arrived(tag) {
            spoken::set(tag, &catalogue);
        }
        tag == untrack(spoken::tag)
    }

    /// Runs the clock only while the page is shown. One that was frozen has missed other tabs' news.
    pub(crate) fn follow_visibility(self) {
        let (is_shown, now) = (!document().hidden(), clock::steady_millis());
        self.stopwatch.write_value().set_running(is_shown, now);
        self.games.act(|player| match is_shown {
            true => _ = player.catch_up(),
            false => player.look_away(),
        });
        if !is_shown {
            self.note_thinking();
        }
    }

    /// So that the clock loses nothing if the page does not come back.
    pub(crate) fn note_thinking(self) {
        let millis = self.stopwatch.read_value().millis(clock::steady_millis());
        self.games.act(|player| player.note_thinking(millis));
    }
}
