//! The world around the hero.
//!
//! The whole map, trees and houses too, scrolls in one buffer. Each figure is drawn over it, and
//! then whatever stands nearer is drawn again within that figure's frame.

use candybar_engine::prelude::*;

use super::art::{self, ITEMS};
use crate::Play;
use crate::effects::{Popup, Sign};
use crate::rules::atlas::FOLK;
use crate::rules::space::{self, TILE};
use crate::rules::story::STORY;
use crate::rules::{Action, Enemy, Figure, Prize, Role, STEP_MS, World};

/// The part of the screen that shows the world.
pub const FIELD: Rect = Rect::sized(240, 268);
/// Where the hero always stands.
pub const HERO_FEET: Point = Point::new(120, 144);

/// A frame that stands somewhere.
struct Standing {
    at: Point,
    sheet: &'static Animations,
    frame: &'static Frame,
}

impl Standing {
    fn of(figure: &Figure) -> Self {
        Self {
            at: figure.at,
            sheet: figure.species.animations(),
            frame: figure.frame(),
        }
    }
}

pub fn draw(screen: &mut Screen, play: &Play) {
    let (world, jolt) = (&play.world, play.effects.jolt);
    let shake = Point::new([0, 2, 0, -2][jolt as usize % 4], 0);
    let camera = space::to_screen(world.figure.at) - HERO_FEET + shake;
    let view = FIELD + camera;
    let (map, millis) = (&*world.land, screen.steps() * STEP_MS);
    let background = (map.properties().text("background"))
        .and_then(|color| u32::from_str_radix(color.trim_start_matches('#'), 16).ok())
        .unwrap_or(palette::INK);
    let (layers, pixels) = (0..map.layers().len(), view + map.project(0, 0));
    (play.canvas.scroller).draw(screen.graphics(), map, layers, pixels, background, millis);
    screen.clipped(FIELD, |screen| {
        screen.shifted(-camera.x, -camera.y, |screen| {
            for standing in sorted(screen, world, view) {
                draw_standing(screen, map, &standing, millis);
            }
            draw_small_things(screen, world, view);
            for popup in &play.effects.popups {
                draw_popup(screen, popup);
            }
        });
        match world.progress.map.as_str() {
            "pass" | "summit" => art::drift(screen, &[art::SNOWFLAKE], 10, camera),
            "village" | "woods" if world.stage("main") > 11 => {
                art::drift(screen, &[art::RED_LEAF, art::GOLD_LEAF], 12, camera);
            }
            _ => {}
        }
    });
}

/// All that is in view, the furthest first.
fn sorted(screen: &Screen, world: &World, view: Rect) -> Vec<Standing> {
    let sites = (world.sites.iter().filter(|site| is_near(site.at, view))).filter_map(|site| {
        let look = if world.is_open(site) {
            "open-chest"
        } else {
            site.look.as_ref()?
        };
        let (at, frame) = (site.at, art::folk_frame(screen, look)?);
        Some(Standing {
            at,
            sheet: &FOLK,
            frame,
        })
    });
    let enemies = (world.enemies.iter()).filter(|enemy| is_near(enemy.figure.at, view));
    let mut all: Vec<_> = sites.chain(enemies.map(pose)).collect();
    let blinks = world.figure.is_free() && world.grace % 6 > 3 && world.talk.is_none();
    all.extend((!blinks).then(|| Standing::of(&world.figure)));
    all.sort_by_key(|standing| standing.at.x + standing.at.y);
    all
}

fn is_near(place: Point, view: Rect) -> bool {
    let Point { x, y } = space::to_screen(place);
    Rect::new(view.x - 36, view.y - 10, view.width + 72, view.height + 64).contains(x, y)
}

/// An enemy flashes white at a blow, even at one that does not stop it.
fn pose(enemy: &Enemy) -> Standing {
    let mut figure = enemy.figure;
    if enemy.glow > 0 {
        (figure.action, figure.millis) = (Action::Hurt, 0);
    }
    Standing::of(&figure)
}

