//! Shows and speaks what the player's operations did.

use std::cell::Cell;

use game::frame::{Snapshot, View};
use game::{Status, Turn};
use records::formats::game_text::GameTextError;
use records::player::{Arrival, Event, Offer, Player, Refusal, SharedPlayer};
use records::save::Settings;

use super::announcer::Announcer;
use super::mode::Modes;
use super::notices::{Action, Notices, Topic};
use crate::board::{Screen, Step, Way};
use crate::browser::lasting::{Lasting, Watched};
use crate::browser::{clock, look, page};
use crate::features::Request;
use crate::shell::requests::Requests;
use crate::stopwatch::Stopwatch;
use crate::text::{self as say, sentences, speech, text};

pub struct Presenter {
    pub screen: Screen,
    pub notices: Notices,
    pub announcer: Announcer,
    pub modes: Modes,
    pub requests: Requests,
    pub settings: Watched<Settings>,
    pub stopwatch: Lasting<Stopwatch>,
    pub told: Told,
}

/// What the player was last told, so that a dismissed message stays away until its cause changes.
#[derive(Default)]
pub struct Told {
    is_unsaved: Cell<bool>,
    status: Cell<Status>,
    has_strip: Cell<bool>,
    offer: Cell<Option<(Offer, u64)>>,
    settings: Cell<Option<Settings>>,
}

impl Presenter {
    pub fn follow(&self, shared: &SharedPlayer) {
        for event in shared.take_events() {
            self.show(event, shared);
        }
        let player = shared.read();
        let (kind, can_take_back) = (player.kind(), player.undo_takes_game_back());
        let (is_saved, settings) = (player.is_saved(), player.settings());
        let offer = player
            .take_back_offer()
            .map(|it| (it, player.session().details.id));
        let now = player.snapshot();
        drop(player);
        self.ask_for_result(&now);
        let has_strip = settings.clock || kind.is_contest();
        if !self.told.has_strip.replace(has_strip) && has_strip {
            self.requests.send(Request::Strip);
        }
        self.screen
            .mark(|marks| (marks.kind, marks.can_take_back) = (kind, can_take_back));
        if self.told.is_unsaved.replace(!is_saved) == is_saved {
            self.show_saving(is_saved);
        }
        if self.told.offer.replace(offer) != offer {
            self.show_offer(offer.map(|(offer, _)| offer), shared.clone());
        }
        if self.told.settings.get() != Some(settings) {
            self.apply(settings);
        }
    }

    fn show(&self, event: Event, shared: &SharedPlayer) {
        match event {
            Event::Moved(turn, after) => {
                self.announcer.say_turn(speech::turn(&turn, &after));
                self.give_feedback(Some(turn.clone()), after.status);
                self.show_turn(turn, Way::Forward, after);
            }
            Event::Autoplayed(turn, after) => {
                self.restart_stopwatch();
                self.show_turn(turn, Way::Forward, after);
            }
            Event::Undid(turn, after) => {
                let direction = turn.direction.name();
                self.announcer.say(sentences(&[
                    text!(say::Undid { direction }),
                    speech::reading(&after, None),
                ]));
                self.notices.clear(Topic::Refusal);
                self.restart_stopwatch();
                self.show_turn(turn, Way::Back, after);
            }
            Event::Arrived(Arrival::Stayed, _) if self.modes.is_playing() => {}
            Event::Arrived(arrival, now) => {
                self.show_arrival(arrival, now);
                if shared.read().has_shelved() {
                    self.requests.send(Request::Archive);
                }
            }
            Event::Amended(now) if !self.modes.hides_game() => {
                self.screen.amend(now);
                self.archive_if_over(now);
            }
            Event::Amended(_) => {}
            // The win says it better.
            Event::FirstTile(_) if shared.read().snapshot().status == Status::Won => {}
            Event::FirstTile(rank) => {
                self.screen.mark(|marks| marks.first_tile = Some(rank));
                self.notices.show(
                    Topic::News,
                    move || {
                        text!(say::FirstTile {
                            tile: speech::cell(rank)
                        })
                    },
                    None,
                );
            }
            Event::Refused(refusal) => self.refuse(refusal),
            Event::TakeBackIsArchived => self.requests.send(Request::TakeBack),
            Event::Unreadable(GameTextError::Newer(_)) => {
                self.notices
                    .say(Topic::DamagedSave, say::SAVE_IS_NEWER, None)
            }
            Event::Unreadable(cause) => {
                self.notices
                    .say(Topic::DamagedSave, say::SAVE_IS_DAMAGED, None);
                self.requests.send(Request::ExplainSave(cause));
            }
        }
    }

    fn show_turn(&self, turn: Turn, way: Way, after: Snapshot) {
        self.notices.clear(Topic::OtherTab);
        let is_live = way == Way::Forward;
        self.screen.play(Step {
            turn,
            way,
            after,
            is_live,
        });
        self.archive_if_over(after);
    }

