//! The exact solver: a breadth-first search over positions packed into one word.

use rustc_hash::FxHashSet;

use super::cell::{self, Cell, Cells, Shape};
use super::{Board, Move};

/// A shortest way to bring Cao Cao to the gate, or `None` if there is none.
pub fn solve(board: &Board) -> Option<Vec<Move>> {
    board.cao_cao()?;
    let positions = search(Position::of(board))?;
    let moves = positions.windows(2).map(|pair| pair[0].move_to(pair[1]));
    moves.collect()
}

/// The positions along a shortest solution, `start` included.
fn search(start: Position) -> Option<Vec<Position>> {
    // Enough for the traditional layouts, whose search then never rehashes.
    const EXPECTED: usize = 14_000;
    let mut seen = FxHashSet::with_capacity_and_hasher(EXPECTED, Default::default());
    seen.insert(start.canonical());
    let mut queue = Vec::with_capacity(EXPECTED);
    queue.push(Node {
        position: start,
        parent: 0,
        moved: 0,
    });
    let mut won = start.is_won().then_some(0);
    let mut parent = 0;
    while won.is_none() {
        let node = *queue.get(parent as usize)?;
        // Wherever the last piece could go on to, it could have gone in its first move.
        node.position.successors(node.moved, |position, moved| {
            if seen.insert(position.canonical()) {
                if position.is_won() {
                    won = Some(queue.len());
                }
                queue.push(Node {
                    position,
                    parent,
                    moved,
                });
            }
        });
        parent += 1;
    }
    let before = |&index: &usize| (index != 0).then(|| queue[index].parent as usize);
    let indices = std::iter::successors(won, before);
    let mut positions: Vec<_> = indices.map(|index| queue[index].position).collect();
    positions.reverse();
    Some(positions)
}

/// An entry of the queue, which is never emptied, so that a solution can be traced back.
#[derive(Clone, Copy)]
struct Node {
    position: Position,
    /// The index of the node one move earlier.
    parent: u32,
    /// The corner of the piece that moved last.
    moved: Cells,
}

/// The pieces' corners as three sets of cells: single, tall and wide. Cao Cao is both tall and
/// wide. Pieces of one shape are interchangeable, which is what keeps the search small.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Position(u64);

const TALL: u32 = 20;
const WIDE: u32 = 40;

impl Position {
    fn of(board: &Board) -> Self {
        let pieces = board.pieces().iter();
        Self(pieces.map(|it| Self::bits(it.shape, it.corner)).sum())
    }

    fn bits(shape: Shape, corner: Cell) -> u64 {
        let sets: u64 = match shape {
            Shape::Single => 1,
            Shape::Upright => 1 << TALL,
            Shape::Flat => 1 << WIDE,
            Shape::Square => 1 << TALL | 1 << WIDE,
        };
        sets << corner.index()
    }

    fn sets(self) -> [Cells; 3] {
        [0, TALL, WIDE].map(|shift| (self.0 >> shift) as Cells & cell::ALL)
    }

    fn is_won(self) -> bool {
        let gate = Self::bits(Shape::Square, Cell::GATE);
        self.0 & gate == gate
    }

    /// One word for a position and its mirror image, which is just as far from the central gate.
    fn canonical(self) -> u64 {
        const ODD: u64 = 0x5555_5555_5555_5555;
        const PAIRS: u64 = 0x3333_3333_3333_3333;
        // A row is four bits. Once it is reversed, a wide piece is marked by its right cell.
        let swapped = (self.0 & ODD) << 1 | self.0 >> 1 & ODD;
        let reversed = (swapped & PAIRS) << 2 | swapped >> 2 & PAIRS;
        let wide = reversed >> WIDE;
        let misplaced = reversed & (wide << WIDE | wide << TALL);
        self.0.min(reversed ^ misplaced | misplaced >> 1)
    }

    /// Visits each position one move away, and the corner moved to. `resting` corners stay put.
    fn successors(self, resting: Cells, mut visit: impl FnMut(Self, Cells)) {
        let [single, tall, wide] = self.sets();
        let pieces = [
            (Shape::Single, single),
            (Shape::Upright, tall & !wide),
            (Shape::Flat, wide & !tall),
            (Shape::Square, tall & wide),
        ];
        let covered = pieces.map(|(shape, corners)| shape.cover(corners));
        let empty = cell::ALL ^ covered.iter().sum::<Cells>();
        for (shape, corners) in pieces {
            for from in cell::members(corners & !resting & shape.loose(empty)) {
                let others = self.0 ^ Self::bits(shape, from);
                for to in cell::members(shape.reach(from, empty)) {
                    visit(Self(others | Self::bits(shape, to)), to.bit());
                }
            }
        }
    }

    /// The move that leads to a successor.
    fn move_to(self, successor: Self) -> Option<Move> {
        let corner = |bits| cell::members(Self(bits).sets().into_iter().max()?).next();
        Some(Move {
            from: corner(self.0 & !successor.0)?,
            to: corner(successor.0 & !self.0)?,
        })
    }
}
