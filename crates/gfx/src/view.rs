//! Reading a rectangle of pixels in any direction.

use crate::{Error, Image, Point, Rect, Result, Transform};

/// Where rows of pixels lie in an array.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scan {
    /// The index of the top left pixel.
    pub offset: i32,
    /// The distance from one row to the next. It may be zero or negative.
    pub length: i32,
}

impl Scan {
    /// Checks that a rectangle, which is not empty, lies inside an array of `available` pixels.
    pub fn check(self, available: usize, width: i32, height: i32) -> Result<()> {
        let first = i64::from(self.offset);
        let last = first + i64::from(height - 1) * i64::from(self.length);
        let fits = first.min(last) >= 0 && first.max(last) + i64::from(width) <= available as i64;
        if fits { Ok(()) } else { Err(Error::Scan) }
    }

    /// The index of a row that [`check`](Self::check) has passed.
    pub fn row(self, y: i32) -> usize {
        (i64::from(self.offset) + i64::from(y) * i64::from(self.length)) as usize
    }
}

/// Pixels as they look after a transform: the one at `x`, `y` is at `start + x * right + y * down`.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub pixels: &'a [u32],
    pub start: usize,
    pub right: isize,
    pub down: isize,
}

impl<'a> View<'a> {
    /// A view of a region, which must be inside the image and not empty, with neighbours in a row
    /// adjacent in memory wherever that can be had.
    #[inline]
    pub fn new(image: &'a Image, region: Rect, transform: Transform) -> Self {
        if transform.swaps_axes()
            && let Some(columns) = image.columns()
        {
            return Self::over(columns, (image.height() as isize, 1), region, transform);
        }
        Self::strided(image, region, transform)
    }

    /// Like [`new`](Self::new), but always over the image's own rows.
    #[inline]
    pub fn strided(image: &'a Image, region: Rect, transform: Transform) -> Self {
        Self::over(
            image.pixels(),
            (1, image.width() as isize),
            region,
            transform,
        )
    }

    /// A view of an array that `scan` has been checked against.
    pub fn scanned(pixels: &'a [u32], scan: Scan) -> Self {
        Self {
            pixels,
            start: scan.row(0),
            right: 1,
            down: scan.length as isize,
        }
    }

    #[inline]
    fn over(pixels: &'a [u32], steps: (isize, isize), region: Rect, transform: Transform) -> Self {
        let axis = |flip: bool, first: i32, length: i32, step: isize| {
            if flip {
                ((first + length - 1) as isize * step, -step)
            } else {
                (first as isize * step, step)
            }
        };
        let (left, right) = axis(transform.flips_x(), region.x, region.width, steps.0);
        let (top, down) = axis(transform.flips_y(), region.y, region.height, steps.1);
        let (right, down) = if transform.swaps_axes() {
            (down, right)
        } else {
            (right, down)
        };
        Self {
            pixels,
            start: (left + top) as usize,
            right,
            down,
        }
    }

    /// The view that starts at `corner` of this one.
    #[inline]
    pub fn skip(self, corner: Point) -> Self {
        Self {
            start: self.index(corner.x as usize, corner.y as usize),
            ..self
        }
    }

    #[inline(always)]
    fn index(&self, x: usize, y: usize) -> usize {
        let across = (x as isize).wrapping_mul(self.right);
        self.start
            .wrapping_add_signed(across.wrapping_add((y as isize).wrapping_mul(self.down)))
    }

    /// One pixel.
    #[inline(always)]
    pub fn get(&self, x: usize, y: usize) -> u32 {
        self.pixels[self.index(x, y)]
    }

    /// The start of a row, when `right` is 1.
    #[inline(always)]
    pub fn row(&self, y: usize, width: usize) -> &'a [u32] {
        &self.pixels[self.index(0, y)..][..width]
    }

    /// The top left `width` by `height` pixels, row by row.
    pub fn collect(&self, width: i32, height: i32) -> Vec<u32> {
        let (width, height) = (width as usize, height as usize);
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            if self.right == 1 {
                pixels.extend_from_slice(self.row(y, width));
            } else {
                pixels.extend((0..width).map(|x| self.get(x, y)));
            }
        }
        pixels
    }
}
