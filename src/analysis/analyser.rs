//! The analysis mode: how it opens and closes, and how its work is shown and kept.

use std::collections::VecDeque;
use std::rc::Rc;

use game::board_code;
use game::frame::Snapshot;
use game::{Board, Direction, Size, Spawn, Status};
use leptos::prelude::*;
use records::player::Player;
use study::analysis::agenda::Agenda;
use study::analysis::recent::Recent;
use study::analysis::study::Study;
use web_sys::Event;

use super::Opening;
use super::editor::Editor;
use super::moves::Spawning;
use super::odds::Odds;
use super::placing::Placing;
use crate::board::Screen;
use crate::browser::{page, reload};
use crate::input::Command;
use crate::learn::highlight::Highlights;
use crate::shell::announcer::Announcer;
use crate::shell::archive::Archive;
use crate::shell::context::need;
use crate::shell::dialog::Dialog;
use crate::shell::games::Games;
use crate::shell::mode::Mode;
use crate::shell::mode::Modes;
use crate::shell::notices::Notices;
use crate::shell::notices::Topic;
use crate::shell::preferences::Preferences;
use crate::text::{analysis as wording, more, sentences, speech};

#[derive(Clone, Copy)]
pub struct Analyser {
    pub games: Games,
    pub screen: Screen,
    pub modes: Modes,
    pub notices: Notices,
    pub announcer: Announcer,
    pub preferences: Preferences,
    pub dialog: Dialog,
    pub highlights: Highlights,
    pub study: RwSignal<Study>,
    pub recent: RwSignal<Recent>,
    pub odds: Odds,
    pub editor: Editor,
    pub spawning: RwSignal<Spawning>,
    /// The move on the board waits for the player to place its new tile.
    pub placing: RwSignal<Option<Placing>>,
    /// Whether the empty cells then show their figures.
    pub shows_odds: RwSignal<bool>,
    /// Moves that wait to hear which new tile is the worst.
    pub queued: RwSignal<VecDeque<Direction>>,
    /// The cell, and while placing the tile, that the keys act on.
    pub cursor: RwSignal<Spawn>,
    /// While an ending is played out, the depth that it began at.
    pub drill: RwSignal<Option<usize>>,
    way_back: StoredValue<Option<Rc<dyn Fn()>>, LocalStorage>,
}

impl Analyser {
    pub fn new() -> Self {
        let analyser = Self {
            games: need(),
            screen: need(),
            modes: need(),
            notices: need(),
            announcer: need(),
            preferences: need(),
            dialog: need(),
            highlights: need(),
            study: RwSignal::new(blank()),
            recent: RwSignal::default(),
            odds: Odds::new(need()),
            editor: Editor::new(),
            spawning: RwSignal::new(Spawning::Random),
            placing: RwSignal::new(None),
            shows_odds: RwSignal::new(false),
            queued: RwSignal::default(),
            cursor: RwSignal::new(Spawn {
                cell: Default::default(),
                four: false,
            }),
            drill: RwSignal::new(None),
            way_back: StoredValue::new_local(None),
        };
        page::listen(&page::window(), "storage", move |_: Event| {
            untrack(|| analyser.follow_other_tabs());
        });
        analyser.follow_position();
        analyser.follow_queue();
        analyser.note_for_reload();
        analyser
    }

    /// Tracked.
    pub fn is_open(self) -> bool {
        self.modes.name() == "analysis"
    }

    pub fn serve(self, opening: Opening) {
        self.with_recent(Recent::catch_up);
        match opening {
            Opening::Last => self.resume(""),
            Opening::Game(session, way_back) => {
                self.open(Study::of_game(session.game.clone()), false);
                self.way_back.set_value(way_back);
                need::<Archive>().note_advice(&session);
            }
            Opening::Board(board) => self.open(Study::of_board(board), false),
            Opening::Link(Some(link)) => {
                self.open(Study::of_link(link), link.goal.or(link.lock).is_some())
            }
            Opening::Link(None) => self.resume(&reload::analysis().unwrap_or_default()),
        }
    }

