//! The bag and the shop.

use candybar_engine::prelude::*;

use super::art::{self, ITEMS};
use super::{BACK, hud, page};
use crate::Play;
use crate::rules::story::{Item, Purpose, STORY};

/// How many items make a row.
pub const SLOTS_ACROSS: i32 = 6;
const SLOTS: usize = 12;
const ATTACK: Text = Text::new("Attack", "攻击");
const DEFENSE: Text = Text::new("Defense", "防御");
const HEALTH: Text = Text::new("Health", "生命");

/// Where an item lies.
pub fn slot(index: usize) -> Rect {
    let (column, row) = (index as i32 % SLOTS_ACROSS, index as i32 / SLOTS_ACROSS);
    Rect::new(16 + 35 * column, 112 + 35 * row, 33, 33)
}

pub fn bag(screen: &mut Screen, play: &Play, cursor: usize) {
    let items: Vec<_> = play.world.progress.hero.items().collect();
    page(screen, Text::new("Bag", "行囊"));
    shelves(screen, play, &items, cursor);
    if let Some(item) = items.get(cursor) {
        let verb = match item.purpose {
            Purpose::Heals(_) => Text::new("Fire: use", "确认键：使用"),
            Purpose::Keepsake => Text::new("", ""),
            _ if play.world.progress.hero.wears(&item.id) => Text::new("Equipped", "已装备"),
            _ => Text::new("Fire: equip", "确认键：装备"),
        };
        screen.text(verb, 218, 214, Style::BODY.color(palette::WOOD).right());
    }
}

pub fn shop(screen: &mut Screen, play: &Play, cursor: usize) {
    let wares: Vec<_> = STORY.wares().collect();
    page(screen, Text::new("Shop", "商店"));
    shelves(screen, play, &wares, cursor);
    for (index, price) in wares.iter().filter_map(|item| item.price).enumerate() {
        let is_dear = price > play.world.progress.hero.gold;
        let style = Style::BODY.color(if is_dear { palette::RED } else { palette::INK });
        let Point { x, y } = slot(index).center();
        screen.frame_centered(&ITEMS, art::COIN, x, y + 26);
        screen.text(price.to_string(), x, y + 32, style.centered());
    }
    let verb = Text::new("Fire: buy", "确认键：购买");
    screen.text(verb, 218, 214, Style::BODY.color(palette::WOOD).right());
}

/// Draws the hero's figures, a grid of items, and what the chosen one does.
fn shelves(screen: &mut Screen, play: &Play, items: &[&Item], cursor: usize) {
    let hero = &play.world.progress.hero;
    screen.fill(Rect::new(16, 40, 54, 64), palette::SAND);
    art::folk(screen, "fen", 43, 86);
    let figures = [
        (HEALTH, format!("{}/{}", hero.health, hero.full_health())),
        (ATTACK, hero.attack().to_string()),
        (DEFENSE, hero.defense().to_string()),
        (
            Text::new("Experience", "经验"),
            format!("{}/{}", hero.experience, hero.experience_needed()),
        ),
    ];
    for ((name, figure), y) in figures.into_iter().zip((41..).step_by(16)) {
        screen.text(name, 78, y, Style::BODY);
        screen.number(figure, 224, y + 1, Style::BODY.right());
    }
    for (index, item) in items.iter().enumerate().take(SLOTS) {
        let area = slot(index);
        screen.button(area, "", index == cursor);
        screen.frame_centered(&ITEMS, item.icon, area.center().x, area.center().y - 1);
        let count = hero.count(&item.id);
        if hero.wears(&item.id) {
            screen.icon(Icon::Check, area.right() - 13, area.bottom() - 14);
        } else if count > 0 && !item.is_gear() {
            screen.number(
                count,
                area.right() - 1,
                area.bottom() - 14,
                Style::BODY.right(),
            );
        }
    }
    screen.fill(Rect::new(16, 190, 208, 44), palette::STRAW);
    if let Some(item) = items.get(cursor) {
        screen.text(&item.name, 22, 196, Style::BODY.color(palette::WINE).bold());
        screen.text(benefit(item, screen.language()), 22, 214, Style::BODY);
    }
    hud::notice(screen, play, 241);
    hud::status(screen, hero);
    screen.soft_keys("", BACK);
}

fn benefit(item: &Item, language: Language) -> String {
    let (figure, amount) = match item.purpose {
        Purpose::Heals(amount) => (HEALTH, amount),
        Purpose::Weapon(amount) | Purpose::Charm(amount) => (ATTACK, amount),
        Purpose::Armor(amount) => (DEFENSE, amount),
        Purpose::Keepsake => return Text::new("For a quest", "任务物品").get(language).into(),
    };
    format!("{} +{amount}", figure.get(language))
}
