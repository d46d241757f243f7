//! A map, to ask about and to change.

use std::collections::VecDeque;
use std::hash::{DefaultHasher, Hash, Hasher};

use candybar_assets::{Cell, Error, Format, Layer, Map, Object, Orientation, Properties, Tile};
use candybar_gfx::{Point, Rect};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::Unpack;
use super::pictures::Pictures;

/// After more changes than this between two frames, a scroller draws everything again.
const REMEMBERED_CHANGES: usize = 64;

/// The map of a `.map` file. In a save state it is that file, as changed since.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "ByteBuf", try_from = "ByteBuf")]
pub struct Tilemap {
    pub(super) map: Map,
    pub(super) pictures: Pictures,
    /// For each layer, all that its tiles may cover, from the bottom left of their cells.
    pub(super) reach: Vec<Rect>,
    /// Maps with the same fingerprint look the same.
    pub(super) fingerprint: u64,
    /// The latest changes: the fingerprint before each, and the pixels that it touched.
    pub(super) changes: VecDeque<(u64, Rect)>,
}

impl Unpack for Tilemap {
    fn unpack(file: &[u8]) -> Result<Self, Error> {
        let map = Map::from_bytes(file)?;
        let mut this = Self {
            pictures: Pictures::decode(&map.pictures, map.tiles.iter().map(|it| it.region))?,
            reach: Vec::new(),
            fingerprint: fingerprint(file),
            changes: VecDeque::new(),
            map,
        };
        let reach = this.map.layers.iter().map(|layer| {
            let runs = layer.cells.chunk_by(|a, b| a == b);
            runs.fold(Rect::sized(0, 0), |all, run| {
                all.union(this.reach_of(run[0]))
            })
        });
        this.reach = reach.collect();
        Ok(this)
    }
}

impl From<Tilemap> for ByteBuf {
    fn from(tilemap: Tilemap) -> Self {
        tilemap.map.to_bytes().into()
    }
}

impl TryFrom<ByteBuf> for Tilemap {
    type Error = Error;

    fn try_from(file: ByteBuf) -> Result<Self, Error> {
        Self::unpack(&file)
    }
}

fn fingerprint(of: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    of.hash(&mut hasher);
    hasher.finish()
}

impl Tilemap {
    /// Its width in cells.
    pub fn columns(&self) -> i32 {
        self.map.columns
    }

    /// Its height in cells.
    pub fn rows(&self) -> i32 {
        self.map.rows
    }

    /// The width and height of a cell, in pixels.
    pub fn tile_size(&self) -> (i32, i32) {
        self.map.tile_size
    }

    /// Whether its cells are diamonds.
    pub fn is_isometric(&self) -> bool {
        self.map.orientation == Orientation::Isometric
    }

    /// The pixels that its grid covers.
    pub fn bounds(&self) -> Rect {
        let (columns, rows, (width, height)) = (self.columns(), self.rows(), self.tile_size());
        match self.is_isometric() {
            true => Rect::sized((columns + rows) * width / 2, (columns + rows) * height / 2),
            false => Rect::sized(columns * width, rows * height),
        }
    }

    /// The pixel at which a place is drawn, given in the units of [`Object`].
    pub fn project(&self, x: i32, y: i32) -> Point {
        if !self.is_isometric() {
            return Point::new(x, y);
        }
        let (width, height) = self.tile_size();
        let across =
            ((i64::from(x) - i64::from(y)) * i64::from(width)).div_euclid(2 * i64::from(height));
        let across = across.clamp(-1 << 28, 1 << 28) as i32;
        Point::new(across + self.rows() * width / 2, x.midpoint(y))
    }

    /// The map's own custom properties.
    pub fn properties(&self) -> &Properties {
        &self.map.properties
    }

    /// All its layers, lowest first.
    pub fn layers(&self) -> &[Layer] {
        &self.map.layers
    }

    /// The index of the first layer of this name.
    pub fn layer(&self, name: &str) -> Option<usize> {
        self.map.layers.iter().position(|layer| layer.name == name)
    }

    /// For a game that collides by cell: refuses a layer that is drawn away from its cells.
    pub fn refuse_offsets(&self) -> Result<(), String> {
        match self.map.layers.iter().find(|layer| layer.offset != (0, 0)) {
            Some(layer) => Err(format!(
                "the layer \"{}\" may not have an offset",
                layer.name
            )),
            None => Ok(()),
        }
    }

    /// The objects of all its layers.
    pub fn objects(&self) -> impl Iterator<Item = &Object> {
        self.map.layers.iter().flat_map(|layer| &layer.objects)
    }

    /// What is in a cell; nothing, outside the map.
    #[inline]
    pub fn cell(&self, layer: usize, column: i32, row: i32) -> Cell {
        let cell = || {
            self.map
                .layers
                .get(layer)?
                .cells
                .get(self.index(column, row)?)
        };
        cell().copied().unwrap_or_default()
    }

    /// The tile in a cell.
    #[inline]
    pub fn tile(&self, layer: usize, column: i32, row: i32) -> Option<&Tile> {
        self.tile_of(self.cell(layer, column, row))
    }

    /// The tile that a cell of this map stands for.
    #[inline]
    pub fn tile_of(&self, cell: Cell) -> Option<&Tile> {
        self.map.tiles.get(cell.tile()?)
    }

    /// The first tile of this kind.
    pub fn find_tile(&self, kind: &str) -> Option<Cell> {
        self.map
            .tiles
            .iter()
            .position(|tile| tile.kind == kind)
            .map(Cell::new)
    }

    /// Whether any layer has a solid tile there. All that is outside the map is solid.
    pub fn is_solid(&self, column: i32, row: i32) -> bool {
        let mut tiles =
            (0..self.map.layers.len()).filter_map(|layer| self.tile(layer, column, row));
        self.index(column, row).is_none() || tiles.any(|tile| tile.solid)
    }

    /// Changes a cell. Outside the map and its tile layers this does nothing.
    pub fn set_cell(&mut self, layer: usize, column: i32, row: i32, cell: Cell) {
        let cell = self.tile_of(cell).map_or(Cell::EMPTY, |_| cell);
        let (index, layers) = (self.index(column, row), &mut self.map.layers);
        let place = index.and_then(|index| layers.get_mut(layer)?.cells.get_mut(index));
        let Some(place) = place.filter(|place| **place != cell) else {
            return;
        };
        let before = std::mem::replace(place, cell);
        let reach = self.reach_of(before).union(self.reach_of(cell));
        self.reach[layer] = self.reach[layer].union(reach);
        if self.changes.len() == REMEMBERED_CHANGES {
            self.changes.pop_front();
        }
        self.changes
            .push_back((self.fingerprint, reach + self.foot(layer, column, row)));
        self.fingerprint = fingerprint((self.fingerprint, layer, column, row, cell));
    }

    #[inline]
    fn index(&self, column: i32, row: i32) -> Option<usize> {
        let is_inside = Rect::sized(self.columns(), self.rows()).contains(column, row);
        is_inside.then(|| (row * self.columns() + column) as usize)
    }
}