    fn restart_stopwatch(&self) {
        self.stopwatch
            .write_value()
            .start_at(0.0, clock::steady_millis());
    }

    fn ask_for_result(&self, now: &Snapshot) {
        let board = &now.board;
        let before = self.told.status.replace(now.status);
        let is_news = before != now.status;
        // The time spent over the win is not the next move's.
        if before == Status::Won {
            self.restart_stopwatch();
        }
        if now.status != Status::Playing {
            // A win asks again at each refused move, since only an answer lets play go on.
            if is_news || now.status == Status::Won {
                self.requests.send(Request::Outcome);
            }
        } else if board.empty_cells().next().is_none() || board.highest() + 1 == board.size().goal()
        {
            self.requests.send(Request::OutcomeIsNear);
        }
    }

    fn archive_if_over(&self, now: Snapshot) {
        if now.status == Status::Over {
            self.requests.send(Request::Archive);
        }
    }

    fn show_arrival(&self, arrival: Arrival, now: Snapshot) {
        let (mut lead, mut from_elsewhere) = (String::new(), None);
        match arrival {
            Arrival::New => lead = say::SPOKEN_NEW_GAME.text(),
            Arrival::Resumed | Arrival::Stayed => {}
            Arrival::PlayedElsewhere => from_elsewhere = Some(say::PLAYED_ELSEWHERE),
            Arrival::ReplacedElsewhere => from_elsewhere = Some(say::REPLACED_ELSEWHERE),
        }
        self.restart_stopwatch();
        match from_elsewhere {
            Some(news) => self.notices.say(Topic::OtherTab, news, None),
            None => [Topic::Refusal, Topic::OtherTab, Topic::News]
                .into_iter()
                .for_each(|it| self.notices.clear(it)),
        }
        // Another tab is no reason to stop a replay or an analysis.
        if from_elsewhere.is_some() && self.modes.hides_game() {
            return;
        }
        self.modes.leave();
        self.screen.cut(now);
        if from_elsewhere.is_none() {
            self.announcer.say(sentences(&[
                lead,
                speech::reading(&now, None),
                speech::ending(&now),
            ]));
        }
    }

    fn refuse(&self, refusal: Refusal) {
        self.announcer.say_refusal(match refusal {
            Refusal::Blocked(direction) => {
                self.screen.nudge(direction);
                self.give_feedback(None, Status::Playing);
                text!(say::NothingMoves {
                    direction: direction.name()
                })
            }
            Refusal::TooLong => return self.notices.say(Topic::Refusal, say::GAME_TOO_LONG, None),
            Refusal::Won => say::WIN_WAITS.text(),
            Refusal::Over => say::NO_MOVE_LEFT.text(),
            Refusal::NothingToUndo => say::NOTHING_TO_UNDO.text(),
            Refusal::UndoIsOff => say::UNDO_IS_OFF.text(),
            Refusal::NothingToRedo => say::NOTHING_TO_REDO.text(),
        });
    }

    fn give_feedback(&self, turn: Option<Turn>, status: Status) {
        if has_feedback(self.settings.get_untracked()) {
            self.requests.send(Request::Feedback(turn, status));
        }
    }

    fn show_saving(&self, is_saved: bool) {
        if is_saved {
            self.notices.clear(Topic::Storage);
        } else {
            self.notices.say(Topic::Storage, say::STORAGE_FULL, None);
            // Archiving may be all that it takes.
            self.requests.send(Request::Archive);
        }
    }

    fn show_offer(&self, offer: Option<Offer>, shared: SharedPlayer) {
        let Some(offer) = offer else {
            return self.notices.clear(Topic::TakeBack);
        };
        let whereabouts = match offer {
            Offer::PutAway => say::GAME_PUT_AWAY,
            Offer::Daily => say::DAILY_LEFT,
            Offer::SideGame => say::SIDE_GAME_LEFT,
        };
        let take_back = Action::new(say::TAKE_BACK, move || shared.act(Player::take_back));
        self.notices
            .say(Topic::TakeBack, whereabouts, Some(take_back));
    }

    fn apply(&self, settings: Settings) {
        let before = self
            .told
            .settings
            .replace(Some(settings))
            .unwrap_or_default();
        self.settings.set(settings);
        if let Some(root) = page::find(":root") {
            for (name, word) in settings.words() {
                _ = root.set_attribute(&format!("data-{name}"), word);
            }
        }
        look::tint_browser(settings.is_dark());
        self.screen.set_slide_millis(settings.speed.slide_millis());
        if [settings.board, before.board].contains(&View::Blocks)
            || has_feedback(settings)
            || settings.coach
        {
            self.requests.send(Request::FollowSettings);
        }
    }
}

fn has_feedback(settings: Settings) -> bool {
    settings.sound || settings.vibration
}
