//! The chance of the goal over a reviewed game, drawn behind the replay's scrubber.

use std::fmt::Write;
use std::sync::Arc;

use coach::Band;
use coach::tutor::Report;
use game::{Rank, tile_value};
use leptos::prelude::*;

use super::reviewer::Reviewer;
use crate::shell::widgets::{CHART_SIDE, scaled};
use crate::text::review as wording;

/// The line has at most this many points, each the mean of its moves.
const COLUMNS: usize = 200;

/// With more marks than this, the lightest get no tick, or they would hide the line.
const MOST_TICKS: usize = 60;

/// A stretch that is less of the game than one in this many has no room for its tile's number.
const NARROWEST: usize = 11;

#[component]
pub fn ReviewGraph(reviewer: Reviewer) -> impl IntoView {
    move || {
        reviewer.report().map(|report| {
            let total = report.chances.len() as u64;
            let x = |index: usize| scaled(index as u64, total);
            let (mut ticks, mut room) = (Vec::new(), MOST_TICKS);
            for (band, height) in [
                (Band::Blunder, 330),
                (Band::Mistake, 220),
                (Band::Inaccuracy, 110),
            ] {
                let Some(left) = room.checked_sub(report.marked(band)) else {
                    break;
                };
                room = left;
                let marks = report.marks.iter().filter(|it| it.verdict.band == band);
                let path = String::from_iter(
                    marks.map(|it| format!("M{} {CHART_SIDE}v-{height}", x(it.index))),
                );
                ticks.push(view! { <path class=band.name() d=path /> });
            }
            let made = report.goals.iter().skip(1);
            let made =
                String::from_iter(made.map(|&(index, _)| format!("M{} 0V{CHART_SIDE}", x(index))));
            let turning = report.turning_points.iter().map(|it| {
                let offered = it.outlook.of(it.better).and_then(|it| it.chance);
                format!("M{} {}h0", x(it.index), y(offered.unwrap_or(0.5)))
            });
            let line = line(&report).inspect(|_| crate::browser::look::mark_root("shows-chances"));
            view! {
                {line.map(|line| view! { <path class="chances" d=line /> })}
                <path class="goal-made" d=made />
                {ticks}
                <path class="turning" d=String::from_iter(turning) />
            }
        })
    }
}

fn y(chance: f32) -> u64 {
    ((1.0 - chance) * CHART_SIDE as f32) as u64
}

/// Where the play toward each goal starts and ends, with that goal.
fn stretches(report: &Report) -> impl Iterator<Item = (usize, usize, Rank)> {
    let next_starts = report.goals.iter().skip(1).map(|&(start, _)| start);
    let ends = next_starts.chain([report.chances.len()]);
    let goals = report.goals.iter().zip(ends);
    goals.map(|(&(start, goal), end)| (start, end, goal))
}

/// The area under the chance, as an SVG path. `None` if no chance is known.
fn line(report: &Report) -> Option<String> {
    let (total, mut path) = (report.chances.len(), String::new());
    let stride = total.div_ceil(COLUMNS);
    // No point mixes two goals, so each one's rise to certainty and the drop after it stay sharp.
    for (start, end, _) in stretches(report) {
        let columns = (start..end)
            .step_by(stride)
            .map(|at| (at, (at + stride).min(end)));
        for (from, to) in columns.chain([(end, end)]) {
            let known = report.chances[from.min(to - 1)..to].iter().flatten();
            if let count @ 1.. = known.clone().count() {
                let mean = known.sum::<f32>() / count as f32;
                _ = write!(path, "L{} {}", scaled(from as u64, total as u64), y(mean));
            }
        }
    }
    (!path.is_empty()).then(|| format!("M0 {CHART_SIDE}{path}V{CHART_SIDE}"))
}

/// The graph's caption: what it shows, or the tile that each stretch of it is about.
#[component]
pub fn Goals(report: Arc<Report>) -> impl IntoView {
    let total = report.chances.len();
    let stretch = |(start, end, goal): (usize, usize, Rank)| {
        let label = match report.goals.len() {
            1 => wording::graph(&report),
            _ if (end - start) * NARROWEST < total => String::new(),
            _ => tile_value(goal).to_string(),
        };
        view! { <span dir="auto" style:--moves=(end - start).to_string()>{label}</span> }
    };
    let stretches = stretches(&report).map(stretch).collect_view();
    report.chances.iter().any(Option::is_some).then(|| {
        view! { <div class="goals" role="img" aria-label=wording::graph(&report) title=wording::graph(&report)>{stretches}</div> }
    })
}
