//! Maple Myth: a leaf sweeper sets out to find why autumn will not end.
//!
//! [`rules`] is the game itself, [`Play`] joins it to keys and sound, and `view` draws it. Its maps
//! and animations are Tiled files in `maps/`, and its quests, dialogue and items are in `story/`.

#![forbid(unsafe_code)]

mod controls;
mod effects;
mod music;
mod pages;
mod play;
pub mod rules;
mod scenes;
mod view;

pub use pages::{Page, PauseItem};
pub use play::Play;
pub use rules::atlas::check;
pub use scenes::{Maple, Scene, TitleItem};
