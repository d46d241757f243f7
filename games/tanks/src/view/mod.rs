//! How the game looks.

mod editor;
mod field;
mod pages;
mod reports;
mod status;

use candybar_engine::prelude::*;
pub use editor::{editor, tool_area};
pub use pages::{TITLE_MENU_TOP, about, ending, logo, name, scores, title};
pub use reports::{BRIEFING_MENU_TOP, STAGE_ARROWS, briefing, tally};

use crate::Play;
use crate::effects::Animation;
use crate::rules::shapes::TANKS;
use crate::rules::{Kind, Prize, Tank};

/// Two frames for each [`Prize`].
static PRIZES: Sheet = Sheet::new(include_bytes!("../../art/prizes.png"), 16, 16);
/// A row for each [`Animation`].
static EFFECTS: Sheet = Sheet::new(include_bytes!("../../art/effects.png"), 32, 32);
const EFFECT_FRAMES: usize = 6;

/// Where a menu over the field starts.
pub const PAUSE_MENU_TOP: i32 = 112;

const BACK: Text = Text::new("Back", "返回");
const NEXT: Text = Text::new("Next", "继续");

/// Draws a battle: the field on top, the counters below, and any news above both.
pub fn play(screen: &mut Screen, play: &Play) {
    field::draw(screen, play);
    status::draw_counters(screen, play);
    status::draw_phase(screen, play);
}

/// Draws a frame of an animation about a point; past its last, nothing.
fn draw_effect(screen: &mut Screen, animation: Animation, frame: usize, at: Point) {
    if frame < EFFECT_FRAMES {
        screen.frame_centered(
            &EFFECTS,
            animation as usize * EFFECT_FRAMES + frame,
            at.x,
            at.y,
        );
    }
}

/// Draws a new tank of a kind.
fn draw_model(screen: &mut Screen, kind: Kind, facing: Direction, x: i32, y: i32) {
    screen.frame(
        &TANKS,
        Tank::new(kind, Point::new(x, y), facing).frame(),
        x,
        y,
    );
}

fn draw_prize(screen: &mut Screen, prize: Prize, at: Point) {
    screen.frame(
        &PRIZES,
        2 * prize as usize + screen.cycle(2, 12),
        at.x,
        at.y,
    );
}

/// Draws the paper for a menu at [`PAUSE_MENU_TOP`].
fn draw_dialog(screen: &mut Screen, title: Text, items: i32) {
    screen.dim();
    screen.panel(
        Rect::new(36, PAUSE_MENU_TOP - 26, 168, 38 + 26 * items),
        Panel::Paper,
    );
    screen.banner(title, PAUSE_MENU_TOP - 35);
}

fn prize_name(prize: Prize) -> Text {
    match prize {
        Prize::Star => Text::new("Better gun", "火力升级"),
        Prize::Shield => Text::new("Shield", "护盾"),
        Prize::Clock => Text::new("Freeze", "敌军定身"),
        Prize::Shovel => Text::new("Steel wall", "钢铁围墙"),
        Prize::Bomb => Text::new("Big bang", "全屏轰炸"),
        Prize::Life => Text::new("Extra life", "奖励生命"),
    }
}

fn stage_title(number: Option<usize>, language: Language) -> String {
    match (number, language) {
        (Some(number), Language::English) => format!("Stage {number}"),
        (Some(number), Language::Chinese) => format!("第 {number} 关"),
        (None, _) => Text::new("Your stage", "自制关卡").get(language).to_owned(),
    }
}
