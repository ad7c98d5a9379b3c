//! One path through lessons, mistakes, puzzles and stages. See `docs/practice.md`.

mod page;
mod stage_list;

use game::Size;
use leptos::task::spawn_local;
use records::player::Player;
use records::player::past::Listing;
use study::path::{Activity, Item, Standing};
use study::stage::{Corner, Stage};
use study::work::{KeepsPath, KeepsProgress};

pub use self::page::page;
use super::practice::Practice;
use super::{puzzle, stage};
use crate::browser::clock::today;
use crate::shell::archive::Archive;
use crate::shell::context::need;
use crate::shell::dialog::Dialog;
use crate::shell::games::Games;
use crate::shell::mode::Modes;
use crate::text::intl;

/// The player's corner is looked for in so many of their latest games.
const GAMES_FOR_CORNER: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wish {
    Next,
    Puzzle,
    Stage(Stage),
}

/// Starts what is wished for, unless the player moves on while their games are being listed.
pub fn go(wish: Wish) {
    let (games, modes, dialog): (Games, Modes, Dialog) = (need(), need(), need());
    let doing = move || (games.doing(modes), dialog.is_open());
    let before = doing();
    spawn_local(async move {
        let listing = need::<Archive>().past().list().await;
        let standing = standing(&listing);
        let activity = match wish {
            Wish::Next => standing.next(today()),
            Wish::Puzzle => Activity::Item(Item::Puzzle(standing.puzzle())),
            Wish::Stage(stage) => Activity::Item(Item::Stage(stage)),
        };
        let corner = match activity {
            Activity::Item(Item::Stage(_)) => corner(&listing).await,
            _ => None,
        };
        if doing() != before {
            return;
        }
        dialog.close();
        match activity {
            Activity::Mistakes => need::<Practice>().start_missed(),
            Activity::Item(Item::Lesson(lesson)) => need::<Practice>().start_lesson(lesson),
            Activity::Item(Item::Puzzle(number)) => puzzle::start(number, wish),
            Activity::Item(Item::Stage(it)) => stage::start(it, corner.unwrap_or_default()),
        }
    });
}

fn standing(listing: &Listing) -> Standing {
    let (path, progress) = need::<Games>().read(|it: &Player| (it.path(), it.progress()));
    Standing::new(path, progress, listing.summaries())
}

async fn corner(listing: &Listing) -> Option<Corner> {
    let own = listing
        .games
        .iter()
        .filter(|it| it.summary.size == Size::CLASSIC && it.summary.details.sets_records());
    for listed in own.take(GAMES_FOR_CORNER) {
        let session = need::<Archive>().past().load(listed).await.ok();
        if let Some(corner) = session.and_then(|it| Corner::of_game(&it.game)) {
            return Some(corner);
        }
    }
    None
}

/// `840 (+20)`.
pub fn with_change(before: u32, now: u32) -> String {
    let [figure, change] = [now, now.abs_diff(before)].map(|it| intl::number(it.into()));
    match now.cmp(&before) {
        std::cmp::Ordering::Less => format!("{figure} (−{change})"),
        std::cmp::Ordering::Equal => figure,
        std::cmp::Ordering::Greater => format!("{figure} (+{change})"),
    }
}
