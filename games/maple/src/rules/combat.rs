//! Blows, missiles and spoils.

use std::mem;

use candybar_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::space::{self, TILE};
use super::{Action, Enemy, Event, FULL_WIND, Species, World};

/// Enemies further from the hero than this are off the screen, and stand still.
const AWAKE: i32 = 13 * TILE;
/// The steps after a wound in which nothing harms the hero.
const GRACE: i32 = 45;
/// Enemies keep this far from one another.
const ELBOW_ROOM: i32 = TILE * 3 / 4;
/// Loot flies to a hero who is this near.
const PULL: i32 = 3 * TILE;
const HEART_HEALTH: i32 = 12;

/// Something thrown at the hero.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Missile {
    /// The place that it flies over.
    pub at: Point,
    /// Whether it is a spore, or else ice.
    pub is_spore: bool,
    pub(super) velocity: Point,
    pub(super) attack: i32,
    pub(super) steps_left: i32,
}

impl Missile {
    /// The pixels that it covers.
    pub fn area(&self) -> Rect {
        let ground = space::to_screen(self.at);
        Rect::new(ground.x - 2, ground.y - 10, 4, 4)
    }
}

/// What an enemy drops.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Prize {
    /// This much money.
    Gold(i32),
    /// A little health.
    Heart,
    /// The item of this name.
    Item(String),
}

/// A prize on the ground.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Loot {
    /// Where it lies.
    pub at: Point,
    /// What it is.
    pub prize: Prize,
    /// For how many more steps it is in the air.
    pub bounce: i32,
}

impl World {
    pub(super) fn fight(&mut self, random: &mut Random) {
        self.grace = (self.grace - 1).max(0);
        self.land_blow(random);
        self.move_enemies(random);
        self.move_missiles();
        if self.figure.is_alive() {
            self.gather_loot();
            self.clear_the_fallen(random);
        }
    }

    fn land_blow(&mut self, random: &mut Random) {
        let Some(blow) = self.figure.attack_box() else {
            return;
        };
        let (hero, is_spin) = (&mut self.progress.hero, self.figure.action == Action::Spin);
        let mut called = Vec::new();
        for enemy in &mut self.enemies {
            if enemy.is_struck || !enemy.figure.is_hit_by(blow) {
                continue;
            }
            let (is_critical, phase) = (is_spin || random.chance(1, 10), enemy.phase());
            let damage = (hero.attack() + random.range(-1..2)) * (1 + i32::from(is_critical));
            enemy.suffer(damage, self.figure.at, is_spin);
            let at = enemy.figure.at;
            self.events.push(Event::Struck {
                at,
                damage,
                is_critical,
            });
            if !is_spin && hero.wind < FULL_WIND {
                hero.wind += 1;
                self.events
                    .extend((hero.wind == FULL_WIND).then_some(Event::WindGathered));
            }
            if !enemy.figure.is_alive() {
                self.events.push(Event::Defeated);
            } else if enemy.is_boss() && enemy.phase() > phase {
                self.events.push(Event::BossEnraged);
                called.extend([(); 2].map(|()| Enemy::new(Species::Wisp, enemy.level, at)));
            }
        }
        self.enemies.extend(called);
        self.missiles
            .retain(|missile| !blow.intersects(missile.area()));
    }

    fn move_enemies(&mut self, random: &mut Random) {
        for index in 0..self.enemies.len() {
            let (earlier, rest) = self.enemies.split_at_mut(index);
            let enemy = &mut rest[0];
            let at = enemy.figure.at;
            if !is_within(at - self.figure.at, AWAKE) && enemy.figure.is_alive() {
                continue;
            }
            let mut gaps = earlier.iter().map(|other| at - other.figure.at);
            if let Some(gap) = gaps.find(|&gap| is_within(gap, ELBOW_ROOM)) {
                enemy.figure.recoil = space::toward(gap + Point::new(1, 0), 8);
            }
            let was_chasing = enemy.is_chasing;
            let thrown = enemy.act(&self.figure, &self.land, random);
            self.events
                .extend((enemy.is_chasing && !was_chasing).then_some(Event::Noticed(at)));
            self.events
                .extend((!thrown.is_empty()).then_some(Event::Thrown));
            self.missiles.extend(thrown);
            if (enemy.figure.attack_box()).is_some_and(|blow| self.figure.is_hit_by(blow)) {
                let attack = enemy.attack();
                self.wound(attack, at);
            }
        }
    }

