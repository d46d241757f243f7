//! The built-in games and the scroller, called from Rust and timed in this process.

use std::fs;
use std::path::Path;
use std::time::Instant;

use anyhow::Result;
use candybar_engine::assets::{Format, Layer, Map, Orientation, Picture, Properties, Region};
use candybar_engine::gfx::Color;
use candybar_engine::prelude::*;
use candybar_phone::{Phone, Time};
use candybar_player::Handset;

const FRAMES: u32 = 20_000;
/// Few enough that the monkey is still alive for most of them.
const FRAMES_ON_A_MAP: u32 = 1500;
const VIEW: Rect = Rect::sized(240, 320);

pub fn report() -> Result<()> {
    println!("\n| Rust game, under the monkey | update and draw, µs a frame |\n| --- | --: |");
    game::<candybar_snake::Snake>();
    game::<candybar_huarong::Huarong>();
    game::<candybar_tanks::Tanks>();
    game::<candybar_maple::Maple>();
    slowest_map("games/tanks/maps", candybar_tanks::Tanks::with_level)?;
    slowest_map("games/maple/maps", candybar_maple::Maple::with_level)?;

    println!(
        "\n| scrolling 3 pixels a frame | full redraw, µs | `Scroller`, µs |\n| --- | --: | --: |"
    );
    let orthogonal = Orientation::Orthogonal {
        from_right: false,
        from_bottom: false,
    };
    scrolling("orthogonal, 16 by 16", &map(orthogonal, 16));
    scrolling("isometric, 32 by 16", &map(Orientation::Isometric, 32));
    Ok(())
}

fn micros_each(frames: u32, frame: impl FnMut(u32)) -> f64 {
    let start = Instant::now();
    (0..frames).for_each(frame);
    start.elapsed().as_secs_f64() * 1e6 / f64::from(frames)
}

fn play<G: Game + 'static>(frames: u32, start: impl FnOnce(&mut Context) -> G) -> f64 {
    let mut handset = Handset::new(Box::new(Runner::with(Phone::default(), start)));
    handset.start_monkey(1);
    // A step at a time, since a frame that nobody could see is not drawn.
    micros_each(frames, |_| {
        handset.advance(Time::from_millis(G::STEP_MS.into()))
    })
}

fn game<G: Game + 'static>() {
    println!("| {} | {:.0} |", G::NAME, play(FRAMES, G::new));
}

/// The monkey never gets far into a game, so it is also put down on each map.
fn slowest_map<G: Game + 'static>(
    folder: &str,
    start: fn(&mut Context, Tilemap) -> G,
) -> Result<()> {
    let mut slowest = 0.0;
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))? {
        let path = entry?.path();
        if path.extension().is_some_and(|it| it == Map::EXTENSION) {
            let map = Tilemap::unpack(&fs::read(path)?)?;
            slowest = play(FRAMES_ON_A_MAP, |cx| start(cx, map)).max(slowest);
        }
    }
    println!("| {}, on its slowest map | {slowest:.0} |", G::NAME);
    Ok(())
}

fn scrolling(name: &str, map: &Tilemap) {
    let (mut screen, scroller) = (Image::new(VIEW.width, VIEW.height), Scroller::default());
    let centre = map.bounds().center();
    let view = |frame: u32| {
        let way = (frame as i32 % 200 - 100).abs();
        VIEW.translated(centre.x + 3 * way - 270, centre.y + 2 * way - 260)
    };
    let full = micros_each(FRAMES, |frame| {
        map.draw(&mut screen.graphics(), view(frame).origin(), 0)
    });
    let scrolled = micros_each(FRAMES, |frame| {
        scroller.draw(&mut screen.graphics(), map, 0..1, view(frame), 0, 0)
    });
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
