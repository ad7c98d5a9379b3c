//! The solver's method.
//!
//! A move keeps the sum of the tiles and a spawn adds 2 or 4, so the boards that wait for a spawn
//! fall in layers by that sum, and each leads only to the next two. The layers are listed forward
//! and then valued backward.

use std::collections::TryReserveError;
use std::mem;
use std::ops::{ControlFlow, Range};

use game::{Board, Rank};
use rustc_hash::{FxHashMap, FxHashSet};

use super::lanes;
use super::question::{Limits, Question, SPAWNS};
use super::rules::{Outcome, Rules};
use super::status::{Progress, SolveError};

/// How many bytes of keys one lane works through in a step.
const STEP_BYTES: usize = 128 << 10;

/// The moves from this many boards are worked out before any is looked up, so that the look-ups,
/// which wait on memory, overlap.
const BLOCK: usize = 64;

/// A hash table doubles when it is seven eighths full, so it has up to this many slots an entry.
const SLOTS_PER_ENTRY: f64 = 16.0 / 7.0;

/// Why the work cannot go on.
pub enum Stop {
    TooLarge(SolveError),
    /// Play makes a tile that these rules cannot hold.
    UnknownTile,
}

impl From<TryReserveError> for Stop {
    fn from(_: TryReserveError) -> Self {
        Self::TooLarge(SolveError::OutOfMemory)
    }
}

/// [`Layers`], whatever their rules.
pub trait Table: Send + Sync {
    /// Breaks once every position has its value.
    fn step(&mut self) -> Result<ControlFlow<()>, Stop>;

    fn progress(&self) -> Progress;

    /// `None` if a move leads to a board that has no value.
    fn moves(&self, board: &Board) -> Option<[Option<f64>; 4]>;
}

/// The boards of one sum in ascending order, and their values.
struct Layer<K> {
    keys: Vec<K>,
    values: Vec<f64>,
}

/// Both phases work on one layer at a time, and go through the boards that lead to it.
enum Phase<K> {
    /// Gathers the next layer, in one set a lane.
    Listing(Vec<FxHashSet<K>>),
    /// Adds the values of this layer, which are final, to those of the boards that lead to it.
    Valuing(usize, FxHashMap<K, f64>),
}

/// Some neighbouring boards of one layer, and the spawn that takes them to the layer in hand.
struct Batch {
    layer: usize,
    boards: Range<usize>,
    spawn: (Rank, f64),
}

pub struct Layers<R: Rules> {
    rules: R,
    limits: Limits,
    lanes: usize,
    /// The sum of the tiles in the first layer.
    first_sum: u64,
    /// The boards that play starts from, each with its layer.
    starts: Vec<(usize, Board)>,
    layers: Vec<Layer<R::Key>>,
    phase: Phase<R::Key>,
    /// How many of the boards that lead to the layer in hand have been gone through.
    done: usize,
    progress: Progress,
    /// The size of the largest layer.
    widest: usize,
    /// So many layers can be expected before play thins out.
    full_layers: u64,
}

impl<R: Rules> Layers<R> {
    /// How many boards one lane works through in a step.
    const STEP: usize = STEP_BYTES / size_of::<R::Key>();

    pub fn new(rules: R, question: &Question, limits: Limits) -> Self {
        let starts = question.starts();
        let first_sum = starts
            .iter()
            .map(|(board, _)| board.sum())
            .min()
            .unwrap_or(0);
        let layer = |board: &Board| ((board.sum() - first_sum) / 2) as usize;
        let lanes = lanes::count(limits.threads);
        Self {
            rules,
            limits,
            lanes,
            first_sum,
            starts: starts
                .iter()
                .map(|(board, _)| (layer(board), *board))
                .collect(),
            layers: Vec::new(),
            phase: Phase::Listing(vec![FxHashSet::default(); lanes]),
            done: 0,
            progress: Progress::default(),
            widest: 0,
            full_layers: question.room_to_grow() / 2,
        }
    }

    /// The next boards that lead to a layer. `None` after the last, and then it starts anew.
    fn next_batch(&mut self, target: usize) -> Option<Batch> {
        let mut start = self.done;
        for (spawn, layer) in SPAWNS.into_iter().zip((0..target).rev()) {
            let length = self.layers[layer].keys.len();
            if start < length {
                let boards = start..length.min(start + self.lanes * Self::STEP);
                self.done += boards.len();
                return Some(Batch {
                    layer,
                    boards,
                    spawn,
                });
            }
            start -= length;
        }
        self.done = 0;
        None
    }

