//! A stage as it is fought: the order of a step, the player, and driving.

use candybar_engine::prelude::{Direction, Point, Random, Rect};
use serde::{Deserialize, Serialize};

use super::{
    CELL, Enemy, Kind, Layout, Pickup, Prize, Routes, Shell, Tank, Terrain, footprint, toward,
};

/// How long the flash lasts in which the player arrives.
const ARRIVAL_STEPS: u32 = 25;
/// How long the shield lasts after that.
const SHIELD_STEPS: u32 = 150;
/// The wait after the loss of a tank.
const RESPAWN_STEPS: u32 = 40;

/// How clever the enemies are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Difficulty {
    /// They roam, and fire at random.
    Normal,
    /// They also aim, and find their way to the base.
    Hard,
}

/// What the player takes from one stage to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crew {
    /// The tanks left, with the one on the field.
    pub lives: u32,
    /// The stars of the present tank.
    pub rank: u8,
    /// The points.
    pub score: u32,
}

impl Default for Crew {
    fn default() -> Self {
        Self {
            lives: 3,
            rank: 0,
            score: 0,
        }
    }
}

/// What the player does in a step.
#[derive(Clone, Copy, Debug, Default)]
pub struct Orders {
    /// The way to drive.
    pub drive: Option<Direction>,
    /// Whether to fire, if the gun is loaded.
    pub fire: bool,
}

/// How a battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    /// The whole quota is destroyed.
    Won,
    /// The base or the last tank is.
    Lost,
}

/// Something to show or sound. Its point is its middle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A tank's flash began.
    Arriving(Kind),
    /// A tank fired.
    Fired(Kind),
    /// A shell of this kind of tank broke brick.
    Crumbled(Kind, Point),
    /// A shell of this kind of tank burst and destroyed nothing.
    Glanced(Kind, Point),
    /// A tank was destroyed, for these points.
    Destroyed(Kind, Point, u32),
    /// This cell holds other terrain.
    Changed(Point, Terrain),
    /// A prize appeared.
    Dropped,
    /// The player took a prize.
    Took(Prize, Point),
    /// The base was destroyed.
    BaseFell(Point),
}

/// What is one pixel ahead of a tank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Obstacle {
    /// Terrain, the border or the base.
    Wall,
    Tank(Kind),
}

/// A stage as it is fought.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Battle {
    /// The terrain as it is now, and the enemies that are yet to come.
    pub layout: Layout,
    /// The player's lives, rank and score.
    pub crew: Crew,
    /// The tanks of both sides.
    pub tanks: Vec<Tank>,
    /// The shells in flight.
    pub shells: Vec<Shell>,
    /// The prize that lies on the field.
    pub pickup: Option<Pickup>,
    /// How many of each [`Enemy`] the player has destroyed.
    pub kills: [u32; 4],
    /// Whether the base has fallen.
    pub base_fell: bool,
    /// For how long the enemies stand still.
    pub frozen: u32,
    pub(super) fortified: u32,
    /// The cells that are steel for that long.
    pub(super) rampart: Vec<Point>,
    /// The ways to the base, on the hard setting.
    pub(super) routes: Option<Routes>,
    pub(super) next_enemy: u32,
    pub(super) enemies_sent: usize,
    respawn: u32,
    outcome: Option<Outcome>,
    #[serde(skip)]
    pub(super) events: Vec<Event>,
}

impl Battle {
    /// The battle before anyone has arrived.
    pub fn new(layout: Layout, difficulty: Difficulty, crew: Crew) -> Self {
        let is_hard = difficulty == Difficulty::Hard;
        Self {
            routes: is_hard.then(|| Routes::to(layout.base, &layout.field, None)),
            layout,
            crew,
            tanks: Vec::new(),
            shells: Vec::new(),
            pickup: None,
            kills: [0; 4],
            base_fell: false,
            frozen: 0,
            fortified: 0,
            rampart: Vec::new(),
            next_enemy: 0,
            enemies_sent: 0,
            respawn: 0,
            outcome: None,
            events: Vec::new(),
        }
    }

    /// The player's tank, unless it has just been destroyed.
    pub fn player(&self) -> Option<&Tank> {
        self.tanks.iter().find(|tank| tank.kind.is_player())
    }

    /// The enemies on the field, with those that are arriving.
    pub fn enemies(&self) -> impl Iterator<Item = &Tank> {
        self.tanks.iter().filter(|tank| !tank.kind.is_player())
    }

    /// How many enemies are yet to be destroyed.
    pub fn enemies_left(&self) -> usize {
        self.layout.enemies.len() + self.enemies().count()
    }

