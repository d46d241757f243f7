//! Path finding.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use candybar_engine::prelude::{Direction, Point};
use serde::{Deserialize, Serialize};

use super::{CELL, Field, Terrain, footprint, nearest_cell, toward};

/// Shooting through brick takes about as long as driving this many cells.
const BRICK_COST: u16 = 4;

/// The cheapest ways for a tank from everywhere to one place, through brick if that is quicker.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Routes {
    /// By the cell of a tank's corner.
    costs: Vec<Option<u16>>,
}

impl Routes {
    /// Dijkstra's search, outward from `goal`, keeping off the place `avoid`.
    pub fn to(goal: Point, field: &Field, avoid: Option<Point>) -> Self {
        let mut costs = vec![None; (Field::COLUMNS * Field::ROWS) as usize];
        let goal = nearest_cell(goal);
        let mut frontier = BinaryHeap::from([Reverse((0, goal.x, goal.y))]);
        while let Some(Reverse((cost, x, y))) = frontier.pop() {
            let cell = Point::new(x, y);
            let Some(index) = Field::index(cell).filter(|&index| costs[index].is_none()) else {
                continue;
            };
            let area = footprint(Field::area(cell).origin());
            let is_barred = field
                .under(area)
                .any(|it| it.stops_tanks() && !it.is_brick());
            if is_barred || avoid.is_some_and(|place| footprint(place).intersects(area)) {
                continue;
            }
            let cost = cost + 1 + BRICK_COST * u16::from(field.under(area).any(Terrain::is_brick));
            costs[index] = Some(cost);
            for next in Direction::ALL.map(|direction| cell + toward(direction, 1)) {
                if Field::index(next).is_some_and(|index| costs[index].is_none()) {
                    frontier.push(Reverse((cost, next.x, next.y)));
                }
            }
        }
        Self { costs }
    }

    /// How far the goal is from a place, if it can be reached.
    pub fn cost(&self, from: Point) -> Option<u16> {
        *self.costs.get(Field::index(nearest_cell(from))?)?
    }

    /// Which way to drive from a place.
    pub fn way(&self, from: Point) -> Option<Direction> {
        let cost = |direction| Some((self.cost(from + toward(direction, CELL))?, direction));
        let ways = Direction::ALL.into_iter().filter_map(cost);
        ways.min_by_key(|&(cost, _)| cost).map(|(_, way)| way)
    }
}
