//! The 3D board: wooden blocks in a tray, drawn by a wasm module of its own.
//!
//! The page packs each frame with [`wire`]. A [`timeline`] follows those [`update`]s and gives a
//! [`pose`] for any moment, and [`sprites`] adds the numbers and effects. All of that is plain
//! arithmetic. Only `render` knows WebGL or the browser.

pub mod camera;
pub mod easing;
pub mod layout;
pub mod mesh;
pub mod numerals;
pub mod palette;
pub mod pose;
#[cfg(target_arch = "wasm32")]
pub mod render;
pub mod sprites;
pub mod timeline;
pub mod update;
pub mod wire;
