use game::Game;

/// The most points that a [`plot`] has.
pub const MAX_PLOT_POINTS: usize = 257;

/// A game after some of its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlotPoint {
    /// The moves made.
    pub moves: usize,
    /// The score.
    pub score: u64,
}

/// The whole record, moves to redo included, at even steps from its start, and at its end.
///
/// The score never falls, so no peak hides between two points.
pub fn plot(game: &Game) -> Vec<PlotPoint> {
    let total = game.record().moves.len();
    // A power of two, so that in a long game every point is a checkpoint and replays nothing.
    let stride = total.div_ceil(MAX_PLOT_POINTS - 1).next_power_of_two();
    let mut game = game.clone();
    let stops = (0..total).step_by(stride).chain([total]);
    let points = stops.map(|moves| {
        game.seek(moves);
        PlotPoint {
            moves,
            score: game.score(),
        }
    });
    points.collect()
}
