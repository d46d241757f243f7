//! Tank Battle: keep the enemy's tanks from the base, through twelve stages and your own.
//!
//! [`rules`] is the game itself, [`Play`] joins it to keys and sound, and `view` draws it.

#![forbid(unsafe_code)]

mod campaign;
mod editor;
mod effects;
mod music;
mod play;
pub mod rules;
mod scenery;
mod scenes;
mod stage;
mod tally;
mod view;

pub use campaign::{Briefing, Campaign};
pub use editor::{Editor, EditorItem};
pub use play::{PauseItem, Phase, Play};
pub use scenes::{Scene, Tanks, TitleItem};
pub use stage::{STAGES, Stage, check};
pub use tally::Tally;
