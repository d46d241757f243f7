//! What may cover the field, and how each page takes keys.

use candybar_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::rules::World;
use crate::rules::story::{Item, STORY};
use crate::view;

/// What is showing during play.
#[derive(Debug, Serialize, Deserialize)]
pub enum Page {
    /// The world.
    Field,
    /// The menu.
    Pause(Menu<PauseItem>),
    /// The hero's belongings, with the place of the cursor.
    Bag(usize),
    /// The wares, with the place of the cursor.
    Shop(usize),
    /// The log.
    Quests,
    /// The whole map.
    Map,
    /// The hero has fallen.
    Defeat,
}

/// An item of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is named as it is labelled")]
pub enum PauseItem {
    Resume,
    Bag,
    Quests,
    Map,
    Save,
    Sound,
    Language,
    Title,
}

impl Page {
    pub(crate) fn pause(can_save: bool) -> Self {
        use PauseItem::*;
        let items = [Resume, Bag, Quests, Map, Save, Sound, Language, Title];
        let offered = items.into_iter().filter(|&item| can_save || item != Save);
        Self::Pause(Menu::new(offered, view::PAUSE_MENU_TOP))
    }
}

pub fn update_bag(cursor: &mut usize, world: &mut World, cx: &mut Context) {
    let items: Vec<_> = world.progress.hero.items().collect();
    if let Some(item) = choose(cursor, &items, cx) {
        world.apply(Some(item));
        *cursor = (*cursor).min(world.progress.hero.items().count().saturating_sub(1));
    }
}

pub fn update_shop(cursor: &mut usize, world: &mut World, cx: &mut Context) {
    if let Some(item) = choose(cursor, &STORY.wares().collect::<Vec<_>>(), cx) {
        world.buy(item);
    }
}

/// Moves a cursor over a grid of items. A touch selects one, and a second touch chooses it.
fn choose<'a>(cursor: &mut usize, items: &[&'a Item], cx: &mut Context) -> Option<&'a Item> {
    let tapped = (0..items.len()).find(|&index| cx.tapped(view::slot(index)));
    let moved = cx.direction().and_then(|direction| {
        let (dx, dy) = direction.delta();
        let target = cursor.checked_add_signed((dx + dy * view::SLOTS_ACROSS) as isize)?;
        (target < items.len()).then_some(target)
    });
    let is_chosen = cx.confirmed() || tapped == Some(*cursor);
    if let Some(target) = tapped.or(moved).filter(|target| target != cursor) {
        *cursor = target;
        cx.play(&sounds::MOVE);
    }
    items.get(*cursor).copied().filter(|_| is_chosen)
}
