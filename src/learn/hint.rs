//! The coach's move for the position on the board, how the four moves compare, and why.

use coach::Band;
use coach::tutor::Outlook;
use game::{Board, Direction, Status};
use leptos::prelude::*;
use leptos::task::spawn_local;
use records::player::Player;

use super::adviser::Adviser;
use super::highlight::{Highlight, Highlights};
use crate::board::Screen;
use crate::browser::label::Icon;
use crate::play::replay::Replay;
use crate::shell::announcer::Announcer;
use crate::shell::context::{Feature, add_to_panel, need};
use crate::shell::games::Games;
use crate::shell::mode::Modes;
use crate::text::{coach as wording, more};

#[derive(Clone, Copy)]
pub struct Hints {
    games: Games,
    screen: Screen,
    modes: Modes,
    coach: Adviser,
    announcer: Announcer,
    highlights: Highlights,
    latest: RwSignal<Option<(Board, Outlook)>>,
}

impl Feature for Hints {
    fn attach() -> Self {
        let hints = Self {
            games: need(),
            screen: need(),
            modes: need(),
            coach: need(),
            announcer: need(),
            highlights: need(),
            latest: RwSignal::new(None),
        };
        add_to_panel(move || {
            view! { <Show when=move || hints.modes.is_playing()><HintLabels hints /></Show> }
                .into_any()
        });
        hints
    }
}

impl Hints {
    pub fn request(self) {
        let now = match self.modes.name() == "replay" {
            true => self.screen.snapshot(),
            false if self.modes.is_playing() => self.games.read(Player::snapshot),
            false => return,
        };
        if now.status != Status::Playing {
            return;
        }
        let stay = self.modes.stay();
        spawn_local(async move {
            match self.coach.outlook(now.board).await {
                Ok(outlook) if self.modes.stay() == stay => self.show(now.board, outlook),
                Ok(_) => {}
                Err(cause) => self.coach.report(cause, move || self.request()),
            }
        });
    }

    fn show(self, board: Board, outlook: Outlook) {
        let is_played = self.games.act(|player| player.accept_hint(&board));
        let applies = match self.modes.name() == "replay" {
            true => self.screen.snapshot().board == board,
            false => is_played,
        };
        if let Some(best) = outlook.best.filter(|_| applies) {
            if self.modes.name() == "replay" {
                need::<Replay>().note_advice();
            }
            self.latest.set(Some((board, outlook)));
            self.highlights
                .show(Some(Highlight::of_hint(board, &outlook)));
            self.announcer.say(wording::hint(&outlook, best));
        }
    }

    /// The hint on the board now. Tracked.
    pub fn shown(self) -> Option<Outlook> {
        let (board, outlook) = self.latest.get()?;
        (self.highlights.shown() == Some(Highlight::of_hint(board, &outlook))).then_some(outlook)
    }
}

#[component]
pub fn HintLabels(hints: Hints) -> impl IntoView {
    let outlook = Memo::new(move |_| hints.shown());
    let ways = [
        (Direction::Left, "#left"),
        (Direction::Up, "#up"),
        (Direction::Down, "#down"),
        (Direction::Right, "#right"),
    ];
    move || {
        outlook.get().map(|outlook| {
            let label = |(way, icon): (Direction, &'static str)| {
                let grade = wording::grade(&outlook, way);
                let band = match outlook.of(way) {
                    None => "blocked",
                    Some(_) if grade == more::MOVE_WEAKER => Band::Inaccuracy.name(),
                    Some(own) => own.band.name(),
                };
                view! {
                    <span class=format!("verdict {band}")>
                        <Icon name=icon />
                        <span dir="auto">
                            {grade.text()}" "<small>{wording::risk(&outlook, way)}</small>
                        </span>
                    </span>
                }
            };
            view! {
                <div class="hint-note" aria-hidden="true">
                    <div class="verdicts">{ways.map(label).collect_view()}</div>
                    <p>{wording::hint_reason(&outlook)}</p>
                </div>
            }
        })
    }
}
