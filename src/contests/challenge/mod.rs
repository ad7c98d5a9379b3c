//! A game against a friend's score: the target, passing it, and the result.

mod card;

use game::frame::Snapshot;
use game::{Contest, Status};
use leptos::prelude::*;
use records::player::Player;

use crate::board::Screen;
use crate::browser::label::live;
use crate::features::Page;
use crate::play::current::Current;
use crate::shell::context::{Feature, need};
use crate::shell::dialog::Dialog;
use crate::shell::games::Games;
use crate::shell::notices::{Action, Notices, Topic};
use crate::text::{intl, more, text};

#[derive(Clone, Copy)]
pub struct Challenges {
    games: Games,
    dialog: Dialog,
    standing: Memo<Option<Standing>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Standing {
    id: u64,
    target: u64,
    had_help: bool,
    has_passed: bool,
    is_playing: bool,
}

impl Feature for Challenges {
    fn attach() -> Self {
        let games: Games = need();
        let screen: Screen = need();
        let notices: Notices = need();
        let current: Memo<Current> = need();
        let standing = Memo::new(move |_| {
            let Current { id, contest, .. } = current.get();
            let Contest::Challenge {
                score: target,
                had_help,
            } = contest?
            else {
                return None;
            };
            // Only to hear of moves: in a replay the screen has another score.
            _ = screen.snapshot();
            let Snapshot { score, status, .. } = games.read(Player::snapshot);
            Some(Standing {
                id,
                target,
                had_help,
                has_passed: score > target,
                is_playing: status == Status::Playing,
            })
        });
        let challenges = Self {
            games,
            dialog: need(),
            standing,
        };
        let tell = move |now: &Option<Standing>, before: Option<&Option<Standing>>, _| {
            if let Some(now) = *now {
                challenges.tell(now, before.copied().flatten(), notices);
            }
        };
        Effect::watch(move || standing.get(), tell, true);
        challenges
    }
}

impl Challenges {
    fn tell(self, now: Standing, before: Option<Standing>, notices: Notices) {
        let score = now.target;
        let before = before.filter(|it| it.id == now.id);
        if !self.games.read(|it| it.session().has_moves()) {
            notices.show(
                Topic::News,
                move || text!(more::ChallengeBegins { score }),
                None,
            );
        } else if !now.is_playing {
            // The result says it.
            notices.clear(Topic::News);
        } else if now.has_passed && before.is_none_or(|it| !it.has_passed) {
            let send = Action::new(more::SEND_BACK, move || self.send_back());
            notices.show(
                Topic::News,
                move || text!(more::ChallengePassed { score }),
                Some(send),
            );
        }
    }

    fn send_back(self) {
        self.dialog.open(Page::Share);
    }
}

#[component]
pub fn ScoreToBeat(challenges: Challenges) -> impl IntoView {
    let standing = move || challenges.standing.get();
    let has_passed = move || standing().is_some_and(|it| it.has_passed);
    let name = move || match has_passed() {
        true => more::SCORE_BEATEN.text(),
        false => more::SCORE_TO_BEAT.text(),
    };
    view! {
        <p class="gauge about" class:beaten=has_passed>
            <small>{live(name)}</small>
            " "
            <b>{live(move || intl::number(standing().map_or(0, |it| it.target)))}</b>
            {move || standing()?.had_help.then(|| view! { " "<small>{more::SHARED_ASSISTED.text()}</small> })}
        </p>
    }
}
