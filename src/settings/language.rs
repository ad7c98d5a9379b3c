//! Changing the language, and fetching the features' own messages.

use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_meta::{Html, Meta, Title, provide_meta_context};

use crate::browser::{language as source, page, storage};
use crate::shell::context::{Feature, need};
use crate::shell::games::Games;
use crate::shell::notices::{Action, Notices, Topic};
use crate::text::language::{self as spoken, ENGLISH};
use crate::text::{self, TAGS, more};

type Waiter = Box<dyn FnOnce()>;

#[derive(Clone, Copy)]
pub struct Language {
    games: Games,
    notices: Notices,
    wanted: StoredValue<String>,
    /// `None` once the features' messages have first come, or failed to.
    waiting: StoredValue<Option<Vec<Waiter>>, LocalStorage>,
}

impl Feature for Language {
    /// Fetches the rest of the language that the first screen is in.
    fn attach() -> Self {
        let language = Self {
            games: need(),
            notices: need(),
            wanted: StoredValue::new(untrack(spoken::tag)),
            waiting: StoredValue::new_local(Some(Vec::new())),
        };
        spawn_local(async move {
            language.load(false).await;
            let waiting = language.waiting.write_value().take();
            waiting.into_iter().flatten().for_each(|work| work());
        });
        language
    }
}

impl Language {
    /// Does some work as soon as it can be worded.
    pub fn when_loaded(self, work: Box<dyn FnOnce()>) {
        if let Some(waiting) = &mut *self.waiting.write_value() {
            return waiting.push(work);
        }
        work();
    }

    /// Takes a language, and remembers it once it has come.
    pub fn choose(self, tag: String) {
        self.wanted.set_value(tag);
        spawn_local(self.load(true));
    }

    /// Takes the language that is remembered, if one is.
    pub fn follow_stored(self) {
        if let Some(tag) = self
            .games
            .read(|it| it.language())
            .and_then(|it| source::matching(&it, TAGS))
        {
            self.switch_to(tag);
        }
    }

    pub fn switch_to(self, tag: String) {
        self.wanted.set_value(tag);
        spawn_local(self.load(false));
    }

    /// Fetches every message of the language. If that fails the page stays as it is, and says so.
    async fn load(self, is_chosen: bool) {
        let tag = self.wanted.get_value();
        let catalogue = match tag == ENGLISH {
            true => Ok(String::new()),
            false => source::catalogue(&tag).await,
        };
        match catalogue {
            // A later wish is on its way.
            _ if self.wanted.get_value() != tag => {}
            Ok(catalogue) => {
                spoken::set(&tag, &catalogue);
                self.notices.clear(Topic::Language);
                if is_chosen {
                    self.games.act(|player| player.set_language(&tag));
                }
            }
            Err(_) if !is_chosen && storage::was_told_offline(&tag) => {}
            Err(failure) => {
                let retry = Action::after(failure, move || spawn_local(self.load(is_chosen)));
                self.notices
                    .say(Topic::Language, more::LANGUAGE_NOT_DOWNLOADED, Some(retry));
            }
        }
    }
}

/// Keeps the document's head in step with the language. `src/web/start.js` has set it for the first.
pub fn word_the_head() {
    if let Some(description) = page::find("meta[name=description]") {
        description.remove();
    }
    provide_meta_context();
    let direction = || {
        if spoken::is_right_to_left() {
            "rtl"
        } else {
            "ltr"
        }
    };
    mount_to_body(move || {
        view! {
            <Html {..} lang=spoken::tag dir=direction />
            <Title text=|| text::TITLE.text() />
            <Meta name="description" content=|| text::DESCRIPTION.text() />
        }
    });
}

/// Names the language in the message about a link that asked for it.
pub fn explain_unknown(tag: String) {
    let message = move || text::text!(more::NoSuchLanguage { tag });
    need::<Notices>().reword(Topic::Refusal, message);
}
