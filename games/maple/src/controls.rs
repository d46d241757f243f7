//! What keys and touches ask of the hero.

use candybar_engine::prelude::*;

use crate::rules::{Intent, space};
use crate::view::{FIELD, HERO_FEET};

/// The corner keys, and the two directions that each stands for.
const DIAGONALS: [(Key, (i32, i32)); 4] = [
    (Key::Num1, (-1, -1)),
    (Key::Num3, (1, -1)),
    (Key::Num7, (-1, 1)),
    (Key::Num9, (1, 1)),
];
/// A touch this many pixels from the hero attacks, and one further off is walked to.
const TOUCH_REACH: i32 = 26;

pub fn intent(cx: &Context) -> Intent {
    let arrows = Direction::ALL.map(|direction| (cx.held(direction), direction.delta()));
    let corners = DIAGONALS.map(|(key, delta)| (cx.held(key), delta));
    let held = arrows.into_iter().chain(corners).filter(|&(held, _)| held);
    let (x, y) = held.fold((0, 0), |(x, y), (_, (dx, dy))| (x + dx, y + dy));
    let mut intent = Intent {
        // Two arrows together follow the map's axes, which slope by one pixel in two.
        way: space::from_screen(Point::new(2 * i32::signum(x), i32::signum(y))),
        attack: cx.held(Key::Fire | Key::Num5),
        spin: cx.pressed(Key::Num0 | Key::Star),
    };
    let pointer = cx.pointer();
    if (pointer.held || pointer.pressed) && FIELD.contains(pointer.start.x, pointer.start.y) {
        let offset = pointer.point() - HERO_FEET;
        if offset.x.abs().max(offset.y.abs()) < TOUCH_REACH {
            (intent.attack, intent.spin) = (true, pointer.pressed);
        } else {
            intent.way = space::from_screen(offset);
        }
    }
    intent
}

/// Whether the player has read what is showing.
pub fn acknowledged(cx: &Context) -> bool {
    cx.confirmed() || cx.soft_left() || cx.soft_right() || cx.tapped(FIELD)
}
