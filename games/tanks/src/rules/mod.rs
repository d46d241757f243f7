//! The rules, which know nothing of keys, sound or the screen. Positions are in pixels, a tank's or
//! a shell's is its top left corner, and times are in steps of 20 ms.

mod battle;
mod enemies;
mod field;
mod gunnery;
mod layout;
mod prizes;
mod routes;
pub(crate) mod shapes;
mod tank;

pub use battle::{Battle, Crew, Difficulty, Event, Orders, Outcome};
pub use enemies::MOST_ENEMIES;
pub use field::{CELL, Field, Terrain, cells_in, nearest_cell};
pub use gunnery::Shell;
pub use layout::Layout;
pub use prizes::{Pickup, Prize};
pub use routes::Routes;
pub use tank::{Enemy, Kind, Tank, footprint};

use candybar_engine::prelude::{Direction, Point};

/// A move of `distance` in a direction.
pub fn toward(direction: Direction, distance: i32) -> Point {
    let (dx, dy) = direction.delta();
    Point::new(dx * distance, dy * distance)
}
