use candybar_engine::gfx::{Color, ScrollBuffer};
use candybar_engine::prelude::*;
use fastrand::Rng;

use crate::samples::{Folder, map};

const BACKGROUND: u32 = 0x123456;

#[test]
fn scrolling_gives_what_a_full_redraw_does() {
    let folder = Folder::new();
    for seed in 0..12 {
        let mut random = Rng::with_seed(seed);
        let mut tilemap = folder.open(&map(seed, (24, 30), "csv")).unwrap();
        let (scroller, mut earlier) = (Scroller::default(), tilemap.clone());
        let mut view = Rect::new(40, 40, random.i32(5..100), random.i32(5..100));
        let mut millis = 0;
        for step in 0..300 {
            match random.u8(..24) {
                0 => (view.x, view.y) = (random.i32(-120..500), random.i32(-120..300)),
                1 => std::mem::swap(&mut tilemap, &mut earlier),
                2 => millis = random.u64(..1000),
                kind @ 3..8 => {
                    for _ in 0..if kind == 3 { 100 } else { 8 } {
                        let cell = Cell::new(random.usize(..9)).flipped(random.u8(..8));
                        tilemap.set_cell(
                            random.usize(..5),
                            random.i32(-1..25),
                            random.i32(-1..31),
                            cell,
                        );
                    }
                }
                _ => view = view.translated(random.i32(-20..=20), random.i32(-12..=12)),
            }
            millis += 20;

            let mut scrolled = Image::new(view.width, view.height);
            scroller.draw(
                &mut scrolled.graphics(),
                &tilemap,
                0..5,
                view,
                BACKGROUND,
                millis,
            );
            // Drawn with room all round, so that it does not share a mistake about what is in view.
            let around = view.inset(-64);
            let mut redrawn = Image::filled(around.width, around.height, Color::rgb(BACKGROUND));
            tilemap.draw(&mut redrawn.graphics(), around.origin(), millis);
            let redrawn = redrawn
                .region(view - around.origin(), Transform::None)
                .unwrap();
            assert!(
                scrolled.pixels() == redrawn.pixels(),
                "seed {seed}, step {step}"
            );
        }
    }
}

#[test]
fn only_newly_exposed_tiles_are_drawn() {
    let (mut buffer, mut screen) = (ScrollBuffer::new((64, 48), (16, 16)), Image::new(64, 48));
    let mut tiles_drawn_at = |x, y| {
        let mut pixels = 0;
        buffer.draw(&mut screen.graphics(), Point::new(x, y), |g| {
            pixels += g.clip().area()
        });
        pixels / (16 * 16)
    };
    assert_eq!(tiles_drawn_at(0, 0), 5 * 4);
    assert_eq!(tiles_drawn_at(15, 15), 0);
    assert_eq!(tiles_drawn_at(16, 15), 4);
    assert_eq!(tiles_drawn_at(16, -1), 5);
    assert_eq!(tiles_drawn_at(32, 0), 5 + 3);
}
