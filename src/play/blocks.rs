//! Puts the 3D board in place of the flat one, and the flat one back when it cannot stay.

use game::frame::{Frame, View};
use leptos::prelude::*;
use leptos::task::spawn_local;
use records::save::Speed;
use scene::update::{Look, Pace};
use scene::wire;
use web_sys::Event;

use crate::board::{Painter, Screen};
use crate::browser::blocks::{Scene, SceneModule};
use crate::browser::download::DownloadError;
use crate::browser::{look, page, storage};
use crate::shell::context::{Feature, need};
use crate::shell::dialog::Dialog;
use crate::shell::notices::{Action, Notices, Topic};
use crate::shell::preferences::Preferences;
use crate::text::{Label, more};

const DARK: &str = "(prefers-color-scheme: dark)";

#[derive(Clone, Copy)]
pub struct Blocks {
    screen: Screen,
    preferences: Preferences,
    notices: Notices,
    dialog: Dialog,
    scene: StoredValue<Option<Scene>, LocalStorage>,
}

impl Feature for Blocks {
    fn attach() -> Self {
        let blocks = Self {
            screen: need(),
            preferences: need(),
            notices: need(),
            dialog: need(),
            scene: StoredValue::new_local(None),
        };
        if let Ok(Some(system_theme)) = page::window().match_media(DARK) {
            // A media query list that nothing refers to may be collected, listener and all.
            let kept = system_theme.clone();
            page::listen(&system_theme, "change", move |_: Event| {
                _ = &kept;
                if blocks.is_shown() {
                    blocks.draw_frames();
                }
            });
        }
        blocks
    }
}

impl Blocks {
    pub fn follow_settings(self) {
        match (self.is_wanted(), self.is_shown()) {
            (true, false) => spawn_local(self.enter()),
            (true, true) => self.draw_frames(),
            (false, true) => self.leave(),
            (false, false) => self.notices.clear(Topic::Blocks),
        }
    }

    fn is_wanted(self) -> bool {
        untrack(|| self.preferences.get()).board == View::Blocks
    }

    fn is_shown(self) -> bool {
        self.scene.read_value().is_some()
    }

    async fn enter(self) {
        let module = SceneModule::load().await;
        let Some(board) = self
            .screen
            .element()
            .filter(|_| self.is_wanted() && !self.is_shown())
        else {
            return;
        };
        let on_lost = move || self.fail_later(more::BLOCKS_LOST);
        match module.map(|module| module.create(&board, on_lost)) {
            Ok(Some(scene)) => {
                self.scene.set_value(Some(scene));
                self.screen.mark(|marks| marks.is_blocks = true);
                self.notices.clear(Topic::Blocks);
                self.draw_frames();
            }
            Ok(None) => self.fail(more::BLOCKS_NEED_WEBGL, DownloadError::Failed),
            Err(failure) => self.fail(more::BLOCKS_NOT_DOWNLOADED, failure),
        }
    }

    fn draw_frames(self) {
        self.screen.set_painter(Some(Box::new(self)));
    }

    fn leave(self) {
        self.screen.set_painter(None);
        self.screen.mark(|marks| marks.is_blocks = false);
        self.scene.set_value(None);
    }

    /// For when the scene is on the stack, and so cannot be freed yet.
    fn fail_later(self, message: Label) {
        gloo_timers::callback::Timeout::new(0, move || self.fail(message, DownloadError::Failed))
            .forget();
    }

    fn fail(self, message: Label, failure: DownloadError) {
        self.leave();
        if !self.dialog.is_open() && storage::was_told_offline("3d") {
            return;
        }
        // It may have been chosen in the menu, which would cover the message.
        self.dialog.close();
        self.notices.say(
            Topic::Blocks,
            message,
            Some(Action::after(failure, move || self.follow_settings())),
        );
    }

    fn look(self) -> Look {
        let settings = untrack(|| self.preferences.get());
        Look {
            dark: settings
                .is_dark()
                .unwrap_or_else(|| look::media_matches(DARK)),
            palette: settings.palette,
            pace: match settings.speed {
                Speed::Off => Pace::Off,
                _ if look::prefers_reduced_motion() => Pace::Reduced,
                Speed::Fast => Pace::Fast,
                Speed::Normal => Pace::Normal,
            },
        }
    }
}

impl Painter for Blocks {
    fn draw(&self, frame: &Frame) {
        let bytes = wire::encode(frame, self.look());
        if self
            .scene
            .read_value()
            .as_ref()
            .is_some_and(|scene| !scene.show(&bytes))
        {
            self.fail_later(more::BLOCKS_LOST);
        }
    }

    fn slide_millis(&self) -> u32 {
        self.look().pace.slide_millis()
    }
}
