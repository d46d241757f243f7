//! The rules of Snake, which know nothing of keys, pixels or sound.

mod body;
mod field;
mod round;

pub use body::{Body, Segment};
pub use field::{COLUMNS, Cell, ROWS};
pub use round::{Ending, Event, Food, LEVEL_POINTS, Round, SPECIAL_MS, Special, TOP_LEVEL};
