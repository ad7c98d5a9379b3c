//! The moves that have been tried from one position, as a tree with a cursor.

use game::{Board, Direction, Position, Spawn, Turn};

use super::rules::{Rules, Slide};

/// Every move rewrites the stored text, so the tree is bounded.
pub const MAX_MOVES: usize = 5_000;

/// A position's place in the tree, in order of arrival. Deleting a line renumbers the later ones.
pub type NodeId = usize;
const ROOT: NodeId = 0;

/// A move and its new tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub direction: Direction,
    pub spawn: Spawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StepError {
    #[error("the move slides nothing, or its new tile has no room")]
    Illegal,
    #[error("an analysis holds at most {MAX_MOVES} moves")]
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Node {
    /// `None` for the root. A parent comes before its children.
    from: Option<(NodeId, Step)>,
    position: Position,
    depth: usize,
}

/// A way from the root to a position that has no move after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub end: NodeId,
    /// How many moves it shares with older lines.
    pub shared: usize,
    /// The moves after those.
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveTree {
    rules: Rules,
    nodes: Vec<Node>,
    /// The current line, from the root to its end.
    path: Vec<NodeId>,
    /// How far along it the cursor is.
    depth: usize,
}

impl MoveTree {
    pub fn new(position: Position, rules: Rules) -> Self {
        let root = Node {
            from: None,
            position,
            depth: 0,
        };
        Self {
            rules,
            nodes: vec![root],
            path: vec![ROOT],
            depth: 0,
        }
    }

    pub const fn rules(&self) -> Rules {
        self.rules
    }

    pub fn root(&self) -> Position {
        self.nodes[ROOT].position
    }

    /// At the cursor.
    pub fn position(&self) -> Position {
        self.nodes[self.path[self.depth]].position
    }

    /// The moves from the root to the cursor.
    pub const fn depth(&self) -> usize {
        self.depth
    }

    /// The moves of the current line.
    pub fn length(&self) -> usize {
        self.path.len() - 1
    }

    /// Where the current line ends.
    pub fn end(&self) -> NodeId {
        self.path[self.length()]
    }

    /// Every move with the position that it is from. The first leads to position 1, and so on.
    pub fn steps(&self) -> impl Iterator<Item = (NodeId, Step)> {
        self.nodes.iter().filter_map(|node| node.from)
    }

    /// The moves from the root to the cursor, each with the board before it.
    pub fn played(&self) -> impl DoubleEndedIterator<Item = (Board, Step)> {
        let arrivals = self.path[..=self.depth].iter();
        let steps = arrivals.filter_map(|&id| self.nodes[id].from);
        steps.map(|(parent, step)| (self.nodes[parent].position.board, step))
    }

    /// The move that led to the cursor, and its new tile.
    pub fn last(&self) -> Option<(Slide, Spawn)> {
        let (board, step) = self.played().next_back()?;
        Some((self.rules.slide(&board, step.direction)?, step.spawn))
    }

    /// The new tile that a move from the cursor had before: in the current line, or else last.
    pub fn known_spawn(&self, direction: Direction) -> Option<Spawn> {
        let here = self.path[self.depth];
        let next = self.path.get(self.depth + 1).map(|&id| &self.nodes[id]);
        let nodes = next.into_iter().chain(self.nodes.iter().rev());
        let mut steps = nodes.filter_map(|node| node.from);
        let found = steps.find(|(parent, step)| *parent == here && step.direction == direction);
        found.map(|(_, step)| step.spawn)
    }

    /// Makes a move from the cursor. One that is new there begins a branch.
    pub fn play(&mut self, step: Step) -> Result<(), StepError> {
        let id = self.add(self.path[self.depth], step)?;
        if self.path.get(self.depth + 1) != Some(&id) {
            self.follow(id);
        }
        self.depth += 1;
        Ok(())
    }

    /// Gives the last move another new tile. The old one stays if any move was tried after it.
    pub fn respawn(&mut self, spawn: Spawn) -> Result<(), StepError> {
        let here = self.path[self.depth];
        let (parent, last) = self.nodes[here].from.ok_or(StepError::Illegal)?;
        let id = self.add(parent, Step { spawn, ..last })?;
        if id != here {
            let is_dropped = self.depth == self.length();
            self.follow(id);
            if is_dropped {
                self.remove(here);
            }
        }
        Ok(())
    }

    /// The position after a move, which is added unless it is there. The cursor stays.
    pub fn add(&mut self, parent: NodeId, step: Step) -> Result<NodeId, StepError> {
        let from = Some((parent, step));
        let before = *self.nodes.get(parent).ok_or(StepError::Illegal)?;
        if let Some(known) = self.nodes[parent..].iter().position(|it| it.from == from) {
            return Ok(parent + known);
        }
        let Position { board, score } = before.position;
        let slide = self.rules.slide(&board, step.direction);
        let Slide {
            mut board, points, ..
        } = slide.ok_or(StepError::Illegal)?;
        if !board.size().contains(step.spawn.cell) || board.get(step.spawn.cell) != 0 {
            return Err(StepError::Illegal);
        } else if self.nodes.len() > MAX_MOVES {
            return Err(StepError::Full);
        }
        board.set(step.spawn.cell, step.spawn.rank());
        let score = score.saturating_add(points);
        self.nodes.push(Node {
            from,
            position: Position { board, score },
            depth: before.depth + 1,
        });
        Ok(self.nodes.len() - 1)
    }

    /// Adds the moves of a tree with the same root, as far as there is room. The cursor stays.
    pub fn graft(&mut self, other: &Self) -> Result<(), StepError> {
        let mut ids = vec![ROOT];
        for (parent, step) in other.steps() {
            ids.push(self.add(ids[parent], step)?);
        }
        self.follow(self.end());
        Ok(())
    }

    /// Steps back, and gives the turn that is taken back.
    pub fn back(&mut self) -> Option<Turn> {
        let (slide, spawn) = self.last()?;
        self.depth -= 1;
        Some(slide.turn(spawn))
    }

    /// Steps along the current line.
    pub fn forward(&mut self) -> Option<Turn> {
        self.path.get(self.depth + 1)?;
        self.depth += 1;
        self.last().map(|(slide, spawn)| slide.turn(spawn))
    }

    /// Goes so far along the current line, or to its end.
    pub fn seek(&mut self, depth: usize) {
        self.depth = depth.min(self.length());
    }

    /// Goes to a position, if there is one with this id.
    pub fn visit(&mut self, id: NodeId) {
        if let Some(&Node { depth, .. }) = self.nodes.get(id) {
            self.follow(id);
            self.depth = depth;
        }
    }

    /// The oldest first.
    pub fn list(&self) -> Vec<Line> {
        let mut lines: Vec<Line> = Vec::new();
        // The line that each position is on, if it is that line's end so far.
        let mut ends = vec![None; self.nodes.len()];
        for (id, (parent, step)) in (1..).zip(self.steps()) {
            let index = ends[parent].take().unwrap_or(lines.len());
            if index == lines.len() {
                lines.push(Line {
                    end: id,
                    shared: self.nodes[parent].depth,
                    steps: Vec::new(),
                });
            }
            lines[index].end = id;
            lines[index].steps.push(step);
            ends[id] = Some(index);
        }
        lines
    }

    /// Deletes the moves that belong only to the line with this end.
    pub fn delete(&mut self, end: NodeId) {
        let mut id = end;
        while self.newest_child(id).is_none()
            && let Some((parent, _)) = self.nodes.get(id).and_then(|it| it.from)
        {
            self.remove(id);
            id = parent;
        }
        self.follow(self.end());
    }

    /// Removes a position that has no move after it.
    fn remove(&mut self, id: NodeId) {
        self.nodes.remove(id);
        self.path.pop_if(|end| *end == id);
        self.depth = self.depth.min(self.length());
        let parents = self.nodes.iter_mut().filter_map(|it| it.from.as_mut());
        for other in parents.map(|(parent, _)| parent).chain(&mut self.path) {
            *other -= usize::from(*other > id);
        }
    }

    /// Makes the newest line through a position the current one.
    fn follow(&mut self, id: NodeId) {
        let onward = std::iter::successors(Some(id), |&id| self.newest_child(id));
        let parent = |&id: &NodeId| self.nodes[id].from.map(|(parent, _)| parent);
        let mut path: Vec<_> = std::iter::successors(onward.last(), parent).collect();
        path.reverse();
        self.path = path;
    }

    fn newest_child(&self, id: NodeId) -> Option<NodeId> {
        let is_child = |node: &Node| node.from.is_some_and(|(parent, _)| parent == id);
        self.nodes.iter().rposition(is_child)
    }
}
