//! Tools for the authors of games.

#![forbid(unsafe_code)]

mod pack;

pub use pack::{PackedFile, assert_packed, pack, read_level};
