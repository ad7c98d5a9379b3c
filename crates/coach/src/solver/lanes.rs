//! Shares work among threads, where the build has them.

/// How many lanes to split work into, for so many threads.
pub fn count(threads: usize) -> usize {
    const MAX_LANES: usize = 256;
    if cfg!(not(target_arch = "wasm32")) {
        threads.clamp(1, MAX_LANES)
    } else {
        1
    }
}

/// Does each job, and gives their results in order. A single job stays on the caller's thread.
pub fn run<J: Send, R: Send>(jobs: Vec<J>, work: impl Fn(J) -> R + Send + Sync) -> Vec<R> {
    #[cfg(not(target_arch = "wasm32"))]
    if jobs.len() > 1 {
        use rayon::prelude::*;
        return jobs.into_par_iter().map(work).collect();
    }
    jobs.into_iter().map(work).collect()
}

/// Sorts in place, since a large layer may leave no memory for a copy.
pub fn sort<K: Ord + Send>(keys: &mut [K], lanes: usize) {
    match lanes {
        #[cfg(not(target_arch = "wasm32"))]
        2.. => rayon::slice::ParallelSliceMut::par_sort_unstable(keys),
        _ => keys.sort_unstable(),
    }
}
