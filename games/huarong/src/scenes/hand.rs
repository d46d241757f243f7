//! The player's hand: the cursor, and the piece that keys or the pointer have taken hold of.

use candybar_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::motion::Drag;
use crate::geometry::cell_at;
use crate::rules::{Board, Cell, Move};
use crate::sound;

/// How many steps the cursor shakes for after a refusal.
const SHAKE_STEPS: u8 = 8;

/// The cursor and what it holds.
#[derive(Debug, Serialize, Deserialize)]
pub struct Hand {
    /// A cell of the piece, or the empty cell, that the black frame is around.
    pub cursor: Cell,
    /// What is held.
    pub grip: Grip,
    pub(crate) shake: u8,
}

/// What the hand holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Grip {
    /// Nothing.
    Empty,
    /// A piece in the green frame, and its destination in the red one.
    Selected(Move),
    /// A piece under the pointer.
    Dragged(Drag),
}

impl Hand {
    pub(super) fn new(cursor: Cell) -> Self {
        Self {
            cursor,
            grip: Grip::Empty,
            shake: 0,
        }
    }

    /// Takes this step's input, and returns the move that it completes.
    pub(super) fn update(&mut self, cx: &mut Context, board: &Board) -> Option<Move> {
        self.shake = self.shake.saturating_sub(1);
        let pointer = cx.pointer();
        if pointer.pressed
            && let Some(slide) = self.touch(cx, board, pointer.start)
        {
            return Some(slide);
        }
        if let Grip::Dragged(drag) = self.grip {
            return self.drag(cx, board, drag);
        }
        if let Some(direction) = cx.direction() {
            self.steer(cx, board, direction);
        }
        cx.confirmed().then(|| self.fire(cx, board))?
    }

    /// Answers something that cannot be done.
    pub(super) fn refuse(&mut self, cx: &mut Context) {
        self.shake = SHAKE_STEPS;
        cx.play(&sounds::DENY);
    }

    /// Holds a piece, with its destination chosen.
    pub(super) fn select(&mut self, slide: Move) {
        (self.cursor, self.grip) = (slide.from, Grip::Selected(slide));
    }

    pub(super) fn let_go(&mut self, cx: &mut Context) {
        self.grip = Grip::Empty;
        cx.play(&sounds::BACK);
    }

    fn steer(&mut self, cx: &mut Context, board: &Board, direction: Direction) {
        if let Grip::Selected(Move { from, to }) = self.grip {
            match to.beside(direction).filter(|&to| board.can_reach(from, to)) {
                Some(to) => {
                    self.grip = Grip::Selected(Move { from, to });
                    cx.play(&sound::AIM);
                }
                None => self.refuse(cx),
            }
        } else {
            match Self::next_stop(board, self.cursor, direction) {
                Some(cell) => {
                    self.cursor = cell;
                    cx.play(&sounds::MOVE);
                }
                None => self.refuse(cx),
            }
        }
    }

    /// Where an arrow takes the cursor: straight on, to the first cell past the piece it is on.
    pub fn next_stop(board: &Board, cursor: Cell, direction: Direction) -> Option<Cell> {
        let piece = board.piece_at(cursor);
        let next = |&cell: &Cell| cell.beside(direction);
        let mut line = std::iter::successors(next(&cursor), next);
        line.find(|&cell| piece.is_none_or(|piece| !piece.covers(cell)))
    }

    fn fire(&mut self, cx: &mut Context, board: &Board) -> Option<Move> {
        match (self.grip, board.piece_at(self.cursor)) {
            (Grip::Selected(slide), _) if slide.from != slide.to => return Some(slide),
            (Grip::Selected(_), _) => self.let_go(cx),
            (_, Some(piece)) => {
                self.grip = Grip::Selected(stay(piece.corner));
                cx.play(&sound::PICK_UP);
            }
            (_, None) => self.refuse(cx),
        }
        None
    }

    /// A touch picks up a piece, or sends the selected one to an empty cell.
    fn touch(&mut self, cx: &mut Context, board: &Board, point: Point) -> Option<Move> {
        let cell = cell_at(point)?;
        if let Some(piece) = board.piece_at(cell) {
            (self.cursor, self.grip) = (cell, Grip::Dragged(Drag::new(piece.corner)));
            cx.play(&sound::PICK_UP);
        } else if let Grip::Selected(aimed @ Move { from, .. }) = self.grip {
            let piece = board.piece_at(from)?;
            let covering = board
                .destinations(from)
                .filter(|&to| piece.at(to).covers(cell));
            let slides = covering.map(|to| Move { from, to });
            let length = |slide| board.route(slide).map(|route| route.len());
            let nearest = slides.min_by_key(|&slide| (slide != aimed, length(slide)));
            if nearest.is_none() {
                self.refuse(cx);
            }
            return nearest;
        } else {
            self.cursor = cell;
            cx.play(&sounds::MOVE);
        }
        None
    }

    fn drag(&mut self, cx: &mut Context, board: &Board, mut drag: Drag) -> Option<Move> {
        let (pointer, before) = (cx.pointer(), drag.to);
        drag.follow(board, pointer.point() - pointer.start);
        self.grip = Grip::Dragged(drag);
        let Drag { from, to, .. } = drag;
        if pointer.held {
            if to != before {
                cx.play(&sound::AIM);
            }
        } else if from != to {
            return Some(Move { from, to });
        } else {
            self.grip = Grip::Selected(stay(from));
            if cell_at(pointer.point()) != Some(self.cursor) {
                self.refuse(cx);
            }
        }
        None
    }
}

fn stay(from: Cell) -> Move {
    Move { from, to: from }
}
