//! 2048 for the browser.
//!
//! A [`game::Game`] takes moves and answers each with a [`game::Turn`]. The [`tracker`] turns that
//! into tiles with stable ids, which the page draws. Everything that is kept or shared is a view of
//! the game's [`game::Record`].
//!
//! ```
//! use twenty48::game::{Direction, Game, MoveTime, Size};
//! use twenty48::tracker::Tracker;
//!
//! let mut game = Game::new(Size::CLASSIC, 42);
//! let mut tracker = Tracker::default();
//! tracker.reset(game.board());
//!
//! let turn = game.play(Direction::Left, MoveTime::UNKNOWN).expect("a tile can move left");
//! tracker.advance(&turn);
//! tracker.settle();
//! assert_eq!(tracker.tiles().len(), game.board().tiles().count());
//!
//! game.undo();
//! assert_eq!(game.play(Direction::Left, MoveTime::UNKNOWN), Some(turn));
//! ```
//!
//! A [`player::Player`] keeps a player's games, and is what the page gives its commands to.
//!
//! Imports point one way. [`game`] knows nothing else; the other modules listed here know neither
//! Leptos nor the browser. On top of them sit `browser`, `text`, `ui` and `scene::render`, built for wasm only.

pub mod coach;
pub mod fingerprint;
pub mod formats;
pub mod frame;
pub mod game;
pub mod input;
pub mod library;
pub mod pacer;
pub mod player;
pub mod practice;
pub mod save;
pub mod scene;
pub mod stopwatch;
pub mod tracker;
pub mod words;

#[cfg(any(test, all(target_arch = "wasm32", feature = "app")))]
mod analysis;
#[cfg(all(target_arch = "wasm32", feature = "app"))]
mod browser;
#[cfg(all(target_arch = "wasm32", feature = "app"))]
mod text;
#[cfg(all(target_arch = "wasm32", feature = "app"))]
pub mod ui;
