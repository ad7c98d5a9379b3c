//! What the result card says of a race.

use game::figures::precise_time;
use game::{Session, Status};
use leptos::prelude::*;
use records::stats::splits::Timesheet;

use super::{Races, why_no_record};
use crate::browser::label::live;
use crate::input::Command;
use crate::play::outcome::{Card, choice};
use crate::text::{self as first, more, speech, text};

impl Races {
    pub fn amend(self, card: &mut Card, session: &Session) {
        let goes_on = session.status() == Status::Won && session.game.board().can_move();
        card.choices = vec![
            choice("race-again", more::RACE_AGAIN, Command::NewGame),
            match goes_on {
                true => choice("", first::KEEP_GOING, Command::KeepGoing),
                false => choice("review", more::REVIEW, Command::Review),
            },
            choice("share", more::SHARE, Command::Share),
        ];
        let mut sheet = Timesheet::default();
        sheet.follow(session);
        if !sheet.is_finished() {
            return;
        }
        let (millis, was_undone) = (sheet.millis(), session.details.assisted);
        card.title = text!(more::RaceFinished {
            tile: speech::cell(session.goal()),
            time: precise_time(millis, 2)
        });
        card.remark.clear();
        card.has_facts = false;
        card.note = Some(live(move || match self.current.get().flaw {
            Some(flaw) => why_no_record(flaw).text(),
            None if was_undone => more::RACE_FIRST_FINISH.text(),
            None => self
                .record()
                .map(|it| verdict(millis, it))
                .unwrap_or_default(),
        }));
    }
}

fn verdict(millis: u32, record: Option<u32>) -> String {
    let Some(record) = record else {
        return more::RACE_FIRST_RECORD.text();
    };
    let time = precise_time(record, 2);
    match millis < record {
        true => text!(more::RaceNewRecord { time }),
        false => text!(more::RaceRecordStands { time }),
    }
}
