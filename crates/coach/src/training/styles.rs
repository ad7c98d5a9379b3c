//! The ways of playing that the network of log odds learns from. A network that has seen only its
//! own play undervalues every other sound style.

use game::Direction::{Down, Left, Right, Up};

use super::self_play::{SelfPlay, Step};
use crate::bitboard::Bitboard;
use crate::network::Network;
use crate::shape::Shape;

/// Each cell's place along a snake from the top left corner, row by row.
const SNAKE: [i32; 16] = [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12];
/// Each cell's distance from that corner, in about the same units.
const WEDGE: [i32; 16] = [0, 2, 4, 6, 2, 5, 7, 9, 4, 7, 10, 12, 6, 9, 12, 15];

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// The network's choice, or at this rate any move.
    Network(f32),
    /// Keeps the large tiles early in one of [`Styles::layouts`], looking one spawn ahead.
    Layout(usize),
    /// The first legal of up, left, right and down.
    Habit,
    /// The choice of the network of points, which keeps no corner.
    Points,
}

pub struct Styles {
    /// For each row of the board, the worth of every line that it can hold.
    layouts: [[Vec<f32>; 4]; 3],
    points: Network,
}

impl Styles {
    pub fn new(points: Network) -> Self {
        let layout = |(places, ratio): ([i32; 16], f32)| {
            std::array::from_fn(|row| {
                let worth = |line: usize, col: usize| {
                    let tile = 1 << (line >> (12 - 4 * col) & 15) & !1;
                    tile as f32 * ratio.powi(15 - places[4 * row + col])
                };
                Vec::from_iter((0..1 << 16).map(|line| (0..4).map(|col| worth(line, col)).sum()))
            })
        };
        let layouts = [(SNAKE, 1.45), (SNAKE, 2.0), (WEDGE, 1.3)].map(layout);
        Self { layouts, points }
    }

    /// A style for one game.
    pub fn draw(games: &mut SelfPlay, slip_rate: f32) -> Style {
        match games.below(20) {
            0..=4 => Style::Network(slip_rate),
            5..=7 => Style::Network(0.15),
            8 => Style::Network(0.4),
            9 => Style::Network(1.0),
            10..=12 => Style::Layout(0),
            13 => Style::Layout(1),
            14 => Style::Layout(2),
            15..=18 => Style::Points,
            _ => Style::Habit,
        }
    }

    /// The board turned so that its large tiles are where the styles keep them.
    pub fn face(&self, board: Bitboard) -> Bitboard {
        let views = Shape::FourByFour.bounds().symmetries(board).into_iter();
        let best = views.max_by(|&a, &b| self.worth(0, a).total_cmp(&self.worth(0, b)));
        best.unwrap_or(board)
    }

    /// The index of the style's move, given the network's.
    pub fn choose(
        &self,
        style: Style,
        games: &mut SelfPlay,
        board: Bitboard,
        best: usize,
    ) -> usize {
        let slides = games.slides(board);
        let mut legal = (0..4).filter(|&way| slides[way].is_some());
        let chosen = match style {
            Style::Network(rate) if games.happens(rate) => {
                let count = legal.clone().count();
                legal.nth(games.below(count))
            }
            Style::Network(_) => None,
            Style::Layout(layout) => {
                let worth = slides.map(|slid| slid.map_or(0.0, |it| self.ahead(layout, games, it)));
                legal.max_by(|&a, &b| worth[a].total_cmp(&worth[b]))
            }
            Style::Points => {
                let worth = |(slid, points): Step| points as f32 + self.points.value(slid);
                let worth = games.steps(board).map(|step| step.map_or(0.0, worth));
                legal.max_by(|&a, &b| worth[a].total_cmp(&worth[b]))
            }
            Style::Habit => [Up, Left, Right, Down]
                .map(|way| way.index())
                .into_iter()
                .find(|&way| slides[way].is_some()),
        };
        chosen.unwrap_or(best)
    }

    /// The mean, over the places of a new 2, of the best reply's worth.
    fn ahead(&self, layout: usize, games: &SelfPlay, slid: Bitboard) -> f32 {
        let empty = Shape::FourByFour.bounds().empty_cells(slid);
        let count = empty.len() as f32;
        let best_reply = |cell| {
            let replies = games.slides(slid.with_tile(cell, 1)).into_iter().flatten();
            replies.map(|it| self.worth(layout, it)).fold(0.0, f32::max)
        };
        empty.map(best_reply).sum::<f32>() / count
    }

    fn worth(&self, layout: usize, board: Bitboard) -> f32 {
        let rows = self.layouts[layout].iter().zip([48, 32, 16, 0]);
        rows.map(|(lines, shift)| lines[usize::from((board.0 >> shift) as u16)])
            .sum()
    }
}
