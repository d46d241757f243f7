//! The snake, as a string of overlapping beads that glides from cell to cell.

use candybar_engine::prelude::*;

use super::{CELL, center};
use crate::Play;
use crate::rules::{Ending, Food};

/// From the smallest to the largest: a row of outlines, rows of green and of gold beads that are
/// shaded to lie across the screen, and two more that are shaded to lie upright.
static BEADS: Sheet = Sheet::new(include_bytes!("../../art/body.png"), 16, 16);
/// A row of [`Mood`]s for each direction.
static HEADS: Sheet = Sheet::new(include_bytes!("../../art/heads.png"), 28, 28);

const SIZES: usize = 6;
const USUAL_SIZE: usize = 4;
const MOODS: usize = 6;
/// In pixels along the body.
const BEAD_SPACING: usize = 2;
/// Of each run of this many beads, the last two are gold.
const BAND_PERIOD: usize = 8;

#[derive(Clone, Copy)]
enum Mood {
    Calm,
    Blinking,
    Tasting,
    Gaping,
    Dazed,
    Sooty,
}

struct Bead {
    at: Point,
    size: usize,
    gold: bool,
    upright: bool,
}

pub fn draw(screen: &mut Screen, play: &Play) {
    let beads = beads(play);
    for bead in &beads {
        screen.frame_centered(&BEADS, bead.size, bead.at.x, bead.at.y);
    }
    for bead in beads.iter().rev() {
        let row = 1 + usize::from(bead.gold) + 2 * usize::from(bead.upright);
        screen.frame_centered(&BEADS, row * SIZES + bead.size, bead.at.x, bead.at.y);
    }
    let (head, heading) = (beads[0].at, play.round().body().heading());
    let frame = heading as usize * MOODS + mood(play, screen.steps()) as usize;
    screen.frame_centered(&HEADS, frame, head.x, head.y);
    if play.round().ending().is_some() {
        draw_stars(screen, head);
    }
}

/// From head to tail.
fn beads(play: &Play) -> Vec<Bead> {
    let (round, body) = (play.round(), play.round().body());
    let trail: Vec<_> = body.trail().map(center).collect();
    // In pixels along the trail: the head is still short of its cell, and so is the tail.
    let start = CELL - round.progress(CELL as u32) as i32;
    let end = (start + (body.length() as i32 - 1) * CELL).min((trail.len() as i32 - 1) * CELL);
    let lumps: Vec<_> = play.effects.lumps.iter().copied().map(center).collect();
    let bead = |(index, along): (usize, i32)| {
        let (at, upright) = point_along(&trail, along);
        let swollen = lumps
            .iter()
            .any(|lump| (lump.x - at.x).abs() + (lump.y - at.y).abs() < 3);
        let taper = ((end - along + 6) / 6) as usize;
        let size = taper.min(USUAL_SIZE) + usize::from(swollen);
        Bead {
            at,
            size,
            upright,
            gold: index % BAND_PERIOD >= BAND_PERIOD - 2,
        }
    };
    (start..=end)
        .step_by(BEAD_SPACING)
        .enumerate()
        .map(bead)
        .collect()
}

/// Where the trail is after so many pixels, and whether it runs upright there.
fn point_along(trail: &[Point], pixels: i32) -> (Point, bool) {
    let index = ((pixels / CELL) as usize).min(trail.len() - 2);
    let (from, rest) = (trail[index], pixels - index as i32 * CELL);
    let way = trail[index + 1] - from;
    let at = from + Point::new(way.x.signum() * rest, way.y.signum() * rest);
    (at, way.x == 0)
}

fn mood(play: &Play, steps: u64) -> Mood {
    let round = play.round();
    let (head, heading) = (round.body().head(), round.body().heading());
    let tempts = |cell| matches!(round.food_at(cell), Some(Food::Bean | Food::Bonus));
    match round.ending() {
        Some(Ending::Filled) => Mood::Blinking,
        Some(_) => Mood::Dazed,
        None if play.effects.soot > 0 => Mood::Sooty,
        None if tempts(head) || tempts(head.toward(heading)) => Mood::Gaping,
        None if steps % 170 < 7 => Mood::Blinking,
        None if steps % 60 < 14 => Mood::Tasting,
        None => Mood::Calm,
    }
}

fn draw_stars(screen: &mut Screen, head: Point) {
    const ORBIT: [(i32, i32); 8] = [
        (12, 0),
        (8, 3),
        (0, 4),
        (-8, 3),
        (-12, 0),
        (-8, -3),
        (0, -4),
        (8, -3),
    ];
    for lead in [0, ORBIT.len() / 2] {
        let (dx, dy) = ORBIT[(screen.cycle(ORBIT.len(), 4) + lead) % ORBIT.len()];
        screen.icon(Icon::Star, head.x + dx - 6, head.y + dy - 17);
    }
}