    /// Does a step of the listing, and gives the phase that follows.
    fn list(&mut self, mut found: Vec<FxHashSet<R::Key>>) -> Result<Phase<R::Key>, Stop> {
        let target = self.layers.len();
        if let Some(Batch {
            layer,
            boards,
            spawn: (rank, _),
        }) = self.next_batch(target)
        {
            let shares =
                self.layers[layer].keys[boards.clone()].chunks(boards.len().div_ceil(self.lanes));
            let outcomes = lanes::run(shares.zip(&mut found).collect(), |(share, found)| {
                let mut buffer = Vec::new();
                share.chunks(BLOCK).try_for_each(|block| {
                    let spawns = block.iter().flat_map(|&slid| self.rules.spawns(slid, rank));
                    self.list_moves(spawns, &mut buffer, found)
                })
            });
            outcomes.into_iter().collect::<Result<(), _>>()?;
            self.check_limits(&found)?;
            return Ok(Phase::Listing(found));
        }
        let starts = self.starts.iter().filter(|(layer, _)| *layer == target);
        let keys: Option<Vec<_>> = starts.map(|(_, board)| self.rules.key(board)).collect();
        let keys = keys.ok_or(Stop::UnknownTile)?;
        self.list_moves(keys.into_iter(), &mut Vec::new(), &mut found[0])?;
        self.close_layer(&mut found)?;
        self.check_limits(&found)?;
        Ok(if self.is_listed() {
            Phase::Valuing(target, FxHashMap::default())
        } else {
            Phase::Listing(found)
        })
    }

    #[inline(always)]
    fn list_moves(
        &self,
        boards: impl Iterator<Item = R::Key>,
        buffer: &mut Vec<R::Key>,
        found: &mut FxHashSet<R::Key>,
    ) -> Result<(), Stop> {
        let mut result = Ok(());
        boards.for_each(|board| {
            self.rules.moves(board, |_, outcome| match outcome {
                Outcome::Settles(_) => {}
                Outcome::Continues(_, slid) => buffer.push(slid),
                Outcome::UnknownTile => result = Err(Stop::UnknownTile),
            });
        });
        found.try_reserve(buffer.len())?;
        for slid in buffer.drain(..) {
            // Most are there already, and this test is inlined where an insertion is not.
            if !found.contains(&slid) {
                found.insert(slid);
            }
        }
        result
    }

    /// Empties the lanes' sets into a new layer.
    fn close_layer(&mut self, found: &mut [FxHashSet<R::Key>]) -> Result<(), Stop> {
        let (mut keys, mut values) = (Vec::new(), Vec::new());
        keys.try_reserve_exact(found.iter().map(FxHashSet::len).sum())?;
        keys.extend(found.iter_mut().flat_map(FxHashSet::drain));
        lanes::sort(&mut keys, self.lanes);
        keys.dedup();
        keys.shrink_to_fit();
        values.try_reserve_exact(keys.len())?;
        values.resize(keys.len(), 0.0);
        self.progress.listed += keys.len() as u64;
        self.widest = self.widest.max(keys.len());
        self.layers.push(Layer { keys, values });
        Ok(())
    }

    fn is_listed(&self) -> bool {
        let mut last_two = self.layers.iter().rev().take(2);
        last_two.all(|layer| layer.keys.is_empty())
            && self
                .starts
                .iter()
                .all(|(layer, _)| *layer < self.layers.len())
    }

    /// Fails as soon as it is plain that listing or valuing would pass a limit.
    fn check_limits(&self, found: &[FxHashSet<R::Key>]) -> Result<(), Stop> {
        let least = found.iter().map(FxHashSet::len).max().unwrap_or(0);
        // Layers widen as the tiles grow. In questions that were solved to the end, this projection
        // never came to more than two thirds of their positions.
        let layers_ahead = self.full_layers.saturating_sub(self.layers.len() as u64);
        let width = self.layers.last().map_or(0, |layer| layer.keys.len());
        let ahead = layers_ahead.saturating_mul(width as u64).max(least as u64);
        let positions = self.progress.listed.saturating_add(ahead);
        if positions > self.limits.positions {
            return Err(Stop::TooLarge(SolveError::TooManyPositions));
        }
        let key = size_of::<R::Key>() as f64;
        let entry = key + size_of::<f64>() as f64;
        // With room for a set to double, or to be emptied into a layer.
        let room: usize = found.iter().map(FxHashSet::capacity).sum();
        let sets = room as f64 * SLOTS_PER_ENTRY * (key + 1.0);
        let map = self.widest.max(least) as f64 * SLOTS_PER_ENTRY * (entry + 1.0);
        // No allocation can be larger, whatever the limit.
        let limit = self.limits.bytes.min(isize::MAX as u64);
        if positions as f64 * entry + sets.max(map) > limit as f64 {
            return Err(Stop::TooLarge(SolveError::TooMuchMemory));
        }
        Ok(())
    }

