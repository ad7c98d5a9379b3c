//! The library's games as a signal, for the pages that show them.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::ui::extras::Extras;
use crate::ui::extras::library::Listing;

/// The games, once they have been listed. A fault in listing them goes to the menu's status line.
pub fn fetch(extras: Extras) -> RwSignal<Option<Listing>> {
    let listing = RwSignal::new(None);
    refresh(extras, listing);
    listing
}

pub fn refresh(extras: Extras, listing: RwSignal<Option<Listing>>) {
    spawn_local(async move {
        let listed = extras.library.list().await;
        if let Some(cause) = listed.fault {
            extras
                .menu
                .tell(format!("Older games are missing: {cause}."));
        }
        // The page may have been left meanwhile.
        listing.try_set(Some(listed));
    });
}
