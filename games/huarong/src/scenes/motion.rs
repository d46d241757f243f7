//! Pieces between cells: one that follows the pointer, and one that glides to its place.

use candybar_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::geometry::{CELL, origin};
use crate::rules::{Board, Cell};

/// Pixels a step.
const GLIDE_SPEED: i32 = 12;
/// A drag of this many pixels already means the next cell.
const FLICK: i32 = CELL / 4;

/// A piece on its way. The board already has it at its `corner`, so play never waits.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Glide {
    pub corner: Cell,
    pub position: Point,
    /// The cells still to pass, the next one last.
    ahead: Vec<Cell>,
}

impl Glide {
    pub fn new(position: Point, route: &[Cell]) -> Option<Self> {
        Some(Self {
            corner: *route.last()?,
            position,
            ahead: route.iter().rev().copied().collect(),
        })
    }

    /// Moves on by a step, and says whether there is further to go.
    pub fn advance(&mut self) -> bool {
        self.ahead.pop_if(|next| origin(*next) == self.position);
        let Some(&next) = self.ahead.last() else {
            return false;
        };
        let gap = origin(next) - self.position;
        let limit = |distance: i32| distance.clamp(-GLIDE_SPEED, GLIDE_SPEED);
        self.position = self.position + Point::new(limit(gap.x), limit(gap.y));
        true
    }
}

/// A piece under the pointer. The board has it at `from` until it is let go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drag {
    pub(crate) from: Cell,
    /// The corner at which it would land.
    pub(crate) to: Cell,
    /// The corner that it is nearest to.
    near: Cell,
    pub(crate) position: Point,
}

impl Drag {
    pub(super) fn new(from: Cell) -> Self {
        Self {
            from,
            to: from,
            near: from,
            position: origin(from),
        }
    }

    /// Follows a pointer that is `pull` away from where it came down, as far as there is room.
    pub(super) fn follow(&mut self, board: &Board, pull: Point) {
        let wanted = origin(self.from) + pull;
        (self.to, self.position) = loop {
            let gap = wanted - origin(self.near);
            let open_ways = Direction::ALL.into_iter().filter_map(|direction| {
                let next = self.near.beside(direction)?;
                let (dx, dy) = direction.delta();
                let lean = gap.x * dx + gap.y * dy;
                (lean > 0 && board.can_reach(self.from, next)).then_some((lean, next, dx, dy))
            });
            match open_ways.max() {
                Some((lean, next, ..)) if lean > CELL / 2 => self.near = next,
                Some((lean, next, dx, dy)) => {
                    let flicked = self.near == self.from && lean >= FLICK;
                    let to = if flicked { next } else { self.near };
                    break (to, origin(self.near) + Point::new(lean * dx, lean * dy));
                }
                None => break (self.near, origin(self.near)),
            }
        };
    }
}
