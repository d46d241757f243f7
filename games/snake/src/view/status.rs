//! What is written under and over the field.

use candybar_engine::prelude::*;

use super::center;
use crate::rules::{Ending, LEVEL_POINTS, Round, TOP_LEVEL};
use crate::{PauseItem, Phase, Play};

/// Where the pause menu starts.
pub const PAUSE_MENU_TOP: i32 = 110;

const COUNTERS: Rect = Rect::new(0, 268, 240, 32);
const LEVEL: Text = Text::new("Level", "等级");
const SCORE: Text = Text::new("Score", "分数");
const PAUSE: Text = Text::new("Pause", "暂停");
const RESUME: Text = Text::new("Resume", "继续");

pub fn draw_counters(screen: &mut Screen, play: &Play, best: u32) {
    let (round, effects) = (play.round(), &play.effects);
    screen.fill(COUNTERS, palette::INK);
    screen.panel(COUNTERS, Panel::Wood);

    let level = Rect::new(8, COUNTERS.y + 4, 80, 23);
    draw_counter(screen, level, LEVEL, round.level(), effects.level_up);
    draw_progress(
        screen,
        Rect::new(level.x + 5, level.bottom() - 6, level.width - 10, 2),
        round,
    );
    let score = Rect::new(90, level.y, 82, level.height);
    draw_counter(screen, score, SCORE, round.score(), effects.score_hop);

    let record = Rect::new(174, level.y, 58, level.height);
    screen.panel(record, Panel::Dark);
    screen.icon(Icon::Crown, record.x + 4, record.y + 5);
    let best = best.max(round.score());
    screen.number(best, record.right() - 5, record.y + 4, Style::LIGHT.right());
}

fn draw_counter(screen: &mut Screen, area: Rect, label: Text, value: u32, excitement: u32) {
    screen.panel(area, Panel::Dark);
    screen.text(
        label,
        area.x + 5,
        area.y + 3,
        Style::BODY.color(palette::SAND),
    );
    let hop = [0, 1, 2, 3, 3, 3, 2, 1][excitement as usize % 8];
    screen.number(
        value,
        area.right() - 5,
        area.y + 4 - hop,
        Style::LIGHT.right(),
    );
}

/// The way to the next level.
fn draw_progress(screen: &mut Screen, bar: Rect, round: &Round) {
    let earned = match round.level() {
        TOP_LEVEL => LEVEL_POINTS,
        level => round.score().saturating_sub((level - 1) * LEVEL_POINTS),
    };
    screen.fill(bar, palette::INK);
    let width = bar.width * earned as i32 / LEVEL_POINTS as i32;
    screen.fill(Rect { width, ..bar }, palette::GRASS);
}

pub fn draw_phase(screen: &mut Screen, play: &Play, player: &str) {
    let round = play.round();
    match play.phase() {
        Phase::Paused(menu) => return draw_pause(screen, menu),
        Phase::Ready(_) => announce(screen, round, Text::new("Ready?", "准备"), 0),
        Phase::Over(steps) => {
            let words = match round.ending() {
                Some(Ending::Filled) => Text::new("You win!", "大获全胜"),
                _ => Text::new("Game over", "游戏结束"),
            };
            announce(
                screen,
                round,
                words,
                10_u32.saturating_sub(*steps).pow(2) as i32 / 4,
            );
        }
        Phase::Running => {}
    }
    if let Phase::Over(_) = play.phase() {
        screen.soft_keys("", "");
    } else {
        screen.soft_keys(PAUSE, "");
    }
    // News of a level goes down here, where it hides nothing from a moving snake.
    let y = COUNTERS.bottom() + 4;
    if play.effects.level_up > 0 {
        let color = [palette::GOLD, palette::WHITE][screen.cycle(2, 6)];
        let style = Style::BODY.color(color).bold().centered();
        screen.text(Text::new("Level up!", "升级！"), 120, y, style);
    } else {
        screen.text(player, 120, y, Style::BODY.color(palette::TAN).centered());
    }
}

/// Hangs a sign in the half of the field that the head is not in.
fn announce(screen: &mut Screen, round: &Round, words: Text, lift: i32) {
    let y = if center(round.body().head()).y < 120 {
        170
    } else {
        52
    };
    let width = screen.text_width(words, Style::HEADING) + 36;
    let sign = Rect::new(120 - width / 2, y - lift, width, 42);
    screen.panel(sign, Panel::Wood);
    screen.panel(sign.inset(5), Panel::Dark);
    screen.text(words, 120, sign.y + 8, Style::HEADING.centered());
}

fn draw_pause(screen: &mut Screen, menu: &Menu<PauseItem>) {
    let settings = screen.settings();
    screen.dim();
    screen.panel(Rect::new(36, PAUSE_MENU_TOP - 28, 168, 118), Panel::Paper);
    screen.banner(PAUSE, PAUSE_MENU_TOP - 37);
    menu.draw(screen, |item| match item {
        PauseItem::Resume => RESUME,
        PauseItem::Sound => settings.sound_label(),
        PauseItem::End => Text::new("End game", "结束游戏"),
    });
    screen.soft_keys(RESUME, "");
}
