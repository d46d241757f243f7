//! The screens before and after the journey.

use candybar_engine::prelude::*;

use super::art::{self, GOLD_LEAF, RED_LEAF};
use super::{BACK, page};
use crate::TitleItem;
use crate::rules::Progress;
use crate::rules::story::{Phrase, STORY};

static DUSK: Sheet = Sheet::new(include_bytes!("../../art/title.png"), 240, 320);
/// One for each language.
static LOGO: Sheet = Sheet::new(include_bytes!("../../art/logo.png"), 216, 80);

/// Where the welcome screen's menu starts.
pub const TITLE_MENU_TOP: i32 = 188;
/// Where a tale scrolls.
const SCROLL: Rect = Rect::new(14, 164, 212, 132);
const PARAGRAPH_HEIGHT: i32 = 68;
const STEPS_PER_PIXEL: i32 = 4;

const HELP: Text = Text::new("How to play", "游戏说明");
const LEAVES: [usize; 3] = [RED_LEAF, GOLD_LEAF, RED_LEAF];

pub fn logo(screen: &mut Screen, age: i32) {
    let fall = (30 - age).max(0);
    screen.clear(palette::INK);
    art::drift(screen, &LEAVES, 18, Point::ZERO);
    screen.frame(&LOGO, screen.language() as usize, 12, 104 - fall * fall / 5);
    if fall == 0 {
        let motto = Text::new("The autumn that would not end", "一个不肯结束的秋天");
        screen.text(motto, 120, 196, Style::BODY.color(palette::SAND).centered());
    }
}

pub fn title(screen: &mut Screen, menu: &Menu<TitleItem>) {
    screen.picture(&DUSK, 0, 0);
    art::folk(screen, "fen", 112, 186);
    art::drift(screen, &LEAVES, 10, Point::ZERO);
    screen.frame(&LOGO, screen.language() as usize, 12, 2);
    let settings = screen.settings();
    menu.draw(screen, |item| match item {
        TitleItem::Continue => Text::new("Continue", "继续旅程"),
        TitleItem::NewGame => Text::new("New game", "新的旅程"),
        TitleItem::Help => HELP,
        TitleItem::Sound => settings.sound_label(),
        TitleItem::Language => settings.language_label(),
    });
}

pub fn overwrite(screen: &mut Screen, menu: &Menu<bool>) {
    const WARNING: Text = Text::new(
        "A new game will replace your saved journey.",
        "新的旅程会覆盖现有的存档。",
    );
    screen.picture(&DUSK, 0, 0);
    screen.panel(Rect::new(24, 104, 192, 126), Panel::Paper);
    screen.paragraph(WARNING, Rect::new(38, 122, 164, 42), Style::BODY.centered());
    menu.draw(screen, |replace| match replace {
        false => Text::new("Keep it", "保留存档"),
        true => Text::new("Start anew", "重新开始"),
    });
    screen.soft_keys("", BACK);
}

pub fn help(screen: &mut Screen) {
    const KEYS: [(Text, Text); 7] = [
        (
            Text::new("Arrows", "方向键"),
            Text::new("Walk (or 2 4 6 8)", "行走（或 2 4 6 8）"),
        ),
        (
            Text::new("1 3 7 9", "1 3 7 9"),
            Text::new("Walk diagonally", "斜向行走"),
        ),
        (
            Text::new("Fire, 5", "确认键、5"),
            Text::new("Swing the sword", "挥剑"),
        ),
        (Text::new("0, *", "0、*"), Text::new("Whirlwind", "旋风斩")),
        (Text::new("#", "#"), Text::new("Map", "地图")),
        (
            Text::new("Left soft", "左软键"),
            Text::new("Bag, quests, save", "行囊、任务、保存"),
        ),
        (
            Text::new("Right soft", "右软键"),
            Text::new("Drink tea", "喝茶疗伤"),
        ),
    ];
    const ADVICE: Text = Text::new(
        "Walk up to people to talk, and follow the star. Blows fill the blue bar for a whirlwind. \
         By touch: hold to walk, and tap Fen to strike.",
        "走近人物即可交谈，跟着星星前进。命中敌人会攒满蓝条，用来施展旋风斩。触屏：按住行走，点小枫挥剑。",
    );
    page(screen, HELP);
    for ((keys, deed), y) in KEYS.into_iter().zip((40..).step_by(22)) {
        screen.fill(Rect::new(14, y, 212, 20), palette::STRAW);
        screen.text(keys, 20, y + 3, Style::BODY.color(palette::WINE).bold());
        screen.text(deed, 100, y + 3, Style::BODY);
    }
    screen.paragraph(ADVICE, Rect::new(18, 204, 204, 84), Style::BODY);
    screen.soft_keys("", BACK);
}

/// How long a tale takes to scroll by.
pub fn tale_steps(tale: &[Phrase]) -> i32 {
    (tale.len() as i32 * PARAGRAPH_HEIGHT + SCROLL.height / 4) * STEPS_PER_PIXEL
}

pub fn prologue(screen: &mut Screen, age: i32) {
    draw_tale(screen, &STORY.tales.prologue, age);
}

pub fn epilogue(screen: &mut Screen, age: i32) {
    draw_tale(screen, &STORY.tales.epilogue, age);
    art::folk(screen, "warm-fox", 62, 152);
    screen.clipped(Rect::sized(240, 158), |screen| {
        art::drift(screen, &LEAVES, 40, Point::ZERO);
    });
}

fn draw_tale(screen: &mut Screen, tale: &[Phrase], age: i32) {
    screen.part(&DUSK, Rect::new(0, 56, 240, 158), 0, 0);
    art::folk(screen, "fen", 116, 148);
    screen.fill(Rect::new(0, 158, 240, 142), palette::INK);
    let top = SCROLL.center().y - age / STEPS_PER_PIXEL;
    screen.clipped(SCROLL, |screen| {
        for (words, y) in tale.iter().zip((top..).step_by(PARAGRAPH_HEIGHT as usize)) {
            let area = Rect {
                y,
                height: PARAGRAPH_HEIGHT,
                ..SCROLL
            };
            if area.intersects(SCROLL) {
                screen.paragraph(words, area, Style::BODY.color(palette::CREAM).centered());
            }
        }
    });
    screen.soft_keys("", Text::new("Skip", "跳过"));
}

pub fn end(screen: &mut Screen, progress: &Progress) {
    screen.picture(&DUSK, 0, 0);
    art::folk(screen, "warm-fox", 62, 204);
    art::folk(screen, "fen", 112, 198);
    art::drift(screen, &LEAVES, 30, Point::ZERO);
    screen.text(
        Text::new("The End", "剧终"),
        120,
        28,
        Style::HEADING.centered(),
    );
    let seconds = progress.millis / 1000;
    let figures = [
        (
            Text::new("Time", "用时"),
            format!("{}:{:02}", seconds / 60, seconds % 60),
        ),
        (Text::new("Level", "等级"), progress.hero.level.to_string()),
        (
            Text::new("Chests found", "找到的宝箱"),
            progress.opened.len().to_string(),
        ),
    ];
    screen.panel(Rect::new(36, 218, 168, 72), Panel::Paper);
    for ((name, figure), y) in figures.into_iter().zip((229..).step_by(18)) {
        screen.text(name, 50, y, Style::BODY);
        screen.number(figure, 190, y + 1, Style::BODY.right());
    }
    screen.soft_keys("", Text::new("Title", "标题"));
}
