//! One game of the list.

use game::figures::{clock_time, tile_label};
use game::{Contest, Origin};
use leptos::prelude::*;
use records::player::Kind;
use records::player::past::Listed;

use crate::browser::clock;
use crate::shell::widgets::{button, or_dash};
use crate::text::{dates, intl, more, speech, text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RowAction {
    Resume,
    Watch,
    Review,
    Delete,
}

#[component]
pub fn Row(listed: Listed, act: Callback<(Listed, RowAction)>) -> impl IntoView {
    let summary = listed.summary;
    let action = move |class, icon, label, action| {
        button(class, icon, label, move || act.run((listed, action)))
    };
    let label = tile_label(summary.peak_tile());
    let chip = format!(
        "chip face rank-{} digits-{}",
        summary.peak_tile(),
        label.len()
    );
    let length = match summary.time.exact() {
        Some(millis @ 1..) => text!(more::MovesIn {
            count: summary.moves,
            time: clock_time(millis)
        }),
        _ => text!(more::MoveCount {
            count: summary.moves
        }),
    };
    view! {
        <li>
            <span class=chip>{label}</span>
            <p>
                <b>{intl::number(summary.peak_score())}</b>
                " "
                <span class="tags">{tags(&listed)}</span>
                <small>
                    <bdi dir="ltr">{summary.size.to_string()}</bdi>
                    " · "
                    <time>{or_dash(intl::date(summary.details.played_at))}</time>
                </small>
                <small>{(summary.moves > 0).then_some(length)}</small>
            </p>
            <div class="row">
                {(!summary.over).then(|| action("resume", "", more::RESUME, RowAction::Resume))}
                {action("bare", "#play", more::WATCH, RowAction::Watch)}
                {action("bare", "#hint", more::REVIEW, RowAction::Review)}
                {action("bare", "#bin", more::DELETE, RowAction::Delete)}
            </div>
        </li>
    }
}

fn tags(listed: &Listed) -> String {
    let (summary, kind) = (&listed.summary, listed.kind());
    let name = match (kind, summary.details.origin, summary.contest()) {
        (Kind::Race, _, Some(Contest::Race { tile, .. })) => text!(more::TagRace {
            tile: speech::cell(tile)
        }),
        (Kind::Daily, Origin::Daily(day), _)
            if day != clock::today().day_of(summary.details.played_at) =>
        {
            format!("{} ({})", more::TAG_DAILY.text(), dates::short_day(day))
        }
        (Kind::Daily, ..) => more::TAG_DAILY.text(),
        (Kind::Challenge, ..) => more::TAG_CHALLENGE.text(),
        (Kind::Practice, ..) => more::TAG_PRACTICE.text(),
        (Kind::Imported, ..) => more::TAG_IMPORTED.text(),
        (Kind::Autoplay, ..) => more::TAG_AUTOPLAYED.text(),
        _ => String::new(),
    };
    let has_won = match kind {
        Kind::Race => summary.finish().is_some(),
        _ => summary.has_won(),
    };
    let tags = [
        (listed.is_current && !summary.over).then(|| more::TAG_CURRENT.text()),
        has_won.then(|| more::TAG_WON.text()),
        Some(name).filter(|it| !it.is_empty()),
        summary.details.assisted.then(|| more::TAG_ASSISTED.text()),
    ];
    let held: Vec<_> = tags.into_iter().flatten().collect();
    held.join(" · ")
}
