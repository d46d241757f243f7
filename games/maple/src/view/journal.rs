//! The menu, the quest log, the map and the page of defeat.

use candybar_engine::gfx::Color;
use candybar_engine::prelude::*;

use super::art::{self, ITEMS};
use super::{BACK, FIELD, HERO_FEET, field, hud, minimap, page};
use crate::rules::space::TILE;
use crate::rules::story::{Phrase, STORY};
use crate::rules::{Figure, World};
use crate::{PauseItem, Play};

/// Where the menu starts.
pub const PAUSE_MENU_TOP: i32 = 48;

const QUESTS: Text = Text::new("Quests", "任务");
const MAP: Text = Text::new("Map", "地图");

pub fn pause(screen: &mut Screen, play: &Play, menu: &Menu<PauseItem>) {
    field::draw(screen, play);
    hud::status(screen, &play.world.progress.hero);
    screen.panel(Rect::new(38, 20, 164, 244), Panel::Paper);
    screen.banner(Text::new("Paused", "暂停"), 12);
    let settings = screen.settings();
    menu.draw(screen, |item| match item {
        PauseItem::Resume => Text::new("Resume", "继续"),
        PauseItem::Bag => Text::new("Bag", "行囊"),
        PauseItem::Quests => QUESTS,
        PauseItem::Map => MAP,
        PauseItem::Save => Text::new("Save", "保存"),
        PauseItem::Sound => settings.sound_label(),
        PauseItem::Language => settings.language_label(),
        PauseItem::Title => Text::new("Title screen", "返回标题"),
    });
    screen.soft_keys("", BACK);
}

pub fn quests(screen: &mut Screen, world: &World) {
    page(screen, QUESTS);
    let mut y = 42;
    for (index, (quest, stage, is_done)) in world.log().enumerate() {
        let color = if is_done {
            palette::MOSS
        } else {
            palette::WINE
        };
        screen.fill(Rect::new(14, y, 212, 72), palette::STRAW);
        if is_done {
            screen.icon(Icon::Check, 20, y + 7);
        } else {
            art::quest_sign(screen, index, 20, y + 7);
        }
        screen.text(&quest.title, 36, y + 6, Style::BODY.color(color).bold());
        screen.paragraph(&stage.task, Rect::new(36, y + 25, 184, 42), Style::BODY);
        if let Some(item) = stage.counts.as_ref().and_then(|id| STORY.item(id)) {
            screen.frame(&ITEMS, item.icon, 186, y + 53);
            screen.number(
                world.progress.hero.count(&item.id),
                204,
                y + 55,
                Style::BODY,
            );
        }
        y += 80;
    }
    if world.log().count() < STORY.quests.len() {
        let hint = Text::new(
            "People marked ! have a task for you.",
            "头顶有“!”的人有事相托。",
        );
        let style = Style::BODY.color(palette::WOOD).centered();
        screen.paragraph(hint, Rect::new(20, y + 10, 200, 30), style);
    }
    screen.soft_keys("", BACK);
}

pub fn map(screen: &mut Screen, play: &Play) {
    const CHART: Rect = Rect::new(12, 42, 216, 140);
    const LEGEND: [(u32, Text); 6] = [
        (palette::WHITE, Text::new("You", "小枫")),
        (palette::LIME, Text::new("People", "人物")),
        (palette::RED, Text::new("Enemies", "敌人")),
        (palette::GOLD, Text::new("Chests", "宝箱")),
        (palette::SKY, Text::new("Exits", "出口")),
        (palette::STONE, Text::new("Roads", "道路")),
    ];
    let (world, map) = (&play.world, &play.world.land);
    match Phrase::from_property(map.properties(), "title") {
        Some(title) => page(screen, title),
        None => page(screen, MAP),
    }
    let fits = map.columns() + map.rows() <= 140;
    let middle = Point::new(map.columns() * TILE / 2, map.rows() * TILE / 2);
    screen.fill(CHART.inset(-1), palette::INK);
    minimap::draw(
        screen,
        play,
        CHART,
        if fits { middle } else { world.figure.at },
    );
    for (index, (color, name)) in (0..).zip(LEGEND) {
        let (x, y) = (16 + index % 3 * 70, 192 + index / 3 * 18);
        screen.fill(Rect::new(x, y + 3, 8, 8), palette::INK);
        screen.fill(Rect::new(x + 1, y + 4, 6, 6), color);
        screen.text(name, x + 12, y, Style::BODY);
    }
    if let Some((_, stage, _)) = world.log().next() {
        screen.fill(Rect::new(12, 236, 216, 48), palette::STRAW);
        screen.icon(Icon::Star, 18, 243);
        screen.paragraph(&stage.task, Rect::new(34, 242, 188, 42), Style::BODY);
    }
    screen.soft_keys("", BACK);
}

pub fn defeat(screen: &mut Screen, play: &Play) {
    const COMFORT: Text = Text::new(
        "Even a fallen leaf gets another spring. You will wake where you last rested, \
         a little poorer.",
        "落叶也有再逢春的时候。你会在上次歇脚的地方醒来，只是少了些铜钱。",
    );
    let figure = &play.world.figure;
    let area = Figure::frame_area(figure.frame(), Point::ZERO) + HERO_FEET;
    screen.clear(palette::INK);
    screen.graphics().set_color(Color::rgb(palette::NIGHT));
    screen
        .graphics()
        .fill_arc(HERO_FEET.x - 44, HERO_FEET.y - 22, 88, 40, 0, 360);
    (figure.species.animations()).draw(
        screen.graphics(),
        figure.frame(),
        area.x,
        area.y,
        Transform::None,
    );
    let heading = Style::HEADING.color(palette::CORAL).centered();
    screen.text(Text::new("Fen has fallen", "小枫倒下了"), 120, 64, heading);
    let style = Style::BODY.color(palette::MIST).centered();
    screen.paragraph(COMFORT, Rect::new(24, 180, 192, 60), style);
    screen.button(
        Rect::new(50, FIELD.height - 24, 140, 24),
        Text::new("Get up", "站起来"),
        true,
    );
    screen.soft_keys("", Text::new("Title", "标题"));
}