    /// Notes the code of the root, and the depth at which an ending began to be played out.
    fn note_for_reload(self) {
        Effect::new(move || {
            let drill = self.drill.get().map(|from| format!(" {from}"));
            let note = root_code(&self.study.read()) + &drill.unwrap_or_default();
            reload::set_analysis(self.is_open().then_some(&note));
        });
    }

    /// Goes on with the analysis of such a note, or else with the latest.
    fn resume(self, note: &str) {
        let (root, drill) = note.split_once(' ').unwrap_or((note, ""));
        let (named, latest) = self.recent.with(|recent| {
            let named = recent.studies().iter().find(|it| root_code(it) == root);
            (named.cloned(), recent.studies().first().cloned())
        });
        let drill = drill.parse().ok().filter(|_| named.is_some());
        self.show_study(named.or(latest).unwrap_or_else(blank));
        if let Some(from) = drill {
            self.drill_from(from);
        }
    }

    /// Opens a position, with the lines and, unless it brings one, the aim that it had before.
    pub fn open(self, fresh: Study, has_aim: bool) {
        self.show_study(self.recent.with(|it| it.reopened(fresh, has_aim)));
    }

    pub fn show_study(self, study: Study) {
        let Self {
            modes,
            notices,
            dialog,
            ..
        } = self;
        dialog.close();
        if !self.is_open() {
            modes.enter(self);
        }
        for topic in [Topic::Refusal, Topic::News, Topic::OtherTab] {
            notices.clear(topic);
        }
        // At the end of a game's line the panel says so, and there are moves to step back through.
        if let Some(deadlock) = study.deadlock()
            && study.draft.is_none()
            && study.lines.depth() == 0
        {
            notices.say(Topic::Refusal, wording::deadlock(deadlock), None);
        }
        self.odds.change(Agenda::release);
        self.reset_controls();
        self.change(|it| *it = study);
        self.redraw();
        // Whatever had the focus is about to go. After a link nothing has it, and a ring would puzzle.
        if page::find("body :focus").is_some() {
            self.screen.focus();
        }
        if let Some(panel) = page::find(".panel") {
            panel.set_scroll_top(0);
        }
        let board = speech::reading(&self.snapshot(), None);
        let lead = match self.is_setting_up() {
            true => more::ANALYSIS_SET_UP_KEYS,
            false => more::ANALYSIS_OPENED,
        };
        self.say(&[lead.text(), board]);
    }

    /// Drops whatever was under way on the position that is leaving.
    fn reset_controls(self) {
        self.drill.set(None);
        self.queued.write().clear();
        self.stop_placing();
        self.editor.reset();
        self.cursor.write().cell = Default::default();
    }

    /// Changes the analysis and saves it. A move that was waiting for its tile is dropped.
    pub fn change<T>(self, change: impl FnOnce(&mut Study) -> T) -> T {
        let outcome = change(&mut self.study.write());
        self.stop_placing();
        self.with_recent(|it, player| it.save(player, &self.study.read_untracked()));
        outcome
    }

    /// Acts on the kept analyses, and says so if they could not be read.
    pub fn with_recent<T>(self, act: impl FnOnce(&mut Recent, &mut Player) -> T) -> T {
        let outcome = self.games.act(|it| act(&mut self.recent.write(), it));
        if let Some(trouble) = self.recent.write_untracked().take_trouble() {
            (self.notices).show(Topic::DamagedSave, move || wording::trouble(trouble), None);
        }
        outcome
    }

    /// Tabs that show one analysis follow each other, so that neither saves over the other's lines.
    fn follow_other_tabs(self) {
        if !self.is_open() || !self.with_recent(Recent::catch_up) {
            return;
        }
        let ours = self.study.get();
        let theirs = self.recent.with(|it| it.find(&ours).cloned());
        if let Some(theirs) = theirs.filter(|it| *it != ours) {
            self.reset_controls();
            self.study.set(theirs);
            self.redraw();
        }
    }

