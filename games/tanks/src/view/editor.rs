//! The construction mode.

use candybar_engine::prelude::*;

use super::{BACK, draw_dialog, field};
use crate::editor::BRUSHES;
use crate::rules::{Field, Terrain};
use crate::{Editor, EditorItem};

static TILES: Sheet = Sheet::new(include_bytes!("../../maps/terrain.png"), 8, 8);

/// Where the button of a brush is. The one after them changes the size.
pub fn tool_area(index: usize) -> Rect {
    let gap = if index < BRUSHES.len() { 18 } else { 72 };
    Rect::new(gap + 27 * index as i32, Field::BOUNDS.height + 2, 26, 24)
}

pub fn editor(screen: &mut Screen, editor: &Editor) {
    field::draw_stage(screen, &editor.stage);
    if screen.cycle(2, 20) == 0 {
        screen.tile(&TILES, tile_of(BRUSHES[editor.brush]), editor.cursor);
    }
    screen.outline(editor.cursor.inset(-2), palette::INK);
    screen.outline(editor.cursor.inset(-1), palette::WHITE);
    draw_tools(screen, editor);
    if editor.complaint > 0 {
        screen.banner(Text::new("Leave a way through!", "请留出一条通路！"), 110);
    }
    let Some(menu) = &editor.menu else {
        return;
    };
    match menu.items() {
        [.., EditorItem::Confirm] => {
            draw_dialog(screen, Text::new("Clear it all?", "全部清除？"), 2)
        }
        _ => draw_dialog(screen, Text::new("Construction", "自建关卡"), 3),
    }
    menu.draw(screen, |item| match item {
        EditorItem::Play => Text::new("Play it", "试玩"),
        EditorItem::Resume => Text::new("Build on", "继续建造"),
        EditorItem::Clear | EditorItem::Confirm => Text::new("Clear", "清除"),
    });
}

fn draw_tools(screen: &mut Screen, editor: &Editor) {
    let top = Field::BOUNDS.height;
    screen.panel(Rect::new(0, top, 240, 28), Panel::Wood);
    let key = Style::LIGHT.bold().centered();
    screen.text("*", 11, top + 9, key);
    for (index, terrain) in BRUSHES.into_iter().enumerate() {
        screen.button(tool_area(index), "", index == editor.brush);
        draw_sample(screen, terrain, tool_area(index), 16);
    }
    screen.outline(tool_area(editor.brush), palette::WHITE);
    let sizer = tool_area(BRUSHES.len());
    screen.text("0", sizer.x - 8, top + 7, key);
    screen.button(sizer, "", false);
    draw_sample(screen, BRUSHES[editor.brush], sizer, editor.cursor.width);
    screen.soft_keys(Text::new("Menu", "菜单"), BACK);
    let name = match BRUSHES[editor.brush] {
        Terrain::Brick | Terrain::Cracked => Text::new("Brick", "砖墙"),
        Terrain::Steel => Text::new("Steel", "钢板"),
        Terrain::River => Text::new("River", "河流"),
        Terrain::Grass => Text::new("Grass", "草丛"),
        Terrain::Open => Text::new("Eraser", "空地"),
    };
    screen.text(name, 120, 304, Style::BODY.color(palette::GOLD).centered());
}

fn draw_sample(screen: &mut Screen, terrain: Terrain, button: Rect, size: i32) {
    let Point { x, y } = button.center();
    let area = Rect::new(x - size / 2, y - size / 2 - 1, size, size);
    screen.tile(&TILES, tile_of(terrain), area);
    screen.outline(area.inset(-1), palette::INK);
}

fn tile_of(terrain: Terrain) -> usize {
    match terrain {
        Terrain::Brick => 0,
        Terrain::Cracked => 1,
        Terrain::Steel => 2,
        Terrain::Grass => 3,
        Terrain::River => 4,
        Terrain::Open => 8,
    }
}
