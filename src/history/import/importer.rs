//! Opens one file, text or link on the board.

use game::frame::View;
use game::{Session, Size};
use leptos::task::spawn_local;
use records::formats::import::{Format, Opened, OpenedBackup, OpenedGame, Refusal};
use records::formats::link::{self, Link, Target};
use wasm_bindgen::JsCast;
use web_sys::File;

use super::reading::{self, Failure};
use super::report::{self, Restore};
use crate::analysis::{self, Opening};
use crate::play::replay::Replay;
use crate::settings::language::Language;
use crate::shell::archive::Archive;
use crate::shell::context::{Feature, need};
use crate::shell::controller::Controller;
use crate::shell::dialog::Dialog;
use crate::shell::games::Games;
use crate::shell::mode::Modes;
use crate::shell::notices::{Action, Notices, Topic};
use crate::shell::preferences::Preferences;
use crate::text::{more, sentences, text};

#[derive(Clone, Copy)]
pub struct Importer {
    pub games: Games,
    pub archive: Archive,
    pub dialog: Dialog,
    pub notices: Notices,
    pub replay: Replay,
    pub preferences: Preferences,
    pub language: Language,
    pub modes: Modes,
}

impl Feature for Importer {
    fn attach() -> Self {
        Self {
            games: need(),
            archive: need(),
            dialog: need(),
            notices: need(),
            replay: need(),
            preferences: need(),
            language: need(),
            modes: need(),
        }
    }
}

impl Importer {
    pub fn open_files(self, files: &js_sys::Array) {
        let files: Vec<File> = files.iter().map(JsCast::unchecked_into).collect();
        spawn_local(async move {
            match &files[..] {
                [] => {}
                [file] => self.open_file(file).await,
                _ => self.add_several(&files).await,
            }
        });
    }

    async fn open_file(self, file: &File) {
        let outcome = reading::file(file, &|it| self.show_reading(it)).await;
        self.open("file", outcome).await;
    }

    pub fn open_text(self, text: String) {
        spawn_local(async move {
            let outcome = reading::bytes(text.into(), &|it| self.show_reading(it)).await;
            self.open("text", outcome).await;
        });
    }

    pub fn open_replay_link(self, value: &str, view: Option<View>, moves: Option<u64>) {
        let bytes = format!("replay={value}").into_bytes();
        spawn_local(async move {
            let outcome = reading::bytes(bytes, &|it| self.show_reading(it)).await;
            let is_game = matches!(outcome, Ok(Opened::Game(_)));
            self.open("link", outcome).await;
            if let Some(view) = view.filter(|_| is_game) {
                self.preferences.change(|it| it.board = view);
            }
            let session = self.games.session();
            if is_game && session.game.cursor() > 0 {
                self.notices.clear(Topic::News);
                self.replay.open_friends(session);
                self.replay
                    .seek(moves.map_or(0, |it| it.try_into().unwrap_or(usize::MAX)));
            }
        });
    }

    async fn open(self, source: &'static str, outcome: Result<Opened, Failure>) {
        self.show_progress(None);
        match outcome {
            // What is dropped or pasted on the analysis board is for that board.
            Ok(Opened::Game(game)) if source != "link" && self.modes.name() == "analysis" => {
                self.analyse(game.session)
            }
            Ok(Opened::Game(game)) => self.open_game(game),
            Ok(Opened::Link(link)) => {
                self.dialog.close();
                let language = None;
                need::<Controller>().follow(Link { language, ..link });
            }
            Ok(Opened::Backup(backup)) => {
                let restore = self
                    .restore(backup, &|it| {
                        self.show_progress(Some(text!(more::Restoring {
                            percent: report::tenths(it)
                        })))
                    })
                    .await;
                self.show_progress(None);
                self.dialog.close();
                self.notices.clear(Topic::Refusal);
                let topic = if restore.is_whole() {
                    Topic::News
                } else {
                    Topic::Refusal
                };
                self.notices.show(topic, move || restore.text(), None);
            }
            Err(Failure::Refused(Refusal::BestScoreOnly(score))) => {
                self.dialog.close();
                self.archive.past().import_best(Size::CLASSIC, score);
                self.notices.show(
                    Topic::News,
                    move || text!(more::ImportedOnlyBest { score }),
                    None,
                );
            }
            Err(failure) => self.refuse(source, failure),
        }
    }

