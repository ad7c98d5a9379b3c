use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::files::{self, Offered};
use crate::shell::dialog::Dialog;
use crate::text::more;

/// Hands text to the share sheet or the clipboard, and shows it in case the browser allows neither.
#[derive(Clone, Copy)]
pub struct Offer {
    dialog: Dialog,
    offered: RwSignal<String>,
}

impl Offer {
    pub fn new(dialog: Dialog) -> Self {
        Self {
            dialog,
            offered: RwSignal::default(),
        }
    }

    pub fn show(self, text: String) {
        self.offered.set(text);
    }

    pub fn make(self, text: String, is_link: bool) {
        self.show(text.clone());
        spawn_local(async move {
            let outcome = match is_link {
                true => files::share_link(&text).await,
                false => files::copy(&text).await,
            };
            self.dialog.tell(match outcome {
                Offered::Shared => String::new(),
                Offered::Copied => more::COPIED.text(),
                Offered::Refused => more::NOT_COPIED.text(),
            });
        });
    }

    pub fn text_box(self) -> impl IntoView {
        view! {
            <textarea
                readonly
                rows="2"
                dir="auto"
                aria-label=more::WHAT_WAS_COPIED.text()
                hidden=move || self.offered.read().is_empty()
                prop:value=move || self.offered.get()
            />
        }
    }
}
