//! Controls that the menu and the docks share. Each is built once, whatever it does.

use leptos::prelude::*;

use crate::ui::icon::Icon;

/// A labelled button. The class `bare` shows the icon alone, and `primary` makes it stand out.
pub fn button(
    class: &'static str,
    icon: &'static str,
    label: &'static str,
    press: impl Fn() + Send + 'static,
) -> AnyView {
    fn build(
        class: &'static str,
        icon: &'static str,
        label: &'static str,
        press: Box<dyn Fn() + Send>,
    ) -> AnyView {
        view! {
            <button type="button" class=class title=class.contains("bare").then_some(label) on:click=move |_| press()>
                {(!icon.is_empty()).then(|| view! { <Icon name=icon /> })}
                <span>{label}</span>
            </button>
        }
        .into_any()
    }
    build(class, icon, label, Box::new(press))
}

/// A row of radio buttons.
#[component]
pub fn Segments(
    legend: &'static str,
    labels: Vec<String>,
    /// The index of the chosen label, if any is.
    #[prop(into)]
    chosen: Signal<Option<usize>>,
    #[prop(into)] choose: Callback<(usize,)>,
) -> impl IntoView {
    let segment = |(index, label): (usize, String)| {
        view! {
            <label>
                <input
                    type="radio"
                    name=legend
                    prop:checked=move || chosen.get() == Some(index)
                    on:change=move |_| choose.run((index,))
                />
                <span>{label}</span>
            </label>
        }
    };
    view! {
        <div class="setting" role="radiogroup" aria-label=legend>
            <span aria-hidden="true">{legend}</span>
            <div class="segments">{labels.into_iter().enumerate().map(segment).collect_view()}</div>
        </div>
    }
}

/// A drop-down list of speeds, whose choice is an index into them.
#[component]
pub fn SpeedChoice(labels: Vec<&'static str>, chosen: RwSignal<usize>) -> impl IntoView {
    let option = |(index, label): (usize, &'static str)| {
        view! { <option value=index prop:selected=move || chosen.get() == index>{label}</option> }
    };
    let choose = move |event| chosen.set(event_target_value(&event).parse().unwrap_or(0));
    view! {
        <select aria-label="Speed" on:change=choose>
            {labels.into_iter().enumerate().map(option).collect_view()}
        </select>
    }
}

/// A table whose first column heads its rows.
pub fn table(headings: &[&'static str], rows: Vec<Vec<String>>) -> AnyView {
    let heading = |&text: &&'static str| view! { <th scope="col">{text}</th> };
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
