//! What adds to plain play: the hint, the 3D board, sound and gamepads.

use leptos::mount::mount_to;
use leptos::prelude::*;

use super::{Features, Host, MenuPart};
use crate::browser::look;
use crate::ui::controller::Controller;
use crate::ui::features::blocks::Blocks;
use crate::ui::features::coach::Coach;
use crate::ui::features::feedback::Feedback;
use crate::ui::features::gamepad::Gamepads;
use crate::ui::features::highlight::{HighlightLayer, Highlights};
use crate::ui::features::hint::{HintLabels, Hints};
use crate::ui::requests::Request;

#[derive(Clone, Copy)]
pub struct AidsPart {
    below: MenuPart,
    pub(super) coach: Coach,
    pub(super) highlights: Highlights,
    pub(super) hints: Hints,
    pub(super) feedback: Feedback,
    blocks: Blocks,
    gamepads: Gamepads,
}

impl Features for AidsPart {
    fn attach(host: &Host) -> Self {
        let below @ MenuPart { dialog, run, .. } = host.part();
        let Controller {
            games,
            screen,
            modes,
            notices,
            announcer,
            preferences,
            ..
        } = host.controller;
        let (coach, highlights) = (Coach::new(notices), Highlights::new(screen));
        let hints = Hints::new(games, screen, modes, coach, announcer, highlights);
        look::adopt_styles(include_str!("../../../../style/features/advice.css"));
        host.add_to_panel(move || {
            view! { <Show when=move || modes.is_playing()><HintLabels hints /></Show> }.into_any()
        });
        if let Some(board) = screen.element() {
            let layer = move || view! { <HighlightLayer highlights /> };
            mount_to(board.into(), layer).forget();
        }
        Self {
            below,
            coach,
            highlights,
            hints,
            feedback: Feedback::new(preferences),
            blocks: Blocks::new(screen, preferences, notices, dialog),
            gamepads: Gamepads::new(screen, modes, run),
        }
    }

    fn serve(self, request: Request) {
        match request {
            Request::Hint => self.hints.request(),
            Request::FollowSettings => self.blocks.follow_settings(),
            Request::Gamepad => self.gamepads.connected(),
            Request::Feedback(turn, status) => self.feedback.moved(turn.as_ref(), status),
            other => self.below.serve(other),
        }
    }
}
