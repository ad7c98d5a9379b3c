//! What stays the same from move to move about the game being played, as a signal.

use game::{Contest, Flaw, Origin, Size};
use leptos::prelude::*;
use records::player::{Kind, Player};
use web_sys::Event;

use crate::board::Screen;
use crate::browser::page;
use crate::shell::context::{Feature, need};
use crate::shell::games::Games;
use crate::shell::mode::Modes;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Current {
    pub id: u64,
    pub kind: Kind,
    pub size: Size,
    pub contest: Option<Contest>,
    /// Of a daily game.
    pub day: Option<u32>,
    /// Of a race.
    pub flaw: Option<Flaw>,
    /// It is a race that holds its tile.
    pub has_finished: bool,
    pub has_moves: bool,
    pub is_page_hidden: bool,
}

impl Feature for Memo<Current> {
    fn attach() -> Self {
        let (games, screen, modes): (Games, Screen, Modes) = (need(), need(), need());
        let visibility = Trigger::new();
        page::listen(&page::window(), "visibilitychange", move |_: Event| {
            visibility.notify()
        });
        Memo::new(move |_| {
            // Between them, these hear of every move, hint and change of game.
            _ = (screen.snapshot(), screen.marks(), modes.stay());
            visibility.track();
            games.read(Current::of)
        })
    }
}

impl Current {
    fn of(player: &Player) -> Self {
        let (session, kind) = (player.session(), player.kind());
        Self {
            id: session.details.id,
            kind,
            size: session.game.size(),
            contest: session.contest(),
            day: match session.details.origin {
                Origin::Daily(day) if kind == Kind::Daily => Some(day),
                _ => None,
            },
            flaw: player.race_flaw(),
            has_finished: kind == Kind::Race && session.has_goal(),
            has_moves: session.has_moves(),
            is_page_hidden: page::document().hidden(),
        }
    }
}
