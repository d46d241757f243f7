//! How enemies patrol, chase and attack.

use candybar_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::space::{self, TILE};
use super::{Action, Figure, Missile, Species};

const SIGHT: i32 = 5 * TILE;
/// A chase ends when the hero is this far ahead.
const PATIENCE: i32 = 9 * TILE;
const PATROL: i32 = 2 * TILE;
/// After a flinch, an enemy shrugs off blows for this many steps.
const POISE: i32 = 55;
const BOSS_PHASES: i32 = 3;

/// A foe.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Enemy {
    /// Its body.
    pub figure: Figure,
    /// What scales its health, its blows and its worth.
    pub level: i32,
    /// What it has left.
    pub health: i32,
    /// Whether it has seen the hero.
    pub is_chasing: bool,
    /// For how many more steps it glows from a blow.
    pub glow: i32,
    /// The map's object that it came from, unless the boss called it.
    pub(super) object: Option<u32>,
    /// The scene that plays when the last enemy that names it is gone.
    pub(super) scene: Option<String>,
    /// Whether the hero's current swing has landed on it.
    pub(super) is_struck: bool,
    home: Point,
    /// Where it strolls to, or what it attacks.
    goal: Point,
    rest: i32,
    poise: i32,
    attacks: u32,
}

impl Enemy {
    /// An unharmed enemy that patrols around `at`.
    pub fn new(species: Species, level: i32, at: Point) -> Self {
        let mut enemy = Self {
            figure: Figure::new(species, at),
            level,
            health: 0,
            is_chasing: false,
            glow: 0,
            object: None,
            scene: None,
            is_struck: false,
            home: at,
            goal: at,
            rest: 0,
            poise: 0,
            attacks: 0,
        };
        enemy.health = enemy.full_health();
        enemy
    }

    /// Its health when unharmed.
    pub fn full_health(&self) -> i32 {
        self.figure.species.traits().health * (3 + self.level) / 4
    }

    /// Whether it is the boss.
    pub fn is_boss(&self) -> bool {
        self.figure.species == Species::Fox
    }

    /// How many thirds of its health it has lost, up to two. The boss fights by this.
    pub fn phase(&self) -> i32 {
        (self.full_health() - self.health.max(1)) * BOSS_PHASES / self.full_health()
    }

    pub(super) fn attack(&self) -> i32 {
        self.figure.species.traits().attack * (4 + self.level) / 5
    }

    pub(super) fn experience(&self) -> i32 {
        self.figure.species.traits().experience * (1 + self.level) / 2
    }

    /// Takes a blow. Only a heavy one breaks off an attack, and never the boss's.
    pub(super) fn suffer(&mut self, damage: i32, from: Point, is_heavy: bool) {
        self.health -= damage;
        (self.is_struck, self.is_chasing, self.glow) = (true, true, 4);
        let is_open = self.poise == 0 && self.figure.is_free();
        if self.health <= 0 {
            self.figure.begin(Action::Death);
        } else if is_open || (is_heavy && !self.is_boss()) {
            self.figure.begin(Action::Hurt);
            self.poise = POISE;
        } else {
            return;
        }
        let force = if is_heavy { 90 } else { 44 };
        self.figure.recoil = space::toward(self.figure.at - from, force);
    }

    /// Lives for a step, and returns what it throws.
    pub(super) fn act(
        &mut self,
        hero: &Figure,
        map: &Tilemap,
        random: &mut Random,
    ) -> Vec<Missile> {
        let is_walled = |place| space::is_walled(map, place);
        let was_striking = self.figure.attack_box().is_some();
        self.figure.advance(is_walled);
        (self.poise, self.glow) = ((self.poise - 1).max(0), (self.glow - 1).max(0));
        if self.figure.is_free() {
            self.rest = (self.rest - 1).max(0);
            let way = self.decide(hero, random);
            if self.figure.is_free() {
                self.figure.walk(way, is_walled);
            }
        } else if self.figure.attack_box().is_some() {
            if !self.is_casting() {
                let step = space::toward(self.goal, self.figure.species.traits().lunge);
                self.figure.at = space::slide(self.figure.at, step, is_walled);
            }
            if !was_striking {
                return self.volley();
            }
        }
        Vec::new()
    }

    /// Starts an attack, or else returns the way to walk.
    fn decide(&mut self, hero: &Figure, random: &mut Random) -> Point {
        let (traits, way) = (self.figure.species.traits(), hero.at - self.figure.at);
        let distance = space::length(way);
        let sight = if self.is_chasing { PATIENCE } else { SIGHT };
        let was_chasing = self.is_chasing;
        self.is_chasing = hero.is_alive() && (distance < sight || self.scene.is_some());
        if !self.is_chasing {
            return self.patrol(random);
        }
        if !was_chasing {
            self.rest = random.range(10..40);
        }
        if distance < traits.range && self.rest == 0 {
            let haste = if self.is_boss() { 18 * self.phase() } else { 0 };
            self.rest = traits.rest - haste + random.range(0..20);
            self.attacks = self.attacks.wrapping_add(1);
            self.goal = space::toward(way, TILE);
            self.figure.face(way);
            self.figure.begin(Action::Attack);
        }
        if distance > traits.range * 3 / 4 {
            way
        } else if self.figure.species == Species::Wisp {
            space::turned(
                way,
                if self.attacks.is_multiple_of(2) {
                    7
                } else {
                    -7
                },
            )
        } else {
            self.figure.face(way);
            Point::ZERO
        }
    }

    fn patrol(&mut self, random: &mut Random) -> Point {
        let is_astray = space::length(self.goal - self.home) > 2 * PATROL;
        if self.rest == 0 || is_astray {
            let mut stray = || random.range(-PATROL..PATROL);
            self.goal = self.home + Point::new(stray(), stray());
            self.rest = random.range(80..200);
        }
        Some(self.goal - self.figure.at)
            .filter(|&way| space::length(way) > TILE / 4)
            .unwrap_or_default()
    }

    /// From its second phase, the boss stands still for every other attack.
    fn is_casting(&self) -> bool {
        self.is_boss() && self.phase() > 0 && self.attacks.is_multiple_of(2)
    }

    fn volley(&self) -> Vec<Missile> {
        let (turns, speed): (&[i32], _) = match self.figure.species {
            Species::Puffcap if self.level < 4 => (&[0], 20),
            Species::Puffcap => (&[-2, 0, 2], 20),
            Species::Wisp => (&[0], 34),
            Species::Fox if self.is_casting() => (&[-3, -1, 0, 1, 3], 32),
            Species::Fox if self.phase() == 2 => (&[1, 3, 6, 9, 12, 15, 18, 21, 23], 24),
            _ => (&[], 0),
        };
        let throw = |&turn: &i32| Missile {
            at: self.figure.at,
            velocity: space::toward(space::turned(self.goal, turn), speed),
            attack: self.attack(),
            is_spore: self.figure.species == Species::Puffcap,
            steps_left: 80,
        };
        turns.iter().map(throw).collect()
    }
}
