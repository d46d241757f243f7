//! A game in progress, and the hero's part in each step of it.

use std::collections::BTreeSet;

use candybar_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::atlas::Land;
use super::story::{Item, Tally};
use super::{
    Action, Enemy, FULL_WIND, Figure, Hero, Loot, Missile, Refusal, STEP_MS, Site, Species, Talk,
    space,
};

/// What the player wants in a step.
#[derive(Clone, Copy, Debug, Default)]
pub struct Intent {
    /// The way to walk, of any length.
    pub way: Point,
    /// To swing the sword.
    pub attack: bool,
    /// To spend the wind on a whirlwind.
    pub spin: bool,
}

/// Something to show or to sound.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Event {
    Swung,
    Spun,
    WindGathered,
    Struck {
        at: Point,
        damage: i32,
        is_critical: bool,
    },
    Defeated,
    Noticed(Point),
    Thrown,
    BossEnraged,
    Wounded(i32),
    Fell,
    Healed(i32),
    Equipped,
    Refused(Refusal),
    Earned(i32),
    Gained {
        item: String,
        count: i32,
    },
    LevelGained,
    QuestMoved(String),
    Arrived,
    Rested,
    ShopOpened,
    Won,
}

/// All that a saved game holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// The hero's levels and belongings.
    pub hero: Hero,
    /// The stage of each quest that was given.
    pub stages: Tally,
    /// The name of the map.
    pub map: String,
    /// Where the hero is on it.
    pub at: Point,
    /// Where the hero wakes after a defeat.
    pub camp: Point,
    /// The chests that are open, by map and number.
    pub opened: BTreeSet<(String, u32)>,
    /// The enemies that stay away until the hero leaves this map.
    pub defeated: BTreeSet<u32>,
    /// The time spent in the world.
    pub millis: u64,
}

/// The hero's map, and all that is on it.
#[derive(Serialize, Deserialize)]
pub struct World {
    /// What is kept.
    pub progress: Progress,
    /// The map.
    pub land: Land,
    /// The hero's body.
    pub figure: Figure,
    /// For how many more steps nothing harms the hero.
    pub grace: i32,
    /// The objects that are there at this point of the story.
    pub sites: Vec<Site>,
    /// The foes, living and dying.
    pub enemies: Vec<Enemy>,
    /// What they threw.
    pub missiles: Vec<Missile>,
    /// What they dropped.
    pub loot: Vec<Loot>,
    /// The scene for which the world stands still.
    pub talk: Option<Talk>,
    /// What happened since this was last emptied.
    pub events: Vec<Event>,
}

impl World {
    /// The start of the story.
    pub fn new() -> Self {
        let mut world = Self::on(Land::Story(0), Progress::default());
        world.travel("village", "home");
        world.play_scene("opening");
        world
    }

    /// A player's own map, which has passed [`check`](super::atlas::check).
    pub fn own(map: Tilemap) -> Self {
        let land = Land::Own(map.into());
        let start = land.start("");
        let progress = Progress {
            at: start,
            camp: start,
            ..Progress::default()
        };
        Self::on(land, progress)
    }

    /// Goes on from a saved game.
    pub fn resume(progress: Progress) -> Self {
        let mut world = Self::on(Land::named(&progress.map), progress);
        if world.progress.hero.health <= 0 {
            world.revive();
        } else if world.progress.stages.is_empty() {
            world.play_scene("opening");
        }
        world
    }

    fn on(land: Land, progress: Progress) -> Self {
        let mut world = Self {
            figure: Figure::new(Species::Hero, progress.at),
            progress,
            land,
            grace: 0,
            sites: Vec::new(),
            enemies: Vec::new(),
            missiles: Vec::new(),
            loot: Vec::new(),
            talk: None,
            events: Vec::new(),
        };
        world.arrive(world.progress.at);
        world
    }

