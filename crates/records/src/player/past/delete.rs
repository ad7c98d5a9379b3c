//! Deleting a game with all its copies, and bringing it back.

use game::{Origin, Session};

use super::listing::Local;
use super::{Archive, ArchiveError, Edit, Listed, PastGames};
use crate::formats::game_text;
use crate::player::{Arrival, Player};
use crate::save::{Departure, Destination, Place, Slot};
use crate::stats::copies::{self, Relation};

/// What it takes to undo a deletion.
#[derive(Clone, Debug)]
pub struct Deleted(Removed);

#[derive(Clone, Debug)]
enum Removed {
    Game {
        session: Box<Session>,
        was_in_progress: bool,
    },
    /// An archived game that cannot be read, as it lay.
    Unreadable(Edit),
}

impl<A: Archive> PastGames<A> {
    /// Deletes a listed game. If it is on the board, a new game or the own one takes its place.
    pub async fn delete(&self, listed: &Listed) -> Result<Deleted, ArchiveError> {
        let id = listed.summary.details.id;
        let session = match self.load(listed).await {
            Err(ArchiveError::Unreadable(_)) => return self.delete_unreadable(listed).await,
            loaded => loaded?,
        };
        let is_copy = |other: &Session| copies::relation(other, &session) == Relation::Known;
        // Without an archive the game can only be here.
        let archived = self
            .archived_relatives(id)
            .await
            .unwrap_or_default()
            .into_iter();
        let archived =
            archived.filter(|(_, text)| game_text::read(text).is_ok_and(|it| is_copy(&it)));
        let edits: Vec<_> = archived.map(|(id, _)| Edit { id, texts: None }).collect();
        if !edits.is_empty() {
            self.archive.update(&[], &mut |_| edits.clone()).await?;
        }
        let mut local = self.local_games();
        local.retain(|it| is_copy(&it.session));
        let was_in_progress = local.iter().any(|it| it.place.is_some());
        self.player.act(|player| {
            local.iter().for_each(|game| player.remove(game));
            player.put_away.take_if(|it| is_copy(it));
            if player.departure().is_some_and(|it| it.left.0 == id) {
                player.forget_departure();
            }
        });
        let session = Box::new(session);
        Ok(Deleted(Removed::Game {
            session,
            was_in_progress,
        }))
    }

    async fn delete_unreadable(&self, listed: &Listed) -> Result<Deleted, ArchiveError> {
        let (id, mut text) = (listed.summary.details.id, None);
        let mut take = |mut texts: Vec<Option<String>>| {
            text = texts.pop().flatten();
            vec![Edit { id, texts: None }]
        };
        self.archive.update(&[id], &mut take).await?;
        let texts = text.map(|text| (listed.summary.to_string(), text));
        Ok(Deleted(Removed::Unreadable(Edit { id, texts })))
    }

    /// Brings a deleted game back: to where it was, unless another game has been played there.
    pub async fn undelete(&self, deleted: &Deleted) -> Result<(), ArchiveError> {
        match &deleted.0 {
            Removed::Unreadable(edit) => {
                self.archive.update(&[], &mut |_| vec![edit.clone()]).await
            }
            Removed::Game {
                session,
                was_in_progress,
            } => {
                self.player.act(|player| {
                    if !(*was_in_progress && player.put_back(session)) {
                        player.saves.shelve(Session::clone(session));
                        player.saves.flush();
                    }
                });
                // On the shelf it is safe either way.
                _ = self.archive_shelved().await;
                Ok(())
            }
        }
    }
}

impl Player {
    fn remove(&mut self, Local { session, place }: &Local) {
        let Some(place) = *place else {
            return self.saves.remove_shelved(session.details.id);
        };
        // A game takes its place, since another tab would save its own copy into an empty one.
        let size = session.game.size();
        // An imported position would be listed in its turn.
        let origin = Some(session.details.origin)
            .filter(|&it| it != Origin::Imported)
            .unwrap_or(Origin::Practice);
        let next = match place {
            Place::Own(Slot::Size(_)) => self.fresh(size),
            _ => {
                let mut start = session.game.clone();
                (start.taken_back, start.contest) = (None, None);
                start.seek(0);
                start.forget_redo();
                let mut next = self.session_of(start, origin);
                next.details.autoplayed = session.details.autoplayed;
                next
            }
        };
        let departure = Departure::new(session.details, next.details, Destination::Gone);
        // At once, since the player may be deleting it to make room.
        self.saves.discard_game(place);
        self.saves.note_departure(place, departure);
        let is_on_board = place == self.saves.place();
        if Place::of(&next) == place {
            self.saves.put(next);
        }
        match place {
            Place::Side if is_on_board => self.back_to_own_game(),
            _ if is_on_board => self.arrive(Arrival::New),
            _ => {}
        }
    }
}
