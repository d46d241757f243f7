//! The puzzle itself, with no keys, pictures or sound.

mod attempt;
mod board;
mod cell;
pub mod editing;
mod layout;
mod levels;
mod solver;

pub use attempt::Attempt;
pub use board::{Board, Character, Move, Piece};
pub use cell::{COLUMNS, Cell, ROWS, Shape};
pub use layout::{Fault, Layout, LayoutError};
pub use levels::{Level, levels};
pub use solver::solve;
