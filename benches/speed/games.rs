//! The built-in games and the scroller, called from Rust and timed in this process.

use std::time::Instant;

use candybar_engine::assets::{Format, Layer, Map, Orientation, Picture, Properties, Region};
use candybar_engine::gfx::Color;
use candybar_engine::prelude::*;
use candybar_phone::{Phone, Profile, Time};
use candybar_player::Handset;

const FRAMES: u32 = 20_000;
const VIEW: Rect = Rect::sized(240, 320);

pub fn report() {
    println!("\n| Rust game, under the monkey | update and draw, µs a frame |\n| --- | --: |");
    game::<candybar_snake::Snake>();
    game::<candybar_huarong::Huarong>();
    game::<candybar_tanks::Tanks>();
    game::<candybar_maple::Maple>();

    println!(
        "\n| scrolling 3 pixels a frame | full redraw, µs | `Scroller`, µs |\n| --- | --: | --: |"
    );
    let orthogonal = Orientation::Orthogonal {
        from_right: false,
        from_bottom: false,
    };
    scrolling("orthogonal, 16 by 16", &map(orthogonal, 16));
    scrolling("isometric, 32 by 16", &map(Orientation::Isometric, 32));
}

fn micros_each(mut frame: impl FnMut(u32)) -> f64 {
    let start = Instant::now();
    (0..FRAMES).for_each(&mut frame);
    start.elapsed().as_secs_f64() * 1e6 / f64::from(FRAMES)
}

fn game<G: Game + 'static>() {
    let phone = Phone::new(Profile::default(), Phone::FIXED_DATE);
    let mut handset = Handset::new(Box::new(Runner::<G>::new(phone)));
    handset.start_monkey(1);
    // A step at a time, since a frame that nobody could see is not drawn.
    let micros = micros_each(|_| handset.advance(Time::from_millis(G::STEP_MS.into())));
    println!("| {} | {micros:.0} |", G::NAME);
}

fn scrolling(name: &str, map: &Tilemap) {
    let (mut screen, scroller) = (Image::new(VIEW.width, VIEW.height), Scroller::default());
    let centre = map.bounds().center();
    let view = |frame: u32| {
        let way = (frame as i32 % 200 - 100).abs();
        VIEW.translated(centre.x + 3 * way - 270, centre.y + 2 * way - 260)
    };
    let full = micros_each(|frame| map.draw(&mut screen.graphics(), view(frame).origin(), 0));
    let scrolled =
        micros_each(|frame| scroller.draw(&mut screen.graphics(), map, 0..1, view(frame), 0, 0));
    println!("| {name} | {full:.1} | {scrolled:.1} |");
}

/// One layer of 100 by 100 cells, each 16 pixels high.
fn map(orientation: Orientation, width: i32) -> Tilemap {
    let is_inside = |x: i32, y: i32| {
        orientation != Orientation::Isometric || (2 * x - 31).abs() + 2 * (2 * y - 15).abs() <= 32
    };
    let image = Image::from_fn(width, 16, |x, y| match is_inside(x, y) {
        true => Color::rgb((x * 8 + y * 4096) as u32),
        false => Color(0),
    });
    let map = Map {
        orientation,
        columns: 100,
        rows: 100,
        tile_size: (width, 16),
        properties: Properties::default(),
        pictures: vec![Picture {
            name: String::new(),
            file: image.to_png(),
            color_key: None,
        }],
        tiles: vec![Tile::new(Region {
            picture: 0,
            x: 0,
            y: 0,
            width,
            height: 16,
        })],
        layers: vec![Layer {
            visible: true,
            cells: vec![Cell::new(0); 100 * 100],
            ..Layer::default()
        }],
    };
    Tilemap::unpack(&map.to_bytes()).expect("the map is sound")
}
