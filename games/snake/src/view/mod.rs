//! How the game looks.

mod field;
mod pages;
mod serpent;
mod status;

use candybar_engine::prelude::*;
pub use pages::{AGAIN_BUTTON, TITLE_MENU_TOP, help, name, scores, title};
pub use status::PAUSE_MENU_TOP;

use crate::Play;
use crate::rules::{Cell, Food};

/// Two frames for each kind of [`Food`].
static FOOD: Sheet = Sheet::new(include_bytes!("../../art/food.png"), 16, 16);

const CELL: i32 = 14;
const HEDGE: i32 = 8;

/// The middle of a cell on the screen.
pub fn center(cell: Cell) -> Point {
    Point::new(
        HEDGE + cell.x * CELL + CELL / 2,
        HEDGE + cell.y * CELL + CELL / 2,
    )
}

/// Draws a round: the field on top, level and score below.
pub fn play(screen: &mut Screen, play: &Play, player: &str, best: u32) {
    field::draw(screen, play);
    status::draw_counters(screen, play, best);
    status::draw_phase(screen, play, player);
}

fn draw_food(screen: &mut Screen, food: Food, at: Point) {
    let frame = 2 * food as usize + screen.cycle(2, if food == Food::Bomb { 8 } else { 16 });
    screen.frame_centered(&FOOD, frame, at.x, at.y);
}
