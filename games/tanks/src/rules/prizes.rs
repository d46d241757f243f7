//! Power-ups.

use candybar_engine::prelude::{Point, Random};
use serde::{Deserialize, Serialize};

use super::{Battle, CELL, Event, Field, Kind, Routes, Terrain, cells_in, footprint};

const PICKUP_STEPS: u32 = 750;
const SHIELD_STEPS: u32 = 500;
const FROZEN_STEPS: u32 = 400;
const FORTIFIED_STEPS: u32 = 900;
const MOST_LIVES: u32 = 9;

/// A power-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Prize {
    /// A better gun.
    Star,
    /// Shells do no harm for a while.
    Shield,
    /// The enemies stand still for a while.
    Clock,
    /// The base has a wall of steel for a while, and then a new one of brick.
    Shovel,
    /// Destroys the enemies on the field.
    Bomb,
    /// Another tank.
    Life,
}

impl Prize {
    /// In the order of `prize as usize`.
    pub const ALL: [Self; 6] = [
        Self::Star,
        Self::Shield,
        Self::Clock,
        Self::Shovel,
        Self::Bomb,
        Self::Life,
    ];
    /// The reward for taking one.
    pub const POINTS: u32 = 500;
}

/// A prize that lies on the field.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pickup {
    /// Which.
    pub prize: Prize,
    /// Where.
    pub at: Point,
    /// For how much longer.
    pub steps_left: u32,
}

impl Battle {
    /// Puts a prize where the player can get to it. Stars are the commonest.
    pub(super) fn drop_prize(&mut self, random: &mut Random) {
        let layout = &self.layout;
        let from = self.player().map_or(layout.start, |tank| tank.at);
        let routes = Routes::to(from, &layout.field, Some(layout.base));
        let places: Vec<_> = cells_in(Field::BOUNDS)
            .map(|cell| Field::area(cell).origin())
            .filter(|&at| {
                matches!(routes.cost(at), Some(6..40)) && layout.field.is_open(footprint(at))
            })
            .collect();
        let at = random.pick(&places).copied().unwrap_or(from);
        let prize = *Prize::ALL
            .get(random.below(Prize::ALL.len() + 2))
            .unwrap_or(&Prize::Star);
        self.pickup = Some(Pickup {
            prize,
            at,
            steps_left: PICKUP_STEPS,
        });
        self.events.push(Event::Dropped);
    }

    pub(super) fn update_prizes(&mut self) {
        self.frozen = self.frozen.saturating_sub(1);
        self.fortified = self.fortified.saturating_sub(1);
        while self.fortified == 0
            && let Some(cell) = self.rampart.pop()
        {
            self.change(cell, Terrain::Brick);
        }
        let Some(mut pickup) = self.pickup.take() else {
            return;
        };
        let area = footprint(pickup.at);
        let taker = self.tanks.iter().position(|tank| {
            tank.kind.is_player() && tank.has_arrived() && tank.area().intersects(area)
        });
        if let Some(index) = taker {
            self.crew.score += Prize::POINTS;
            self.events.push(Event::Took(pickup.prize, area.center()));
            self.grant(pickup.prize, index);
        } else if pickup.steps_left > 0 {
            pickup.steps_left -= 1;
            self.pickup = Some(pickup);
        }
    }

    fn grant(&mut self, prize: Prize, player: usize) {
        match prize {
            Prize::Star => {
                self.crew.rank = Kind::TOP_RANK.min(self.crew.rank + 1);
                self.tanks[player].kind = Kind::Player {
                    rank: self.crew.rank,
                };
            }
            Prize::Shield => self.tanks[player].shield = SHIELD_STEPS,
            Prize::Clock => self.frozen = FROZEN_STEPS,
            Prize::Shovel => self.fortify(),
            Prize::Bomb => {
                for index in (0..self.tanks.len()).rev() {
                    if index != player && self.tanks[index].has_arrived() {
                        self.destroy(index);
                    }
                }
            }
            Prize::Life => self.crew.lives = MOST_LIVES.min(self.crew.lives + 1),
        }
    }

    /// Builds on no tank, and on no place where one may arrive.
    fn fortify(&mut self) {
        self.fortified = FORTIFIED_STEPS;
        for cell in cells_in(footprint(self.layout.base).inset(-CELL)) {
            let (area, terrain) = (Field::area(cell), self.layout.field.get(cell));
            let is_taken = self.tank_on(area).is_some()
                || self
                    .layout
                    .places()
                    .any(|place| footprint(place).intersects(area));
            if !is_taken && (terrain == Terrain::Open || terrain.is_brick()) {
                self.change(cell, Terrain::Steel);
                self.rampart.push(cell);
            }
        }
    }
}