    fn refuse(self, source: &'static str, failure: Failure) {
        let code = match &failure {
            Failure::Refused(Refusal::SlipOrCode(_, board)) => Some(link::to_board(board)),
            _ => None,
        };
        let read_as_code =
            |code: String| Action::new(more::READ_AS_CODE, move || self.open_text(code.clone()));
        let message = move || {
            let cause = failure.cause();
            text!(more::Refused { source, cause })
        };
        self.dialog.refuse_with(message, code.map(read_as_code));
    }

    fn open_game(self, game: OpenedGame) {
        if let Some(best) = game.best {
            self.archive
                .past()
                .import_best(game.session.game.size(), best);
        }
        self.open_reading((game.format, game.session), game.other_reading, game.best);
    }

    fn open_reading(
        self,
        (format, session): (Format, Session),
        other: Option<(Format, Session)>,
        best: Option<u64>,
    ) {
        self.dialog.close();
        let count = session.game.cursor();
        let action = match other {
            Some(other) => {
                let label = if other.0 == Format::TileValues {
                    more::READ_AS_VALUES
                } else {
                    more::READ_AS_CODE
                };
                let this = (format, session.clone());
                Some(Action::new(label, move || {
                    self.open_reading(other.clone(), Some(this.clone()), None)
                }))
            }
            None if count > 0 => Some(Action::new(more::WATCH, move || {
                self.replay.open(self.games.session())
            })),
            None => Some(Action::new(more::ANALYSE, move || {
                self.analyse(self.games.session())
            })),
        };
        if format == Format::SeedLink {
            let target = Some(Target::Seed(
                session.game.size(),
                session.game.record().seed,
            ));
            return need::<Controller>().follow(Link {
                target,
                ..Link::default()
            });
        }
        self.games.act(|player| player.import(session));
        let message = move || {
            sentences(&[
                report::opened(format).text(),
                if count > 0 {
                    text!(more::ImportedMoves { count })
                } else {
                    String::new()
                },
                best.map(|score| text!(more::ImportedBest { score }))
                    .unwrap_or_default(),
            ])
        };
        self.notices.show(Topic::News, message, action);
    }

    /// A position that comes with no moves may be a formation, which no game is.
    fn analyse(self, session: Session) {
        analysis::open(match session.game.cursor() {
            0 => Opening::Board(*session.game.board()),
            _ => Opening::Game(Box::new(session), None),
        });
    }

    pub(super) async fn restore(self, backup: OpenedBackup, progress: &dyn Fn(f32)) -> Restore {
        let restored = self
            .archive
            .past()
            .restore(&backup, &mut |it| progress(it))
            .await;
        let work = self
            .games
            .act(|player| study::work::restore(player, &backup));
        self.language.follow_stored();
        Restore {
            restored,
            work,
            damaged: backup.damaged,
            is_incomplete: backup.is_incomplete || !work.analyses.is_whole,
        }
    }

    fn show_reading(self, share: f32) {
        self.show_progress(Some(text!(more::Reading {
            percent: report::tenths(share)
        })));
    }

    /// In the dialog too, if that covers the page.
    pub(super) fn show_progress(self, text: Option<String>) {
        if self.dialog.is_open() {
            self.dialog.tell(text.clone().unwrap_or_default());
        }
        match text {
            Some(text) => self
                .notices
                .show(Topic::Progress, move || text.clone(), None),
            None => self.notices.clear(Topic::Progress),
        }
    }
}
