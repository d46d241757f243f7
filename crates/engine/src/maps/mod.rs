//! Maps and animations that were made in Tiled, and packed by `candybar pack`.

mod animations;
mod drawing;
mod packed;
mod pictures;
mod scroller;
mod tilemap;

pub use animations::Animations;
pub use packed::{Packed, Unpack};
pub use scroller::Scroller;
pub use tilemap::Tilemap;
