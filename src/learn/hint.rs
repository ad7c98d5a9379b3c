//! The coach's move for the position on the board, how the four moves compare, and why.

use coach::tutor::{Level, Outlook, Skill};
use game::{Board, Direction, Size, Status};
use leptos::prelude::*;
use leptos::task::spawn_local;
use records::player::Player;

use super::adviser::{Adviser, skill_on};
use super::highlight::{Highlight, Highlights};
use crate::board::Screen;
use crate::browser::label::Icon;
use crate::browser::worker::CoachError;
use crate::play::actor::Actor;
use crate::play::replay::Replay;
use crate::shell::announcer::Announcer;
use crate::shell::context::{Feature, add_to_panel, need};
use crate::shell::games::Games;
use crate::shell::mode::Modes;
use crate::text::coach as wording;

#[derive(Clone, Copy)]
pub struct Hints {
    games: Games,
    screen: Screen,
    modes: Modes,
    coach: Adviser,
    announcer: Announcer,
    highlights: Highlights,
    latest: RwSignal<Option<(Board, Outlook)>>,
    /// The player's skill on a size, as it was found during the game with this id.
    known: StoredValue<Option<(Size, u64, Skill)>>,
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
            known: StoredValue::new(None),
        };
        add_to_panel(move || {
            view! { <Show when=move || hints.modes.is_playing()><HintLabels hints /></Show> }
                .into_any()
        });
        hints.tell_bots();
        hints
    }
}

impl Hints {
    /// Keeps `data-hint` on the board while a hint for its position shows.
    fn tell_bots(self) {
        let screen = self.screen;
        Effect::new(move || {
            let hint = screen
                .marks()
                .hint
                .filter(|(board, _)| *board == screen.snapshot().board);
            _ = screen.element().map(|element| match hint {
                Some((_, direction)) => element.set_attribute("data-hint", direction.name()),
                None => element.remove_attribute("data-hint"),
            });
        });
    }

    pub fn request(self) {
        need::<Actor>().stop();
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
            let skill = self.skill(now.board.size()).await;
            let mut outlook = self.coach.outlook(now.board, skill.into()).await;
            // Offline, a strong player may have only the small network, and its hint beats none.
            let steady = Skill::from(Level::Steady);
            if skill > steady && matches!(outlook, Err(CoachError::Download(_))) {
                outlook = self.coach.outlook(now.board, steady.into()).await;
            }
            match outlook {
                Ok(outlook) if self.modes.stay() == stay => self.show(now.board, outlook),
                Ok(_) => {}
                Err(cause) => self.coach.report(cause, move || self.request()),
            }
        });
    }

    /// Listing the past games can be slow, so it is done once a game, and awaited once a size.
    async fn skill(self, size: Size) -> Skill {
        let game = self.games.read(|it| it.session().details.id);
        let look_up = async move {
            let skill = skill_on(size, Some(game)).await.unwrap_or_default();
            self.known.set_value(Some((size, game, skill)));
            skill
        };
        let Some((_, during, skill)) = self.known.get_value().filter(|it| it.0 == size) else {
            return look_up.await;
        };
        if during != game {
            self.known.set_value(Some((size, game, skill)));
            spawn_local(async move { _ = look_up.await });
        }
        skill
    }

    fn show(self, board: Board, outlook: Outlook) {
        let is_played = self.games.act(|player| player.accept_hint(&board));
        let applies = match self.modes.name() == "replay" {
            true => self.screen.snapshot().board == board,
            false => is_played,
        };
        if let Some(best) = outlook.best.filter(|_| applies) {
            // Only its last position can be played from without an undo.
            if self.modes.name() == "replay" && !self.screen.snapshot().can_redo {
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
                let band = outlook.of(way).map_or("blocked", |it| it.band.name());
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
