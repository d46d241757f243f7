//! The grid: its cells, sets of them as bit masks, and how a shape slides among them.

use candybar_engine::Direction;
use serde::{Deserialize, Serialize};

/// The board's width in cells.
pub const COLUMNS: i32 = 4;
/// The board's height in cells.
pub const ROWS: i32 = 5;

/// A set of cells, one bit each, in reading order from the lowest bit.
pub(super) type Cells = u32;

pub(super) const ALL: Cells = 0xF_FFFF;
const LEFT_COLUMN: Cells = 0x1_1111;
const RIGHT_COLUMN: Cells = 0x8_8888;

/// One of the board's twenty cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Cell(u8);

impl Cell {
    /// The top left cell.
    pub const FIRST: Self = Self(0);
    /// Where Cao Cao's top left corner is when he stands in the gate.
    pub const GATE: Self = Self(13);

    /// The cell in column `x` and row `y`, both counted from 0, if it is on the board.
    pub fn new(x: i32, y: i32) -> Option<Self> {
        let inside = (0..COLUMNS).contains(&x) && (0..ROWS).contains(&y);
        inside.then(|| Self((y * COLUMNS + x) as u8))
    }

    /// Every cell, in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        members(ALL)
    }

    /// The column, from 0.
    pub fn x(self) -> i32 {
        i32::from(self.0) % COLUMNS
    }

    /// The row, from 0.
    pub fn y(self) -> i32 {
        i32::from(self.0) / COLUMNS
    }

    /// The cell `dx` columns and `dy` rows away, if it is on the board.
    pub fn offset(self, dx: i32, dy: i32) -> Option<Self> {
        Self::new(self.x() + dx, self.y() + dy)
    }

    /// The next cell that way, if it is on the board.
    pub fn beside(self, direction: Direction) -> Option<Self> {
        let (dx, dy) = direction.delta();
        self.offset(dx, dy)
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn bit(self) -> Cells {
        1 << self.0
    }
}

impl From<Cell> for u8 {
    fn from(cell: Cell) -> Self {
        cell.0
    }
}

impl TryFrom<u8> for Cell {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        let cell = Self::all().nth(index.into());
        cell.ok_or("a cell outside the board")
    }
}

/// The cells of a set, in reading order.
pub(super) fn members(mut cells: Cells) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        let first = (cells != 0).then(|| Cell(cells.trailing_zeros() as u8));
        cells &= cells.wrapping_sub(1);
        first
    })
}

/// The cells that share a side with one of `cells`.
pub(super) fn neighbours(cells: Cells) -> Cells {
    let sideways = (cells & !RIGHT_COLUMN) << 1 | (cells & !LEFT_COLUMN) >> 1;
    (sideways | cells << COLUMNS | cells >> COLUMNS) & ALL
}

/// The outline of a piece. A piece's place is that of its top left cell, its corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    /// One cell.
    Single,
    /// One cell wide and two high.
    Upright,
    /// Two cells wide and one high.
    Flat,
    /// Two cells each way.
    Square,
}

impl Shape {
    /// The width in cells.
    pub const fn width(self) -> i32 {
        1 + matches!(self, Self::Flat | Self::Square) as i32
    }

    /// The height in cells.
    pub const fn height(self) -> i32 {
        1 + matches!(self, Self::Upright | Self::Square) as i32
    }

    /// The cells that pieces of this shape cover when their corners are at `corners`.
    pub(super) fn cover(self, corners: Cells) -> Cells {
        let top = corners | corners << (self.width() - 1);
        top | top << (COLUMNS * (self.height() - 1))
    }

    /// The corners at which this shape lies wholly within `free`.
    pub(super) fn fits(self, free: Cells) -> Cells {
        let columns = free & free >> (COLUMNS * (self.height() - 1));
        match self.width() {
            1 => columns,
            _ => columns & columns >> 1 & !RIGHT_COLUMN,
        }
    }

    /// The corners from which this shape has an `empty` side to step towards.
    pub(super) fn loose(self, empty: Cells) -> Cells {
        let (side, end) = match self {
            Self::Single => (empty, empty),
            Self::Upright => (self.fits(empty), empty),
            Self::Flat => (empty, self.fits(empty)),
            Self::Square => (Self::Upright.fits(empty), Self::Flat.fits(empty)),
        };
        let sideways = (side & !RIGHT_COLUMN) << 1 | (side & !LEFT_COLUMN) >> self.width();
        sideways | end << COLUMNS | end >> (COLUMNS * self.height())
    }

    /// The other corners that a piece at `from` can slide to through `empty` cells.
    pub(super) fn reach(self, from: Cell, empty: Cells) -> Cells {
        let fits = self.fits(empty | self.cover(from.bit()));
        let mut reached = from.bit();
        loop {
            let further = neighbours(reached) & fits & !reached;
            if further == 0 {
                return reached ^ from.bit();
            }
            reached |= further;
        }
    }
}
