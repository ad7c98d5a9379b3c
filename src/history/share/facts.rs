//! What is told of a game that is shared.

use game::figures::precise_time;
use game::{Contest, Origin, Position, Session};
use records::formats::link;
use records::stats::daily;
use records::stats::splits::Timesheet;

use crate::browser::address;
use crate::text::{intl, more, speech, text};

/// Whether it is a race whose player could use its seed to set a record.
pub fn hides_seed(session: &Session) -> bool {
    session.is_racing_for_record() && session.game.board().can_move()
}

/// The seed that deals the same tiles, if one gave this game.
fn seed(session: &Session) -> Option<u64> {
    let (size, record) = (session.game.size(), session.game.record());
    let is_seeded = session.details.origin != Origin::Imported
        && record.start == Position::opening(size, record.seed);
    (is_seeded && !hides_seed(session)).then_some(record.seed)
}

/// The fragment that deals the same tiles: as a race, if this is one.
pub fn seed_link(session: &Session) -> Option<String> {
    let (size, seed) = (session.game.size(), seed(session)?);
    Some(match session.contest() {
        Some(Contest::Race { tile, .. }) => link::to_race(size, tile, seed),
        _ => link::to_seed(size, seed),
    })
}

/// The address of the same tiles with this game's score to beat, once it has a move.
pub fn challenge_link(session: &Session) -> Option<String> {
    let game = &session.game;
    let fragment = link::to_challenge(game.size(), seed(session)?, game.score());
    (game.cursor() > 0).then(|| address::link_to(&fragment))
}

/// Two lines that give no move away.
pub fn result_text(session: &Session) -> String {
    let Session { game, details } = session;
    let mut sheet = Timesheet::default();
    sheet.follow(session);
    let title = match details.origin {
        _ if sheet.is_finished() => text!(more::SharedRace {
            size: game.size().to_string(),
            tile: speech::cell(session.goal()),
            time: precise_time(sheet.millis(), 2)
        }),
        Origin::Daily(day) => text!(more::SharedDaily {
            date: daily::date_text(day)
        }),
        _ => text!(more::SharedGame {
            size: game.size().to_string()
        }),
    };
    let mut facts = vec![
        text!(more::SharedScore {
            score: game.score()
        }),
        text!(more::SharedTile {
            tile: speech::cell(game.board().highest())
        }),
        text!(more::MoveCount {
            count: game.cursor()
        }),
    ];
    if details.autoplayed {
        facts.push(more::SHARED_AUTOPLAYED.text());
    } else if details.assisted {
        facts.push(more::SHARED_ASSISTED.text());
    }
    format!("{title}\n{}", intl::list(&facts))
}
