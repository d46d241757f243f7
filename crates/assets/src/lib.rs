//! The `.map`, `.ani` and `.sheet` formats and, with the feature `tiled`, the reading of Tiled's
//! files.
//!
//! The types here are the formats: a field that changes needs a new version.

#![forbid(unsafe_code)]

mod animation;
mod format;
mod map;
mod sheet;
mod tile;
#[cfg(feature = "tiled")]
pub mod tiled;

pub use animation::{AnimationSet, Clip, Frame};
pub use format::{Error, Format};
pub use map::{Cell, Layer, Map, Object, Orientation};
pub use sheet::{Part, SheetIndex};
pub use tile::{HitBox, Picture, Properties, Region, Step, Tile};
