//! Counts an import's work, to pause it in time and to say how far it is.

use std::cell::Cell;
use std::future::poll_fn;
use std::task::Poll;

use game::Game;

use crate::formats::reader::MoveReader;

/// The work of one step. The unit is the replay of one move.
const WORK_PER_STEP: usize = 1_000;
/// Passing over this many bytes costs about as much as replaying a move.
pub(super) const BYTES_PER_MOVE: usize = 64;

/// A stretch of the progress bar.
#[derive(Clone, Copy)]
pub(super) struct Stretch(f32, f32);

impl Stretch {
    pub const DECODING: Self = Self(0.0, 0.1);
    pub const READING: Self = Self(0.1, 1.0);

    /// The point where `done` of `total` is done.
    pub fn at(self, done: usize, total: usize) -> f32 {
        let share = (done as f32 / total.max(1) as f32).min(1.0);
        self.0 + (self.1 - self.0) * share
    }

    /// The stretch between two such points.
    pub fn part(self, from: usize, to: usize, total: usize) -> Self {
        Self(self.at(from, total), self.at(to, total))
    }
}

#[derive(Default)]
pub(super) struct Meter {
    work_in_step: Cell<usize>,
    progress: Cell<f32>,
}

impl Meter {
    pub fn progress(&self) -> f32 {
        self.progress.get()
    }

    /// Notes work that was done, and ends the step if it has had its share.
    pub async fn spend(&self, work: usize, progress: f32) {
        self.progress.set(self.progress.get().max(progress));
        self.work_in_step.set(self.work_in_step.get() + work);
        poll_fn(|_| {
            if self.work_in_step.get() < WORK_PER_STEP {
                return Poll::Ready(());
            }
            self.work_in_step.set(0);
            Poll::Pending
        })
        .await;
    }

    /// Notes that a line or another piece of this many bytes was looked through.
    pub async fn pass_over(&self, bytes: usize) {
        self.spend(1 + bytes / BYTES_PER_MOVE, 0.0).await;
    }

    /// Plays all of a reader's moves.
    pub async fn replay<E>(
        &self,
        mut game: Game,
        reader: &mut dyn MoveReader<Error = E>,
        stretch: Stretch,
    ) -> Result<Game, E> {
        while reader.play_next(&mut game)? {
            self.spend(1, stretch.at(game.cursor(), reader.total()))
                .await;
        }
        Ok(game)
    }
}
