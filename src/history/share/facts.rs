//! What is told of a game that is shared.

use game::figures::precise_time;
use game::{Contest, Origin, Position, Session};
use records::formats::link;
use records::stats::daily;
use records::stats::splits::Timesheet;

use crate::text::{intl, more, speech, text};

/// Whether it is a race whose player could use its seed to set a record.
pub fn hides_seed(session: &Session) -> bool {
    session.is_racing_for_record() && session.game.board().can_move()
}

/// The link that gives a friend the same tiles, if a seed dealt them. It never displaces an own game.
pub fn contest_link(session: &Session) -> Option<String> {
    let Session { game, details } = session;
    let (size, seed) = (game.size(), game.record().seed);
    let is_seeded =
        details.origin != Origin::Imported && game.record().start == Position::opening(size, seed);
    is_seeded.then(|| match (session.contest(), details.origin) {
        (Some(Contest::Race { tile, .. }), _) => link::to_race(size, tile, seed),
        (_, Origin::Daily(_)) if !details.autoplayed => link::to_seed(size, seed),
        _ if details.assisted || details.autoplayed => {
            link::with_help(&link::to_challenge(size, seed, game.score()))
        }
        _ => link::to_challenge(size, seed, game.score()),
    })
}

/// Two lines that give no move away.
pub fn result_text(session: &Session, streak: Option<usize>) -> String {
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
    facts.extend(streak.map(|count| text!(more::SharedStreak { count })));
    format!("{title}\n{}", intl::list(&facts))
}
