//! The eight ways to turn and mirror a picture.

use serde::{Deserialize, Serialize};

use crate::{Point, Rect};

/// A clockwise turn, after an optional left-to-right mirroring.
///
/// The values are MIDP's. Their bits say what to do, in order: 1 flips top to bottom, 2 flips left
/// to right, 4 swaps the axes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Transform {
    /// As it is.
    #[default]
    None = 0,
    /// Flipped top to bottom.
    MirrorRot180 = 1,
    /// Flipped left to right.
    Mirror = 2,
    /// A half turn.
    Rot180 = 3,
    /// Mirrored, then three quarter turns.
    MirrorRot270 = 4,
    /// A quarter turn.
    Rot90 = 5,
    /// Three quarter turns.
    Rot270 = 6,
    /// Mirrored, then a quarter turn.
    MirrorRot90 = 7,
}

impl Transform {
    /// All eight, in the order of their MIDP values.
    pub const ALL: [Self; 8] = [
        Self::None,
        Self::MirrorRot180,
        Self::Mirror,
        Self::Rot180,
        Self::MirrorRot270,
        Self::Rot90,
        Self::Rot270,
        Self::MirrorRot90,
    ];

    /// The transform that one of MIDP's `Sprite.TRANS_` constants names.
    #[inline]
    pub fn from_midp(value: i32) -> Option<Self> {
        Self::ALL.get(usize::try_from(value).ok()?).copied()
    }

    /// The width and height of a picture of this size, once transformed.
    #[inline]
    pub const fn size(self, width: i32, height: i32) -> (i32, i32) {
        if self.swaps_axes() {
            (height, width)
        } else {
            (width, height)
        }
    }

    /// This transform, followed by flips of its result.
    #[must_use]
    pub fn then_flipped(self, left_to_right: bool, top_to_bottom: bool) -> Self {
        let (x, y) = if self.swaps_axes() {
            (top_to_bottom, left_to_right)
        } else {
            (left_to_right, top_to_bottom)
        };
        Self::ALL[self as usize ^ (usize::from(x) << 1) ^ usize::from(y)]
    }

    /// The transform that undoes this one.
    pub(crate) const fn inverse(self) -> Self {
        match self {
            Self::Rot90 => Self::Rot270,
            Self::Rot270 => Self::Rot90,
            other => other,
        }
    }

    pub(crate) const fn flips_y(self) -> bool {
        self as u8 & 1 != 0
    }

    pub(crate) const fn flips_x(self) -> bool {
        self as u8 & 2 != 0
    }

    pub(crate) const fn swaps_axes(self) -> bool {
        self as u8 & 4 != 0
    }

    /// Where `part` of a picture `width` by `height` ends up.
    #[inline]
    pub(crate) fn map_rect(self, mut part: Rect, width: i32, height: i32) -> Rect {
        if self.flips_x() {
            part.x = width.wrapping_sub(part.x).wrapping_sub(part.width);
        }
        if self.flips_y() {
            part.y = height.wrapping_sub(part.y).wrapping_sub(part.height);
        }
        if self.swaps_axes() {
            Rect::new(part.y, part.x, part.height, part.width)
        } else {
            part
        }
    }

    /// Where one pixel of a picture `width` by `height` ends up.
    pub(crate) fn map_pixel(self, pixel: Point, width: i32, height: i32) -> Point {
        self.map_rect(Rect::sized(1, 1).at(pixel), width, height)
            .origin()
    }
}
