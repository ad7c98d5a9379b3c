//! The page's handle to the past games.

use game::Session;
use leptos::prelude::*;
use leptos::task::spawn_local;
use records::formats::game_text::GameTextError;
use records::player::past::{Listing, PastGames};

use super::context::{Feature, need};
use super::dialog::Dialog;
use super::games::Games;
use super::notices::{Notices, Topic};
use crate::browser::database::Database;
use crate::text::{causes, more, text};

#[derive(Clone, Copy)]
pub struct Archive {
    games: Games,
    notices: Notices,
}

impl Feature for Archive {
    fn attach() -> Self {
        Self {
            games: need(),
            notices: need(),
        }
    }
}

impl Archive {
    pub fn past(self) -> PastGames<Database> {
        PastGames::new(self.games.shared(), Database)
    }

    pub fn take_in_shelved(self) {
        // If that fails, they are safe where they are.
        spawn_local(async move { _ = self.past().archive_shelved().await });
    }

    /// Names the cause in the message about a damaged save.
    pub fn explain_damage(self, cause: GameTextError) {
        let message = move || {
            text!(more::SaveDamagedBy {
                cause: causes::save(&cause)
            })
        };
        self.notices.reword(Topic::DamagedSave, message);
        self.take_in_shelved();
    }

    /// Notes that a game has had advice, and tells the player if that has cost it anything.
    pub fn note_advice(self, session: &Session) {
        self.games.act(|player| player.note_advice(session));
        let details = session.details;
        let mut whole = session.game.clone();
        whole.seek(usize::MAX);
        if !details.assisted && details.sets_records() && whole.board().can_move() {
            self.take_in_shelved();
            self.notices.say(Topic::News, more::COUNTS_AS_HINT, None);
        }
    }

    pub fn take_back(self) {
        spawn_local(async move {
            if let Err(cause) = self.past().take_back().await {
                let message = move || {
                    text!(more::GameNotOpened {
                        cause: causes::archive(cause)
                    })
                };
                self.notices.show(Topic::Refusal, message, None);
            }
        });
    }

    /// Fills a signal with the games. A fault in listing them goes to the dialog's status line.
    pub fn list_into(self, listing: RwSignal<Option<Listing>>, dialog: Dialog) {
        spawn_local(async move {
            let listed = self.past().list().await;
            if let Some(cause) = listed.fault.filter(|_| !listing.is_disposed()) {
                dialog.tell_unless_told(text!(more::GamesMissing {
                    cause: causes::archive(cause)
                }));
            }
            // The page may have been left meanwhile.
            listing.try_set(Some(listed));
        });
    }
}
