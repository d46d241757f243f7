//! The small pictures that several screens share.

use candybar_engine::prelude::*;

use crate::rules::atlas::FOLK;
use crate::rules::{Figure, STEP_MS};

/// The icons of items, and then the frames below.
pub static ITEMS: Sheet = Sheet::new(include_bytes!("../../art/items.png"), 16, 16);
pub const COIN: usize = 12;
pub const HEART: usize = 13;
pub const SPORE: usize = 14;
pub const SHARD: usize = 15;
pub const ALARM: usize = 16;
pub const SPARKLE: usize = 17;
pub const BURST: usize = 18;
/// Two frames each.
pub const RED_LEAF: usize = 19;
pub const GOLD_LEAF: usize = 21;
pub const SNOWFLAKE: usize = 23;

/// The current frame of a clip of `folk.tsx`.
pub fn folk_frame(screen: &Screen, look: &str) -> Option<&'static Frame> {
    Some(FOLK.clip(look)?.looped(screen.steps() * STEP_MS))
}

/// Draws someone with their feet at `x`, `y`.
pub fn folk(screen: &mut Screen, look: &str, x: i32, y: i32) {
    if let Some(frame) = folk_frame(screen, look) {
        let area = Figure::frame_area(frame, Point::ZERO);
        FOLK.draw(
            screen.graphics(),
            frame,
            x + area.x,
            y + area.y,
            Transform::None,
        );
    }
}

/// Draws the sign, 12 pixels wide, of the quest at this place in the log.
pub fn quest_sign(screen: &mut Screen, index: usize, x: i32, y: i32) {
    match index {
        0 => screen.icon(Icon::Star, x, y),
        _ => screen.frame(&ITEMS, ALARM, x - 2, y - 2),
    }
}

/// Lets things drift down over the screen, as seen from `camera`.
pub fn drift(screen: &mut Screen, kinds: &[usize], count: i32, camera: Point) {
    const SWAY: [i32; 12] = [0, 1, 3, 5, 7, 8, 8, 7, 5, 3, 1, 0];
    let time = screen.cycle(1 << 24, 1) as i32;
    for (index, &kind) in (0..count).zip(kinds.iter().cycle()) {
        let beat = (time / 7 + index * 5) as usize;
        let x = index * 97 - time / (3 + index % 3) + SWAY[beat % SWAY.len()] - camera.x;
        let y = index * index * 53 + time * (3 + index % 4) / 8 - camera.y;
        let (x, y) = (x.rem_euclid(256) - 16, y.rem_euclid(336) - 16);
        screen.frame(&ITEMS, kind + beat / 3 % 2, x, y);
    }
}

/// Draws a gauge in a dark frame.
pub fn bar(screen: &mut Screen, area: Rect, (part, whole): (i32, i32), [base, rim]: [u32; 2]) {
    let inside = area.inset(1);
    let width = (inside.width * part.clamp(0, whole) + whole - 1) / whole;
    screen.fill(area, palette::INK);
    screen.fill(inside, palette::NIGHT);
    screen.fill(Rect { width, ..inside }, base);
    screen.fill(
        Rect {
            width,
            height: 1,
            ..inside
        },
        rim,
    );
}
