//! `twenty48 solve`.

use std::ops::ControlFlow;

use anyhow::{Context, Result, anyhow};
use bytesize::ByteSize;
use coach::solver::{Limits, Objective, Question, Solution, SolveError, Solver};
use game::board_code;
use game::{Board, Direction, Rank, Size, tile_value};
use serde_json::json;

use crate::output::{Output, by_direction};
use crate::words::{counted, grouped};
use crate::{input, picture};

/// Work out the exact odds of a position, under perfect play
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Solve {
    /// A board code, tile values or a link. With none, a new game of --size
    #[arg(required_unless_present = "size")]
    board: Option<String>,
    /// Rows and columns, such as 2x4, for a code that does not show them
    #[arg(long)]
    size: Option<Size>,
    /// The tile to make [default: the tile that wins at this size]
    #[arg(long, value_name = "TILE", value_parser = input::tile)]
    goal: Option<Rank>,
    /// Give the expected further score, in place of the chance of a goal
    #[arg(long, conflicts_with = "goal")]
    score: bool,
    /// Count a move that shifts this tile, or a larger one, as a loss
    #[arg(long, value_name = "TILE", value_parser = input::tile)]
    lock: Option<Rank>,
    /// Take each f of the code for a large tile that never merges
    #[arg(long)]
    formation: bool,
    /// The most memory to use, such as 500MB or 4GB
    #[arg(long, value_name = "SIZE", default_value = "1GB")]
    memory: ByteSize,
    /// The most positions to solve
    #[arg(long, value_name = "N")]
    positions: Option<u64>,
}

const EXAMPLES: &str = "\
Examples:
  twenty48 solve 1232/0145/87a3/edcb --goal 128 --lock 1024
  twenty48 solve --size 2x4 --score --memory 200MB";

impl Solve {
    pub fn run(&self, output: &mut Output) -> Result<()> {
        let board = match &self.board {
            Some(text) => match input::board(text, self.size) {
                Ok(board) => Some(board),
                Err(error) => return output.failure(text, &error),
            },
            None => None,
        };
        let size = board.map(|board| board.size()).or(self.size);
        let size = size.context("give a board or a size")?;
        let goal = (!self.score).then(|| self.goal.unwrap_or(size.goal()));
        let solution = self.solve(&self.question(board, size, goal), output)?;

        let shown = |value: f64| match goal {
            Some(_) => format!("{value:.6}"),
            None => format!("{value:.3}"),
        };
        let mut text = String::new();
        let moves = board.and_then(|board| solution.moves(&board));
        if let Some((board, moves)) = board.zip(moves) {
            text += &(picture::draw(&board) + "\n");
            for way in Direction::ALL {
                let value = moves[way.index()].map_or("blocked".to_owned(), shown);
                text += &format!("{:<5} {value:>9}\n", way.name());
            }
        }
        let subject = match goal {
            Some(goal) => format!("The chance of making {}", tile_value(goal)),
            None => "The expected further score".to_owned(),
        };
        text += &format!("{subject} is {}", shown(solution.value()));
        let is_best =
            |way: &Direction| moves.and_then(|it| it[way.index()]) == Some(solution.value());
        let best = Direction::ALL
            .into_iter()
            .find(is_best)
            .filter(|_| solution.value() > 0.0);
        if let Some(best) = best {
            text += &format!(", by moving {}", best.name());
        }
        text += &format!(
            ". It took {}.",
            counted(solution.positions() as usize, "position")
        );
        let json = json!({
            "board": board.as_ref().map(board_code::write),
            "size": size.to_string(),
            "goal": goal.map(tile_value),
            "lock": self.lock.map(tile_value),
            "value": solution.value(),
            "best": best.map(Direction::name),
            "moves": moves.map(|moves| by_direction(|way| moves[way.index()].into())),
            "positions": solution.positions(),
        });
        output.result(&text, json)
    }

    fn question(&self, board: Option<Board>, size: Size, goal: Option<Rank>) -> Question {
        let objective = goal.map_or(Objective::Score, Objective::Tile);
        let mut question = match board {
            Some(board) => Question::new(board, objective),
            None => Question::opening(size, objective),
        };
        if let Some(lock) = self.lock {
            question = question.with_lock(lock);
        }
        if self.formation {
            question.as_formation()
        } else {
            question
        }
    }

    fn solve(&self, question: &Question, output: &mut Output) -> Result<Solution> {
        let limits = Limits::default()
            .with_bytes(self.memory.as_u64())
            .with_positions(self.positions.unwrap_or(u64::MAX))
            .with_threads(rayon::current_num_threads());
        let bar = output.progress(0, "positions valued");
        let solver = Solver::new(question, limits)?;
        // Inside the pool, a step's work is shared without waking it anew.
        let solution = rayon::scope(|_| {
            solver.finish_with(|progress| {
                bar.set_length(progress.listed);
                bar.set_position(progress.valued);
                ControlFlow::Continue(())
            })
        });
        bar.finish_and_clear();
        let advice = "lock more tiles, lower the goal, or raise";
        solution.map_err(|error| match error {
            SolveError::TooMuchMemory => {
                anyhow!(
                    "{error} of {}; {advice} --memory",
                    self.memory.display().si()
                )
            }
            SolveError::TooManyPositions => {
                anyhow!(
                    "{error} of {}; {advice} --positions",
                    grouped(limits.positions)
                )
            }
            SolveError::OutOfMemory => anyhow!("{error}; lock more tiles, or lower the goal"),
            _ => error.into(),
        })
    }
}
