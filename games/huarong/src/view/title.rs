//! The title screen, and the help that lies over it.

use candybar_engine::prelude::*;

use super::art::{SHEET, TITLE};
use super::{ON_PAPER, dialog, words};
use crate::Progress;
use crate::scenes::{Title, TitleItem};

const HELP: Text = Text::new("How to play", "玩法说明");
const STORY: Text = Text::new(
    "Beaten at Red Cliffs, Cao Cao is trapped on the Huarong road. Slide the pieces until he \
     stands at the gate. One piece slid any distance is one move.",
    "赤壁一战，曹操大败，退至华容小道，又被关羽率众拦住去路。滑动棋子，帮曹操走到下方的出口。同一棋子连续滑动，不论远近，只算一步。",
);
const STARS: Text = Text::new(
    "Three stars: the fewest moves, and no hint.",
    "不用提示，并以最少的步数过关，即可得到三颗星。",
);
const KEYS: [(Text, Text); 6] = [
    (
        Text::new("Arrows", "方向键"),
        Text::new("move the black cursor", "移动黑色光标"),
    ),
    (
        Text::new("Fire", "确定键"),
        Text::new("selects a piece (green)", "选中棋子（绿框）"),
    ),
    (
        Text::new("Arrows", "方向键"),
        Text::new("choose its place (red)", "选择去处（红框）"),
    ),
    (
        Text::new("Fire", "确定键"),
        Text::new("moves it there", "移动棋子"),
    ),
    (
        Text::new("Drag", "拖动"),
        Text::new("moves a piece at once", "直接移动棋子"),
    ),
    (
        Text::new("*", "* 键"),
        Text::new("shows the best move", "提示最佳一步"),
    ),
];

pub fn draw(screen: &mut Screen, title: &Title, progress: &Progress) {
    screen.part(&SHEET, TITLE, 0, 0);
    let glint = [(44, 12), (128, 14), (196, 50), (70, 42), (170, 8)];
    if screen.cycle(4, 12) == 0 {
        let (x, y) = glint[screen.cycle(glint.len(), 48)];
        screen.icon(Icon::Sparkle, x, y);
    }
    screen.banner(Text::new("HUARONG DAO", "曹操败走华容道"), 70);
    title.menu.draw(screen, |item| match item {
        TitleItem::Play if progress.current.is_some() => Text::new("Continue", "继续游戏"),
        TitleItem::Play => Text::new("Play", "开始游戏"),
        TitleItem::Levels => words::LEVELS,
        TitleItem::Editor => words::EDITOR,
        TitleItem::Help => HELP,
    });
    let settings = screen.settings();
    screen.soft_keys(settings.language_label(), settings.sound_label());
}

pub fn draw_help(screen: &mut Screen) {
    screen.part(&SHEET, TITLE, 0, 0);
    dialog(screen, HELP, Rect::new(10, 34, 220, 246));
    let column = |y| Rect::new(24, y, 192, 70);
    screen.paragraph(STORY, column(58), ON_PAPER);
    for (row, (key, effect)) in (0..).zip(KEYS) {
        let y = 134 + 16 * row;
        screen.text(key, 24, y, ON_PAPER.color(palette::WINE).bold());
        screen.text(effect, 76, y, ON_PAPER);
    }
    screen.paragraph(STARS, column(238), ON_PAPER);
    screen.soft_keys("", words::BACK);
}
