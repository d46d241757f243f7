//! The four ways of the direction pad.

use candybar_phone::{GameAction, Key, KeySet};
use serde::{Deserialize, Serialize};

/// A way to go on the screen, where y grows downward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    /// Clockwise from up, which is also the order of `direction as usize`.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The direction of an arrow, or of 2, 4, 6 or 8.
    pub fn of(key: Key) -> Option<Self> {
        match key.action()? {
            GameAction::Up => Some(Self::Up),
            GameAction::Right => Some(Self::Right),
            GameAction::Down => Some(Self::Down),
            GameAction::Left => Some(Self::Left),
            _ => None,
        }
    }

    /// The direction nearest to that of a move by `dx`, `dy`, unless it is no move at all.
    pub fn along(dx: i32, dy: i32) -> Option<Self> {
        let delta = if dx.unsigned_abs() > dy.unsigned_abs() {
            (dx.signum(), 0)
        } else {
            (0, dy.signum())
        };
        Self::ALL
            .into_iter()
            .find(|direction| direction.delta() == delta)
    }

    /// The arrow that points this way.
    pub fn key(self) -> Key {
        [Key::Up, Key::Right, Key::Down, Key::Left][self as usize]
    }

    /// What a move of one this way adds to x and to y.
    pub fn delta(self) -> (i32, i32) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    /// The way back.
    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}

impl From<Direction> for KeySet {
    /// The arrow and the digit that go this way.
    fn from(direction: Direction) -> Self {
        Key::ALL
            .into_iter()
            .filter(|&key| Direction::of(key) == Some(direction))
            .collect()
    }
}
