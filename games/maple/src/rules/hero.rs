//! The hero's health, levels, belongings and equipment.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::story::{Item, Purpose, STORY};

/// The wind that a whirlwind takes. Each blow that lands gathers one.
pub const FULL_WIND: i32 = 8;
const TOP_LEVEL: i32 = 30;
const MOST_GOLD: i32 = 9999;
const MOST_OF_A_KIND: i32 = 99;

/// Why an item cannot be bought or used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// It costs more than the hero has.
    TooDear,
    /// The hero has all of it that is of use.
    Owned,
    /// The hero has none.
    Lacking,
    /// There is nothing to heal.
    Healthy,
    /// It is only there to be carried.
    Keepsake,
}

/// What the hero has become, and carries.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hero {
    /// From 1.
    pub level: i32,
    /// Toward the next level.
    pub experience: i32,
    /// What is left of [`full_health`](Self::full_health).
    pub health: i32,
    /// Toward [`FULL_WIND`].
    pub wind: i32,
    /// Money.
    pub gold: i32,
    bag: BTreeMap<String, i32>,
    worn: Vec<String>,
}

impl Default for Hero {
    fn default() -> Self {
        let mut hero = Self {
            level: 1,
            experience: 0,
            health: 0,
            wind: 0,
            gold: 20,
            bag: BTreeMap::new(),
            worn: Vec::new(),
        };
        hero.rest();
        hero.gain("wooden-sword", 1);
        hero.gain("tunic", 1);
        hero
    }
}

impl Hero {
    /// The health of an unharmed hero.
    pub fn full_health(&self) -> i32 {
        40 + 10 * self.level
    }

    /// The experience that the next level takes.
    pub fn experience_needed(&self) -> i32 {
        15 + self.level * (10 + 6 * self.level)
    }

    /// The damage of an ordinary blow.
    pub fn attack(&self) -> i32 {
        4 + 2 * self.level + self.worn().map(Item::attack).sum::<i32>()
    }

    /// What is taken off each blow suffered.
    pub fn defense(&self) -> i32 {
        self.level / 2 + self.worn().map(Item::defense).sum::<i32>()
    }

    /// How many of an item are carried.
    pub fn count(&self, id: &str) -> i32 {
        self.bag.get(id).copied().unwrap_or(0)
    }

    /// The kinds of item that are carried.
    pub fn items(&self) -> impl Iterator<Item = &'static Item> {
        STORY.items.iter().filter(|item| self.count(&item.id) > 0)
    }

    /// Whether an item is equipped.
    pub fn wears(&self, id: &str) -> bool {
        self.worn.iter().any(|worn| worn == id)
    }

    /// Gains experience, and tells whether that brought a level, which also heals.
    pub fn learn(&mut self, experience: i32) -> bool {
        let before = self.level;
        self.experience += experience;
        while self.level < TOP_LEVEL && self.experience >= self.experience_needed() {
            self.experience -= self.experience_needed();
            self.level += 1;
            self.rest();
        }
        self.experience = self.experience.min(self.experience_needed());
        self.level > before
    }

    /// Gains gold.
    pub fn earn(&mut self, gold: i32) {
        self.gold = (self.gold + gold).min(MOST_GOLD);
    }

    /// Gains items, or loses them if `count` is negative. Better equipment is put on at once.
    pub fn gain(&mut self, id: &str, count: i32) {
        let Some(item) = STORY.item(id) else { return };
        let total = (self.count(id) + count).clamp(0, MOST_OF_A_KIND);
        self.bag.insert(id.to_owned(), total);
        let worth = |item: &Item| item.attack() + item.defense();
        let rival = self.worn().find(|worn| worn.shares_slot(item));
        if total > 0 && worth(item) > rival.map_or(0, worth) {
            self.wear(item);
        }
    }

    /// Buys one of an item.
    pub fn buy(&mut self, item: &Item) -> Result<(), Refusal> {
        let most = if item.is_gear() { 1 } else { MOST_OF_A_KIND };
        if self.count(&item.id) >= most {
            return Err(Refusal::Owned);
        }
        let price = item.price.filter(|&price| price <= self.gold);
        self.gold -= price.ok_or(Refusal::TooDear)?;
        self.gain(&item.id, 1);
        Ok(())
    }

    /// Eats an item or puts it on, and returns the health that it gave.
    pub fn apply(&mut self, item: &Item) -> Result<i32, Refusal> {
        let wounds = self.full_health() - self.health;
        match item.purpose {
            _ if self.count(&item.id) == 0 => Err(Refusal::Lacking),
            Purpose::Keepsake => Err(Refusal::Keepsake),
            Purpose::Heals(_) if wounds == 0 => Err(Refusal::Healthy),
            Purpose::Heals(health) => {
                self.gain(&item.id, -1);
                self.health += health.min(wounds);
                Ok(health.min(wounds))
            }
            Purpose::Weapon(_) | Purpose::Armor(_) | Purpose::Charm(_) => {
                self.wear(item);
                Ok(0)
            }
        }
    }

    /// The plainest food that is carried.
    pub fn snack(&self) -> Option<&'static Item> {
        (self.items()).find(|item| matches!(item.purpose, Purpose::Heals(_)))
    }

    pub(super) fn rest(&mut self) {
        self.health = self.full_health();
    }

    fn wear(&mut self, item: &Item) {
        (self.worn).retain(|id| STORY.item(id).is_some_and(|worn| !worn.shares_slot(item)));
        self.worn.push(item.id.clone());
    }

    fn worn(&self) -> impl Iterator<Item = &'static Item> {
        self.worn.iter().filter_map(|id| STORY.item(id))
    }
}
