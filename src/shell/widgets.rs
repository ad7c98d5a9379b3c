//! Controls that the menu and the docks share. Each is built once, whatever it does.

use leptos::prelude::*;

use super::context::need;
use super::dialog::Dialog;
use crate::browser::label::Icon;
use crate::features::Page;
use crate::text::Label;

/// A labelled button. The class `bare` shows the icon alone, and `primary` makes it stand out.
pub fn button(
    class: &'static str,
    icon: &'static str,
    label: Label,
    press: impl Fn() + Send + 'static,
) -> AnyView {
    fn build(
        class: &'static str,
        icon: &'static str,
        label: Label,
        press: Box<dyn Fn() + Send>,
    ) -> AnyView {
        view! {
            <button type="button" class=class title=move || class.contains("bare").then(|| label.text()) on:click=move |_| press()>
                {(!icon.is_empty()).then(|| view! { <Icon name=icon /> })}
                <span>{move || label.text()}</span>
            </button>
        }
        .into_any()
    }
    build(class, icon, label, Box::new(press))
}

/// A row of radio buttons.
#[component]
pub fn Segments(
    legend: Label,
    labels: Vec<String>,
    /// The index of the chosen label, if any is.
    #[prop(into)]
    chosen: Signal<Option<usize>>,
    #[prop(into)] choose: Callback<(usize,)>,
) -> impl IntoView {
    let legend = legend.text();
    let segment = |(index, label): (usize, String)| {
        view! {
            <label>
                <input
                    type="radio"
                    name=legend.clone()
                    prop:checked=move || chosen.get() == Some(index)
                    on:change=move |_| choose.run((index,))
                />
                <span dir="auto">{label}</span>
            </label>
        }
    };
    view! {
        <div class="setting" role="radiogroup" aria-label=legend.clone()>
            <span aria-hidden="true">{legend.clone()}</span>
            <div class="segments">{labels.into_iter().enumerate().map(segment).collect_view()}</div>
        </div>
    }
}

/// A drop-down list.
#[component]
pub fn Choice(
    name: Label,
    labels: Vec<String>,
    /// The index of the label that it starts at.
    #[prop(optional)]
    chosen: usize,
    #[prop(into)] choose: Callback<(usize,)>,
) -> impl IntoView {
    let count = labels.len();
    let option = |(index, label): (usize, String)| view! { <option value=index selected={index == chosen}>{label}</option> };
    let change = move |event| {
        if let Some(index) = event_target_value(&event)
            .parse()
            .ok()
            .filter(|&it| it < count)
        {
            choose.run((index,));
        }
    };
    view! {
        <select aria-label=name.text() on:change=change>
            {labels.into_iter().enumerate().map(option).collect_view()}
        </select>
    }
}

/// A button that turns the dialog to a page.
pub fn link(icon: &'static str, page: Page) -> AnyView {
    button("", icon, page.title(), move || need::<Dialog>().open(page))
}

/// A table whose first column heads its rows.
pub fn table(headings: &[Label], rows: Vec<Vec<String>>) -> AnyView {
    let heading = |label: &Label| view! { <th scope="col">{label.text()}</th> };
    let row = |cells: Vec<String>| {
        let mut cells = cells.into_iter();
        let first = cells.next();
        view! {
            <tr>
                <th scope="row">{first}</th>
                {cells.map(|text| view! { <td>{text}</td> }).collect_view()}
            </tr>
        }
    };
    view! {
        <table>
            <thead>
                <tr>{headings.iter().map(heading).collect_view()}</tr>
            </thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

/// A figure, or a dash where there is none.
pub fn or_dash(figure: Option<String>) -> String {
    figure.unwrap_or_else(|| "–".to_owned())
}

/// The side of the square that charts are drawn in, before they are stretched to fit.
pub const CHART_SIDE: u64 = 1_000;

/// Where `value` lies between 0 and `most`, in chart units.
pub fn scaled(value: u64, most: u64) -> u64 {
    (u128::from(value) * u128::from(CHART_SIDE) / u128::from(most.max(1))) as u64
}

/// A labelled figure in a description list.
#[component]
pub fn Fact(label: Label, value: String) -> impl IntoView {
    view! {
        <div>
            <dt>{label.text()}</dt>
            <dd>{value}</dd>
        </div>
    }
}
