//! What a game remembers once its player has had help: how far it had come without, and the moves
//! that undo has since replaced.

use super::{Game, Move, Rank};

/// Every save writes the replaced lines again, so only the first and the latest are kept.
pub const MAX_LINES: usize = 1_000;

/// Moves that were undone and then replaced by others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplacedMoves {
    /// How many moves it shares with the line that replaced it.
    pub shared: usize,
    /// Its moves after those.
    pub moves: Vec<Move>,
}

impl ReplacedMoves {
    /// Turns the moves that replaced this line back into its own.
    fn restore(&self, moves: &mut Vec<Move>) {
        moves.truncate(self.shared);
        moves.extend_from_slice(&self.moves);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TakenBack {
    /// The moves made before the first undo or hint.
    pub unaided_moves: usize,
    /// The highest score that an undo has taken back.
    pub peak_score: u64,
    /// The largest tile that an undo has taken back.
    pub peak_tile: Rank,
    /// Whether an undo has taken back the end of the game.
    pub was_over: bool,
    /// Oldest first. Each was replaced by the next, and the last by the game's record.
    pub lines: Vec<ReplacedMoves>,
}

impl TakenBack {
    pub fn add(&mut self, line: ReplacedMoves) {
        self.lines.push(line);
        if self.lines.len() > MAX_LINES {
            // The first line holds the unaided game, so it takes over what it needs of the second.
            let mut second = self.lines.remove(1);
            let first = &mut self.lines[0];
            if let Some(needed) = first.shared.checked_sub(second.shared) {
                second.moves.truncate(needed);
                second.moves.append(&mut first.moves);
                *first = second;
            }
        }
    }
}

impl Game {
    /// Notes where the game stands, before an undo or a hint.
    pub(super) fn note_help(&mut self, is_first: bool) {
        let (score, tile) = (self.score(), self.board().highest());
        let is_over = !self.board().can_move();
        let unaided_moves = if is_first { self.cursor() } else { 0 };
        let taken_back = self.taken_back.get_or_insert(TakenBack {
            unaided_moves,
            ..TakenBack::default()
        });
        taken_back.peak_score = taken_back.peak_score.max(score);
        taken_back.peak_tile = taken_back.peak_tile.max(tile);
        taken_back.was_over |= is_over;
    }

    /// The game as it stood at the first undo or hint, if that is known.
    pub fn unaided(&self) -> Option<Self> {
        let taken_back = self.taken_back.as_ref()?;
        let moves = self.first_line();
        let shared = taken_back.lines.iter().map(|line| line.shared);
        let shared = shared.fold(taken_back.unaided_moves.min(moves.len()), usize::min);
        let mut game = self.clone();
        game.taken_back = None;
        game.seek(shared);
        game.extend(moves.get(shared..taken_back.unaided_moves)?)
            .ok()?;
        Some(game)
    }

    /// Shows the end of each line that was played, the latest first: the one that can be redone, then
    /// those that were replaced. With each comes the number of moves that it shares with the last.
    pub fn visit_lines(&self, visit: &mut dyn FnMut(&Self, usize)) {
        let mut game = self.clone();
        game.taken_back = None;
        game.seek(usize::MAX);
        visit(&game, self.cursor());
        for line in self.lines().rev() {
            game.seek(line.shared);
            // Stored lines are not checked when they are read.
            if game.extend(&line.moves).is_err() {
                return;
            }
            visit(&game, line.shared);
        }
    }

    /// The moves as they were before any was replaced.
    fn first_line(&self) -> Vec<Move> {
        let mut moves = self.record().moves.clone();
        self.lines().rev().for_each(|line| line.restore(&mut moves));
        moves
    }

    fn lines(&self) -> std::slice::Iter<'_, ReplacedMoves> {
        self.taken_back
            .as_ref()
            .map_or(&[][..], |it| &it.lines)
            .iter()
    }

    /// Whether the moves of another game, and its first ones that set its records, were all made in
    /// this one, even if they were undone later.
    pub fn has_played(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.record(), other.record());
        (ours.start, ours.seed) == (theirs.start, theirs.seed)
            && self.has_line(&theirs.moves)
            && self.has_line(&other.first_line())
    }

    fn has_line(&self, wanted: &[Move]) -> bool {
        let (mut moves, mut lines) = (self.record().moves.clone(), self.lines());
        while !begins_with(&moves, wanted) {
            match lines.next_back() {
                Some(line) => line.restore(&mut moves),
                None => return false,
            }
        }
        true
    }
}

/// Not by their times: the same move made on two devices is the same move.
fn begins_with(moves: &[Move], start: &[Move]) -> bool {
    let is_same = |(a, b): (&Move, &Move)| (a.direction, a.spawn) == (b.direction, b.spawn);
    // From the end, where lines differ.
    moves.len() >= start.len() && moves.iter().zip(start).rev().all(is_same)
}
