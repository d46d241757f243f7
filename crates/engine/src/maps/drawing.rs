//! Draws a map as Tiled does: a tile of any size stands on the bottom left corner of its cell.

use std::ops::Range;

use candybar_assets::{Cell, Orientation, Tile};
use candybar_gfx::{Graphics, Point, Rect, Transform};

use super::Tilemap;

impl Tilemap {
    /// Draws the part of the map that is in the clip, with the pixel `camera` at the origin, and
    /// its animations as they are after `millis`.
    pub fn draw(&self, g: &mut Graphics, camera: Point, millis: u64) {
        self.draw_layers(g, 0..self.map.layers.len(), camera, millis);
    }

    /// As [`draw`](Self::draw), for some of the layers.
    pub fn draw_layers(&self, g: &mut Graphics, layers: Range<usize>, camera: Point, millis: u64) {
        let view = g.clip() + camera;
        self.for_each_placed(layers, view, |cell, foot| {
            self.draw_at(g, cell, foot - camera, millis);
        });
    }

    /// Draws a tile as if it were in a cell, so that a game can sort it by depth with its actors.
    pub fn draw_cell(
        &self,
        g: &mut Graphics,
        cell: Cell,
        column: i32,
        row: i32,
        camera: Point,
        millis: u64,
    ) {
        self.draw_at(g, cell, self.corner(column, row) - camera, millis);
    }

    /// The column, row and content of each cell that may show in `view`, in drawing order.
    pub fn visible_cells(
        &self,
        layer: usize,
        view: Rect,
    ) -> impl Iterator<Item = (i32, i32, Cell)> {
        let reach = self.reach.get(layer).copied().unwrap_or(Rect::sized(0, 0));
        let first = reach + self.foot(layer, 0, 0);
        let (columns, rows, (width, height)) = (self.columns(), self.rows(), self.tile_size());
        let orientation = self.map.orientation;

        // On an isometric map, half cells count column minus row across, and their sum down.
        let (step, limits) = match orientation {
            Orientation::Isometric => (
                (width / 2, height / 2),
                (1 - rows..columns, 0..columns + rows - 1),
            ),
            Orientation::Orthogonal { .. } => ((width, height), (0..columns, 0..rows)),
        };
        let across = overlapping(
            first.x..first.right(),
            step.0,
            view.x..view.right(),
            limits.0,
        );
        let down = overlapping(
            first.y..first.bottom(),
            step.1,
            view.y..view.bottom(),
            limits.1,
        );
        let lines = if reach.is_empty() { 0..0 } else { down.clone() };
        let places = lines.flat_map(move |y| {
            across.clone().map({
                let (across, down) = (across.clone(), down.clone());
                move |x| match orientation {
                    Orientation::Isometric => {
                        ((x + y) % 2 == 0).then_some(((y + x) / 2, (y - x) / 2))
                    }
                    Orientation::Orthogonal {
                        from_right,
                        from_bottom,
                    } => Some((
                        mirrored(x, &across, from_right),
                        mirrored(y, &down, from_bottom),
                    )),
                }
            })
        });
        let cells = places
            .flatten()
            .map(move |(column, row)| (column, row, self.cell(layer, column, row)));
        cells.filter(|&(.., cell)| cell != Cell::EMPTY)
    }

    /// Visits each tile that may show in `view`, with the point that it stands on.
    pub(super) fn for_each_placed(
        &self,
        layers: Range<usize>,
        view: Rect,
        mut visit: impl FnMut(Cell, Point),
    ) {
        let chosen = self
            .map
            .layers
            .iter()
            .enumerate()
            .take(layers.end)
            .skip(layers.start);
        for (index, layer) in chosen.filter(|(_, layer)| layer.visible) {
            self.visible_cells(index, view)
                .for_each(|(column, row, cell)| visit(cell, self.foot(index, column, row)));
            for object in &layer.objects {
                if let Some(tile) = self.tile_of(object.cell) {
                    let centring = if self.is_isometric() {
                        tile.region.width / 2
                    } else {
                        0
                    };
                    let offset = Point::new(layer.offset.0 - centring, layer.offset.1);
                    visit(object.cell, self.project(object.x, object.y) + offset);
                }
            }
        }
    }

    #[inline]
    fn draw_at(&self, g: &mut Graphics, cell: Cell, foot: Point, millis: u64) {
        let Some(mut tile) = self.tile_of(cell) else {
            return;
        };
        if !tile.animation.is_empty() {
            tile = tile
                .shown_at(millis)
                .map_or(tile, |shown| &self.map.tiles[shown]);
        }
        let area = area(tile, cell) + foot;
        self.pictures
            .draw(g, &tile.region, transform(cell), area.x, area.y);
    }

    /// All that a cell's tile ever covers, from the point that it stands on.
    pub(super) fn reach_of(&self, cell: Cell) -> Rect {
        self.tile_of(cell).map_or(Rect::sized(0, 0), |tile| {
            let frames = tile
                .animation
                .iter()
                .map(|step| area(&self.map.tiles[step.tile], cell));
            frames.fold(area(tile, cell), Rect::union)
        })
    }

    /// Where a layer's tile in this cell stands.
    #[inline]
    pub(super) fn foot(&self, layer: usize, column: i32, row: i32) -> Point {
        let (x, y) = self
            .map
            .layers
            .get(layer)
            .map_or((0, 0), |layer| layer.offset);
        self.corner(column, row) + Point::new(x, y)
    }

    /// The bottom left corner of a cell, or of the rectangle around its diamond.
    #[inline]
    fn corner(&self, column: i32, row: i32) -> Point {
        let (width, height) = self.tile_size();
        if self.is_isometric() {
            let across = column - row + self.rows() - 1;
            Point::new(across * width / 2, (column + row + 2) * height / 2)
        } else {
            Point::new(column * width, (row + 1) * height)
        }
    }
}

fn transform(cell: Cell) -> Transform {
    Transform::ALL[usize::from(cell.flips())]
}

#[inline]
fn area(tile: &Tile, cell: Cell) -> Rect {
    let (width, height) = transform(cell).size(tile.region.width, tile.region.height);
    Rect::new(tile.offset.0, tile.offset.1 - height, width, height)
}

/// The numbers of steps, within `limits`, that move `span` to where it overlaps `view`.
fn overlapping(span: Range<i32>, step: i32, view: Range<i32>, limits: Range<i32>) -> Range<i32> {
    let first = view
        .start
        .saturating_sub(span.end)
        .div_euclid(step)
        .saturating_add(1);
    let last = view.end.saturating_sub(span.start + 1).div_euclid(step);
    first.max(limits.start)..last.saturating_add(1).min(limits.end)
}

fn mirrored(value: i32, range: &Range<i32>, is_reversed: bool) -> i32 {
    if is_reversed {
        range.start + range.end - 1 - value
    } else {
        value
    }
}
