//! MIDP's game API. These types are plain data and hold no pixels: each is handed its image when
//! it paints or collides.

mod collision;
mod layer;
mod manager;
mod sheet;
mod sprite;
mod tiled;

pub use layer::Layer;
pub use manager::LayerManager;
pub use sprite::Sprite;
pub use tiled::TiledLayer;
