//! Messages to the player. Each has a topic, so that it stays until its own cause has gone.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::browser::download::DownloadError;
use crate::browser::label::{Icon, label, live};
use crate::browser::lasting::{Lasting, on_click};
use crate::browser::page;
use crate::text::{self, Label, sentences};

const NEWS_MILLIS: u32 = 8_000;

/// What a message is about. There is at most one of each.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    // Alerts, which all show together.
    Storage,
    DamagedSave,
    DamagedPractice,
    Language,
    Download,
    Blocks,
    Coach,
    /// A link, a file or a move was refused. It goes when a game opens.
    Refusal,
    // Remarks, of which the last in this list shows, and Take back beside it.
    Backup,
    /// The lessons, after a first loss.
    Offer,
    TakeBack,
    OtherTab,
    /// It goes by itself.
    News,
    Progress,
}

/// A button on a message.
#[derive(Clone)]
pub struct Action {
    pub label: Label,
    pub run: Rc<dyn Fn()>,
}

impl Action {
    pub fn new(label: Label, run: impl Fn() + 'static) -> Self {
        Self {
            label,
            run: Rc::new(run),
        }
    }

    /// Retry, or Reload if the server has moved on to another release.
    pub fn after(failure: DownloadError, retry: impl Fn() + 'static) -> Self {
        match failure {
            DownloadError::Outdated => Self::new(text::RELOAD_TO_UPDATE, || {
                _ = page::window().location().reload()
            }),
            _ => Self::new(text::RETRY, retry),
        }
    }
}

#[derive(Clone)]
struct Notice {
    topic: Topic,
    is_alert: bool,
    /// Worded afresh when the language changes.
    text: Rc<dyn Fn() -> String>,
    action: Option<Action>,
}

#[derive(Default)]
struct State {
    /// In the order of their topics.
    all: Vec<Notice>,
    news_timer: Option<Timeout>,
}

#[derive(Clone, Copy)]
pub struct Notices {
    state: Lasting<State>,
    changed: Trigger,
}

impl Notices {
    pub(super) fn new() -> Self {
        Self {
            state: Lasting::new(State::default()),
            changed: Trigger::new(),
        }
    }

    pub fn say(self, topic: Topic, text: Label, action: Option<Action>) {
        self.show(topic, move || text.text(), action);
    }

    pub fn show(self, topic: Topic, text: impl Fn() -> String + 'static, action: Option<Action>) {
        // Without a connection, what has not been downloaded is no fault.
        let is_missing = (Topic::Language..=Topic::Coach).contains(&topic) && page::is_offline();
        self.add(Notice {
            topic,
            is_alert: topic <= Topic::Refusal && !is_missing,
            text: Rc::new(text),
            action,
        });
    }

    /// Words a message anew, unless it has gone.
    pub fn reword(self, topic: Topic, text: impl Fn() -> String + 'static) {
        if self
            .state
            .read_value()
            .all
            .iter()
            .any(|it| it.topic == topic)
        {
            self.show(topic, text, None);
        }
    }

    fn add(self, notice: Notice) {
        let topic = notice.topic;
        self.clear(topic);
        let mut state = self.state.write_value();
        let place = state.all.iter().take_while(|it| it.topic < topic).count();
        state.all.insert(place, notice);
        drop(state);
        if topic == Topic::News {
            self.time_news();
        }
        self.changed.notify();
    }

    fn time_news(self) {
        // It does not go from under the pointer or the focus.
        let expire = move || match page::find(".notice.shown:is(:hover, :focus-within)") {
            Some(_) => self.time_news(),
            None => self.clear(Topic::News),
        };
        self.state.write_value().news_timer = Some(Timeout::new(NEWS_MILLIS, expire));
    }

    pub fn clear(self, topic: Topic) {
        let State { all, news_timer } = &mut *self.state.write_value();
        news_timer.take_if(|_| topic == Topic::News);
        if let Some(index) = all.iter().position(|it| it.topic == topic) {
            all.remove(index);
            self.changed.notify();
        }
    }

    /// The message on a topic and its button, for a dialog that covers them. Tracked.
    pub fn find(self, topic: Topic) -> Option<(String, Option<Action>)> {
        self.changed.track();
        let state = self.state.read_value();
        let notice = state.all.iter().find(|it| it.topic == topic)?;
        Some(((notice.text)(), notice.action.clone()))
    }

    /// Of the two, for alerts and for remarks. Tracked.
    pub fn boxes_shown(self) -> u8 {
        u8::from(!self.shown(true).is_empty()) + u8::from(!self.shown(false).is_empty())
    }

    /// The alerts, or the remarks that show. Tracked.
    fn shown(self, are_alerts: bool) -> Vec<Notice> {
        self.changed.track();
        let mut shown = Vec::new();
        for notice in &self.state.read_value().all {
            if notice.is_alert == are_alerts {
                // No news hides that a game has left the board.
                shown.retain(|it: &Notice| {
                    are_alerts || it.topic == Topic::TakeBack && notice.topic > Topic::OtherTab
                });
                shown.push(notice.clone());
            }
        }
        shown
    }
}

/// Always in the page, since a live region that arrives with its text is often not spoken.
#[component]
pub fn Message(
    notices: Notices,
    are_alerts: bool,
    /// Its buttons are about to go, and the focus must not go with them.
    on_close: impl Fn() + Copy + Send + Sync + 'static,
    on_dismiss: impl Fn(Topic) + Send + Sync + 'static,
) -> impl IntoView {
    let shown = move || notices.shown(are_alerts);
    // Counted from the last.
    let with_action = move |index| {
        shown()
            .into_iter()
            .rev()
            .filter(|it| it.action.is_some())
            .nth(index)
    };
    let close = move |notice: Option<Notice>| {
        on_close();
        notices.clear(notice.as_ref()?.topic);
        notice
    };
    let button = move |index| {
        let act = move |_| {
            if let Some(action) = close(untrack(|| with_action(index))).and_then(|it| it.action) {
                (action.run)();
            }
        };
        let name = move || Some(with_action(index)?.action?.label.text());
        let class = move || if name().is_some() { "act" } else { "" }.to_owned();
        view! { <button class=live(class) {..on_click(act)}>{live(move || name().unwrap_or_default())}</button> }
    };
    let dismiss = move |_| _ = close(untrack(shown).pop()).map(|it| on_dismiss(it.topic));
    // Not `:empty`, which WebKit does not look at again when text changes.
    let classes = move || {
        if shown().is_empty() {
            "notice"
        } else {
            "notice shown"
        }
        .to_owned()
    };
    let (role, urgency) = if are_alerts {
        ("alert", "assertive")
    } else {
        ("note", "polite")
    };
    view! {
        <div class=live(classes)>
            <p role=role aria-live=urgency>
                {live(move || sentences(&shown().iter().map(|it| (it.text)()).collect::<Vec<_>>()))}
            </p>
            {button(1)}
            {button(0)}
            <button class="dismiss" aria-label=label(text::DISMISS) {..on_click(dismiss)}>
                <Icon name="#close" />
            </button>
        </div>
    }
}
