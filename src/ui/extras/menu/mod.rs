//! The one dialog, and its pages.

mod help;
mod home;
mod listing;
mod past;
mod settings;
mod share;
mod statistics;
mod transfer;

use leptos::html::Dialog;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::Extras;
use super::widgets::button;
use crate::browser::{files, page};
use crate::game::Size;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Home,
    Past,
    Statistics,
    Share,
    Transfer,
    Help,
}

impl Page {
    const fn title(self) -> &'static str {
        match self {
            Self::Home => "Menu",
            Self::Past => "Past games",
            Self::Statistics => "Statistics",
            Self::Share => "Share and export",
            Self::Transfer => "Import and backup",
            Self::Help => "How to play",
        }
    }
}

/// The sizes that the menu offers. A link can ask for any.
fn offered_sizes() -> Vec<Size> {
    let sides = [(2, 4), (3, 3), (3, 4), (4, 4), (5, 5), (6, 6), (8, 8)];
    sides
        .into_iter()
        .filter_map(|(rows, cols)| Size::new(rows, cols))
        .collect()
}

#[derive(Clone, Copy)]
pub struct Menu {
    dialog: NodeRef<Dialog>,
    /// `None` while it is closed, so that a closed menu costs nothing.
    page: RwSignal<Option<Page>>,
    /// What came of the last thing done on this page.
    status: RwSignal<String>,
}

impl Menu {
    pub fn new() -> Self {
        Self {
            dialog: NodeRef::new(),
            page: RwSignal::new(None),
            status: RwSignal::default(),
        }
    }

    pub fn open(self, page: Page) {
        self.page.set(Some(page));
        self.status.set(String::new());
        if let Some(dialog) = self.dialog.get_untracked().filter(|dialog| !dialog.open()) {
            _ = dialog.show_modal();
        }
        // Once the page is there: its heading tells a screen reader where it has arrived.
        spawn_local(async {
            page::focus("#menu-title");
            if let Some(body) = page::find(".menu .body") {
                body.set_scroll_top(0);
            }
        });
    }

    /// The browser gives the focus back to where it was.
    pub fn close(self) {
        if let Some(dialog) = self.dialog.get_untracked() {
            dialog.close();
        }
    }

    fn tell(self, status: String) {
        self.status.set(status);
    }

    /// Saves a file, and says so on the status line.
    fn save_file(self, name: &str, bytes: &[u8]) {
        self.tell(match files::save(name, bytes) {
            Ok(()) => format!("Saved as {name}."),
            Err(cause) => format!("The file could not be saved: {cause}."),
        });
    }
}

#[component]
pub fn MenuDialog(extras: Extras) -> impl IntoView {
    let menu = extras.menu;
    let is_open = move || {
        menu.dialog
            .get_untracked()
            .is_some_and(|dialog| dialog.open())
    };
    let content = move || {
        menu.page.get().map(|page| match page {
            Page::Home => view! { <home::Home extras /> }.into_any(),
            Page::Past => view! { <past::PastGames extras /> }.into_any(),
            Page::Statistics => view! { <statistics::StatisticsPage extras /> }.into_any(),
            Page::Share => view! { <share::Share extras /> }.into_any(),
            Page::Transfer => view! { <transfer::Transfer extras /> }.into_any(),
            Page::Help => view! { <help::Help extras /> }.into_any(),
        })
    };
    let back = move || {
        let is_inner = menu.page.get().is_some_and(|page| page != Page::Home);
        is_inner.then(|| button("bare quiet", "#left", "Back", move || menu.open(Page::Home)))
    };
    view! {
        <dialog
            class="menu"
            node_ref=menu.dialog
            aria-labelledby="menu-title"
            // Its children cover it, so a press on the dialog itself is one on its backdrop.
            on:click=move |event| {
                if event.target() == event.current_target() {
                    menu.close();
                }
            }
            // This event comes late, by when the dialog may be open again.
            on:close=move |_| {
                if !is_open() {
                    menu.page.set(None);
                }
            }
        >
            <div class="head">
                {back}
                <h2 id="menu-title" tabindex="-1">{move || menu.page.get().map_or("Menu", Page::title)}</h2>
                {button("bare quiet", "#close", "Close", move || menu.close())}
            </div>
            <div class="body" tabindex="0" role="group" aria-labelledby="menu-title">{content}</div>
            <p class="status" role="status">{move || menu.status.get()}</p>
        </dialog>
    }
}
