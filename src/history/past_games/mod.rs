//! My games: the list of past games, and the ways to their statistics, calendar and backup.

mod filter;
mod row;

use game::Session;
use leptos::prelude::*;
use leptos::task::spawn_local;
use records::player::past::{ArchiveError, Deleted, Listed, Listing};

use self::filter::{Filter, FilterBar, has_something_to_show};
use self::row::{Row, RowAction};
use crate::features::Page;
use crate::learn::review::Reviewer;
use crate::play::replay::Replay;
use crate::shell::archive::Archive;
use crate::shell::context::{Feature, need};
use crate::shell::dialog::Dialog;
use crate::shell::widgets::{button, link};
use crate::text::{causes, more, text};

/// Rows are added this many at a time, so that the list is as quick with thousands of games.
const ROWS_A_PAGE: usize = 30;

/// It outlasts its page, so that watching a game loses neither the filter nor a deleted game.
#[derive(Clone, Copy)]
struct List {
    filter: Filter,
    dialog: Dialog,
    archive: Archive,
    listing: RwSignal<Option<Listing>>,
    /// Every deletion, the latest last.
    deleted: StoredValue<Vec<Deleted>>,
    /// A deletion is under way, so that a second tap does not start it again.
    is_deleting: StoredValue<bool>,
}

impl Feature for List {
    fn attach() -> Self {
        Self {
            filter: Filter::new(),
            dialog: need(),
            archive: need(),
            listing: RwSignal::new(None),
            deleted: StoredValue::default(),
            is_deleting: StoredValue::default(),
        }
    }
}

pub fn page() -> AnyView {
    // A listing of this page's own, which tells work that is under way when the page has been left.
    let list = List {
        listing: RwSignal::new(None),
        ..need()
    };
    let List {
        filter,
        dialog,
        archive,
        listing,
        ..
    } = list;
    archive.list_into(listing, dialog);
    let limit = RwSignal::new(ROWS_A_PAGE);
    let games =
        Memo::new(move |_| listing.with(|it| it.as_ref().map(|it| filter.apply(&it.games))));
    let has_games = Memo::new(move |_| {
        listing.with(|it| {
            it.as_ref()
                .is_some_and(|it| it.games.iter().any(has_something_to_show))
        })
    });
    let total = move || games.with(|games| games.as_ref().map(Vec::len));
    let rows = move || {
        games.with(|games| {
            games
                .iter()
                .flatten()
                .take(limit.get())
                .copied()
                .collect::<Vec<_>>()
        })
    };
    let count = move || match total() {
        None => more::LOOKING.text(),
        Some(_) if !has_games.get() => more::NO_GAMES.text(),
        Some(count) => text!(more::Games { count }),
    };
    let undelete = Callback::new(move |()| spawn_local(list.undelete()));
    list.offer_deleted(undelete);
    let act = Callback::new(move |(listed, action): (Listed, RowAction)| {
        spawn_local(async move {
            let past = archive.past();
            let outcome = match action {
                RowAction::Delete => return list.delete(listed, undelete).await,
                RowAction::Resume => past.resume(&listed).await.map(|()| dialog.close()),
                RowAction::Watch | RowAction::Review => past
                    .load(&listed)
                    .await
                    .map(|it| list.watch(it, action == RowAction::Review)),
            };
            if let Err(cause) = outcome {
                dialog.tell(text!(more::GameNotOpened {
                    cause: causes::archive(cause)
                }));
            }
        });
    });
    let key = |it: &Listed| {
        (
            it.summary.details.id,
            it.summary.details.revision,
            it.summary.details.played_at,
            it.is_current,
        )
    };
    view! {
        <div class="links tabs">{link("#chart", Page::Statistics)}{link("#calendar", Page::Calendar)}{link("#import", Page::Import)}</div>
        <h3>{more::PAST_GAMES.text()}</h3>
        <Show when=move || has_games.get()>
            <FilterBar filter listing />
        </Show>
        <p class="aside">{count}</p>
        <ul class="games">
            <For each=rows key let:listed>
                <Row listed act />
            </For>
        </ul>
        <Show when=move || { total() > Some(limit.get()) }>
            {button("full", "", more::SHOW_MORE, move || *limit.write() += ROWS_A_PAGE)}
        </Show>
    }
    .into_any()
}

impl List {
    /// Unless the page has been left.
    fn watch(self, session: Session, reviews: bool) {
        if !self.listing.is_disposed() {
            self.dialog.close();
            need::<Replay>().open(session);
            if reviews {
                need::<Reviewer>().start();
            }
        }
    }

    async fn delete(self, listed: Listed, undelete: Callback<()>) {
        if std::mem::replace(&mut *self.is_deleting.write_value(), true) {
            return;
        }
        let outcome = self.archive.past().delete(&listed).await;
        self.is_deleting.set_value(false);
        match outcome {
            Ok(deleted) => {
                self.deleted.write_value().push(deleted);
                self.offer_deleted(undelete);
            }
            // The row had outlived its game.
            Err(ArchiveError::Missing) => return,
            Err(cause) => self.fail(cause),
        }
        self.refresh();
    }

    fn offer_deleted(self, undelete: Callback<()>) {
        if let count @ 1.. = self.deleted.read_value().len()
            && !self.listing.is_disposed()
        {
            self.dialog.tell(text!(more::GamesDeleted { count }));
            self.dialog.offer(Some((more::RESTORE_DELETED, undelete)));
        }
    }

    async fn undelete(self) {
        let Some(deleted) = self.deleted.write_value().pop() else {
            return;
        };
        let outcome = self.archive.past().undelete(&deleted).await;
        let left = self.deleted.read_value().len();
        match outcome {
            Ok(()) if left > 0 => self.dialog.tell(text!(more::GamesDeleted { count: left })),
            Ok(()) => {
                self.dialog.tell(more::GAME_RESTORED.text());
                self.dialog.offer(None);
            }
            Err(cause) => {
                self.deleted.write_value().push(deleted);
                self.fail(cause);
            }
        }
        self.refresh();
    }

    fn fail(self, cause: ArchiveError) {
        self.dialog.tell(text!(more::NotDone {
            cause: causes::archive(cause)
        }));
    }

    fn refresh(self) {
        if !self.listing.is_disposed() {
            self.dialog.focus();
            self.archive.list_into(self.listing, self.dialog);
        }
    }
}
