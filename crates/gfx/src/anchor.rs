//! Which point of an image or a text lands on the given position.

use serde::{Deserialize, Serialize};

use crate::Point;

const HCENTER: u8 = 1;
const VCENTER: u8 = 2;
const LEFT: u8 = 4;
const RIGHT: u8 = 8;
const TOP: u8 = 16;
const BOTTOM: u8 = 32;
const BASELINE: u8 = 64;

/// The point of an image or a text that lands on the position it is drawn at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Anchor(u8);

impl Anchor {
    /// The top left corner.
    pub const TOP_LEFT: Self = Self(TOP | LEFT);
    /// The middle of the top edge.
    pub const TOP_CENTER: Self = Self(TOP | HCENTER);
    /// The top right corner.
    pub const TOP_RIGHT: Self = Self(TOP | RIGHT);
    /// The middle of the left edge.
    pub const CENTER_LEFT: Self = Self(VCENTER | LEFT);
    /// The middle.
    pub const CENTER: Self = Self(VCENTER | HCENTER);
    /// The middle of the right edge.
    pub const CENTER_RIGHT: Self = Self(VCENTER | RIGHT);
    /// The bottom left corner.
    pub const BOTTOM_LEFT: Self = Self(BOTTOM | LEFT);
    /// The middle of the bottom edge.
    pub const BOTTOM_CENTER: Self = Self(BOTTOM | HCENTER);
    /// The bottom right corner.
    pub const BOTTOM_RIGHT: Self = Self(BOTTOM | RIGHT);
    /// The left end of a text's baseline.
    pub const BASELINE_LEFT: Self = Self(BASELINE | LEFT);
    /// The middle of a text's baseline.
    pub const BASELINE_CENTER: Self = Self(BASELINE | HCENTER);
    /// The right end of a text's baseline.
    pub const BASELINE_RIGHT: Self = Self(BASELINE | RIGHT);

    /// Reads MIDP's anchor bits, refusing unknown bits and two choices on one axis.
    ///
    /// Games leave out an axis, which then means left or top, and centre text vertically.
    #[inline]
    pub fn from_midp(bits: i32) -> Option<Self> {
        let bits = u8::try_from(bits).ok().filter(|bits| bits >> 7 == 0)?;
        let at_most_one = |axis: u8| bits & axis & (bits & axis).wrapping_sub(1) == 0;
        (at_most_one(LEFT | HCENTER | RIGHT) && at_most_one(TOP | VCENTER | BOTTOM | BASELINE))
            .then_some(Self(bits))
    }

    /// Whether it is on the baseline, which only text has.
    pub const fn is_baseline(self) -> bool {
        self.0 & BASELINE != 0
    }

    /// Whether the width of what it places makes no difference.
    pub(crate) const fn is_left(self) -> bool {
        self.0 & (HCENTER | RIGHT) == 0
    }

    /// The top left corner of a box of this size that is anchored at `x`, `y`.
    #[inline]
    pub fn place(self, x: i32, y: i32, width: i32, height: i32) -> Point {
        let offset = |middle: u8, end: u8, length: i32| match self.0 & (middle | end) {
            0 => 0,
            bits if bits == middle => length / 2,
            _ => length,
        };
        let across = offset(HCENTER, RIGHT, width);
        let down = offset(VCENTER, BOTTOM | BASELINE, height);
        Point::new(x, y) - Point::new(across, down)
    }
}
