//! The screens around a game.

use candybar_engine::prelude::*;

use super::{BACK, EFFECT_FRAMES, NEXT, draw_effect, draw_prize, prize_name};
use crate::TitleItem;
use crate::effects::Animation;
use crate::rules::Prize;
use crate::scenes::LOGO_SHOT;

static RAMPART: Sheet = Sheet::new(include_bytes!("../../art/title.png"), 240, 320);
/// Two frames of driving, and a blink.
static MASCOT: Sheet = Sheet::new(include_bytes!("../../art/mascot.png"), 104, 64);
/// One for each language.
static LOGO: Sheet = Sheet::new(include_bytes!("../../art/logo.png"), 216, 78);

/// Where the menu starts.
pub const TITLE_MENU_TOP: i32 = 162;

const ABOUT: Text = Text::new("About", "关于");

/// The tank rolls in and fires, and the title drops.
pub fn logo(screen: &mut Screen, steps: u32) {
    screen.clear(palette::NIGHT);
    screen.fill(Rect::new(0, 222, 240, 98), palette::INK);
    let Some(since) = steps.checked_sub(LOGO_SHOT) else {
        let x = 68 - 4 * (LOGO_SHOT - steps) as i32;
        return screen.frame(&MASCOT, screen.cycle(2, 3), x, 160);
    };
    let recoil = (8 - since as i32).max(0);
    screen.frame(&MASCOT, if recoil > 0 { 2 } else { 0 }, 68 - recoil, 160);
    draw_effect(
        screen,
        Animation::Blast,
        since as usize / 3,
        Point::new(184, 178),
    );
    screen.frame(
        &LOGO,
        screen.language() as usize,
        12,
        60 - 2 * recoil * recoil,
    );
    let maker = Text::new("A Candybar game", "Candybar 出品");
    screen.text(maker, 120, 246, Style::BODY.color(palette::MIST).centered());
}

pub fn title(screen: &mut Screen, menu: &Menu<TitleItem>) {
    draw_rampart(screen);
    let bob = [0, 1, 2, 2, 1, 0][screen.cycle(6, 10)];
    screen.frame(&LOGO, screen.language() as usize, 12, 4 + bob);
    let settings = screen.settings();
    menu.draw(screen, |item| match item {
        TitleItem::Play => Text::new("Play", "开始游戏"),
        TitleItem::Construction => Text::new("Construction", "自建关卡"),
        TitleItem::Scores => Text::new("High scores", "积分榜"),
        TitleItem::About => ABOUT,
        TitleItem::Sound => settings.sound_label(),
        TitleItem::Language => settings.language_label(),
    });
}

fn draw_rampart(screen: &mut Screen) {
    screen.picture(&RAMPART, 0, 0);
    let frame = if screen.cycle(24, 6) == 23 {
        2
    } else {
        screen.cycle(2, 18)
    };
    screen.frame(&MASCOT, frame, 100, 91);
}

pub fn draw_backdrop(screen: &mut Screen) {
    screen.picture(&RAMPART, 0, 0);
    screen.dim();
}

pub fn about(screen: &mut Screen) {
    const AIM: Text = Text::new(
        "Destroy every enemy, and keep their shells from the chick in your base. Drive with the \
         arrows or 2 4 6 8, and hold 5 to fire.",
        "消灭所有敌军，别让炮弹击中基地里的小鸡。用方向键或 2 4 6 8 驾驶，按住 5 连续开火。",
    );
    const TERRAIN: Text = Text::new(
        "Brick crumbles, steel holds, rivers stop only tanks and grass hides them.",
        "砖墙可以击毁，钢板坚不可摧；河流只挡坦克，草丛可以藏身。",
    );
    const PRIZES: Text = Text::new(
        "Hit a flashing tank for a prize:",
        "击中闪光的坦克可得道具：",
    );
    draw_backdrop(screen);
    screen.panel(Rect::new(8, 22, 224, 266), Panel::Paper);
    screen.banner(ABOUT, 13);
    let y = screen.paragraph(AIM, Rect::new(21, 48, 198, 70), Style::BODY);
    screen.paragraph(TERRAIN, Rect::new(21, y + 8, 198, 56), Style::BODY);
    screen.text(PRIZES, 21, 180, Style::BODY.color(palette::WINE));
    for (prize, index) in Prize::ALL.into_iter().zip(0..) {
        let (x, y) = (19 + index % 2 * 102, 199 + index / 2 * 26);
        screen.fill(Rect::new(x, y, 100, 24), palette::STRAW);
        draw_prize(screen, prize, Point::new(x + 4, y + 4));
        screen.text(prize_name(prize), x + 25, y + 5, Style::BODY);
    }
    screen.soft_keys("", BACK);
}

pub fn ending(screen: &mut Screen, score: u32) {
    const EPILOGUE: Text = Text::new(
        "The last engine falls silent. The chick is safe, and tomorrow it will crow for you.",
        "最后一台引擎安静了。小鸡平安无事，明早它将为你啼鸣。",
    );
    const FIREWORKS: [(i32, i32); 6] = [
        (24, 30),
        (206, 66),
        (64, 74),
        (218, 20),
        (150, 70),
        (16, 70),
    ];
    draw_rampart(screen);
    for (index, (x, y)) in FIREWORKS.into_iter().enumerate() {
        let frame = (screen.cycle(2 * EFFECT_FRAMES, 5) + 5 * index) % (2 * EFFECT_FRAMES);
        draw_effect(
            screen,
            [Animation::Flash, Animation::Spark][index % 2],
            frame,
            Point::new(x, y),
        );
    }
    screen.text(
        Text::new("VICTORY!", "大获全胜！"),
        120,
        28,
        Style::HEADING.centered(),
    );
    screen.panel(Rect::new(14, 170, 212, 118), Panel::Paper);
    screen.paragraph(
        EPILOGUE,
        Rect::new(28, 186, 184, 56),
        Style::BODY.centered(),
    );
    screen.text(score.to_string(), 120, 244, Style::HEADING.centered());
    screen.soft_keys("", NEXT);
}

pub fn name(screen: &mut Screen, entry: &NameEntry) {
    draw_backdrop(screen);
    entry.draw(screen);
}

pub fn scores(screen: &mut Screen, table: &ScoreTable, place: Option<usize>) {
    draw_backdrop(screen);
    table.draw(screen, 56, place);
    screen.soft_keys("", BACK);
}
