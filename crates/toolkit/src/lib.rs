//! Tools for the authors of games.

#![forbid(unsafe_code)]

mod flame_graph;
mod pack;
mod pictures;
mod serve;

pub use flame_graph::flame_graph;
pub use pack::{PackedFile, assert_packed, is_from_tiled, list_folder, pack, read_level};
pub use pictures::{PackedPicture, Picture};
pub use serve::Server;
