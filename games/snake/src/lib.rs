//! Snake: eat beans, grow, and keep clear of the hedge and of your own tail.
//!
//! [`rules`] is the game itself, [`Play`] joins it to keys and sound, and `view` draws it.

#![forbid(unsafe_code)]

mod effects;
mod music;
mod play;
pub mod rules;
mod scenes;
mod view;

pub use play::{PauseItem, Phase, Play};
pub use scenes::{Outcome, Scene, Snake, TitleItem};