    /// Moves on by a step, unless someone is talking.
    pub fn step(&mut self, intent: Intent, random: &mut Random) {
        if self.talk.is_some() {
            return;
        }
        self.progress.millis += STEP_MS;
        self.move_hero(intent);
        self.fight(random);
        if self.figure.is_alive() && self.talk.is_none() {
            self.touch_sites();
        }
    }

    /// Eats an item or puts it on.
    pub fn apply(&mut self, item: Option<&Item>) {
        let item = item
            .filter(|_| self.figure.is_alive())
            .ok_or(Refusal::Lacking);
        let outcome = item.and_then(|item| self.progress.hero.apply(item));
        self.events.push(match outcome {
            Ok(0) => Event::Equipped,
            Ok(health) => Event::Healed(health),
            Err(refusal) => Event::Refused(refusal),
        });
    }

    /// Buys one of an item.
    pub fn buy(&mut self, item: &Item) {
        self.events.push(match self.progress.hero.buy(item) {
            Ok(()) => Event::Gained {
                item: item.id.clone(),
                count: 1,
            },
            Err(refusal) => Event::Refused(refusal),
        });
    }

    /// Wakes the hero at the camp, healed but a quarter poorer.
    pub fn revive(&mut self) {
        let hero = &mut self.progress.hero;
        hero.rest();
        hero.gold -= hero.gold / 4;
        self.arrive(self.progress.camp);
    }

    /// Takes the hero to a start on a map. To leave a player's own map is to win.
    pub fn travel(&mut self, map: &str, to: &str) {
        if let Land::Own(_) = self.land {
            return self.events.push(Event::Won);
        }
        self.land = Land::named(map);
        map.clone_into(&mut self.progress.map);
        self.progress.defeated.clear();
        self.progress.camp = self.land.start(to);
        self.arrive(self.progress.camp);
    }

    /// The boss, if she is on this map.
    pub fn boss(&self) -> Option<&Enemy> {
        self.enemies.iter().find(|enemy| enemy.is_boss())
    }

    /// The living enemy that is nearest to the hero.
    pub fn nearest_enemy(&self) -> Option<&Enemy> {
        let living = self.enemies.iter().filter(|enemy| enemy.figure.is_alive());
        living.min_by_key(|enemy| space::length(enemy.figure.at - self.figure.at))
    }

    fn arrive(&mut self, at: Point) {
        (self.figure, self.progress.at) = (Figure::new(Species::Hero, at), at);
        self.sites.clear();
        self.enemies.clear();
        self.missiles.clear();
        self.loot.clear();
        self.populate();
        self.events.push(Event::Arrived);
    }

    fn move_hero(&mut self, intent: Intent) {
        let (map, sites, from) = (&*self.land, &self.sites, self.figure.at);
        // Someone who appears on top of the hero does not trap them.
        let is_blocked = |place| {
            space::is_walled(map, place)
                || (sites.iter()).any(|site| site.blocks(place) && !site.blocks(from))
        };
        self.figure.advance(is_blocked);
        let can_spin = self.progress.hero.wind >= FULL_WIND && self.figure.is_alive();
        if intent.spin && can_spin {
            self.progress.hero.wind = 0;
            self.swing(Action::Spin, Event::Spun);
        } else if self.figure.is_free() && intent.attack {
            self.figure.face(self.aim().unwrap_or(intent.way));
            self.swing(Action::Attack, Event::Swung);
        } else if self.figure.is_free() {
            self.figure.walk(intent.way, is_blocked);
        }
        self.progress.at = self.figure.at;
    }

    /// The way to an enemy that is close: a keypad is too coarse to aim with.
    fn aim(&self) -> Option<Point> {
        let way = self.nearest_enemy()?.figure.at - self.figure.at;
        (space::length(way) < Species::Hero.traits().range).then_some(way)
    }

    fn swing(&mut self, action: Action, event: Event) {
        self.figure.begin(action);
        self.events.push(event);
        for enemy in &mut self.enemies {
            enemy.is_struck = false;
        }
    }
}

impl Default for World {
    fn default() -> Self {
        Self::new()
    }
}
