//! 95% intervals for what some games show.

/// Standard deviations on each side of a 95% interval.
const Z: f64 = 1.96;

/// The mean, and how far the interval reaches on each side. One sample has no interval.
pub fn mean(samples: &[f64]) -> (f64, Option<f64>) {
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let squares: f64 = samples.iter().map(|sample| (sample - mean).powi(2)).sum();
    let margin = Z * (squares / (count - 1.0) / count).sqrt();
    (mean, (samples.len() > 1).then_some(margin))
}

/// The share, and the ends of Wilson's interval, which holds for shares near 0 and 1 too.
pub fn share(hits: usize, trials: usize) -> (f64, [f64; 2]) {
    let count = trials as f64;
    let share = hits as f64 / count;
    let pull = Z * Z / count;
    let margin = Z * ((share * (1.0 - share) + pull / 4.0) / count).sqrt();
    let end = |side: f64| ((share + pull / 2.0 + side) / (1.0 + pull)).clamp(0.0, 1.0);
    (share, [end(-margin), end(margin)])
}