    /// How it ended, once it has. Steps go on after that, but do not change it.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Runs a step, and tells what happened in it.
    pub fn step(&mut self, orders: Orders, random: &mut Random) -> Vec<Event> {
        self.tanks.iter_mut().for_each(Tank::age);
        self.bring_player();
        self.bring_enemy(random);
        for index in 0..self.tanks.len() {
            match self.tanks[index].kind {
                _ if !self.tanks[index].has_arrived() => {}
                Kind::Player { .. } if !self.base_fell => self.obey(index, orders),
                Kind::Enemy(_) if self.frozen == 0 => self.command_enemy(index, random),
                _ => {}
            }
        }
        self.fly_shells(random);
        self.update_prizes();
        if self.base_fell || self.crew.lives == 0 {
            self.outcome.get_or_insert(Outcome::Lost);
        } else if self.enemies_left() == 0 {
            self.shells.retain(|shell| shell.owner.is_player());
            self.outcome.get_or_insert(Outcome::Won);
        }
        std::mem::take(&mut self.events)
    }

    fn bring_player(&mut self) {
        if self.crew.lives == 0 || self.player().is_some() {
            return;
        }
        if self.respawn > 0 {
            self.respawn -= 1;
            return;
        }
        let kind = Kind::Player {
            rank: self.crew.rank,
        };
        let mut tank = Tank::new(kind, self.layout.start, Direction::Up);
        (tank.arriving, tank.shield) = (ARRIVAL_STEPS, ARRIVAL_STEPS + SHIELD_STEPS);
        // Waiting for the place to clear would leave the base undefended.
        while let Some(index) = self.tank_on(tank.area()) {
            self.destroy(index);
        }
        self.tanks.push(tank);
        self.events.push(Event::Arriving(kind));
    }

    fn obey(&mut self, index: usize, orders: Orders) {
        if let Some(direction) = orders.drive {
            self.tanks[index].facing = direction;
            self.drive(index);
        }
        if orders.fire {
            self.fire(index);
        }
    }

    /// Drives on a pixel at a time, and returns what stopped the tank. A tank between two lanes of
    /// cells also slides into the nearer, so that it fits gaps of its own width.
    pub(super) fn drive(&mut self, index: usize) -> Option<Obstacle> {
        for _ in 0..self.tanks[index].stride() {
            let Tank { at, facing, .. } = self.tanks[index];
            let slide = |position: i32| match position % CELL {
                0 => 0,
                past if past < CELL / 2 => -1,
                _ => 1,
            };
            let sideways = match facing {
                Direction::Up | Direction::Down => Direction::along(slide(at.x), 0),
                Direction::Left | Direction::Right => Direction::along(0, slide(at.y)),
            };
            let has_slid = sideways.is_some_and(|way| self.nudge(index, way).is_none());
            let obstacle = self.nudge(index, facing);
            if obstacle.is_some() && !has_slid {
                return obstacle;
            }
            self.tanks[index].mileage = self.tanks[index].mileage.wrapping_add(1);
        }
        None
    }

    fn nudge(&mut self, index: usize, way: Direction) -> Option<Obstacle> {
        let obstacle = self.look(index, way);
        if obstacle.is_none() {
            self.tanks[index].at = self.tanks[index].at + toward(way, 1);
        }
        obstacle
    }

    /// What a tank would meet one pixel from where it is.
    pub(super) fn look(&self, index: usize, way: Direction) -> Option<Obstacle> {
        let area = self.tanks[index].area() + toward(way, 1);
        if !self.layout.field.is_open(area) || footprint(self.layout.base).intersects(area) {
            return Some(Obstacle::Wall);
        }
        let mut tanks = self.tanks.iter().enumerate();
        let met = tanks.find(|(other, tank)| *other != index && tank.area().intersects(area));
        met.map(|(_, tank)| Obstacle::Tank(tank.kind))
    }

    pub(super) fn tank_on(&self, area: Rect) -> Option<usize> {
        self.tanks
            .iter()
            .position(|tank| tank.area().intersects(area))
    }

    pub(super) fn destroy(&mut self, index: usize) {
        let tank = self.tanks.remove(index);
        let points = match tank.kind {
            Kind::Player { .. } => self.lose_life(),
            Kind::Enemy(enemy) => self.count_kill(enemy),
        };
        self.events
            .push(Event::Destroyed(tank.kind, tank.area().center(), points));
    }

    fn lose_life(&mut self) -> u32 {
        self.crew.lives = self.crew.lives.saturating_sub(1);
        self.crew.rank = self.crew.rank.saturating_sub(1);
        self.respawn = RESPAWN_STEPS;
        0
    }

    fn count_kill(&mut self, enemy: Enemy) -> u32 {
        self.kills[enemy as usize] += 1;
        self.crew.score += enemy.points();
        enemy.points()
    }

    pub(super) fn change(&mut self, cell: Point, terrain: Terrain) {
        self.layout.field.set(cell, terrain);
        self.events.push(Event::Changed(cell, terrain));
    }
}
