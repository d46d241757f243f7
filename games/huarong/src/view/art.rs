//! What lies where on the sheet, and how a piece is drawn from it.

use candybar_engine::gfx::Font;
use candybar_engine::prelude::*;

use super::character_name;
use crate::geometry::{CELL, piece_area};
use crate::rules::{Character, Piece, Shape};

/// Along the top, a column for each character: flat, and below that upright beside single.
pub static SHEET: Sheet = Sheet::new(include_bytes!("../../art/sheet.png"), CELL, CELL);
pub const COURTYARD: Rect = Rect::new(0, 144, 240, 320);
pub const TITLE: Rect = Rect::new(240, 144, 240, 320);
pub const WALL: Rect = Rect::new(480, 240, 48, 48);
/// A dark star, then a lit one.
pub const LARGE_STARS: [Rect; 2] = [Rect::new(576, 144, 36, 36), Rect::new(612, 144, 36, 36)];
const LAUGHING_CAO_CAO: Rect = Rect::new(480, 144, 96, 96);

/// Draws a piece with its top left pixel at `at`.
pub fn piece(screen: &mut Screen, piece: Piece, at: Point) {
    let column = 2 * CELL * piece.character as i32;
    let (x, y) = match piece.shape {
        Shape::Flat => (column, 0),
        Shape::Upright | Shape::Square => (column, CELL),
        Shape::Single => (column + CELL, CELL),
    };
    screen.part(
        &SHEET,
        Rect {
            x,
            y,
            ..piece_area(piece)
        },
        at.x,
        at.y,
    );
    name(screen, piece.character, piece.shape, at);
}

/// Draws Cao Cao as he escapes.
pub fn laughing_cao_cao(screen: &mut Screen, at: Point) {
    screen.part(&SHEET, LAUGHING_CAO_CAO, at.x, at.y);
    name(screen, Character::CaoCao, Shape::Square, at);
}

/// Writes on a piece's blank name plate.
fn name(screen: &mut Screen, character: Character, shape: Shape, at: Point) {
    const LINE: i32 = 10;
    let name = character_name(character)
        .get(screen.language())
        .to_uppercase();
    let (middle, lines): (_, Vec<_>) = match shape {
        Shape::Square => (Point::new(48, 86), vec![&name[..]]),
        Shape::Upright => (Point::new(24, 82), name.split(' ').collect()),
        Shape::Flat => (Point::new(72, 34), name.split(' ').collect()),
        Shape::Single => (Point::new(24, 39), name.split(' ').take(1).collect()),
    };
    let style = match screen.language() {
        Language::English => Style::BODY.font(Font::new(11)).centered(),
        Language::Chinese => Style::BODY.centered(),
    };
    let rise = if lines.len() > 1 { LINE / 2 - 1 } else { 0 };
    let top = at.y + middle.y - style.height() / 2 - rise;
    for (row, line) in (0..).zip(lines) {
        screen.text(line, at.x + middle.x, top + LINE * row, style);
    }
}

/// The colour behind a character, which stands for him in a small plan.
pub fn color(character: Character) -> u32 {
    match character {
        Character::CaoCao => palette::GOLD,
        Character::MaChao => palette::PLUM,
        Character::HuangZhong => palette::MOSS,
        Character::GuanYu => palette::SAND,
        Character::ZhangFei => palette::CORAL,
        Character::ZhaoYun => palette::BLUE,
        Character::Soldier => palette::MIST,
    }
}
