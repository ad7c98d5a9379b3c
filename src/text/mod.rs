//! Every word on the page, in the player's language. `docs/contributing.md` says how it is translated.
//!
//! The build script makes an item of each message in each `en.ftl`: a [`Label`] if it has no
//! variable, and otherwise a struct to fill in with [`text!`]. Those of the first screen are in this
//! module, and the rest in [`more`].

pub mod analysis;
pub mod causes;
pub mod coach;
#[cfg(target_arch = "wasm32")]
pub mod dates;
#[cfg_attr(not(target_arch = "wasm32"), path = "tests/plain_intl.rs")]
pub mod intl;
pub mod language;
mod message;
pub mod reasons;
pub mod review;
pub mod speech;
#[cfg(not(target_arch = "wasm32"))]
mod tests;

pub use self::message::Label;
use self::message::Value;

include!(concat!(env!("OUT_DIR"), "/first_screen.rs"));

/// The messages that are downloaded with the menu.
pub mod more {
    use super::{Label, Value};

    include!(concat!(env!("OUT_DIR"), "/more.rs"));
}

/// Fills in a message: `text!(more::Moves { count })`.
macro_rules! text {
    ($($name:ident)::+ { $($field:ident $(: $value:expr)?),* $(,)? }) => {
        $($name)::+ { $($field: $crate::text::text!(@value $field $($value)?)),* }.text()
    };
    (@value $field:ident $value:expr) => { (&$value).into() };
    (@value $field:ident) => { (&$field).into() };
}
pub(crate) use text;

/// Sentences one after another. Empty ones are left out.
pub fn sentences(all: &[String]) -> String {
    let mut text = String::new();
    for sentence in all.iter().filter(|it| !it.is_empty()) {
        // Chinese and Japanese stops are wide, and take no space after them.
        if !text.is_empty() && !text.ends_with(['。', '！']) {
            text.push(' ');
        }
        text += sentence;
    }
    text
}