    /// Does a step of the valuing, and gives the phase that follows. `None` when all is done.
    fn value(
        &mut self,
        target: usize,
        known: FxHashMap<R::Key, f64>,
    ) -> Result<Option<Phase<R::Key>>, Stop> {
        let Some(Batch {
            layer,
            boards,
            spawn,
        }) = self.next_batch(target)
        else {
            let Some(previous) = target.checked_sub(1) else {
                return Ok(None);
            };
            let Layer { keys, values } = &self.layers[previous];
            // Freed first, so that two are never held.
            drop(known);
            let mut known = FxHashMap::default();
            known.try_reserve(keys.len())?;
            known.extend(keys.iter().copied().zip(values.iter().copied()));
            self.progress.valued += keys.len() as u64;
            return Ok(Some(Phase::Valuing(previous, known)));
        };
        let share = boards.len().div_ceil(self.lanes);
        let Layer { keys, values } = &mut self.layers[layer];
        let shares = keys[boards.clone()]
            .chunks(share)
            .zip(values[boards].chunks_mut(share));
        lanes::run(shares.collect(), |(keys, values)| {
            add_replies(&self.rules, keys, values, spawn, &known);
        });
        Ok(Some(Phase::Valuing(target, known)))
    }
}

/// Adds to each board's value the mean of the best reply to one kind of spawn, times its chance.
fn add_replies<R: Rules>(
    rules: &R,
    keys: &[R::Key],
    values: &mut [f64],
    (rank, chance): (Rank, f64),
    known: &FxHashMap<R::Key, f64>,
) {
    let (mut replies, mut best, mut ends) = (Vec::new(), Vec::<f64>::new(), Vec::new());
    for (keys, values) in keys.chunks(BLOCK).zip(values.chunks_mut(BLOCK)) {
        for &slid in keys {
            for board in rules.spawns(slid, rank) {
                let mut settled = 0.0;
                rules.moves(board, |_, outcome| match outcome {
                    Outcome::Settles(value) => settled = value.max(settled),
                    Outcome::Continues(points, slid) => replies.push((best.len(), points, slid)),
                    Outcome::UnknownTile => unreachable!("the listing stops at an unknown tile"),
                });
                best.push(settled);
            }
            ends.push(best.len());
        }
        for (spawn, points, slid) in replies.drain(..) {
            best[spawn] = best[spawn].max(points + known[&slid]);
        }
        let mut start = 0;
        for (value, end) in values.iter_mut().zip(ends.drain(..)) {
            *value += chance * best[start..end].iter().sum::<f64>() / (end - start) as f64;
            start = end;
        }
        best.clear();
    }
}

impl<R: Rules> Table for Layers<R> {
    fn step(&mut self) -> Result<ControlFlow<()>, Stop> {
        let finished = Phase::Valuing(0, FxHashMap::default());
        let next = match mem::replace(&mut self.phase, finished) {
            Phase::Listing(found) => Some(self.list(found)?),
            Phase::Valuing(target, known) => self.value(target, known)?,
        };
        Ok(next.map_or(ControlFlow::Break(()), |next| {
            self.phase = next;
            ControlFlow::Continue(())
        }))
    }

    fn progress(&self) -> Progress {
        self.progress
    }

    fn moves(&self, board: &Board) -> Option<[Option<f64>; 4]> {
        let index = usize::try_from(board.sum().checked_sub(self.first_sum)? / 2).ok()?;
        let stored = |slid: &R::Key| {
            let layer = self.layers.get(index)?;
            layer
                .values
                .get(layer.keys.binary_search(slid).ok()?)
                .copied()
        };
        let (mut values, mut is_known) = ([None; 4], true);
        self.rules.moves(self.rules.key(board)?, |index, outcome| {
            values[index] = match outcome {
                Outcome::Settles(value) => Some(value),
                Outcome::Continues(points, slid) => stored(&slid).map(|value| points + value),
                Outcome::UnknownTile => None,
            };
            is_known &= values[index].is_some();
        });
        is_known.then_some(values)
    }
}
