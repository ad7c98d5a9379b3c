//! The settings, and the list of languages.

use game::figures::tile_label;
use leptos::prelude::*;
use records::save::{Choice, Settings};

use super::language::Language;
use crate::browser::page;
use crate::shell::context::need;
use crate::shell::dialog::Dialog;
use crate::shell::preferences::Preferences;
use crate::shell::widgets::Segments;
use crate::text::more::*;
use crate::text::{self, Label};

const SWITCH: &[Label] = &[CHOICE_OFF, CHOICE_ON];

pub fn settings() -> AnyView {
    let can_vibrate = page::navigator_has("vibrate");
    let tile = |rank| view! { <span class=format!("chip face rank-{rank} digits-{}", tile_label(rank).len())>{tile_label(rank)}</span> };
    let rows = vec![
        row(
            SETTING_PALETTE,
            |it| &mut it.palette,
            &[
                CHOICE_WARM,
                CHOICE_CLASSIC,
                CHOICE_COLOUR_BLIND,
                CHOICE_BLACK,
            ],
        ),
        view! { <div class="swatches" aria-hidden="true">{[1, 3, 5, 7, 9, 11].map(tile)}</div> }
            .into_any(),
        row(
            SETTING_BOARD,
            |it| &mut it.board,
            &[CHOICE_FLAT, CHOICE_BLOCKS],
        ),
        row(
            SETTING_THEME,
            |it| &mut it.theme,
            &[CHOICE_SYSTEM, CHOICE_LIGHT, CHOICE_DARK],
        ),
        row(
            SETTING_ANIMATION,
            |it| &mut it.speed,
            &[CHOICE_OFF, CHOICE_FAST, CHOICE_NORMAL],
        ),
        row(
            SETTING_BUTTONS,
            |it| &mut it.buttons,
            &[CHOICE_AUTO, CHOICE_ON, CHOICE_OFF],
        ),
        row(
            SETTING_SWIPE,
            |it| &mut it.swipe,
            &[CHOICE_AUTO, CHOICE_BOARD, CHOICE_SCREEN],
        ),
        row(SETTING_LETTERS, |it| &mut it.letters, SWITCH),
        row(SETTING_SOUND, |it| &mut it.sound, SWITCH),
        can_vibrate
            .then(|| row(SETTING_VIBRATION, |it| &mut it.vibration, SWITCH))
            .into_any(),
        row(SETTING_CLOCK, |it| &mut it.clock, SWITCH),
        row(SETTING_COACH, |it| &mut it.coach, SWITCH),
        row(text::UNDO, |it| &mut it.undo, SWITCH),
    ];
    view! { <div class="settings">{rows}</div> }.into_any()
}

/// The labels are in the order of [`Choice::ALL`].
fn row<C: Choice>(legend: Label, field: fn(&mut Settings) -> &mut C, labels: &[Label]) -> AnyView {
    let preferences: Preferences = need();
    let labels = labels.iter().map(|it| it.text()).collect();
    let chosen = Signal::derive(move || {
        let choice = *field(&mut preferences.get());
        C::ALL.iter().position(|(it, _)| *it == choice)
    });
    let choose = move |index: usize| preferences.change(|it| *field(it) = C::ALL[index].0);
    view! { <Segments legend labels chosen choose /> }.into_any()
}

/// Each by its own name, for someone who cannot read the page.
pub fn languages() -> AnyView {
    let (language, dialog): (Language, Dialog) = (need(), need());
    let current = text::language::tag();
    let choice = move |&(tag, name): &(&'static str, &'static str)| {
        let choose = move |_| {
            dialog.close();
            language.choose(tag.to_owned());
        };
        view! { <button lang=tag aria-pressed=(tag == current).to_string() on:click=choose>{name}</button> }
    };
    view! {
        <div class="languages">{text::NAMES.iter().map(choice).collect_view()}</div>
        <p class="aside">{TRANSLATED_BY_A_MODEL.text()}</p>
    }
    .into_any()
}
