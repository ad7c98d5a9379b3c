//! What the result card says of a challenge.

use std::cmp::Ordering;

use game::{Contest, Session};

use super::Challenges;
use crate::input::Command;
use crate::play::outcome::{Card, choice};
use crate::shell::widgets::button;
use crate::text::{self as first, intl, more, text};

impl Challenges {
    pub fn amend(self, card: &mut Card, session: &Session) {
        let Some(Contest::Challenge {
            score: target,
            had_help,
        }) = session.contest()
        else {
            return;
        };
        let game = &session.game;
        let (size, seed, points) = (
            game.size(),
            game.record().seed,
            game.score().abs_diff(target),
        );
        card.remark = match game.score().cmp(&target) {
            Ordering::Greater => text!(more::ChallengeAhead { points }),
            Ordering::Less => text!(more::ChallengeBehind { points }),
            Ordering::Equal => more::CHALLENGE_TIED.text(),
        };
        // Help counts against a score only if the other had none.
        let is_fair = had_help || !session.details.assisted;
        if session.details.assisted {
            card.remark = intl::list(&[card.remark.clone(), more::SHARED_ASSISTED.text()]);
        }
        let send_back = button("", "", more::SEND_BACK, move || self.send_back());
        let try_again = button("", "", more::TRY_AGAIN, move || {
            self.games
                .act(|player| player.start_challenge(size, seed, target, had_help))
        });
        let review = choice("review", more::REVIEW, Command::Review);
        card.choices = if game.board().can_move() {
            vec![
                choice("keep-going", first::KEEP_GOING, Command::KeepGoing),
                send_back,
            ]
        } else if game.score() > target {
            if is_fair {
                card.title = more::CHALLENGE_WON.text();
            }
            vec![send_back, try_again, review]
        } else {
            vec![try_again, send_back, review]
        };
    }
}
