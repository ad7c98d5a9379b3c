//! What the result card says of a daily game.

use game::{Origin, Session};
use leptos::prelude::*;
use leptos::task::{spawn_local, tick};

use super::{Daily, follow_today};
use crate::browser::label::live;
use crate::input::Command;
use crate::play::outcome::{Card, choice};
use crate::shell::notices::Topic;
use crate::shell::widgets::button;
use crate::text::{intl, more, sentences, text};

impl Daily {
    pub fn amend(self, card: &mut Card, session: &Session) {
        let Origin::Daily(day) = session.details.origin else {
            return;
        };
        let today = follow_today();
        let is_outdated = move || day < today.get();
        card.note = Some(live(move || {
            let streak = self
                .streak_with(day)
                .map(|count| text!(more::DailyStreak { count }));
            let next = if is_outdated() {
                more::DAILY_IS_READY
            } else {
                more::DAILY_AT_MIDNIGHT
            };
            sentences(&[
                text!(more::DailyOf {
                    date: intl::day(day)
                }),
                streak.unwrap_or_default(),
                next.text(),
            ])
        }));
        if session.game.board().can_move() {
            return;
        }
        let game = &session.game;
        let (size, seed, score) = (game.size(), game.record().seed, game.score());
        let had_help = session.details.assisted;
        // A second attempt is a side game, so that the first stays the one that counts.
        let try_again = move || {
            self.games
                .act(|player| player.start_challenge(size, seed, score, had_help));
            // After the challenge has introduced itself, in place of that.
            spawn_local(async move {
                tick().await;
                self.notices.say(Topic::News, more::DAILY_AGAIN, None);
            });
        };
        let choices = move || {
            let share = choice("share", more::SHARE, Command::Share);
            let review = choice("review", more::REVIEW, Command::Review);
            match is_outdated() {
                true => [
                    button("", "", more::PLAY_TODAY, move || self.play_today()),
                    share,
                    review,
                ],
                false => [share, review, button("", "", more::TRY_AGAIN, try_again)],
            }
        };
        card.choices = vec![choices.into_any()];
    }
}
