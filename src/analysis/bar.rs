//! The bar that stands in for the title and the scores.

use leptos::prelude::*;
use leptos::task::spawn_local;
use records::formats::link;

use super::analyser::Analyser;
use crate::browser::address;
use crate::browser::files::{self, Handed};
use crate::browser::label::live;
use crate::features::Page;
use crate::shell::mode::Mode;
use crate::shell::notices::Topic;
use crate::shell::widgets::button;
use crate::text::{self as first, more, text};

pub fn view(analyser: Analyser) -> AnyView {
    let is_setting_up = Memo::new(move |_| analyser.is_setting_up());
    let title = move || match is_setting_up.get() {
        true => more::ANALYSIS_SET_UP.text(),
        false => more::ANALYSIS_TITLE.text(),
    };
    // Every button is an element of its own, so that a double tap is known to land on another.
    view! {
        <div class="analysis-bar">
            <h2>{live(title)}</h2>
            <div hidden=move || !is_setting_up.get()>
                {button("cancel", "", more::CANCEL, move || analyser.cancel_setup())}
                {button("primary", "", more::ANALYSIS_DONE, move || analyser.finish_setup())}
            </div>
            <div hidden=is_setting_up>
                {button("set-up", "#pencil", more::ANALYSIS_SET_UP, move || analyser.set_up())}
                {button("bare quiet", "#share", more::LINK_TO_POSITION, move || share(analyser))}
            </div>
            {button("bare quiet", "#menu", first::MENU, move || analyser.dialog.open(Page::Home))}
            <div hidden=is_setting_up>
                {button("bare quiet", "#close", more::ANALYSIS_CLOSE, move || analyser.close())}
            </div>
        </div>
    }
    .into_any()
}

fn share(analyser: Analyser) {
    let link = address::link_to(&link::to_analysis(&analyser.study.read().link()));
    let notices = analyser.notices;
    spawn_local(async move {
        match files::send(&link).await {
            Handed::Copied => notices.say(Topic::News, more::COPIED, None),
            Handed::Refused => {
                let message = move || text!(more::AnalysisLinkNotCopied { link });
                notices.show(Topic::Refusal, message, None);
            }
            _ => {}
        }
    });
}
