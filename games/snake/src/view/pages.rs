//! The screens around a round.

use candybar_engine::prelude::*;

use super::draw_food;
use crate::rules::Food;
use crate::{Outcome, TitleItem};

static MEADOW: Sheet = Sheet::new(include_bytes!("../../art/title.png"), 240, 320);
static CLOUDS: Sheet = Sheet::new(include_bytes!("../../art/clouds.png"), 56, 20);
/// Looking, blinking and tasting.
static FACE: Sheet = Sheet::new(include_bytes!("../../art/mascot.png"), 72, 48);
/// One for each language.
static LOGO: Sheet = Sheet::new(include_bytes!("../../art/logo.png"), 216, 72);

/// Where the welcome screen's menu starts.
pub const TITLE_MENU_TOP: i32 = 184;
/// The button that starts another round.
pub const AGAIN_BUTTON: Rect = Rect::new(50, 270, 140, 24);

const HELP: Text = Text::new("How to play", "游戏说明");
const BACK: Text = Text::new("Back", "返回");

pub fn title(screen: &mut Screen, menu: &Menu<TitleItem>) {
    draw_meadow(screen);
    let bob = [0, 1, 2, 2, 1, 0][screen.cycle(6, 10)];
    screen.frame(&LOGO, screen.language() as usize, 12, 6 + bob);
    let settings = screen.settings();
    menu.draw(screen, |item| match item {
        TitleItem::Play => Text::new("Play", "开始游戏"),
        TitleItem::Scores => Text::new("High scores", "积分榜"),
        TitleItem::Help => HELP,
        TitleItem::Sound => settings.sound_label(),
        TitleItem::Language => settings.language_label(),
    });
}

fn draw_meadow(screen: &mut Screen) {
    screen.picture(&MEADOW, 0, 0);
    for (frame, start, y, slowness) in [(1, 250, 12, 14), (0, 70, 76, 8), (1, 220, 70, 11)] {
        let x = (screen.cycle(296, slowness) as i32 + start) % 296 - 56;
        screen.frame(&CLOUDS, frame, x, y);
    }
    let face = match screen.cycle(40, 5) {
        14 => 1,
        26 | 27 | 29 | 30 => 2,
        _ => 0,
    };
    screen.frame(&FACE, face, 112, 80 + screen.cycle(2, 30) as i32);
}

fn draw_backdrop(screen: &mut Screen) {
    draw_meadow(screen);
    screen.dim();
}

pub fn name(screen: &mut Screen, entry: &NameEntry) {
    draw_backdrop(screen);
    entry.draw(screen);
}

pub fn help(screen: &mut Screen) {
    const STEERING: Text = Text::new(
        "Steer with 2 4 6 8, with the arrows or by swiping. Keep clear of the border and of your \
         own body.",
        "用方向键、数字键 2 4 6 8 或滑动屏幕来转向。撞到边框或自己的身体，游戏就结束了。",
    );
    const FOODS: [(Food, Text); 3] = [
        (Food::Bean, Text::new("A bean grows you", "豆子：身体变长")),
        (
            Food::Bonus,
            Text::new("A peach pays double", "金桃：双倍得分"),
        ),
        (
            Food::Bomb,
            Text::new("A bomb costs points", "炸弹：扣除分数"),
        ),
    ];
    const PACE: Text = Text::new(
        "Peaches and bombs soon move on. Every 100 points bring a new level and a faster snake.",
        "金桃和炸弹会定时变换。每得 100 分升一级，蛇也会游得更快。",
    );
    draw_backdrop(screen);
    screen.panel(Rect::new(14, 42, 212, 226), Panel::Paper);
    screen.banner(HELP, 33);
    screen.paragraph(STEERING, Rect::new(28, 68, 184, 56), Style::BODY);
    for ((food, words), y) in FOODS.into_iter().zip((119..).step_by(27)) {
        screen.fill(Rect::new(24, y, 192, 24), palette::STRAW);
        draw_food(screen, food, Point::new(37, y + 12));
        screen.text(words, 50, y + 5, Style::BODY);
        screen.number(
            format_args!("{:+}", food.points()),
            211,
            y + 6,
            Style::BODY.right(),
        );
    }
    screen.paragraph(PACE, Rect::new(28, 207, 184, 56), Style::BODY);
    screen.soft_keys("", BACK);
}

pub fn scores(screen: &mut Screen, table: &ScoreTable, outcome: Option<Outcome>) {
    draw_backdrop(screen);
    let Some(Outcome { score, place }) = outcome else {
        table.draw(screen, 56, None);
        return screen.soft_keys("", BACK);
    };
    let verdict = match place {
        Some(0) => Text::new("A new record!", "新纪录！"),
        Some(_) => Text::new("You made the board!", "榜上有名！"),
        None => Text::new("Your score", "本局得分"),
    };
    screen.text(verdict, 120, 8, Style::LIGHT.bold().centered());
    screen.text(score.to_string(), 120, 26, Style::HEADING.centered());
    if place == Some(0) {
        for (index, (x, y)) in [(66, 30), (164, 22), (52, 14), (176, 38)]
            .into_iter()
            .enumerate()
        {
            let icon = if screen.cycle(4, 8) == index {
                Icon::Sparkle
            } else {
                Icon::Star
            };
            screen.icon(icon, x, y);
        }
    }
    table.draw(screen, 68, place);
    screen.button(AGAIN_BUTTON, Text::new("Play again", "再玩一次"), true);
    screen.soft_keys(Text::new("Again", "再玩"), Text::new("Menu", "菜单"));
}
