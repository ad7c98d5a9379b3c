//! Says how a race starts, and tells at once when it can no longer set a record.

use game::{Flaw, Rank, Status};
use leptos::prelude::*;

use super::{Races, why_no_record};
use crate::shell::games::Games;
use crate::shell::mode::Modes;
use crate::shell::notices::{Notices, Topic};
use crate::text::{more, speech, text};

/// A race as the player last saw it.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Seen {
    tile: Rank,
    flaw: Option<Flaw>,
    has_moves: bool,
    has_finished: bool,
}

impl Races {
    pub(super) fn explain(self, games: Games, modes: Modes, notices: Notices) {
        let seen = Memo::new(move |before: Option<&Option<Seen>>| {
            let now = self.current.get();
            // A message would go by itself before anyone had read it.
            if now.is_page_hidden || !modes.is_playing() {
                return *before?;
            }
            Some(Seen {
                tile: self.tile()?,
                flaw: now.flaw,
                has_moves: now.has_moves,
                has_finished: now.has_finished,
            })
        });
        let tell = move |now: &Option<Seen>, before: Option<&Option<Seen>>, _| {
            let Some(now) = *now else { return };
            let before = before.copied().flatten().filter(|it| it.tile == now.tile);
            let goes_on = games.read(|it| it.session().status()) == Status::Playing;
            match (now.flaw, before) {
                (Some(flaw), _) if goes_on && before.is_none_or(|it| it.flaw != now.flaw) => {
                    notices.say(Topic::News, why_no_record(flaw), None);
                }
                // Not at each restart.
                (None, None) if !now.has_moves => {
                    let tile = move || speech::cell(now.tile);
                    notices.show(
                        Topic::News,
                        move || text!(more::RaceBegins { tile: tile() }),
                        None,
                    );
                }
                // The clock has started, or the result has come.
                (_, Some(_)) => notices.clear(Topic::News),
                _ => {}
            }
        };
        Effect::watch(move || seen.get(), tell, true);
    }
}
