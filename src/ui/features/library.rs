//! The page's handle to the past games.

use game::Status;
use leptos::prelude::*;
use leptos::task::spawn_local;
use records::player::past::{Listing, PastGames};

use super::dialog::Dialog;
use crate::browser::database::Database;
use crate::browser::{look, storage};
use crate::text::{causes, more, text};
use crate::ui::games::Games;
use crate::ui::notices::{Notices, Topic};

#[derive(Clone, Copy)]
pub struct Library {
    games: Games,
    notices: Notices,
}

impl Library {
    pub fn new(games: Games, notices: Notices) -> Self {
        Self { games, notices }
    }

    pub fn past(self) -> PastGames<Database> {
        PastGames::new(self.games.shared(), Database)
    }

    pub fn archive_shelved(self) {
        // If that fails, they are safe where they are.
        spawn_local(async move { _ = self.past().archive_shelved().await });
        let is_installed = look::media_matches("(display-mode: standalone)");
        // In the pause after a game, when there is at last something worth keeping.
        if is_installed || self.games.read(|it| it.session().status()) == Status::Over {
            storage::ask_to_persist(is_installed);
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
