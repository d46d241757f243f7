//! The counters under the field, and the news over it.

use candybar_engine::prelude::*;

use super::{draw_dialog, prize_name, stage_title};
use crate::play::OPENING_STEPS;
use crate::rules::{Field, Outcome};
use crate::{PauseItem, Phase, Play};

static STRIP: Sheet = Sheet::new(include_bytes!("../../art/status.png"), 240, 28);

/// The shutters take this long to open, at the end of the opening.
const SHUTTER_STEPS: u32 = 17;
/// GAME OVER takes this long to rise.
const RISE_STEPS: u32 = 30;

pub fn draw_counters(screen: &mut Screen, play: &Play) {
    let (battle, top) = (play.battle(), Field::BOUNDS.height);
    let (y, style) = (top + 8, Style::LIGHT.right());
    screen.picture(&STRIP, 0, top);
    screen.number(battle.enemies_left(), 45, y, style);
    screen.number(battle.crew.lives, 85, y, style);
    if let Some(number) = play.campaign().stage_number() {
        screen.number(number, 134, y, style);
    }
    for star in 0..i32::from(battle.crew.rank) {
        screen.icon(Icon::Star, 146 + 9 * star, y);
    }
    screen.number(battle.crew.score, 232, y, style);
    match play.phase() {
        Phase::Paused(_) => screen.soft_keys(Text::new("Resume", "继续"), ""),
        Phase::Ended(..) => screen.soft_keys("", ""),
        _ => screen.soft_keys(Text::new("Pause", "暂停"), ""),
    }
    if let Some((prize, _)) = play.effects.notice {
        screen.text(
            prize_name(prize),
            120,
            304,
            Style::BODY.color(palette::GOLD).centered(),
        );
    }
}

pub fn draw_phase(screen: &mut Screen, play: &Play) {
    match *play.phase() {
        Phase::Opening(steps) => draw_opening(screen, play, steps),
        Phase::Fighting => {}
        Phase::Paused(ref menu) => draw_pause(screen, menu),
        Phase::Ended(Outcome::Won, _) => {
            screen.banner(Text::new("Stage clear!", "顺利过关！"), 110)
        }
        Phase::Ended(Outcome::Lost, steps) => draw_game_over(screen, steps),
    }
}

fn draw_opening(screen: &mut Screen, play: &Play, steps: u32) {
    let Rect { width, height, .. } = Field::BOUNDS;
    let left = OPENING_STEPS.saturating_sub(steps).min(SHUTTER_STEPS);
    let depth = height / 2 * left as i32 / SHUTTER_STEPS as i32;
    screen.clipped(Field::BOUNDS, |screen| {
        for y in [depth - height / 2, height - depth] {
            screen.panel(Rect::new(0, y, width, height / 2), Panel::Dark);
        }
        let language = screen.language();
        let title = stage_title(play.campaign().stage_number(), language);
        screen.text(title, 120, depth - 38, Style::HEADING.centered());
        let name = play.scenery.name(language);
        screen.text(
            name,
            120,
            height - depth + 14,
            Style::LIGHT.bold().centered(),
        );
    });
}

fn draw_pause(screen: &mut Screen, menu: &Menu<PauseItem>) {
    match menu.items() {
        [.., PauseItem::Confirm] => draw_dialog(screen, Text::new("Give up?", "确定放弃？"), 2),
        _ => draw_dialog(screen, Text::new("Paused", "暂停"), 3),
    }
    let settings = screen.settings();
    menu.draw(screen, |item| match item {
        PauseItem::Resume => Text::new("Fight on", "继续战斗"),
        PauseItem::Sound => settings.sound_label(),
        PauseItem::GiveUp | PauseItem::Confirm => Text::new("Give up", "放弃"),
    });
}

fn draw_game_over(screen: &mut Screen, steps: u32) {
    if steps > RISE_STEPS && (steps - RISE_STEPS) % 30 >= 20 {
        return;
    }
    let y = 110 + 6 * RISE_STEPS.saturating_sub(steps) as i32;
    screen.panel(Rect::new(24, y, 192, 46), Panel::Dark);
    let style = Style::HEADING.color(palette::CORAL).centered();
    screen.text(Text::new("GAME OVER", "游戏结束"), 120, y + 10, style);
}
