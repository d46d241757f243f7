//! The snake's body, kept as straight segments.

use std::collections::VecDeque;
use std::iter;

use candybar_engine::Direction;
use serde::{Deserialize, Serialize};

use super::field::{Cell, CellSet};

/// A straight stretch of the body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Segment {
    /// The way that the head went along it.
    pub direction: Direction,
    /// How many moves that took.
    pub moves: usize,
}

/// A move lengthens the first segment and shortens the last, so it costs the same at any length.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Body {
    head: Cell,
    tail: Cell,
    /// From head to tail; never empty.
    segments: VecDeque<Segment>,
    /// Finds a collision without a walk along the segments.
    covered: CellSet,
    /// The way that the tail went in the last move, unless the snake grew.
    tail_move: Option<Direction>,
}

impl Body {
    /// A straight body of `length` cells, two or more, that starts at `tail`.
    pub(super) fn new(tail: Cell, direction: Direction, length: usize) -> Self {
        let mut body = Self {
            head: tail,
            tail,
            segments: VecDeque::new(),
            covered: CellSet::default(),
            tail_move: None,
        };
        body.covered.insert(tail);
        for _ in 1..length {
            body.extend_head(direction);
        }
        body
    }

    /// The cell that the head is in.
    pub fn head(&self) -> Cell {
        self.head
    }

    /// The way that the head last moved.
    pub fn heading(&self) -> Direction {
        self.segments[0].direction
    }

    /// The straight stretches, from head to tail.
    pub fn segments(&self) -> &VecDeque<Segment> {
        &self.segments
    }

    /// How many cells the body covers.
    pub fn length(&self) -> usize {
        1 + self
            .segments
            .iter()
            .map(|segment| segment.moves)
            .sum::<usize>()
    }

    /// Whether any part of the snake is in `cell`.
    pub fn covers(&self, cell: Cell) -> bool {
        self.covered.contains(cell)
    }

    /// The cells from head to tail, and then the one that the tail has just left, if it moved.
    pub fn trail(&self) -> impl Iterator<Item = Cell> {
        let moves = self
            .segments
            .iter()
            .flat_map(|run| iter::repeat_n(run.direction, run.moves));
        let mut moves = moves.chain(self.tail_move);
        iter::successors(Some(self.head), move |cell| {
            Some(cell.toward(moves.next()?.opposite()))
        })
    }

    /// Whether moving into `cell` would be a bite. The tail gets out of the way unless it grows.
    pub(super) fn blocks(&self, cell: Cell, growing: bool) -> bool {
        self.covers(cell) && (growing || cell != self.tail)
    }

    /// Moves into the next cell, which must be on the field and not blocked.
    pub(super) fn advance(&mut self, direction: Direction, growing: bool) {
        self.tail_move = if growing { None } else { self.retract_tail() };
        self.extend_head(direction);
    }

    fn extend_head(&mut self, direction: Direction) {
        match self.segments.front_mut() {
            Some(first) if first.direction == direction => first.moves += 1,
            _ => self.segments.push_front(Segment {
                direction,
                moves: 1,
            }),
        }
        self.head = self.head.toward(direction);
        self.covered.insert(self.head);
    }

    fn retract_tail(&mut self) -> Option<Direction> {
        let last = self.segments.back_mut()?;
        let direction = last.direction;
        last.moves -= 1;
        if last.moves == 0 {
            self.segments.pop_back();
        }
        self.covered.remove(self.tail);
        self.tail = self.tail.toward(direction);
        Some(direction)
    }
}

#[cfg(test)]
mod tests {
    use candybar_engine::Random;

    use super::*;

    #[test]
    fn segments_agree_with_a_plain_list_of_cells() {
        let mut random = Random::new(1);
        for _ in 0..40 {
            let mut body = Body::new(Cell { x: 4, y: 9 }, Direction::Right, 3);
            let mut cells: VecDeque<_> = body.trail().collect();
            for _ in 0..300 {
                let direction = Direction::ALL[random.below(4)];
                let growing = random.chance(1, 6);
                let next = body.head().toward(direction);
                let staying = cells.len() - usize::from(!growing);
                let blocked = cells.range(..staying).any(|&cell| cell == next);
                assert_eq!(body.blocks(next, growing), blocked);
                if blocked || !next.is_on_field() {
                    continue;
                }
                body.advance(direction, growing);
                cells.push_front(next);
                assert_eq!(cells, body.trail().collect::<Vec<_>>());
                cells.truncate(staying + 1);
                assert_eq!(body.length(), cells.len());
                assert!(Cell::all().all(|cell| body.covers(cell) == cells.contains(&cell)));
            }
        }
    }
}
