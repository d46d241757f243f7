//! A stage before the first shot.

use candybar_engine::prelude::Point;
use serde::{Deserialize, Serialize};

use super::{Enemy, Field, Routes, footprint};

/// All that the rules need to know of a stage. Each place is a tank's size, and lies on whole cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    /// The terrain.
    pub field: Field,
    /// What the player defends.
    pub base: Point,
    /// Where the player arrives.
    pub start: Point,
    /// Where enemies arrive.
    pub gates: Vec<Point>,
    /// The stage's quota of enemies.
    pub enemies: Vec<Enemy>,
}

impl Layout {
    /// The base, the player's start and the gates.
    pub fn places(&self) -> impl Iterator<Item = Point> {
        [self.base, self.start]
            .into_iter()
            .chain(self.gates.iter().copied())
    }

    /// Says why the stage cannot be fought to its end, if so.
    pub fn check(&self) -> Result<(), String> {
        let name = |index: usize, Point { x, y }| {
            let kind = ["base", "player", "gate"][index.min(2)];
            format!("the {kind} at {x}, {y}")
        };
        for (index, place) in self.places().enumerate() {
            let area = footprint(place);
            let fault = if !Field::BOUNDS.encloses(area) {
                "is outside the map"
            } else if !self.field.is_open(area) {
                "stands on brick, steel or river"
            } else if self
                .places()
                .take(index)
                .any(|other| footprint(other).intersects(area))
            {
                "overlaps another place"
            } else {
                continue;
            };
            return Err(format!("{} {fault}", name(index, place)));
        }
        // The base is the end of a way, never a part of it.
        let to_player = Routes::to(self.start, &self.field, Some(self.base));
        let to_base = Routes::to(self.base, &self.field, None);
        for &gate in &self.gates {
            for (routes, goal) in [(&to_player, "player"), (&to_base, "base")] {
                if routes.cost(gate).is_none() {
                    return Err(format!("no way leads from {} to the {goal}", name(2, gate)));
                }
            }
        }
        Ok(())
    }
}