    /// Asks for the figures of whatever is shown.
    fn follow_position(self) {
        Effect::new(move || {
            let wanted = self.is_open().then(|| self.wanted()).flatten();
            untrack(|| {
                if let Some(&(board, _)) = wanted.as_ref().and_then(|it| it.positions.first()) {
                    self.count_as_hint(&board);
                }
                self.odds
                    .change(|it| it.wanted = wanted.unwrap_or_default());
            });
        });
    }

    /// However the game's own position came to be here, its figures are a hint.
    fn count_as_hint(self, board: &Board) {
        let Self { games, notices, .. } = self;
        let details = || games.read(|it| it.session().details);
        let was_assisted = details().assisted;
        games.act(|player| player.accept_hint(board));
        if !was_assisted && details().assisted && details().sets_records() {
            notices.say(Topic::News, more::COUNTS_AS_HINT, None);
        }
    }

    /// What the board should show.
    pub fn snapshot(self) -> Snapshot {
        let study = self.study.read_untracked();
        let slid = (self.placing.read_untracked().as_ref()).map(|it| it.slide.board);
        let unfinished = study.draft.or(slid);
        let board = unfinished.unwrap_or(study.board());
        let is_over = unfinished.is_none() && study.deadlock().is_some();
        Snapshot {
            board,
            score: study.lines.position().score,
            best: self.games.read(|it| it.best_at(board.size())),
            moves: study.moves(),
            status: if is_over {
                Status::Over
            } else {
                Status::Playing
            },
            is_record: false,
            can_redo: study.lines.depth() < study.lines.length(),
        }
    }

    /// Shows that at once.
    pub fn redraw(self) {
        self.screen.cut(self.snapshot());
    }

    pub fn say(self, all: &[String]) {
        self.announcer.say(sentences(all));
    }

    /// Starts a practice game from the position shown.
    pub fn play_from_here(self) {
        let study = self.study.get_untracked();
        match study.deadlock() {
            Some(it) => self
                .notices
                .say(Topic::Refusal, wording::deadlock(it), None),
            None => self
                .games
                .act(|player| player.practise(study.practice(), None)),
        }
    }
}

impl Mode for Analyser {
    fn name(&self) -> &'static str {
        "analysis"
    }

    fn intercept(&self, command: Command) -> bool {
        let is_setting_up = self.is_setting_up();
        match command {
            Command::Move(direction) if is_setting_up => self.move_cursor(direction),
            Command::Move(direction) => self.push(direction),
            Command::Undo if is_setting_up => self.undo_edit(),
            Command::Undo => self.step_back(),
            Command::Redo | Command::Hint if is_setting_up => {}
            Command::Redo => self.step_forward(),
            Command::Hint => self.read_moves(),
            Command::Read(row) => self.say(&[speech::reading(&self.snapshot(), row)]),
            Command::KeepGoing => {}
            _ => return false,
        }
        true
    }

    fn close(&self) {
        let way_back = self.way_back.get_value();
        self.modes.leave();
        match way_back {
            Some(go_back) => go_back(),
            None => self.say(&[more::ANALYSIS_CLOSED.text()]),
        }
    }

    fn end(&self) {
        let Self { games, screen, .. } = self;
        self.way_back.set_value(None);
        self.reset_controls();
        self.odds.change(Agenda::forget);
        self.notices.clear(Topic::Refusal);
        self.notices.clear(Topic::News);
        screen.focus();
        screen.cut(games.read(Player::snapshot));
    }
}

/// An empty board, being set up.
fn blank() -> Study {
    let board = Board::empty(Size::CLASSIC);
    Study {
        draft: Some(board),
        ..Study::of_board(board)
    }
}

fn root_code(study: &Study) -> String {
    board_code::write(&study.lines.root().board)
}
