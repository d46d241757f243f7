//! Where things are on the screen, for both the pointer and the drawing.

use candybar_engine::prelude::*;

use crate::rules::{COLUMNS, Cell, Piece, ROWS};

/// The side of a cell, in pixels.
pub const CELL: i32 = 48;
/// The board.
pub const BOARD: Rect = Rect::new(24, 24, COLUMNS * CELL, ROWS * CELL);
/// The label between those of the soft keys, which stands for the star key.
pub const STAR_LABEL: Rect = Rect::new(80, 300, 80, 20);

/// How many levels a row of the level choice holds.
pub const LEVELS_PER_ROW: usize = 5;
/// How many a page holds.
pub const LEVELS_PER_PAGE: usize = 3 * LEVELS_PER_ROW;
/// The arrows that turn to the page before and the page after.
pub const PAGE_ARROWS: [Rect; 2] = [Rect::new(0, 4, 44, 30), Rect::new(196, 4, 44, 30)];
/// The card that describes the chosen level.
pub const LEVEL_CARD: Rect = Rect::new(8, 178, 224, 116);

/// The top left pixel of a cell.
pub fn origin(cell: Cell) -> Point {
    BOARD.origin() + Point::new(cell.x() * CELL, cell.y() * CELL)
}

/// The pixels of a cell.
pub fn cell_area(cell: Cell) -> Rect {
    Rect::sized(CELL, CELL) + origin(cell)
}

/// The pixels of a piece.
pub fn piece_area(piece: Piece) -> Rect {
    Rect::sized(piece.shape.width() * CELL, piece.shape.height() * CELL) + origin(piece.corner)
}

/// The cell under a pixel.
pub fn cell_at(point: Point) -> Option<Cell> {
    let Point { x, y } = point - BOARD.origin();
    Cell::new(x.div_euclid(CELL), y.div_euclid(CELL))
}

/// The button of the level with this index, on its page.
pub fn level_button(index: usize) -> Rect {
    let place = index % LEVELS_PER_PAGE;
    let (column, row) = (place % LEVELS_PER_ROW, place / LEVELS_PER_ROW);
    Rect::new(9 + 45 * column as i32, 38 + 40 * row as i32, 42, 37)
}
