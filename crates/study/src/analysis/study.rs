//! One analysis: a position, the lines tried from it, and what they aim at.

use game::{Board, Game, Position};
use records::formats::link::Analysis;

use super::budget;
use super::lines::{MoveTree, Step};
use super::rules::Rules;
use super::target::{Aim, Outcome, Target};

/// So many moves of a game come with its position, from before it and from after it.
const CONTEXT: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Study {
    pub lines: MoveTree,
    pub aim: Aim,
    /// The moves that a game had made before the root.
    pub earlier_moves: usize,
    /// The player has made something here that is worth keeping when another analysis opens.
    pub has_work: bool,
    /// The board that is being set up, if one is.
    pub draft: Option<Board>,
}

/// Why there is nothing to analyse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deadlock {
    NoTiles,
    NoMove,
}

impl Study {
    pub fn new(position: Position, rules: Rules, aim: Aim) -> Self {
        Self {
            lines: MoveTree::new(position, rules),
            aim,
            earlier_moves: 0,
            has_work: false,
            draft: None,
        }
    }

    /// A board that comes with nothing else. A formation gets the aim that it stands for.
    pub fn of_board(board: Board) -> Self {
        let rules = Rules::of(&board);
        let aim = match rules {
            Rules::Usual => Aim::default(),
            Rules::Formation => budget::formation_aim(&board),
        };
        Self::new(Position { board, score: 0 }, rules, aim)
    }

    pub fn of_link(link: Analysis) -> Self {
        let Analysis {
            board, goal, lock, ..
        } = link;
        let mut study = match link.has_usual_rules {
            true => Self::new(Position { board, score: 0 }, Rules::Usual, Aim::default()),
            false => Self::of_board(board),
        };
        if goal.is_some() {
            study.aim = Aim { goal, lock };
        } else if lock.is_some() {
            study.aim = study.aim.with_lock(lock);
        }
        study
    }

    /// What opens the cursor's position, with the same aim.
    pub fn link(&self) -> Analysis {
        Analysis {
            board: self.board(),
            goal: self.aim.goal,
            lock: self.aim.lock,
            has_usual_rules: self.lines.rules() != Rules::of(&self.board()),
        }
    }

    /// A game at its cursor, with the moves around that as the first line.
    pub fn of_game(mut game: Game) -> Self {
        let cursor = game.cursor();
        let first = cursor.saturating_sub(CONTEXT);
        game.seek(first);
        let mut study = Self::new(game.position(), Rules::Usual, Aim::default());
        study.earlier_moves = first;
        let moves = game
            .record()
            .moves
            .iter()
            .take(cursor + CONTEXT)
            .skip(first);
        for played in moves {
            let (direction, spawn) = (played.direction, played.spawn);
            // A game's moves are legal, and these are too few to fill the tree.
            _ = study.lines.play(Step { direction, spawn });
        }
        study.lines.seek(cursor - first);
        study
    }

    /// Whether both start from one position, and so are one analysis.
    pub fn has_root_of(&self, other: &Self) -> bool {
        let root = |it: &Self| (it.lines.root(), it.lines.rules(), it.earlier_moves);
        root(self) == root(other)
    }

    /// At the cursor.
    pub fn board(&self) -> Board {
        self.lines.position().board
    }

    /// The moves up to the cursor, counted as in the game that the root is from.
    pub fn moves(&self) -> usize {
        self.earlier_moves + self.lines.depth()
    }

    pub fn target_at(&self, board: &Board) -> Target {
        self.aim.at(board, self.lines.rules())
    }

    /// At the cursor.
    pub fn target(&self) -> Target {
        self.target_at(&self.board())
    }

    /// How the last move decided its target, if it did.
    pub fn outcome(&self) -> Option<(Outcome, Target)> {
        let (before, _) = self.lines.played().next_back()?;
        let (target, (slide, _)) = (self.target_at(&before), self.lines.last()?);
        Some((target.outcome(&slide)?, target))
    }

    /// At the cursor.
    pub fn deadlock(&self) -> Option<Deadlock> {
        let board = self.board();
        match board.highest() {
            0 => Some(Deadlock::NoTiles),
            _ => (!self.lines.rules().can_move(&board)).then_some(Deadlock::NoMove),
        }
    }

    /// The cursor's position, for a game to start from.
    pub fn practice(&self) -> Position {
        let Position { board, score } = self.lines.position();
        let board = self.lines.rules().as_game(&board, self.target().goal);
        Position { board, score }
    }
}
