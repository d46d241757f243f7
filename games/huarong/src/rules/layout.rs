//! The level file: five rows of four characters.
//!
//! ```text
//! fa1c    a-g    a piece's top left cell: who it shows
//! 2232    1 2 3  a cell of the piece to the left, above, above left
//! bd1e    h      an empty cell
//! 2gg2    i      an empty cell, where the cursor starts
//! gihg
//! ```

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Board, COLUMNS, Cell, Character, Piece, ROWS, Shape};

const LETTERS: [char; 7] = ['a', 'b', 'c', 'd', 'e', 'f', 'g'];
const EMPTY: char = 'h';
const CURSOR: char = 'i';
/// Each mark, and how many columns and rows it lies from its piece's letter.
const MARKS: [(char, i32, i32); 3] = [('1', 1, 0), ('2', 0, 1), ('3', 1, 1)];

/// A starting position. It parses from a level file and displays as one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    /// The pieces.
    pub board: Board,
    /// The empty cell on which the cursor starts, if the file names one.
    pub cursor: Option<Cell>,
}

/// Why a level file was refused. Rows and columns are the board's, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LayoutError {
    /// Something is wrong at one place.
    #[error("row {row}, column {column}: {fault}")]
    At {
        /// The row.
        row: i32,
        /// The column.
        column: i32,
        /// What is wrong there.
        fault: Fault,
    },
    /// No row has Cao Cao.
    #[error("rows 1 to 5, columns 1 to 4: Cao Cao is missing (he is `a1` above `23`)")]
    NoCaoCao,
}

/// What can be wrong at one place of a level file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says it")]
pub enum Fault {
    #[error("{0:?} is not one of `a` to `i`, `1`, `2` and `3`")]
    Unknown(char),
    #[error("a cell is missing: a layout has 5 rows of 4")]
    Missing,
    #[error("this lies outside the board: a layout has 5 rows of 4")]
    Outside,
    #[error("`{0}` belongs to no piece: it needs a letter from `a` to `g` {side}", side = side(*.0))]
    Orphan(char),
    #[error("this must be `{0}` to complete a 2x2 piece")]
    Incomplete(char),
    #[error("Cao Cao must be 2x2: `a1` above `23`")]
    SmallCaoCao,
    #[error("a second Cao Cao: a layout has one")]
    SecondCaoCao,
    #[error("only Cao Cao (`a`) can be 2x2")]
    LargeGuard,
}

fn side(mark: char) -> &'static str {
    match mark {
        '1' => "to its left",
        '2' => "above it",
        _ => "above and to its left",
    }
}

impl Fault {
    fn at(self, x: i32, y: i32) -> LayoutError {
        LayoutError::At {
            row: y + 1,
            column: x + 1,
            fault: self,
        }
    }
}

/// A file's twenty characters, each a known one in lower case.
struct Grid(Vec<char>);

impl Grid {
    fn read(text: &str) -> Result<Self, LayoutError> {
        let lines = text.trim_start_matches('\u{feff}').split(['\n', '\r']);
        let mut rows = lines.filter(|line| !line.trim().is_empty());
        let mut grid = Vec::new();
        for y in 0..ROWS {
            let row = rows.next().unwrap_or_default();
            let mut symbols = row.chars().filter(|symbol| !symbol.is_whitespace());
            for x in 0..COLUMNS {
                let symbol = symbols.next().ok_or(Fault::Missing.at(x, y))?;
                match symbol.to_ascii_lowercase() {
                    known @ ('a'..='i' | '1'..='3') => grid.push(known),
                    _ => return Err(Fault::Unknown(symbol).at(x, y)),
                }
            }
            if symbols.next().is_some() {
                return Err(Fault::Outside.at(COLUMNS, y));
            }
        }
        match rows.next() {
            Some(_) => Err(Fault::Outside.at(0, ROWS)),
            None => Ok(Self(grid)),
        }
    }

    /// The shape that the marks give to the letter at `corner`.
    fn shape(&self, corner: Cell) -> Result<Shape, LayoutError> {
        let marked = MARKS.map(|(mark, dx, dy)| {
            let cell = corner.offset(dx, dy);
            cell.is_some_and(|cell| self.0[cell.index()] == mark)
        });
        let lacking = match marked {
            [false, false, false] => return Ok(Shape::Single),
            [true, false, false] => return Ok(Shape::Flat),
            [false, true, false] => return Ok(Shape::Upright),
            [true, true, true] => return Ok(Shape::Square),
            [false, _, true] => MARKS[0],
            [true, false, true] => MARKS[1],
            [true, true, false] => MARKS[2],
        };
        let (mark, dx, dy) = lacking;
        Err(Fault::Incomplete(mark).at(corner.x() + dx, corner.y() + dy))
    }
}

impl FromStr for Layout {
    type Err = LayoutError;

    fn from_str(text: &str) -> Result<Self, LayoutError> {
        let grid = Grid::read(text)?;
        let (mut board, mut cursor) = (Board::default(), None);
        for cell in Cell::all() {
            let symbol = grid.0[cell.index()];
            let refuse = |fault: Fault| Err(fault.at(cell.x(), cell.y()));
            if let Some(index) = LETTERS.iter().position(|&letter| letter == symbol) {
                let piece = Piece {
                    character: Character::ALL[index],
                    shape: grid.shape(cell)?,
                    corner: cell,
                };
                // A cell holds one symbol, so pieces cannot overlap: only squares are refused.
                if !board.place(piece) {
                    return refuse(match (piece.character, piece.shape) {
                        (Character::CaoCao, Shape::Square) => Fault::SecondCaoCao,
                        (Character::CaoCao, _) => Fault::SmallCaoCao,
                        _ => Fault::LargeGuard,
                    });
                }
            } else if symbol == CURSOR {
                cursor = Some(cell);
            } else if symbol != EMPTY && board.piece_at(cell).is_none() {
                return refuse(Fault::Orphan(symbol));
            }
        }
        board.cao_cao().ok_or(LayoutError::NoCaoCao)?;
        Ok(Self { board, cursor })
    }
}

impl From<Board> for Layout {
    fn from(board: Board) -> Self {
        let cursor = None;
        Self { board, cursor }
    }
}

impl Layout {
    fn symbol(&self, cell: Cell) -> char {
        match self.board.piece_at(cell) {
            Some(piece) => MARKS
                .into_iter()
                .find(|&(_, dx, dy)| piece.corner.offset(dx, dy) == Some(cell))
                .map_or(LETTERS[piece.character as usize], |(mark, ..)| mark),
            None if self.cursor == Some(cell) => CURSOR,
            None => EMPTY,
        }
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Cell::all().try_for_each(|cell| {
            let end = if cell.x() == COLUMNS - 1 { "\n" } else { "" };
            write!(f, "{}{end}", self.symbol(cell))
        })
    }
}
