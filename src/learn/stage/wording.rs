//! What a stage is called, and what its dock says.

use study::path::Tally;
use study::practice::exercise::Phase;
use study::stage::{End, Stage};

use super::{Sitting, insist, start_again};
use crate::learn::classroom::{Choice, Sheet};
use crate::learn::watch::explain;
use crate::text::{more, speech, text};

/// A warning stays for this many moves, so that a quick player can still read it.
const LINGERS: usize = 2;

/// `442`, or for a stage to a tile, that tile.
pub fn name(stage: Stage) -> String {
    match stage.name {
        "snake" => more::STAGE_SNAKE.text(),
        name => name.to_owned(),
    }
}

/// `Stage: make 512`.
pub fn title(stage: Stage) -> String {
    let name = if stage.is_ending() {
        name(stage)
    } else {
        more::STAGE.text()
    };
    text!(more::StageTitle {
        name,
        tile: speech::cell(stage.goal)
    })
}

/// Nothing before the first try.
pub fn tally(Tally { tries, alone, .. }: Tally) -> String {
    match tries {
        0 => String::new(),
        _ => text!(more::StageTally { alone, tries }),
    }
}

pub(super) fn sheet(sitting: &Sitting) -> Sheet {
    let Sitting { run, .. } = sitting;
    let (board, moves) = (*run.game.board(), run.game.cursor());
    let warning = sitting.warning.filter(|&(it, index)| {
        it.board == board
            || (index + 1..=index + LINGERS).contains(&moves)
                && run.game.played()[index].direction != it.played
    });
    let hint = sitting.hint.filter(|it| it.0 == board);
    let mut sheet = Sheet {
        choices: vec![Choice::HINT],
        ..Sheet::at(Phase::Asking)
    };
    if let Some(end) = run.end.filter(|_| sitting.is_settled) {
        sheet = result(end, sitting);
    } else if let Some((_, way)) = hint {
        (sheet.phase, sheet.text) = (
            Sheet::at(Phase::Hinted).phase,
            text!(more::HintIs {
                direction: way.name()
            }),
        );
    } else if let Some((warning, _)) = warning {
        if warning.board == board {
            sheet = Sheet {
                choices: vec![Choice::other(more::INSIST, insist)],
                ..Sheet::at(Phase::Wrong(warning.played))
            };
        }
        [sheet.verdict, sheet.text] = explain(&warning);
    } else {
        let tile = speech::cell(run.stage.goal);
        sheet.text = match run.stage.lock {
            Some(_) => text!(more::StageTaskLocked { tile }),
            None => text!(more::StageTask { tile }),
        };
    }
    Sheet {
        title: title(run.stage),
        stage: Some(run.stage.name),
        goal: Some(run.stage.goal),
        ..sheet
    }
}

fn result(end: End, sitting: &Sitting) -> Sheet {
    let verdict = match end {
        End::Made if sitting.run.had_help => more::STAGE_PASSED_WITH_HELP,
        End::Made => more::STAGE_PASSED,
        End::ShiftedLock => more::ANALYSIS_SHIFTED_LOCK,
        End::NoMove => more::NO_MOVE_AFTER_WIN,
    };
    Sheet {
        verdict: verdict.text(),
        is_good: Some(end == End::Made),
        text: tally(sitting.tally),
        choices: vec![Choice::NEXT, Choice::other(more::TRY_AGAIN, start_again)],
        ..Sheet::at(Phase::Finished)
    }
}
