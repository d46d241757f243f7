//! The garden and all that is in it.

use candybar_engine::prelude::*;

use super::{center, draw_food, serpent};
use crate::Play;
use crate::effects::Burst;
use crate::rules::{Food, Round};

/// Summer, autumn and winter.
static GARDENS: Sheet = Sheet::new(include_bytes!("../../art/gardens.png"), 240, 268);
static BURSTS: Sheet = Sheet::new(include_bytes!("../../art/bursts.png"), 40, 40);

const SEASONS: usize = 3;
const LEVELS_PER_SEASON: usize = 2;
const BURST_FRAMES: usize = 6;
/// Special food blinks for this long before it goes.
const WARNING_MS: u32 = 1000;

pub fn draw(screen: &mut Screen, play: &Play) {
    let round = play.round();
    let season = (round.level() as usize - 1) / LEVELS_PER_SEASON % SEASONS;
    let jolt = play.effects.jolt as i32;
    let swing = (jolt + 3) / 4 * if jolt % 4 < 2 { 1 } else { -1 };
    if swing != 0 {
        screen.clear(palette::INK);
    }
    screen.shifted(swing, 0, |screen| {
        screen.frame(&GARDENS, season, 0, 0);
        draw_all_food(screen, round);
        serpent::draw(screen, play);
        for burst in &play.effects.bursts {
            draw_burst(screen, burst);
        }
    });
}

fn draw_all_food(screen: &mut Screen, round: &Round) {
    if let Some(cell) = round.bean() {
        draw_food(screen, Food::Bean, center(cell));
    }
    let left = round.special_ms_left();
    if let Some(special) = round.special()
        && (left > WARNING_MS || left % 200 >= 60 || round.ending().is_some())
    {
        draw_food(screen, special.food, center(special.cell));
    }
}

fn draw_burst(screen: &mut Screen, burst: &Burst) {
    let (at, frame) = (center(burst.cell), burst.age as usize / 3);
    if frame < BURST_FRAMES {
        screen.frame_centered(
            &BURSTS,
            burst.kind as usize * BURST_FRAMES + frame,
            at.x,
            at.y,
        );
    }
    if burst.points != 0 {
        let y = (at.y - 16 - burst.age.min(20) as i32 / 2).max(1);
        screen.number(
            format_args!("{:+}", burst.points),
            at.x,
            y,
            Style::LIGHT.centered(),
        );
    }
}
