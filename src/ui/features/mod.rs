//! Everything that is one tap away from the first screen. Each feature takes only what it needs, and
//! [`parts`] hands that out.

mod analysis;
mod autoplay;
mod back_button;
mod blocks;
mod challenge;
mod clock;
mod coach;
mod current;
mod daily;
mod dialog;
mod fact;
mod feedback;
mod gamepad;
mod help;
mod highlight;
mod hint;
mod import;
mod language;
mod library;
mod mailbox;
mod menu;
pub mod parts;
mod past_games;
mod practice;
mod race;
mod replay;
mod result;
mod review;
mod screen_on;
mod settings;
mod share;
mod statistics;
mod strip;
mod study;
mod widgets;
