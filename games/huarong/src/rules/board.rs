//! The pieces on the board and their moves.

use candybar_engine::Direction;
use serde::{Deserialize, Serialize};

use super::cell::{self, Cell, Cells, Shape};

/// Who a piece shows, in the order of the level file's letters `a` to `g`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Character {
    /// The warlord who must escape.
    CaoCao,
    /// The young lancer in the lion helmet.
    MaChao,
    /// The old archer.
    HuangZhong,
    /// The red-faced general with the long beard.
    GuanYu,
    /// The roaring general with the serpent spear.
    ZhangFei,
    /// The general in silver.
    ZhaoYun,
    /// A foot soldier.
    Soldier,
}

impl Character {
    /// Every character, in order.
    pub const ALL: [Self; 7] = [
        Self::CaoCao,
        Self::MaChao,
        Self::HuangZhong,
        Self::GuanYu,
        Self::ZhangFei,
        Self::ZhaoYun,
        Self::Soldier,
    ];
}

/// A piece and its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    /// Who it shows.
    pub character: Character,
    /// Its outline.
    pub shape: Shape,
    /// Its top left cell.
    pub corner: Cell,
}

impl Piece {
    /// Whether the piece lies on `cell`.
    pub fn covers(self, cell: Cell) -> bool {
        self.cells() & cell.bit() != 0
    }

    /// The same piece with its corner elsewhere.
    #[must_use]
    pub fn at(self, corner: Cell) -> Self {
        Self { corner, ..self }
    }

    fn cells(self) -> Cells {
        self.shape.cover(self.corner.bit())
    }
}

/// One piece slid any distance, round corners too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    /// The piece's corner before the move.
    pub from: Cell,
    /// Its corner after the move.
    pub to: Cell,
}

impl Move {
    /// The move that takes this one back.
    pub fn reversed(self) -> Self {
        Self {
            from: self.to,
            to: self.from,
        }
    }
}

/// Pieces that lie on the board without overlap. Cao Cao, if present, is the only square.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Piece>", into = "Vec<Piece>")]
pub struct Board {
    /// In the order of their corners, so that equal positions compare equal.
    pieces: Vec<Piece>,
}

impl Board {
    /// The pieces, in reading order.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// The piece that lies on `cell`.
    pub fn piece_at(&self, cell: Cell) -> Option<Piece> {
        self.pieces.iter().copied().find(|piece| piece.covers(cell))
    }

    /// Cao Cao, whom only a layout in the making lacks.
    pub fn cao_cao(&self) -> Option<Piece> {
        let mut pieces = self.pieces.iter().copied();
        pieces.find(|piece| piece.character == Character::CaoCao)
    }

    /// Whether Cao Cao stands in the gate.
    pub fn is_won(&self) -> bool {
        self.cao_cao().is_some_and(|him| him.corner == Cell::GATE)
    }

    /// Whether `piece` may be added: it has room, and Cao Cao stays the only square.
    pub fn accepts(&self, piece: Piece) -> bool {
        let allowed = match piece.character {
            Character::CaoCao => piece.shape == Shape::Square && self.cao_cao().is_none(),
            _ => piece.shape != Shape::Square,
        };
        allowed && piece.shape.fits(self.empty()) & piece.corner.bit() != 0
    }

    /// Adds `piece` if the board [accepts](Self::accepts) it, and says whether it did.
    pub fn place(&mut self, piece: Piece) -> bool {
        let accepted = self.accepts(piece);
        if accepted {
            self.pieces.push(piece);
            self.pieces.sort_by_key(|piece| piece.corner);
        }
        accepted
    }

    /// Takes away the piece that lies on `cell`.
    pub fn remove(&mut self, cell: Cell) -> Option<Piece> {
        let index = self.pieces.iter().position(|piece| piece.covers(cell))?;
        Some(self.pieces.remove(index))
    }

    /// The other corners to which the piece with its corner at `from` can slide.
    pub fn destinations(&self, from: Cell) -> impl Iterator<Item = Cell> + use<> {
        cell::members(self.reach(from))
    }

    /// Whether the piece with its corner at `from` can stay at or slide to `to`.
    pub fn can_reach(&self, from: Cell, to: Cell) -> bool {
        (self.reach(from) | from.bit()) & to.bit() != 0
    }

    /// Every legal move.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let corners = self.pieces.iter().map(|piece| piece.corner);
        corners.flat_map(|from| self.destinations(from).map(move |to| Move { from, to }))
    }

    /// Makes the move if it is legal, and says whether it was.
    pub fn slide(&mut self, Move { from, to }: Move) -> bool {
        let legal = self.reach(from) & to.bit() != 0;
        legal
            && self
                .remove(from)
                .is_some_and(|piece| self.place(piece.at(to)))
    }

    /// The corners that a move passes by a shortest way, both ends included, if it is legal.
    pub fn route(&self, Move { from, to }: Move) -> Option<Vec<Cell>> {
        let mut open = self.reach(from);
        // Rings of growing distance around the start, walked back from the end.
        let (mut rings, mut ring) = (Vec::new(), from.bit());
        while ring & to.bit() == 0 && ring != 0 {
            rings.push(ring);
            ring = cell::neighbours(ring) & open;
            open &= !ring;
        }
        if ring == 0 || from == to {
            return None;
        }
        let mut route = vec![to];
        for ring in rings.into_iter().rev() {
            let before = cell::neighbours(route[0].bit()) & ring;
            route.insert(0, cell::members(before).next()?);
        }
        Some(route)
    }

    /// The one-cell steps of a move's [route](Self::route).
    pub fn directions(&self, slide: Move) -> Option<Vec<Direction>> {
        let between = |leg: &[Cell]| {
            let mut ways = Direction::ALL.into_iter();
            ways.find(|&way| leg[0].beside(way) == Some(leg[1]))
        };
        self.route(slide)?.windows(2).map(between).collect()
    }

    fn reach(&self, from: Cell) -> Cells {
        let piece = self.pieces.iter().find(|piece| piece.corner == from);
        piece.map_or(0, |piece| piece.shape.reach(from, self.empty()))
    }

    fn empty(&self) -> Cells {
        let pieces = self.pieces.iter();
        pieces.fold(cell::ALL, |empty, piece| empty & !piece.cells())
    }
}

impl From<Board> for Vec<Piece> {
    fn from(board: Board) -> Self {
        board.pieces
    }
}

impl TryFrom<Vec<Piece>> for Board {
    type Error = &'static str;

    fn try_from(pieces: Vec<Piece>) -> Result<Self, Self::Error> {
        let mut board = Self::default();
        let possible = pieces.into_iter().all(|piece| board.place(piece));
        possible.then_some(board).ok_or("an impossible layout")
    }
}
