//! The `.map` format: layers of tiles and of objects, with all that it takes to draw them.

use serde::{Deserialize, Serialize};

use crate::format::are_coordinates;
use crate::{Format, HitBox, Picture, Properties, Tile};

/// The most columns or rows in a map, and the most pixels across one cell.
pub(crate) const MAX_SIDE: i32 = 2048;

/// A map.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Map {
    /// How its cells lie.
    pub orientation: Orientation,
    /// Its width in cells.
    pub columns: i32,
    /// Its height in cells.
    pub rows: i32,
    /// The width and height of a cell, in pixels.
    pub tile_size: (i32, i32),
    /// Its custom properties.
    pub properties: Properties,
    /// What the tiles are cut from.
    pub pictures: Vec<Picture>,
    /// The tiles of all its tilesets.
    pub tiles: Vec<Tile>,
    /// Lowest first, with groups dissolved.
    pub layers: Vec<Layer>,
}

/// How a map's cells lie.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Orientation {
    /// Rectangles, drawn row by row.
    Orthogonal {
        /// Whether each row is drawn from the right.
        from_right: bool,
        /// Whether the bottom row is drawn first.
        from_bottom: bool,
    },
    /// Diamonds, with column 0 and row 0 at the top.
    Isometric,
}

/// A layer of tiles, or of objects.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Layer {
    /// Its name.
    pub name: String,
    /// Whether it is drawn. Its tiles are solid all the same.
    pub visible: bool,
    /// How far right and down it is drawn.
    pub offset: (i32, i32),
    /// Its custom properties.
    pub properties: Properties,
    /// Row by row, or none in a layer of objects.
    pub cells: Vec<Cell>,
    /// In drawing order.
    pub objects: Vec<Object>,
}

/// A spawn, a person, a trigger or the like.
///
/// Its measures are pixels on an orthogonal map. On an isometric one they run along the map's
/// axes, and a cell is one tile height each way.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "a rectangle")]
pub struct Object {
    /// The number by which properties refer to it.
    pub id: u32,
    pub name: String,
    /// Its class, or else its tile's kind.
    pub kind: String,
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
    /// The tile that stands at `x`, `y`, if one shows.
    pub cell: Cell,
    pub properties: Properties,
}

/// A tile, flipped or not, or nothing: eight times one more than the tile's index, plus its flips.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Cell(u32);

impl Cell {
    /// No tile.
    pub const EMPTY: Self = Self(0);

    /// The tile of this index, as it is.
    pub fn new(tile: usize) -> Self {
        Self((tile as u32 + 1) << 3)
    }

    /// The same, with these [`flips`](Self::flips).
    pub fn flipped(self, flips: u8) -> Self {
        Self(self.0 & !7 | u32::from(flips & 7))
    }

    /// The index of its tile.
    pub fn tile(self) -> Option<usize> {
        (self.0 as usize >> 3).checked_sub(1)
    }

    /// One of MIDP's sprite transforms: 1 flips top to bottom, 2 left to right, then 4 swaps the axes.
    pub fn flips(self) -> u8 {
        self.0 as u8 & 7
    }
}

impl Format for Map {
    const MAGIC: &[u8; 4] = b"CBMP";
    const EXTENSION: &str = "map";

    fn is_sound(&self) -> bool {
        let (width, height) = self.tile_size;
        let sides = [self.columns, self.rows, width, height];
        let is_even = self.orientation != Orientation::Isometric || (width | height) % 2 == 0;
        let is_tile = |tile: usize| tile < self.tiles.len();
        let is_cell = |cell: &Cell| cell.tile().is_none_or(is_tile);
        let is_sound_tile = |tile: &Tile| {
            tile.region.is_sound(&self.pictures)
                && are_coordinates(&[tile.offset.0, tile.offset.1])
                && tile.boxes.iter().all(HitBox::is_sound)
                && tile.animation.iter().all(|step| is_tile(step.tile))
        };
        let is_sound_object =
            |it: &Object| is_cell(&it.cell) && are_coordinates(&[it.x, it.y, it.width, it.height]);
        let is_sound_layer = |layer: &Layer| {
            [0, (self.columns * self.rows) as usize].contains(&layer.cells.len())
                && are_coordinates(&[layer.offset.0, layer.offset.1])
                && layer.cells.iter().all(is_cell)
                && layer.objects.iter().all(is_sound_object)
        };
        sides.iter().all(|side| (1..=MAX_SIDE).contains(side))
            && is_even
            && self.tiles.iter().all(is_sound_tile)
            && self.layers.iter().all(is_sound_layer)
    }
}
