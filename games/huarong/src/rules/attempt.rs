//! A level in play: the position, and the moves that led to it.

use serde::{Deserialize, Serialize};

use super::{Board, Move, solve};

/// A position and its history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    board: Board,
    moves: Vec<Move>,
    hinted: bool,
}

impl Attempt {
    /// An attempt with no moves made yet.
    pub fn new(board: Board) -> Self {
        Self {
            board,
            moves: Vec::new(),
            hinted: false,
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

    /// Whether a hint was taken.
    pub fn is_hinted(&self) -> bool {
        self.hinted
    }

    /// A shortest way on from here. Asking for it costs the third star.
    pub fn hint(&mut self) -> Option<Vec<Move>> {
        self.hinted = true;
        solve(&self.board)
    }

    /// What a win is worth: three stars for the `optimum` with no hint, two for up to twice as
    /// many moves, and otherwise one.
    pub fn stars(&self, optimum: usize) -> usize {
        let moves = self.moves.len();
        1 + usize::from(moves <= 2 * optimum) + usize::from(moves <= optimum && !self.hinted)
    }
}
