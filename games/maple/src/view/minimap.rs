//! The map in small, with the hero, the enemies and where the quests lead.

use std::cell::RefCell;

use candybar_engine::gfx::{Anchor, Color};
use candybar_engine::prelude::*;

use super::art;
use crate::Play;
use crate::rules::{Role, space};

/// How many of the field's pixels make one of the chart's, each way.
const SCALE: i32 = 8;

/// The picture of the ground, and the name of the map that it was made from.
#[derive(Default)]
pub struct Chart(RefCell<Option<(String, Image)>>);

/// Draws the surroundings of a place in `area`.
pub fn draw(screen: &mut Screen, play: &Play, area: Rect, middle: Point) {
    let (world, map) = (&play.world, &*play.world.land);
    let shrink = |place| {
        let Point { x, y } = space::to_screen(place) + map.project(0, 0);
        Point::new(x / SCALE, y / SCALE)
    };
    let corner = area.center() - shrink(middle);
    let mut chart = play.canvas.chart.0.borrow_mut();
    chart.take_if(|(name, _)| *name != world.progress.map);
    let (_, image) = chart.get_or_insert_with(|| (world.progress.map.clone(), survey(map)));
    screen.clipped(area, |screen| {
        screen.fill(area, palette::NIGHT);
        (screen.graphics()).draw_image(image, corner.x, corner.y, Anchor::TOP_LEFT);
        let mut dot = |place, reach: i32, color| {
            let Point { x, y } = shrink(place) + corner;
            if area.contains(x, y) {
                screen.fill(Rect::new(x - reach / 2, y - reach / 2, reach, reach), color);
            }
        };
        for site in &world.sites {
            match site.role {
                Role::Exit { .. } => dot(site.at, 3, palette::SKY),
                Role::Person { .. } => dot(site.at, 2, palette::LIME),
                Role::Chest { .. } if !world.is_open(site) => dot(site.at, 2, palette::GOLD),
                _ => {}
            }
        }
        for enemy in &world.enemies {
            dot(enemy.figure.at, 2, palette::RED);
        }
        dot(world.figure.at, 5, palette::INK);
        dot(world.figure.at, 3, palette::WHITE);
    });
    for (index, (_, stage, _)) in world.log().enumerate() {
        if let Some(site) = world.mark(stage) {
            let Point { x, y } = shrink(site.at) + corner;
            let (x, y) = (
                x.clamp(area.x + 3, area.right() - 3),
                y.clamp(area.y + 3, area.bottom() - 3),
            );
            art::quest_sign(screen, index, x - 6, y - 6 - screen.cycle(2, 16) as i32);
        }
    }
}

fn survey(map: &Tilemap) -> Image {
    let (bounds, origin) = (map.bounds(), map.project(0, 0));
    let image = Image::from_fn(bounds.width / SCALE, bounds.height / SCALE, |x, y| {
        let pixel = Point::new(x * SCALE + SCALE / 2, y * SCALE + SCALE / 2);
        let (column, row) = space::cell_of(space::from_screen(pixel - origin));
        Color::rgb(
            match map.tile(0, column, row).map(|tile| tile.kind.as_str()) {
                Some("water") => palette::NAVY,
                _ if map.is_solid(column, row) => palette::NIGHT,
                Some("path") => palette::STONE,
                _ => palette::SLATE,
            },
        )
    });
    image.frozen()
}
