//! How enemies arrive, and what they decide.

use std::ops::Range;

use candybar_engine::prelude::{Direction, Point, Random};

use super::battle::Obstacle;
use super::{Battle, Event, Field, Kind, Tank, Terrain, footprint, nearest_cell, toward};

/// How many enemies may be on the field at once.
pub const MOST_ENEMIES: usize = 6;

const FLASH_STEPS: u32 = 50;
const STEPS_BETWEEN_ARRIVALS: u32 = 130;
/// How long an enemy keeps to a way.
const LEG_STEPS: Range<i32> = 24..120;
/// One in so many carries a prize.
const CARRIER_PERIOD: usize = 5;
/// A loaded gun goes off by chance once in so many steps.
const FIRE_ODDS: usize = 56;
/// An enemy that aims notices its target once in so many steps, which leaves time to dodge.
const AIM_ODDS: usize = 10;
/// How far to the side of a gun a target may be.
const AIM_WIDTH: i32 = 6;

impl Battle {
    pub(super) fn bring_enemy(&mut self, random: &mut Random) {
        let count = self.enemies().count();
        // An empty field is no fun.
        self.next_enemy = self
            .next_enemy
            .saturating_sub(if count == 0 { 4 } else { 1 });
        let layout = &self.layout;
        if self.next_enemy > 0 || count >= MOST_ENEMIES || layout.enemies.is_empty() {
            return;
        }
        let gates = &layout.gates;
        let mut in_turn = gates
            .iter()
            .cycle()
            .skip(self.enemies_sent)
            .take(gates.len());
        let Some(&gate) = in_turn.find(|&&gate| self.tank_on(footprint(gate)).is_none()) else {
            return;
        };
        let drawn = random.below(layout.enemies.len());
        let kind = Kind::Enemy(self.layout.enemies.swap_remove(drawn));
        let mut tank = Tank::new(kind, gate, Direction::Down);
        tank.arriving = FLASH_STEPS;
        tank.carries_prize = self.enemies_sent % CARRIER_PERIOD == 2;
        self.tanks.push(tank);
        self.enemies_sent += 1;
        self.next_enemy = STEPS_BETWEEN_ARRIVALS;
        self.events.push(Event::Arriving(kind));
    }

    pub(super) fn command_enemy(&mut self, index: usize, random: &mut Random) {
        if self.tanks[index].steps_left == 0 {
            self.turn(index, random);
            self.tanks[index].marching = self.routes.is_some() && random.chance(1, 2);
        }
        self.tanks[index].steps_left -= 1;
        let Tank { at, marching, .. } = self.tanks[index];
        if let Some(way) = self
            .routes
            .as_ref()
            .filter(|_| marching)
            .and_then(|it| it.way(at))
        {
            self.tanks[index].facing = way;
        }
        match self.drive(index) {
            Some(Obstacle::Tank(Kind::Player { .. })) => {
                self.tanks[index].steps_left = self.tanks[index].steps_left * 2 / 3;
            }
            Some(Obstacle::Wall) if marching && self.faces_brick(index) => self.fire(index),
            Some(_) => self.turn(index, random),
            None => {}
        }
        let may_aim = self.routes.is_some() && self.tanks[index].reloading == 0;
        if may_aim
            && random.chance(1, AIM_ODDS)
            && let Some(way) = self.aim(index)
        {
            self.tanks[index].facing = way;
            self.fire(index);
        } else if random.chance(1, FIRE_ODDS) {
            self.fire(index);
        }
    }

    /// Takes an open way for a random number of steps. Downward is a little likelier.
    fn turn(&mut self, index: usize, random: &mut Random) {
        let ways = Direction::ALL.into_iter().chain([Direction::Down]);
        let mut open: Vec<_> = ways.filter(|&way| self.is_way(index, way)).collect();
        // A tank that is walled in must face each wall in turn to shoot its way out.
        if open.is_empty() {
            open.extend(Direction::ALL);
        }
        let tank = &mut self.tanks[index];
        tank.facing = open[random.below(open.len())];
        tank.steps_left = random.range(LEG_STEPS) as u32;
        tank.marching = false;
    }

    /// Whether a tank can go a way, if need be after it has slid into the nearer lane.
    fn is_way(&self, index: usize, way: Direction) -> bool {
        let tank = &self.tanks[index];
        match self.look(index, way) {
            Some(Obstacle::Wall) if way != tank.facing => {
                let in_lane = Field::area(nearest_cell(tank.at)).origin();
                self.layout
                    .field
                    .is_open(footprint(in_lane + toward(way, 1)))
            }
            obstacle => obstacle.is_none(),
        }
    }

    fn faces_brick(&self, index: usize) -> bool {
        let tank = &self.tanks[index];
        let ahead = tank.area() + toward(tank.facing, 1);
        self.layout.field.under(ahead).any(Terrain::is_brick)
    }

    /// The way to fire at the player or the base, if one is in plain sight.
    fn aim(&self, index: usize) -> Option<Direction> {
        let player = self
            .player()
            .filter(|tank| tank.has_arrived())
            .map(|tank| tank.at);
        let mut targets = player.into_iter().chain([self.layout.base]);
        targets.find_map(|target| self.line_of_fire(self.tanks[index].at, target))
    }

    /// The way from one place to another, if a shell would fly straight there past all terrain.
    pub fn line_of_fire(&self, from: Point, to: Point) -> Option<Direction> {
        let Point { x: dx, y: dy } = to - from;
        let way = Direction::along(dx, dy).filter(|_| dx.abs().min(dy.abs()) <= AIM_WIDTH)?;
        let muzzle = footprint(from).inset(AIM_WIDTH);
        let path = muzzle.union(muzzle + toward(way, dx.abs().max(dy.abs())));
        (!self.layout.field.under(path).any(Terrain::stops_shells)).then_some(way)
    }
}
