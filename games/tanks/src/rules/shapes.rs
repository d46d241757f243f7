//! The pictures that decide what a shell touches, pixel by pixel.

use std::sync::LazyLock;

use candybar_engine::gfx::Color;
use candybar_engine::prelude::*;

use super::{CELL, Enemy, Field, Kind, Shell, Tank};

/// A row for each model, with two frames for each direction; then all of them again, lit up.
pub static TANKS: Sheet = Sheet::new(
    include_bytes!("../../art/tanks.png"),
    Tank::SIZE,
    Tank::SIZE,
);
/// The player's and the enemies'.
pub static SHELLS: Sheet = Sheet::new(
    include_bytes!("../../art/shells.png"),
    Shell::SIZE,
    Shell::SIZE,
);
/// What to add to a frame of [`TANKS`] to light it up.
pub const LIT: usize = 10 * FRAMES_PER_MODEL;

const FRAMES_PER_MODEL: usize = 8;

static WALL: LazyLock<Image> = LazyLock::new(|| Image::filled(CELL, CELL, Color::rgb(0)));

impl Tank {
    /// Its frame of [`TANKS`]. A heavy tank changes colour as it loses armour.
    pub(crate) fn frame(&self) -> usize {
        let model = match self.kind {
            Kind::Player { rank } => usize::from(rank),
            Kind::Enemy(Enemy::Heavy) => 6 + usize::from(self.armour),
            Kind::Enemy(enemy) => 4 + enemy as usize,
        };
        model * FRAMES_PER_MODEL + 2 * self.facing as usize + usize::from(self.mileage / 2 % 2)
    }
}

impl Shell {
    pub(super) fn touches_tank(&self, tank: &Tank) -> bool {
        self.area().intersects(tank.area()) && self.touches(&TANKS, tank.frame(), tank.at)
    }

    pub(super) fn touches_shell(&self, other: &Shell) -> bool {
        self.area().intersects(other.area()) && self.touches(&SHELLS, 0, other.at)
    }

    pub(super) fn touches_cell(&self, cell: Point) -> bool {
        let Rect { x, y, .. } = Field::area(cell);
        placed(&SHELLS, 0, self.at).collides_with_image(SHELLS.image(), &WALL, x, y)
    }

    fn touches(&self, sheet: &Sheet, frame: usize, at: Point) -> bool {
        let other = placed(sheet, frame, at);
        placed(&SHELLS, 0, self.at).collides_with(SHELLS.image(), &other, sheet.image())
    }
}

fn placed(sheet: &Sheet, frame: usize, at: Point) -> Sprite {
    let mut sprite = sheet.sprite();
    sprite
        .set_frame(frame as i32)
        .expect("the sheet has every frame");
    sprite.set_position(at.x, at.y);
    sprite
}
