//! A grid of tiles.

use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Serialize};

use super::sheet::Sheet;
use crate::{Anchor, Error, Graphics, Image, Layer, Point, Rect, Result, Transform};

/// A grid of cells. Each is empty (0), or holds a static tile of an image (from 1 up), or an
/// animated tile (from -1 down), which stands for whichever static tile it is set to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TiledLayer {
    layer: Layer,
    tiles: Sheet,
    columns: i32,
    rows: i32,
    cells: Vec<i32>,
    animated: Vec<i32>,
}

impl TiledLayer {
    /// An empty grid, whose tiles are `image` cut into pieces of this size.
    pub fn new(
        columns: i32,
        rows: i32,
        image: &Image,
        tile_width: i32,
        tile_height: i32,
    ) -> Result<Self> {
        let tiles = Sheet::new(image, tile_width, tile_height)?;
        let cells = vec![0; Image::check_size(columns, rows)?];
        let mut grid = Self {
            layer: Layer::new(0, 0),
            tiles,
            columns,
            rows,
            cells,
            animated: Vec::new(),
        };
        grid.fit_bounds();
        Ok(grid)
    }

    /// Takes its tiles from another image. If that has fewer, every cell is emptied and the
    /// animated tiles are deleted.
    pub fn set_tile_set(&mut self, image: &Image, tile_width: i32, tile_height: i32) -> Result<()> {
        let tiles = Sheet::new(image, tile_width, tile_height)?;
        if tiles.count() < self.tiles.count() {
            self.cells.fill(0);
            self.animated = Vec::new();
        }
        self.tiles = tiles;
        self.fit_bounds();
        Ok(())
    }

    /// The width of the grid, in cells.
    pub fn columns(&self) -> i32 {
        self.columns
    }

    /// The height of the grid, in cells.
    pub fn rows(&self) -> i32 {
        self.rows
    }

    /// The width of a cell, in pixels.
    pub fn cell_width(&self) -> i32 {
        self.tiles.width()
    }

    /// The height of a cell, in pixels.
    pub fn cell_height(&self) -> i32 {
        self.tiles.height()
    }

    /// What a cell holds.
    pub fn cell(&self, column: i32, row: i32) -> Result<i32> {
        let inside = Rect::sized(self.columns, self.rows).contains(column, row);
        let tile = self.cells.get(self.index(column, row)).filter(|_| inside);
        tile.copied().ok_or(Error::Cell(column, row))
    }

    /// Puts a tile in a cell.
    pub fn set_cell(&mut self, column: i32, row: i32, tile: i32) -> Result<()> {
        self.fill_cells(Rect::new(column, row, 1, 1), tile)
    }

    /// Puts a tile in a block of cells.
    pub fn fill_cells(&mut self, block: Rect, tile: i32) -> Result<()> {
        if block.width < 0 || block.height < 0 {
            return Err(Error::Size(block.width, block.height));
        }
        let outside = Error::Cell(block.x, block.y);
        if !Rect::sized(self.columns, self.rows).encloses(block) {
            return Err(outside);
        }
        if tile < 0 {
            self.animated_tile(tile)
        } else {
            self.check_static(tile)
        }?;
        for row in block.y..block.bottom() {
            let run = self.index(block.x, row)..self.index(block.right(), row);
            let Some(cells) = self.cells.get_mut(run) else {
                return Err(outside);
            };
            cells.fill(tile);
        }
        Ok(())
    }

    /// Makes an animated tile that shows `static_tile`, and returns its index.
    pub fn create_animated_tile(&mut self, static_tile: i32) -> Result<i32> {
        self.animated.push(self.check_static(static_tile)?);
        Ok(-self.animated_tile_count())
    }

    /// The number of animated tiles.
    pub fn animated_tile_count(&self) -> i32 {
        self.animated.len() as i32
    }

    /// The static tile that an animated tile shows.
    pub fn animated_tile(&self, tile: i32) -> Result<i32> {
        self.animated
            .get(!tile as usize)
            .copied()
            .ok_or(Error::Tile(tile))
    }

    /// Makes an animated tile show another static tile.
    pub fn set_animated_tile(&mut self, tile: i32, static_tile: i32) -> Result<()> {
        let static_tile = self.check_static(static_tile)?;
        *self
            .animated
            .get_mut(!tile as usize)
            .ok_or(Error::Tile(tile))? = static_tile;
        Ok(())
    }

    /// Draws the cells inside the clip with tiles of `image`, if the layer is visible.
    pub fn paint(&self, g: &mut Graphics, image: &Image) {
        if self.is_visible() {
            self.any_tile(g.clip(), |Point { x, y }, region| {
                g.draw_region(image, region, Transform::None, x, y, Anchor::TOP_LEFT);
                false
            });
        }
    }

    /// The block of cells that share a pixel with `area`.
    pub fn cells_touching(&self, area: Rect) -> Rect {
        let area = self.bounds().intersection(area) - self.position();
        let (width, height) = (self.cell_width(), self.cell_height());
        if area.is_empty() || width <= 0 || height <= 0 {
            return Rect::default();
        }
        let (left, top) = (area.x / width, area.y / height);
        let (right, bottom) = ((area.right() - 1) / width, (area.bottom() - 1) / height);
        Rect::new(left, top, right - left + 1, bottom - top + 1)
    }

    /// Visits the cells that `area` touches and that show a tile, until `visit` returns true. It
    /// is told where the cell's corner is, and where the tile lies in the image.
    #[inline]
    pub(super) fn any_tile(&self, area: Rect, mut visit: impl FnMut(Point, Rect) -> bool) -> bool {
        let block = self.cells_touching(area);
        for row in block.y..block.bottom() {
            let run = self.index(block.x, row)..self.index(block.right(), row);
            for (column, &tile) in
                (block.x..block.right()).zip(self.cells.get(run).unwrap_or_default())
            {
                let tile = if tile < 0 {
                    self.animated_tile(tile).unwrap_or(0)
                } else {
                    tile
                };
                let offset = Point::new(column * self.cell_width(), row * self.cell_height());
                if tile > 0 && visit(self.position() + offset, self.tiles.piece(tile - 1)) {
                    return true;
                }
            }
        }
        false
    }

    #[inline]
    fn index(&self, column: i32, row: i32) -> usize {
        row.wrapping_mul(self.columns).wrapping_add(column) as usize
    }

    fn check_static(&self, tile: i32) -> Result<i32> {
        if (0..=self.tiles.count()).contains(&tile) {
            Ok(tile)
        } else {
            Err(Error::Tile(tile))
        }
    }

    fn fit_bounds(&mut self) {
        self.layer.bounds.width = self.columns.saturating_mul(self.cell_width());
        self.layer.bounds.height = self.rows.saturating_mul(self.cell_height());
    }
}

impl Deref for TiledLayer {
    type Target = Layer;

    fn deref(&self) -> &Layer {
        &self.layer
    }
}

impl DerefMut for TiledLayer {
    fn deref_mut(&mut self) -> &mut Layer {
        &mut self.layer
    }
}
