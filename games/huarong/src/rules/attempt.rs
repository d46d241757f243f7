//! A level in play: the position, and the moves that led to it.

use serde::{Deserialize, Serialize};

use super::{Board, Move};

/// A position and its history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    board: Board,
    moves: Vec<Move>,
}

impl Attempt {
    /// An attempt with no moves made yet.
    pub fn new(board: Board) -> Self {
        Self {
            board,
            moves: Vec::new(),
        }
    }

    /// The position now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The moves that count, oldest first.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Makes the move if it is legal, and says whether it was.
    ///
    /// Sliding the same piece again only lengthens its move, as the optimum assumes, and
    /// sliding it back to where it stood cancels the move.
    pub fn slide(&mut self, slide: Move) -> bool {
        let legal = self.board.slide(slide);
        if legal {
            let earlier = self.moves.pop_if(|last| last.to == slide.from);
            let from = earlier.map_or(slide.from, |earlier| earlier.from);
            if from != slide.to {
                self.moves.push(Move { from, ..slide });
            }
        }
        legal
    }

    /// The move that takes back the last one.
    pub fn undoing(&self) -> Option<Move> {
        self.moves.last().map(|last| last.reversed())
    }
}
