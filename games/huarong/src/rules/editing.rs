//! Making a layout: what the editor's keys do to a board, and whether it is then a puzzle.

use serde::{Deserialize, Serialize};

use super::{Board, Cell, Character, Piece, Shape, solve};

const GENERALS: [Character; 5] = [
    Character::GuanYu,
    Character::ZhangFei,
    Character::ZhaoYun,
    Character::MaChao,
    Character::HuangZhong,
];

/// Whether a board is a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// There is nobody to rescue.
    NoCaoCao,
    /// He starts in the gate.
    AlreadyWon,
    /// No moves bring him there.
    Unsolvable,
    /// This many moves do, and no fewer.
    Solvable(usize),
}

impl Verdict {
    /// Solves the board.
    pub fn of(board: &Board) -> Self {
        match solve(board).map(|moves| moves.len()) {
            Some(0) => Self::AlreadyWon,
            Some(moves) => Self::Solvable(moves),
            None if board.cao_cao().is_some() => Self::Unsolvable,
            None => Self::NoCaoCao,
        }
    }

    /// The fewest moves, if it is a puzzle.
    pub fn optimum(self) -> Option<usize> {
        match self {
            Self::Solvable(moves) => Some(moves),
            _ => None,
        }
    }
}

/// Turns what is at `cell` into the next thing that has room there: a soldier, an upright general,
/// a flat one, Cao Cao, and then nothing. Returns the corner of the change.
pub fn cycle_shape(board: &mut Board, cell: Cell) -> Cell {
    let old = board.remove(cell);
    let corner = old.map_or(cell, |piece| piece.corner);
    let uses = |general: &Character| {
        let pieces = board.pieces().iter();
        pieces.filter(|piece| piece.character == *general).count()
    };
    let general = GENERALS.into_iter().min_by_key(uses).unwrap_or(GENERALS[0]);
    let cycle = [
        (Shape::Single, Character::Soldier),
        (Shape::Upright, general),
        (Shape::Flat, general),
        (Shape::Square, Character::CaoCao),
    ];
    let passed = old.map_or(0, |piece| piece.shape as usize + 1);
    for &(shape, character) in &cycle[passed..] {
        let piece = Piece {
            character,
            shape,
            corner,
        };
        if board.place(piece) {
            break;
        }
    }
    corner
}

/// Turns the general at `cell` into the next one, and says whether there was one.
pub fn cycle_general(board: &mut Board, cell: Cell) -> bool {
    let renamed = board.piece_at(cell).and_then(|piece| {
        let index = GENERALS.iter().position(|&it| it == piece.character)?;
        let character = GENERALS[(index + 1) % GENERALS.len()];
        Some(Piece { character, ..piece })
    });
    renamed.is_some_and(|piece| board.remove(cell).is_some() && board.place(piece))
}
