//! The terrain, on a grid of cells.

use candybar_engine::prelude::{Point, Rect};
use serde::{Deserialize, Serialize};

/// The side of a cell.
pub const CELL: i32 = 8;

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Terrain {
    /// Nothing.
    Open,
    /// Stops tanks, and cracks under a shell.
    Brick,
    /// Brick that the next shell removes.
    Cracked,
    /// Stops tanks and shells.
    Steel,
    /// Stops tanks only.
    River,
    /// Stops nothing, and covers tanks.
    Grass,
}

impl Terrain {
    /// Whether tanks cannot enter it.
    pub fn stops_tanks(self) -> bool {
        !matches!(self, Self::Open | Self::Grass)
    }

    /// Whether shells burst on it.
    pub fn stops_shells(self) -> bool {
        self.is_brick() || self == Self::Steel
    }

    /// Whether it can be shot away.
    pub fn is_brick(self) -> bool {
        matches!(self, Self::Brick | Self::Cracked)
    }
}

/// The column and row of each cell that an area touches.
pub fn cells_in(area: Rect) -> impl Iterator<Item = Point> {
    let span = |start: i32, end: i32| start.div_euclid(CELL)..(end + CELL - 1).div_euclid(CELL);
    span(area.y, area.bottom())
        .flat_map(move |row| span(area.x, area.right()).map(move |column| Point::new(column, row)))
}

/// The cell whose corner is nearest to a point.
pub fn nearest_cell(point: Point) -> Point {
    let nearest = |position: i32| (position + CELL / 2).div_euclid(CELL);
    Point::new(nearest(point.x), nearest(point.y))
}

/// The ground that is fought over. All around it is steel.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Field {
    cells: Vec<Terrain>,
}

impl Field {
    /// Its width in cells.
    pub const COLUMNS: i32 = 30;
    /// Its height in cells.
    pub const ROWS: i32 = 34;
    /// Its pixels.
    pub const BOUNDS: Rect = Rect::sized(Self::COLUMNS * CELL, Self::ROWS * CELL);

    /// The field in which each cell holds what `terrain` says.
    pub fn from_fn(terrain: impl FnMut(Point) -> Terrain) -> Self {
        Self {
            cells: cells_in(Self::BOUNDS).map(terrain).collect(),
        }
    }

    /// What is in a cell.
    pub fn get(&self, cell: Point) -> Terrain {
        let terrain = Self::index(cell).and_then(|index| self.cells.get(index));
        terrain.copied().unwrap_or(Terrain::Steel)
    }

    /// Changes a cell, if the field has it.
    pub fn set(&mut self, cell: Point, terrain: Terrain) {
        if let Some(place) = Self::index(cell).and_then(|index| self.cells.get_mut(index)) {
            *place = terrain;
        }
    }

    /// What is in each cell that an area touches.
    pub fn under(&self, area: Rect) -> impl Iterator<Item = Terrain> {
        cells_in(area).map(|cell| self.get(cell))
    }

    /// Whether a tank may stand on an area.
    pub fn is_open(&self, area: Rect) -> bool {
        !self.under(area).any(Terrain::stops_tanks)
    }

    /// The pixels of a cell.
    pub fn area(cell: Point) -> Rect {
        Rect::new(cell.x * CELL, cell.y * CELL, CELL, CELL)
    }

    pub(super) fn index(cell: Point) -> Option<usize> {
        let is_inside = (0..Self::COLUMNS).contains(&cell.x) && (0..Self::ROWS).contains(&cell.y);
        is_inside.then(|| (cell.y * Self::COLUMNS + cell.x) as usize)
    }
}
