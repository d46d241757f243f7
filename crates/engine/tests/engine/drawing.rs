//! Sheets, layers and fitting the screen.

use candybar_engine::gfx::Color;
use candybar_engine::phone::{Input, Profile};
use candybar_engine::prelude::*;

use crate::game;

static ICONS: Sheet = Sheet::new(include_bytes!("../../art/icons.png"), 12, 12);

game!(
    Flag {} | _game,
    _cx | {} | screen | {
        screen.clear(palette::RED);
        screen.fill(Rect::new(120, 160, 120, 160), palette::BLUE);
    }
);

/// The smallest rectangle that holds all the pixels of exactly this colour.
fn extent(image: &Image, color: u32) -> Rect {
    let pixels = (0..image.height()).flat_map(|y| (0..image.width()).map(move |x| (x, y)));
    pixels
        .filter(|&(x, y)| image.pixel(x, y) == Some(Color::rgb(color)))
        .fold(Rect::default(), |extent, (x, y)| {
            extent.union(Rect::new(x, y, 1, 1))
        })
}

#[test]
fn a_game_is_scaled_and_centred_on_any_screen() {
    for ((width, height), whole, quarter) in [
        (
            (240, 320),
            Rect::new(0, 0, 240, 320),
            Rect::new(120, 160, 120, 160),
        ),
        (
            (128, 128),
            Rect::new(16, 0, 96, 128),
            Rect::new(64, 64, 48, 64),
        ),
        (
            (176, 208),
            Rect::new(10, 0, 156, 208),
            Rect::new(88, 104, 78, 104),
        ),
        (
            (320, 240),
            Rect::new(70, 0, 180, 240),
            Rect::new(160, 120, 90, 120),
        ),
        (
            (360, 640),
            Rect::new(60, 160, 240, 320),
            Rect::new(180, 320, 120, 160),
        ),
        (
            (480, 800),
            Rect::new(0, 80, 480, 640),
            Rect::new(240, 400, 240, 320),
        ),
    ] {
        let profile = Profile::default().with_screen(width, height).unwrap();
        let frame = Tester::<Flag>::on(profile.clone()).screenshot();
        let mut refitted = Tester::<Flag>::new();
        refitted.input(Input::Pause);
        refitted.input(Input::Profile(Box::new(profile)));
        assert!(refitted.screenshot().pixels() == frame.pixels());
        assert_eq!(
            (extent(&frame, palette::RED), extent(&frame, palette::BLUE)),
            (whole, quarter)
        );
    }
}

#[test]
fn a_tiled_layer_is_laid_out_as_its_rows_are_written() {
    let layer = ICONS.tiled_layer(&[vec![1, 2, 3], vec![4]]).unwrap();
    assert_eq!((layer.columns(), layer.rows()), (3, 2));
    let cells = [(2, 0), (0, 1), (1, 1)].map(|(column, row)| layer.cell(column, row).unwrap());
    assert_eq!(cells, [3, 4, 0]);
    assert!(
        ICONS.tiled_layer(&[[9]]).is_err(),
        "the sheet has eight tiles"
    );
}

game!(
    Layers {} | _game,
    _cx | {} | screen | {
        screen.clear(palette::NAVY);
        screen.frame(&ICONS, 3, 0, 0);
        screen.shifted(0, 12, |screen| {
            screen.tiled_layer(&ICONS, &ICONS.tiled_layer(&[[4]]).unwrap())
        });
        let mut sprite = ICONS.sprite();
        sprite.set_frame(3).unwrap();
        screen.shifted(0, 24, |screen| screen.sprite(&ICONS, &sprite));
    }
);

#[test]
fn a_frame_a_tile_and_a_sprite_show_the_same_picture() {
    let frame = Tester::<Layers>::new().screenshot();
    let [plain, tile, sprite] = [0, 12, 24].map(|y| {
        frame
            .region(Rect::new(0, y, 12, 12), Transform::None)
            .unwrap()
    });
    assert!(!extent(&plain, palette::GOLD).is_empty());
    assert!(plain.pixels() == tile.pixels() && plain.pixels() == sprite.pixels());
}
