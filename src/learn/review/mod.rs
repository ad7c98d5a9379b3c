//! The coach's review of the game that a replay shows.

mod findings;
mod graph;
mod panel;
mod reviewer;
mod work;

use leptos::prelude::*;

use self::graph::ReviewGraph;
use self::panel::ReviewPanel;
pub use self::reviewer::Reviewer;
pub use self::work::report_on;
use super::practice::Practice;
use crate::play::replay::ReplayBar;
use crate::shell::context::{add_to_panel, need};
use crate::shell::mode::Modes;
use crate::text::more;

/// Gives every replay its controls, and its review below them.
pub fn show_with_replays() {
    let (modes, reviewer): (Modes, Reviewer) = (need(), need());
    // It keeps the rating of each review.
    need::<Practice>();
    add_to_panel(move || {
        view! {
            <Show when=move || modes.name() == "replay">
                <section class="dock viewer" aria-label=more::REPLAY.text()>
                    <ReplayBar replay=need()><ReviewGraph reviewer /></ReplayBar>
                    <ReviewPanel reviewer hints=need() highlights=need() />
                </section>
            </Show>
        }
        .into_any()
    });
}
