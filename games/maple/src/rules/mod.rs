//! The game, with no keys, sound or drawing.

pub mod atlas;
mod combat;
mod enemy;
mod figure;
mod hero;
mod plot;
mod site;
pub mod space;
mod species;
pub mod story;
mod world;

pub use combat::{Loot, Missile, Prize};
pub use enemy::Enemy;
pub use figure::{Action, Figure, STEP_MS};
pub use hero::{FULL_WIND, Hero, Refusal};
pub use plot::Talk;
pub use site::{Role, Site};
pub use species::Species;
pub use world::{Event, Intent, Progress, World};
