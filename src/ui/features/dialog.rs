//! The one dialog, which shows a page at a time.

use std::rc::Rc;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::widgets::button;
use crate::browser::{files, page};
use crate::text::{self as first, Label, language, more, text};
use crate::ui::notices::{Action, Notices, Topic};
use crate::ui::requests::{Part, Request, Requests};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Home,
    PastGames,
    Statistics,
    Practice,
    Race,
    Calendar,
    Challenge,
    Share,
    Export,
    Import,
    Help,
    Language,
}

impl Page {
    pub const fn title(self) -> Label {
        match self {
            Self::Home => first::MENU,
            Self::PastGames => more::PAST_GAMES,
            Self::Statistics => more::STATISTICS,
            Self::Practice => more::TRAINING,
            Self::Race => more::RACE,
            Self::Calendar => more::CALENDAR,
            Self::Challenge => more::CHALLENGE_A_FRIEND,
            Self::Share => more::SHARE,
            Self::Export => more::SHARE_AND_EXPORT,
            Self::Import => more::IMPORT_AND_BACKUP,
            Self::Help => more::HOW_TO_PLAY,
            Self::Language => more::LANGUAGE,
        }
    }

    /// The part that adds it to the dialog.
    const fn part(self) -> Part {
        match self {
            Self::Home | Self::Help | Self::Language => Part::Menu,
            Self::Practice => Part::Exercise,
            _ => Part::Pages,
        }
    }
}

type Content = Rc<dyn Fn() -> AnyView>;

#[derive(Clone, Copy)]
pub struct Dialog {
    element: NodeRef<leptos::html::Dialog>,
    /// `None` while it is closed, so that a closed menu costs nothing.
    page: RwSignal<Option<Page>>,
    /// What came of the last thing done on this page.
    status: RwSignal<String>,
    /// A button that stands beside that.
    action: RwSignal<Option<(Label, Callback<()>)>>,
    has_refused: StoredValue<bool>,
    contents: RwSignal<Vec<(Page, Content)>, LocalStorage>,
    notices: Notices,
    requests: Requests,
}

impl Dialog {
    pub fn new(notices: Notices, requests: Requests) -> Self {
        Self {
            element: NodeRef::new(),
            page: RwSignal::new(None),
            status: RwSignal::default(),
            action: RwSignal::new(None),
            has_refused: StoredValue::new(false),
            contents: RwSignal::new_local(Vec::new()),
            notices,
            requests,
        }
    }

    /// Registers a page's view, when its part is attached.
    pub fn add(self, page: Page, content: impl Fn() -> AnyView + 'static) {
        self.contents.write().push((page, Rc::new(content)));
    }

    /// `None` until the page's part has arrived. Tracked.
    fn content(self, page: Page) -> Option<Content> {
        let contents = self.contents.read();
        let (_, content) = contents.iter().find(|(it, _)| *it == page)?;
        Some(Rc::clone(content))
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
        self.show(Some(page));
        if untrack(|| self.content(page)).is_none() {
            self.notices.clear(Topic::Download);
            self.requests.send(Request::Load(page.part()));
        }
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
        self.show(None);
    }

    fn show(self, page: Option<Page>) {
        self.page.set(page);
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
        if self.is_open() {
            self.tell(message());
            self.has_refused.set_value(true);
        }
        self.notices.show(Topic::Refusal, message, None);
    }

    /// Saves a file, and says so on the status line.
    pub fn save_file(self, name: &str, bytes: &[u8]) {
        self.tell_of_saving(name, files::save(name, bytes));
    }

    pub fn tell_of_saving(self, name: &str, is_saved: bool) {
        self.tell(if is_saved {
            text!(more::FileSaved { name })
        } else {
            more::FILE_NOT_SAVED.text()
        });
    }
}

#[component]
pub fn DialogFrame(dialog: Dialog) -> impl IntoView {
    // A part that arrives must not redraw a page that was there already.
    let is_there = Memo::new(move |_| {
        dialog
            .page
            .get()
            .and_then(|it| dialog.content(it))
            .is_some()
    });
    let content = move || {
        // Worded afresh in another language.
        language::tag();
        is_there.get();
        let page = dialog.page.get()?;
        untrack(|| Some(dialog.content(page)?()))
    };
    let head = move || {
        let is_inner = dialog.page.get().is_some_and(|page| page != Page::Home);
        is_inner.then(|| {
            button("bare quiet back", "#left", more::BACK, move || {
                dialog.open(Page::Home)
            })
        })
    };
    let languages = move || {
        let is_home = dialog.page.get() == Some(Page::Home);
        is_home.then(|| {
            button("bare quiet", "#globe", more::LANGUAGE, move || {
                dialog.open(Page::Language)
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
                {languages}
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
