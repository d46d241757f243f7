//! The field, and all that moves on it.

use candybar_engine::prelude::*;

use super::{EFFECT_FRAMES, draw_effect, draw_prize};
use crate::effects::{Animation, Burst};
use crate::rules::shapes::{LIT, SHELLS, TANKS};
use crate::rules::{Battle, Field, Kind, Tank, Terrain};
use crate::{Play, Stage};

/// The chick at rest, flapping, and gone.
static BASE: Sheet = Sheet::new(include_bytes!("../../art/base.png"), 16, 16);

/// A prize or a shield blinks for its last steps.
const WARNING_STEPS: u32 = 100;

pub fn draw(screen: &mut Screen, play: &Play) {
    let jolt = play.effects.jolt as i32;
    if jolt == 0 {
        return draw_battle(screen, play);
    }
    let shift = (jolt / 8 + 1) * (jolt / 2 % 2 * 2 - 1);
    for y in [0, Field::BOUNDS.height - shift.abs()] {
        screen.fill(
            Rect::new(0, y, Field::BOUNDS.width, shift.abs()),
            palette::INK,
        );
    }
    screen.shifted(0, shift, |screen| draw_battle(screen, play));
}

/// Draws a stage before the battle, with a tank wherever one will arrive.
pub fn draw_stage(screen: &mut Screen, stage: &Stage) {
    let layout = &stage.layout;
    stage.scenery.draw(screen);
    draw_base(screen, layout.base, false);
    let Point { x, y } = layout.start;
    super::draw_model(screen, Kind::Player { rank: 0 }, Direction::Up, x, y);
    for (gate, &enemy) in layout.gates.iter().zip(layout.enemies.iter().cycle()) {
        super::draw_model(screen, Kind::Enemy(enemy), Direction::Down, gate.x, gate.y);
    }
}

fn draw_battle(screen: &mut Screen, play: &Play) {
    let battle = play.battle();
    play.scenery.draw(screen);
    draw_base(screen, battle.layout.base, battle.base_fell);
    for tank in battle.tanks.iter().filter(|tank| tank.has_arrived()) {
        draw_tank(screen, tank, battle);
    }
    for tank in &battle.tanks {
        play.scenery
            .cover(screen, &battle.layout.field, tank.area());
    }
    for tank in &battle.tanks {
        draw_aura(screen, tank);
    }
    if let Some(Point { x, y }) = battle.player().map(|tank| tank.area().center())
        && (battle.layout.field.under(Rect::new(x, y, 1, 1))).eq([Terrain::Grass])
    {
        // The tip of an aerial, so that players do not lose their own tank.
        screen.fill(Rect::new(x - 2, y - 2, 4, 4), palette::INK);
        screen.fill(Rect::new(x - 1, y - 1, 2, 2), palette::GOLD);
    }
    for shell in &battle.shells {
        screen.frame(
            &SHELLS,
            usize::from(!shell.owner.is_player()),
            shell.at.x,
            shell.at.y,
        );
    }
    if let Some(pickup) = battle.pickup.filter(|pickup| is_shown(pickup.steps_left)) {
        draw_prize(screen, pickup.prize, pickup.at);
    }
    for burst in &play.effects.bursts {
        draw_burst(screen, burst);
    }
}

fn draw_base(screen: &mut Screen, at: Point, has_fallen: bool) {
    let frame = if has_fallen {
        2
    } else {
        usize::from(matches!(screen.cycle(12, 8), 0 | 2))
    };
    screen.frame(&BASE, frame, at.x, at.y);
}

fn draw_tank(screen: &mut Screen, tank: &Tank, battle: &Battle) {
    let is_lit = tank.since_hit < 5 || tank.carries_prize && screen.cycle(2, 8) == 0;
    screen.frame(
        &TANKS,
        tank.frame() + LIT * usize::from(is_lit),
        tank.at.x,
        tank.at.y,
    );
    if !tank.kind.is_player() && battle.frozen > 0 && is_shown(battle.frozen) {
        screen.icon(Icon::Sparkle, tank.at.x + 2, tank.at.y + 2);
    }
}

fn draw_aura(screen: &mut Screen, tank: &Tank) {
    let (frame, center) = (screen.cycle(EFFECT_FRAMES, 3), tank.area().center());
    if !tank.has_arrived() {
        draw_effect(screen, Animation::Flash, frame, center);
    } else if tank.shield > 0 && is_shown(2 * tank.shield) {
        draw_effect(screen, Animation::Shield, frame, center);
    }
}

fn draw_burst(screen: &mut Screen, burst: &Burst) {
    let steps_each = if burst.animation == Animation::Blast {
        4
    } else {
        2
    };
    draw_effect(
        screen,
        burst.animation,
        (burst.age / steps_each) as usize,
        burst.at,
    );
    if burst.points > 0 && burst.age >= 10 {
        let x = burst.at.x.clamp(13, Field::BOUNDS.width - 13);
        let y = (burst.at.y - burst.age as i32 / 2).max(0);
        screen.number(burst.points, x, y, Style::LIGHT.centered());
    }
}

fn is_shown(steps_left: u32) -> bool {
    steps_left > WARNING_STEPS || steps_left % 12 < 7
}
