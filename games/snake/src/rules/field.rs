//! The grid that the snake moves on.

use candybar_engine::Direction;
use serde::{Deserialize, Serialize};

/// The width of the field, in cells.
pub const COLUMNS: i32 = 16;
/// The height of the field, in cells.
pub const ROWS: i32 = 18;

/// A place on the field, counted from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cell {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Cell {
    /// Every cell of the field, row by row.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..ROWS).flat_map(|y| (0..COLUMNS).map(move |x| Self { x, y }))
    }

    /// The next cell in `direction`, which may be beyond the border.
    pub fn toward(self, direction: Direction) -> Self {
        let (dx, dy) = direction.delta();
        Self {
            x: self.x + dx,
            y: self.y + dy,
        }
    }

    /// Whether the cell is inside the border.
    pub fn is_on_field(self) -> bool {
        (0..COLUMNS).contains(&self.x) && (0..ROWS).contains(&self.y)
    }

    /// The fewest moves from here to `other`.
    pub fn distance(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }
}

/// A set of cells, one bit each.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct CellSet {
    rows: [u32; ROWS as usize],
}

impl CellSet {
    pub(super) fn contains(&self, cell: Cell) -> bool {
        cell.is_on_field() && self.rows[cell.y as usize] & 1 << cell.x != 0
    }

    pub(super) fn insert(&mut self, cell: Cell) {
        self.rows[cell.y as usize] |= 1 << cell.x;
    }

    pub(super) fn remove(&mut self, cell: Cell) {
        self.rows[cell.y as usize] &= !(1 << cell.x);
    }
}
