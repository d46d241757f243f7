//! A stage's map, kept in step with its terrain.

use candybar_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::Tanks;
use crate::rules::{Field, Terrain, cells_in};

/// The values of a tile's `kind` that mean something.
const KINDS: [(&str, Terrain); 5] = [
    ("brick", Terrain::Brick),
    ("cracked", Terrain::Cracked),
    ("steel", Terrain::Steel),
    ("river", Terrain::River),
    ("grass", Terrain::Grass),
];

/// How a stage looks.
#[derive(Clone, Serialize, Deserialize)]
pub struct Scenery {
    map: Tilemap,
    #[serde(skip)]
    scroller: Scroller,
}

impl Scenery {
    pub fn new(map: Tilemap) -> Self {
        Self {
            map,
            scroller: Scroller::default(),
        }
    }

    /// The stage's title.
    pub fn name(&self, language: Language) -> &str {
        let properties = self.map.properties();
        let chinese = properties
            .text("name-zh")
            .filter(|_| language == Language::Chinese);
        chinese.or(properties.text("name")).unwrap_or_default()
    }

    pub fn terrain(&self, cell: Point) -> Terrain {
        self.topmost(cell)
            .map_or(Terrain::Open, |(_, terrain)| terrain)
    }

    /// Shows other terrain in a cell. Where the map has no tile for it, brick stands in.
    pub fn paint(&mut self, cell: Point, terrain: Terrain) {
        while let Some((layer, _)) = self.topmost(cell) {
            self.map.set_cell(layer, cell.x, cell.y, Cell::EMPTY);
        }
        let Some((kind, _)) = KINDS.iter().find(|(_, other)| *other == terrain) else {
            return;
        };
        let tile = self
            .map
            .find_tile(kind)
            .or_else(|| self.map.find_tile("brick"));
        let layer = self
            .map
            .layers()
            .iter()
            .rposition(|it| it.visible && !it.cells.is_empty());
        if let Some((layer, tile)) = layer.zip(tile) {
            self.map.set_cell(layer, cell.x, cell.y, tile);
        }
    }

    pub fn draw(&self, screen: &mut Screen) {
        let (layers, millis) = (0..self.map.layers().len(), millis(screen));
        let g = screen.graphics();
        self.scroller
            .draw(g, &self.map, layers, Field::BOUNDS, palette::SAND, millis);
    }

    /// Draws the grass in an area again, over what stands there.
    pub fn cover(&self, screen: &mut Screen, field: &Field, area: Rect) {
        let millis = millis(screen);
        for cell in cells_in(area).filter(|&cell| field.get(cell) == Terrain::Grass) {
            if let Some((layer, _)) = self.topmost(cell) {
                let (tile, camera) = (self.map.cell(layer, cell.x, cell.y), Point::default());
                self.map
                    .draw_cell(screen.graphics(), tile, cell.x, cell.y, camera, millis);
            }
        }
    }

    /// The highest visible layer with terrain in a cell, and that terrain.
    fn topmost(&self, cell: Point) -> Option<(usize, Terrain)> {
        let layers = self.map.layers().iter().enumerate().rev();
        layers
            .filter(|(_, layer)| layer.visible)
            .find_map(|(layer, _)| {
                let tile = self.map.tile(layer, cell.x, cell.y)?;
                let (_, terrain) = KINDS.iter().find(|(kind, _)| *kind == tile.kind)?;
                Some((layer, *terrain))
            })
    }
}

fn millis(screen: &Screen) -> u64 {
    screen.steps() * u64::from(Tanks::STEP_MS)
}
