//! `twenty48 hint`.

use std::collections::HashMap;

use anyhow::{Context, Result, anyhow};
use coach::tutor::{Outlook, Skill, Tutor};
use coach::{Advice, Basis, Budget, RISK_TURNS};
use game::board_code;
use game::{Board, Direction, Size, tile_value};
use serde_json::{Value, json};

use crate::input::{self, STANDARD_INPUT};
use crate::output::{Output, by_direction, number};
use crate::words::grouped;
use crate::{findings, picture, tutors};

/// Draw a board and value its moves
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Hint {
    /// A board code, tile values or a link. With none, or -, boards come from standard input, one a line
    #[arg(value_name = "BOARD", default_value = STANDARD_INPUT, hide_default_value = true)]
    boards: Vec<String>,
    /// Rows and columns, such as 3x4, for a code that does not show them
    #[arg(long)]
    size: Option<Size>,
    /// Whose chances to give: beginner, casual, steady, strong, expert, or a rating from 0 to 100
    #[arg(long, default_value = "casual", value_parser = findings::parse_level)]
    level: Skill,
    /// The most positions to search for the points
    #[arg(long, value_name = "N", default_value_t = Budget::HINT.positions)]
    positions: u32,
}

const EXAMPLES: &str = "\
A board code has one character a cell: 0 is empty, 1 is a 2, a is 1024 and b is 2048.

Examples:
  twenty48 hint 1021/2011/98a3/edcb
  echo 12331679 | twenty48 hint --size 2x4 --json";

type Tutors = HashMap<Size, Tutor>;

impl Hint {
    pub fn run(&self, output: &mut Output) -> Result<()> {
        let mut tutors = Tutors::new();
        for text in &self.boards {
            if text == STANDARD_INPUT {
                self.answer_lines(&mut tutors, output)?;
            } else {
                self.answer(text, text, &mut tutors, output)?;
            }
        }
        Ok(())
    }

    fn answer_lines(&self, tutors: &mut Tutors, output: &mut Output) -> Result<()> {
        for (line, number) in input::lines()?.zip(1_u64..) {
            let name = format!("line {number}");
            match line.context("cannot read standard input")? {
                None => output.failure(&name, &anyhow!("it is too long to be a board"))?,
                Some(text) if text.trim().is_empty() => {}
                Some(text) => self.answer(&name, text.trim(), tutors, output)?,
            }
        }
        Ok(())
    }

    fn answer(
        &self,
        name: &str,
        text: &str,
        tutors: &mut Tutors,
        output: &mut Output,
    ) -> Result<()> {
        let board = match input::board(text, self.size) {
            Ok(board) => board,
            Err(error) => return output.failure(name, &error),
        };
        let tutor = tutors
            .entry(board.size())
            .or_insert_with(|| tutors::for_size(board.size()));
        let outlook = tutor.outlook(&board, self.level.into());
        let points = tutor
            .engine
            .advise(&board, Budget::for_comparison(self.positions));
        output.result(
            &as_text(&board, self.level, &outlook, &points),
            as_json(&board, &outlook, &points),
        )
    }
}

fn as_text(board: &Board, skill: Skill, outlook: &Outlook, points: &Advice) -> String {
    let mut text = picture::draw(board) + "\n";
    let Some(best) = outlook.best else {
        return text + "No move is left.\n";
    };
    text += &format!("      {:>9} {:>8} {:>10}\n", "points", "chance", "risk");
    for way in Direction::ALL {
        let Some(own) = outlook.of(way) else {
            text += &format!("{:<36} blocked\n", way.name());
            continue;
        };
        let value = points.moves[way.index()]
            .and_then(|it| it.points)
            .map(|value| match points.basis {
                Basis::Exact => format!("{value:.2}"),
                _ => grouped(value.round() as u64),
            });
        let reason = own.reason.filter(|_| !own.is_nearly_best());
        text += &format!(
            "{:<5} {:>9} {:>8} {:>10}  {}{}\n",
            way.name(),
            value.unwrap_or("-".into()),
            own.chance.map_or("-".into(), findings::percent),
            findings::odds(own.risk),
            own.band.name(),
            reason
                .map(|it| format!(": {}", findings::fault(it)))
                .unwrap_or_default(),
        );
    }
    text += &format!("Hint: {}.\n", best.name());
    text += match points.basis {
        Basis::Exact => "Points are the exact further score of perfect play, on average.\n",
        Basis::Network => "Points are an estimate of the further score of strong play.\n",
        _ => "",
    };
    if outlook.of(best).is_some_and(|it| it.chance.is_some()) {
        let goal = tile_value(outlook.goal);
        text += &format!(
            "The chance is of making {goal}, for {}.\n",
            findings::player(skill)
        );
    }
    text + &format!("The risk is the exact chance of losing within {RISK_TURNS} turns.\n")
}

fn as_json(board: &Board, outlook: &Outlook, points: &Advice) -> Value {
    let moves = by_direction(|way| {
        outlook.of(way).map_or(Value::Null, |own| {
            // The hint's reason is the fault of a rival.
            let is_hint = outlook.best == Some(way);
            let fault = own.reason.map(|reason| reason.fault.name());
            json!({
                "value": points.moves[way.index()].map(|it| number(it.value)),
                "points": points.moves[way.index()].and_then(|it| it.points),
                "chance": own.chance.map(number),
                "band": own.band.name(),
                "risk": number(own.risk),
                "reason": fault.filter(|_| !is_hint),
                "avoids": fault.filter(|_| is_hint),
            })
        })
    });
    json!({
        "board": board_code::write(board),
        "size": board.size().to_string(),
        "basis": outlook.basis.name(),
        "goal": tile_value(outlook.goal),
        "best": outlook.best.map(Direction::name),
        "best_for_points": points.best.map(Direction::name),
        "moves": moves,
    })
}