fn draw_standing(screen: &mut Screen, map: &Tilemap, standing: &Standing, millis: u64) {
    let area = Figure::frame_area(standing.frame, standing.at);
    let (origin, depth) = (map.project(0, 0), standing.at.x + standing.at.y);
    // A frame is mostly empty, and the box `drawn` spares redrawing what lies behind the rest.
    let drawn = (standing.frame.hit_box("drawn")).map_or(area, |part| {
        Rect::new(area.x + part.x, area.y + part.y, part.width, part.height)
    });
    screen.graphics().scoped(|g| {
        g.clip_rect(drawn);
        (standing.sheet).draw(g, standing.frame, area.x, area.y, Transform::None);
        let Some(things) = map.layer("things") else {
            return;
        };
        for (column, row, cell) in map.visible_cells(things, drawn + origin) {
            if (column + row + 1) * TILE > depth {
                map.draw_cell(g, cell, column, row, origin, millis);
            }
        }
    });
}

/// Draws what nothing should hide: loot, missiles, gauges and signs of news.
fn draw_small_things(screen: &mut Screen, world: &World, view: Rect) {
    let bob = [0, 1, 2, 1][screen.cycle(4, 8)];
    for loot in &world.loot {
        let icon = match &loot.prize {
            Prize::Gold(_) => art::COIN,
            Prize::Heart => art::HEART,
            Prize::Item(id) => STORY.item(id).map_or(art::COIN, |item| item.icon),
        };
        let Point { x, y } = space::to_screen(loot.at);
        let height = loot.bounce * (16 - loot.bounce) / 4 + bob;
        screen.frame_centered(&ITEMS, icon, x, y - 4 - height);
    }
    for missile in &world.missiles {
        let icon = if missile.is_spore {
            art::SPORE
        } else {
            art::SHARD
        };
        let Point { x, y } = missile.area().center();
        screen.frame_centered(&ITEMS, icon, x, y);
    }
    for enemy in &world.enemies {
        if (1..enemy.full_health()).contains(&enemy.health) && !enemy.is_boss() {
            let Point { x, y } = space::to_screen(enemy.figure.at);
            let (area, health) = (
                Rect::new(x - 10, y + 4, 20, 4),
                (enemy.health, enemy.full_health()),
            );
            art::bar(screen, area, health, [palette::RED, palette::CORAL]);
        }
    }
    for site in &world.sites {
        if matches!(site.role, Role::Person { .. })
            && is_near(site.at, view)
            && world.has_news(site)
        {
            let Point { x, y } = space::to_screen(site.at);
            screen.frame_centered(&ITEMS, art::ALARM, x, y - 35 - bob);
        }
    }
}

fn draw_popup(screen: &mut Screen, popup: &Popup) {
    let (Point { x, y }, age) = (space::to_screen(popup.at), popup.age);
    let (top, centered) = (y - 36 - age.min(12), Style::LIGHT.centered());
    match popup.sign {
        Sign::Number(number) => screen.number(format_args!("{number:+}"), x, top, centered),
        Sign::Hit {
            damage,
            is_critical,
        } => {
            if age < 6 {
                screen.frame_centered(&ITEMS, art::BURST, x, y - 10);
            }
            if is_critical {
                screen.icon(Icon::Star, x - 23, top);
            }
            screen.number(damage, x, top, centered);
        }
        Sign::Coins(gold) => {
            screen.frame(&ITEMS, art::COIN, x + 6, top + 14);
            screen.number(gold, x + 20, top + 16, Style::LIGHT);
        }
        Sign::Alarm => screen.frame_centered(&ITEMS, art::ALARM, x, y - 28 - age.min(5)),
        Sign::Sparkles => {
            for turn in (0..24).step_by(4) {
                let ray =
                    space::to_screen(space::turned(Point::new(120 + 5 * age, 0), turn + age / 3));
                screen.frame_centered(&ITEMS, art::SPARKLE, x + ray.x, y + ray.y - age);
            }
        }
    }
}
