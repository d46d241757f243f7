//! The kinds of tank, and what all of them have.

use candybar_engine::prelude::{Direction, Point, Rect};
use serde::{Deserialize, Serialize};

/// The pixels of a tank, or of anything as large, at a place.
pub fn footprint(place: Point) -> Rect {
    Rect::new(place.x, place.y, Tank::SIZE, Tank::SIZE)
}

/// A kind of enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Enemy {
    /// Slow in every way.
    Grunt,
    /// Drives fast.
    Scout,
    /// Fires fast shells, and often.
    Gunner,
    /// Takes three hits.
    Heavy,
}

impl Enemy {
    /// In the order of `enemy as usize`.
    pub const ALL: [Self; 4] = [Self::Grunt, Self::Scout, Self::Gunner, Self::Heavy];

    /// The reward for one.
    pub fn points(self) -> u32 {
        100 * (self as u32 + 1)
    }
}

/// Whose tank it is, and how good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    /// The player's.
    Player {
        /// The stars that it has gathered: each quickens its gun, and the third makes its shells heavy.
        rank: u8,
    },
    /// An enemy's.
    Enemy(Enemy),
}

impl Kind {
    pub(super) const TOP_RANK: u8 = 3;

    /// Whether it is on the player's side.
    pub fn is_player(self) -> bool {
        matches!(self, Self::Player { .. })
    }

    /// Quarters of a pixel a step.
    pub(super) fn speed(self) -> u8 {
        match self {
            Self::Player { .. } => 5,
            Self::Enemy(Enemy::Grunt | Enemy::Gunner) => 3,
            Self::Enemy(Enemy::Scout) => 6,
            Self::Enemy(Enemy::Heavy) => 2,
        }
    }

    /// Pixels a step.
    pub(super) fn shell_speed(self) -> i32 {
        match self {
            Self::Player { rank: 1.. } => 5,
            Self::Player { .. } | Self::Enemy(Enemy::Gunner) => 4,
            Self::Enemy(_) => 2,
        }
    }

    /// The fewest steps between two shots.
    pub(super) fn reload_steps(self) -> u32 {
        match self {
            Self::Player { rank: 0 } => 18,
            Self::Player { rank: 1 } => 14,
            Self::Player { .. } => 10,
            Self::Enemy(Enemy::Gunner) => 40,
            Self::Enemy(_) => 60,
        }
    }
}

/// A tank of either side.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tank {
    /// What it is.
    pub kind: Kind,
    /// Where it is.
    pub at: Point,
    /// Where it drives and fires.
    pub facing: Direction,
    /// The hits that it takes to destroy it.
    pub armour: u8,
    /// For how long it is still only a flash, which keeps its place free.
    pub arriving: u32,
    /// For how long shells cannot harm it.
    pub shield: u32,
    /// Whether hitting it brings a prize.
    pub carries_prize: bool,
    /// An enemy's steps until it chooses its way anew.
    pub steps_left: u32,
    /// Whether an enemy follows the way to the base for those steps.
    pub marching: bool,
    /// How long ago it was last hit.
    pub(crate) since_hit: u32,
    pub(super) reloading: u32,
    pub(super) mileage: u8,
    /// Quarters of a pixel that it has yet to drive.
    momentum: u8,
}

impl Tank {
    /// Its width and height.
    pub const SIZE: i32 = 16;

    /// A tank that is ready to fight.
    pub fn new(kind: Kind, at: Point, facing: Direction) -> Self {
        Self {
            kind,
            at,
            facing,
            armour: if kind == Kind::Enemy(Enemy::Heavy) {
                3
            } else {
                1
            },
            arriving: 0,
            shield: 0,
            carries_prize: false,
            steps_left: 0,
            marching: false,
            since_hit: u32::MAX,
            reloading: 0,
            mileage: 0,
            momentum: 0,
        }
    }

    /// The pixels that no other tank may enter.
    pub fn area(&self) -> Rect {
        footprint(self.at)
    }

    /// Whether it is more than a flash.
    pub fn has_arrived(&self) -> bool {
        self.arriving == 0
    }

    /// How many pixels it drives in this step.
    pub(super) fn stride(&mut self) -> u8 {
        let quarters = self.momentum + self.kind.speed();
        self.momentum = quarters % 4;
        quarters / 4
    }

    pub(super) fn age(&mut self) {
        self.since_hit = self.since_hit.saturating_add(1);
        for timer in [&mut self.arriving, &mut self.shield, &mut self.reloading] {
            *timer = timer.saturating_sub(1);
        }
    }
}
