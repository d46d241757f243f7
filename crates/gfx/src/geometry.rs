//! Points and rectangles. Coordinates wrap as Java's do; extents never overflow.

use std::ops::{Add, Range, Sub};

use serde::{Deserialize, Serialize};

/// A position or an offset, in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Point {
    /// Grows to the right.
    pub x: i32,
    /// Grows downwards.
    pub y: i32,
}

impl Point {
    /// The origin.
    pub const ZERO: Self = Self::new(0, 0);

    /// The point at `x`, `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x.wrapping_add(other.x), self.y.wrapping_add(other.y))
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x.wrapping_sub(other.x), self.y.wrapping_sub(other.y))
    }
}

/// A rectangle of pixels. It is empty unless both its width and its height are positive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rect {
    /// The leftmost column.
    pub x: i32,
    /// The top row.
    pub y: i32,
    /// The number of columns.
    pub width: i32,
    /// The number of rows.
    pub height: i32,
}

impl Rect {
    /// The rectangle of these columns and rows, which must lie on an image.
    #[inline]
    pub(crate) fn spanning(columns: Range<i64>, rows: Range<i64>) -> Self {
        let (width, height) = (columns.end - columns.start, rows.end - rows.start);
        Self::new(
            columns.start as i32,
            rows.start as i32,
            width as i32,
            height as i32,
        )
    }

    /// The rectangle whose top left pixel is at `x`, `y`.
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    /// A rectangle at the origin.
    pub const fn sized(width: i32, height: i32) -> Self {
        Self::new(0, 0, width, height)
    }

    /// The top left pixel.
    pub const fn origin(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// The first column to the right of the rectangle.
    pub const fn right(self) -> i32 {
        self.x.saturating_add(self.width)
    }

    /// The first row below the rectangle.
    pub const fn bottom(self) -> i32 {
        self.y.saturating_add(self.height)
    }

    /// The middle, rounded up and to the left.
    #[inline]
    pub fn center(self) -> Point {
        self.origin() + Point::new(self.width / 2, self.height / 2)
    }

    /// Whether it holds no pixel.
    pub const fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    /// The number of pixels.
    #[inline]
    pub const fn area(self) -> u64 {
        if self.is_empty() {
            0
        } else {
            self.width as u64 * self.height as u64
        }
    }

    /// Whether the pixel at `x`, `y` is inside.
    #[inline]
    pub fn contains(self, x: i32, y: i32) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    /// Whether no edge of `other` is outside.
    #[inline]
    pub fn encloses(self, other: Self) -> bool {
        other.x >= self.x
            && other.y >= self.y
            && other.right() <= self.right()
            && other.bottom() <= self.bottom()
    }

    /// Whether the two share a pixel.
    #[inline]
    pub fn intersects(self, other: Self) -> bool {
        !self.intersection(other).is_empty()
    }

    /// The pixels in both. Its size is never negative.
    #[inline]
    #[must_use]
    pub fn intersection(self, other: Self) -> Self {
        let overlap = |a: i32, a_length: i32, b: i32, b_length: i32| {
            let start = a.max(b);
            let end = (i64::from(a) + i64::from(a_length)).min(i64::from(b) + i64::from(b_length));
            (start, (end - i64::from(start)).max(0) as i32)
        };
        let (x, width) = overlap(self.x, self.width, other.x, other.width);
        let (y, height) = overlap(self.y, self.height, other.y, other.height);
        Self::new(x, y, width, height)
    }

    /// The smallest rectangle that holds both.
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        if self.is_empty() {
            return other;
        }
        if other.is_empty() {
            return self;
        }
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let width = self.right().max(other.right()).saturating_sub(x);
        let height = self.bottom().max(other.bottom()).saturating_sub(y);
        Self::new(x, y, width, height)
    }

    /// The same rectangle, moved by `dx`, `dy`.
    #[inline]
    #[must_use]
    pub fn translated(self, dx: i32, dy: i32) -> Self {
        self + Point::new(dx, dy)
    }

    /// The rectangle with `margin` pixels taken off every side.
    #[must_use]
    pub fn inset(self, margin: i32) -> Self {
        let shrink = |length: i32| length.saturating_sub(margin.saturating_mul(2));
        Self::new(self.x, self.y, shrink(self.width), shrink(self.height))
            .translated(margin, margin)
    }

    /// The same size, with the top left pixel at `origin`.
    #[inline]
    pub(crate) fn at(self, origin: Point) -> Self {
        Self::new(origin.x, origin.y, self.width, self.height)
    }
}

impl Add<Point> for Rect {
    type Output = Self;

    #[inline]
    fn add(self, offset: Point) -> Self {
        self.at(self.origin() + offset)
    }
}

impl Sub<Point> for Rect {
    type Output = Self;

    #[inline]
    fn sub(self, offset: Point) -> Self {
        self.at(self.origin() - offset)
    }
}
