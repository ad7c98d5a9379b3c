//! The one dialog, which shows a page at a time.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::context::{Feature, need};
use super::notices::{Action, Notices, Topic};
use super::widgets::button;
use crate::browser::page;
use crate::features::{Page, Part, Request};
use crate::shell::requests::Requests;
use crate::text::{Label, language, more};

type Content = fn() -> AnyView;

#[derive(Clone, Copy)]
pub struct Dialog {
    element: NodeRef<leptos::html::Dialog>,
    /// `None` while it is closed, so that a closed menu costs nothing.
    page: RwSignal<Option<Page>>,
    /// What came of the last thing done on this page.
    status: RwSignal<String>,
    /// A button that stands beside that.
    action: RwSignal<Option<(Label, Callback<()>)>>,
    /// The pages that Back leads through, the latest last.
    trail: StoredValue<Vec<Page>>,
    has_refused: StoredValue<bool>,
    /// `None` until the page's part has arrived.
    content: RwSignal<Option<Content>>,
    notices: Notices,
    requests: Requests,
}

impl Feature for Dialog {
    fn attach() -> Self {
        let dialog = Self {
            element: NodeRef::new(),
            page: RwSignal::new(None),
            status: RwSignal::default(),
            action: RwSignal::new(None),
            trail: StoredValue::default(),
            has_refused: StoredValue::new(false),
            content: RwSignal::new(None),
            notices: need(),
            requests: need(),
        };
        mount_to_body(move || view! { <DialogFrame dialog /> });
        dialog
    }
}

impl Dialog {
    /// Shows a page's content, unless the player has left that page.
    pub fn fill(self, page: Page, content: Content) {
        if self.page.get_untracked() == Some(page) && self.content.read_untracked().is_none() {
            self.content.set(Some(content));
        }
    }

    /// How a download is going, while the dialog covers the page's own message. Tracked.
    fn news_of_download(self) -> Option<(String, Option<Action>)> {
        self.page.get()?;
        let failure = self.notices.find(Topic::Download);
        failure.or_else(|| self.notices.find(Topic::Progress))
    }

    fn retry_download(self) {
        if let Some((_, Some(retry))) = untrack(|| self.news_of_download()) {
            self.focus();
            self.notices.clear(Topic::Download);
            (retry.run)();
        }
    }

    /// Tracked.
    pub fn is_open(self) -> bool {
        self.page.track();
        self.element.get_untracked().is_some_and(|it| it.open())
    }

    pub fn open(self, page: Page) {
        let from = self.page.get_untracked().filter(|&it| it != page);
        self.trail.write_value().extend(from);
        self.turn_to(page);
    }

    fn go_back(self) {
        let page = self.trail.write_value().pop();
        self.turn_to(page.unwrap_or(Page::Home));
    }

    fn turn_to(self, page: Page) {
        self.show(Some(page));
        if Request::Fill(page).part() != Part::Menu {
            self.notices.clear(Topic::Download);
        }
        self.requests.send(Request::Fill(page));
        if let Some(element) = self.element.get_untracked().filter(|it| !it.open()) {
            _ = element.show_modal();
        }
        // Once the page is there: its heading tells a screen reader where it has arrived.
        spawn_local(async move {
            self.focus();
            if let Some(body) = page::find(".menu .body") {
                body.set_scroll_top(0);
            }
        });
    }

    /// For when the control that had the focus goes.
    pub fn focus(self) {
        page::focus("#menu-title");
    }

    /// The browser gives the focus back to where it was.
    pub fn close(self) {
        if let Some(element) = self.element.get_untracked() {
            element.close();
        }
        self.trail.write_value().clear();
        self.show(None);
    }

    fn show(self, page: Option<Page>) {
        self.page.set(page);
        self.content.set(None);
        self.tell(String::new());
        self.action.set(None);
    }

    pub fn tell(self, status: String) {
        self.status.set(status);
        if std::mem::take(&mut *self.has_refused.write_value()) {
            self.notices.clear(Topic::Refusal);
        }
    }

    pub fn tell_unless_told(self, status: String) {
        if self.status.read_untracked().is_empty() {
            self.tell(status);
        }
    }

    pub fn offer(self, action: Option<(Label, Callback<()>)>) {
        self.action.set(action);
    }

    /// Says that something was refused: in the page's alert, and here if the dialog covers that.
    pub fn refuse(self, message: impl Fn() -> String + 'static) {
        self.refuse_with(message, None);
    }

    /// The same, with a button beside it.
    pub fn refuse_with(self, message: impl Fn() -> String + 'static, action: Option<Action>) {
        if self.is_open() {
            self.tell(message());
            self.has_refused.set_value(true);
        }
        self.notices.show(Topic::Refusal, message, action);
    }
}

#[component]
fn DialogFrame(dialog: Dialog) -> impl IntoView {
    let content = move || {
        // Worded afresh in another language.
        language::tag();
        dialog.content.get().map(untrack)
    };
    let head = move || {
        let is_inner = dialog.page.get().is_some_and(|page| page != Page::Home);
        is_inner.then(|| {
            button("bare quiet back", "#left", more::BACK, move || {
                dialog.go_back()
            })
        })
    };
    let status = Memo::new(move |_| {
        let told = Some(dialog.status.get()).filter(|it| !it.is_empty());
        told.or_else(|| Some(dialog.news_of_download()?.0))
    });
    let action = move || match dialog.action.get() {
        Some((label, run)) => Some(button("", "#undo", label, move || _ = run.try_run(()))),
        None => {
            let offer = move || dialog.notices.find(Topic::Refusal)?.1;
            if let Some(Action { label, .. }) = offer().filter(|_| dialog.has_refused.get_value()) {
                return Some(button("", "", label, move || {
                    _ = offer().map(|it| (it.run)())
                }));
            }
            let retry = dialog.news_of_download()?.1?;
            let is_shown = dialog.status.read().is_empty();
            is_shown.then(|| button("", "", retry.label, move || dialog.retry_download()))
        }
    };
    view! {
        <dialog
            class="menu"
            translate="no"
            node_ref=dialog.element
            aria-labelledby="menu-title"
            // Its children cover it, so a press on the dialog itself is one on its backdrop.
            on:click=move |event| {
                if event.target() == event.current_target() {
                    dialog.close();
                }
            }
            // This event comes late, by when the dialog may be open again.
            on:close=move |_| {
                if !dialog.is_open() && dialog.page.get().is_some() {
                    dialog.close();
                }
            }
        >
            <div class="head">
                {head}
                <h2 id="menu-title" tabindex="-1">{move || dialog.page.get().unwrap_or(Page::Home).title().text()}</h2>
                {button("bare quiet", "#close", more::CLOSE, move || dialog.close())}
            </div>
            <div class="body" tabindex="0" role="group" aria-labelledby="menu-title">{content}</div>
            <div class="status" class:shown=move || status.read().is_some()>
                <p role="status">{move || status.get().unwrap_or_default()}</p>
                {action}
            </div>
        </dialog>
    }
}
