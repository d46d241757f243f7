//! Parts of a game that take keys and touches, make their own sounds and draw themselves.

mod menu;
mod name_entry;
mod score_table;

pub use menu::Menu;
pub use name_entry::NameEntry;
pub use score_table::{ScoreEntry, ScoreTable};
