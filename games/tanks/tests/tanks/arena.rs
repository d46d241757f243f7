//! A battle set up by hand, on an empty field.

use std::ops::{Deref, DerefMut};

use candybar_engine::prelude::*;
use candybar_tanks::rules::*;

pub const PLAYER: Kind = Kind::Player { rank: 0 };
pub const GRUNT: Kind = Kind::Enemy(Enemy::Grunt);
pub const BASE: Point = Point::new(224, 256);
pub const START: Point = Point::new(96, 128);
pub const FIRE: Orders = Orders {
    drive: None,
    fire: true,
};

pub struct Arena {
    battle: Battle,
    pub random: Random,
    pub events: Vec<Event>,
}

pub fn layout() -> Layout {
    Layout {
        field: Field::from_fn(|_| Terrain::Open),
        base: BASE,
        start: START,
        gates: Vec::new(),
        enemies: vec![Enemy::Grunt],
    }
}

impl Arena {
    /// The player's tank at [`START`], facing up. No enemy comes unasked.
    pub fn new() -> Self {
        Self::on(layout(), Difficulty::Normal, 1)
    }

    pub fn on(layout: Layout, difficulty: Difficulty, seed: u64) -> Self {
        let mut battle = Battle::new(layout, difficulty, Crew::default());
        battle.tanks.push(Tank::new(PLAYER, START, Direction::Up));
        Self {
            battle,
            random: Random::new(seed),
            events: Vec::new(),
        }
    }

    /// With a wall of one cell's depth right across the field, 32 pixels above the player.
    pub fn behind(terrain: Terrain) -> Self {
        let mut arena = Self::new();
        arena.lay(Rect::new(0, 88, 240, 8), terrain);
        arena
    }

    pub fn lay(&mut self, area: Rect, terrain: Terrain) {
        cells_in(area).for_each(|cell| self.layout.field.set(cell, terrain));
    }

    /// Adds an enemy that keeps to its way for long.
    pub fn add(&mut self, kind: Kind, x: i32, y: i32, facing: Direction) -> &mut Tank {
        let mut tank = Tank::new(kind, Point::new(x, y), facing);
        tank.steps_left = 900;
        self.tanks.push_mut(tank)
    }

    /// Adds an enemy, and stops all enemies for good.
    pub fn add_target(&mut self, kind: Kind, x: i32, y: i32) -> &mut Tank {
        self.frozen = u32::MAX;
        self.add(kind, x, y, Direction::Down)
    }

    pub fn shoot(&mut self, owner: Kind, x: i32, y: i32, heading: Direction) {
        self.shells.push(Shell {
            owner,
            at: Point::new(x, y),
            heading,
        });
    }

    pub fn run(&mut self, orders: Orders, steps: u32) {
        for _ in 0..steps {
            self.events
                .extend(self.battle.step(orders, &mut self.random));
        }
    }

    pub fn wait(&mut self, steps: u32) {
        self.run(Orders::default(), steps);
    }

    pub fn drive(&mut self, way: Direction, steps: u32) {
        self.run(
            Orders {
                drive: Some(way),
                fire: false,
            },
            steps,
        );
    }

    /// Fires once, and waits for the shell to land.
    pub fn fire(&mut self) {
        self.run(FIRE, 1);
        self.wait(40);
    }

    pub fn position(&self) -> Point {
        self.player().unwrap().at
    }

    pub fn count(&self, is_it: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| is_it(event)).count()
    }
}

impl Deref for Arena {
    type Target = Battle;

    fn deref(&self) -> &Battle {
        &self.battle
    }
}

impl DerefMut for Arena {
    fn deref_mut(&mut self) -> &mut Battle {
        &mut self.battle
    }
}
