//! Seeded random layouts, for the tests and the benchmark.

use candybar_huarong::rules::{Board, Cell, Character, Piece, Shape};
use fastrand::Rng;

/// Cao Cao anywhere, and guards of any shape around him until `empty` cells are left.
pub fn board(rng: &mut Rng, empty: i32) -> Board {
    let mut board = Board::default();
    let mut left = 20;
    while left > empty {
        let (character, shape) = match (left, rng.usize(..4)) {
            (20, _) => (Character::CaoCao, Shape::Square),
            (_, 0) => (Character::ZhangFei, Shape::Upright),
            (_, 1) => (Character::GuanYu, Shape::Flat),
            _ => (Character::Soldier, Shape::Single),
        };
        let piece = Piece {
            character,
            shape,
            corner: Cell::new(rng.i32(0..4), rng.i32(0..5)).unwrap(),
        };
        let area = shape.width() * shape.height();
        if left - area >= empty && board.place(piece) {
            left -= area;
        }
    }
    board
}