    fn move_missiles(&mut self) {
        let mut missiles = mem::take(&mut self.missiles);
        missiles.retain_mut(|missile| {
            missile.at = missile.at + missile.velocity;
            missile.steps_left -= 1;
            let cell = space::cell_of(missile.at);
            let is_stopped =
                self.land.is_solid(cell.0, cell.1) && !space::is_water(&self.land, cell);
            let hits = self.figure.is_hit_by(missile.area());
            if hits {
                self.wound(missile.attack, missile.at - missile.velocity);
            }
            missile.steps_left > 0 && !is_stopped && !hits
        });
        self.missiles = missiles;
    }

    fn wound(&mut self, attack: i32, from: Point) {
        if self.grace > 0 {
            return;
        }
        let hero = &mut self.progress.hero;
        let damage = (attack - hero.defense()).max(attack / 3).max(1);
        hero.health = (hero.health - damage).max(0);
        self.grace = GRACE;
        self.figure.recoil = space::toward(self.figure.at - from, 50);
        self.events.push(Event::Wounded(damage));
        if hero.health == 0 {
            self.figure.begin(Action::Death);
            self.events.push(Event::Fell);
        } else {
            self.figure.begin(Action::Hurt);
        }
    }

    fn clear_the_fallen(&mut self, random: &mut Random) {
        let Some(index) = self.enemies.iter().position(|enemy| enemy.figure.is_gone()) else {
            return;
        };
        let enemy = self.enemies.remove(index);
        self.learn(enemy.experience());
        let extra = match enemy.figure.species {
            Species::Puffcap if self.wants("glowcap") => Some(Prize::Item("glowcap".into())),
            _ if random.chance(1, 25) => Some(Prize::Item("tea".into())),
            _ => random.chance(1, 4).then_some(Prize::Heart),
        };
        let gold = Prize::Gold(enemy.experience() / 3 + random.range(1..4));
        for prize in [gold].into_iter().chain(extra) {
            let scatter = Point::new(random.range(-90..90), random.range(-90..90));
            let at = enemy.figure.at + scatter;
            self.loot.push(Loot {
                at,
                prize,
                bounce: 16,
            });
        }
        // An ambush that is cut short starts anew, so that its scene cannot be missed.
        match enemy.scene {
            None => self.progress.defeated.extend(enemy.object),
            Some(scene) => {
                if !(self.enemies.iter()).any(|other| other.scene.as_ref() == Some(&scene)) {
                    self.play_scene(&scene);
                }
            }
        }
    }

    fn gather_loot(&mut self) {
        for mut loot in mem::take(&mut self.loot) {
            let way = self.figure.at - loot.at;
            if loot.bounce > 0 {
                loot.bounce -= 1;
            } else if is_within(way, TILE / 3) {
                self.collect(loot.prize);
                continue;
            } else if is_within(way, PULL) {
                loot.at = loot.at + space::toward(way, 40);
            }
            self.loot.push(loot);
        }
    }

    fn collect(&mut self, prize: Prize) {
        match prize {
            Prize::Gold(gold) => self.earn(gold),
            Prize::Item(item) => self.gain(item, 1),
            Prize::Heart => {
                let hero = &mut self.progress.hero;
                hero.health = (hero.health + HEART_HEALTH).min(hero.full_health());
                self.events.push(Event::Healed(HEART_HEALTH));
            }
        }
    }
}

fn is_within(gap: Point, reach: i32) -> bool {
    gap.x.abs() < reach && gap.y.abs() < reach
}
