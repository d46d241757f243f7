//! What the pixel loops read from: images in either direction, a colour, a stencil.

use fearless_simd::prelude::*;

use super::Lanes;
use crate::Color;
use crate::view::View;

/// Where pixels come from.
pub(super) trait Source {
    fn pixel(&self, x: usize, y: usize) -> u32;
    /// At least as many as are drawn, and self-contained so that it can live in registers.
    fn rows(&self, width: usize) -> impl Iterator<Item = impl Row>;
}

pub(super) trait Row {
    fn load<S: Simd, V: Lanes<S>>(&self, simd: S, x: usize) -> V;
}

pub(super) struct Forward<T>(pub T);
pub(super) struct Backward<T>(pub T);

impl Source for Forward<&View<'_>> {
    #[inline(always)]
    fn pixel(&self, x: usize, y: usize) -> u32 {
        self.0.get(x, y)
    }

    #[inline(always)]
    fn rows(&self, width: usize) -> impl Iterator<Item = impl Row> {
        let view = *self.0;
        (0..).map(move |y| Forward(view.row(y, width)))
    }
}

impl Row for Forward<&[u32]> {
    #[inline(always)]
    fn load<S: Simd, V: Lanes<S>>(&self, simd: S, x: usize) -> V {
        V::from_slice(simd, &self.0[x..x + V::LEN])
    }
}

impl Source for Backward<&View<'_>> {
    #[inline(always)]
    fn pixel(&self, x: usize, y: usize) -> u32 {
        self.0.get(x, y)
    }

    #[inline(always)]
    fn rows(&self, width: usize) -> impl Iterator<Item = impl Row> {
        let view = View {
            start: self.0.start + 1 - width,
            ..*self.0
        };
        (0..).map(move |y| Backward(view.row(y, width)))
    }
}

impl Row for Backward<&[u32]> {
    #[inline(always)]
    fn load<S: Simd, V: Lanes<S>>(&self, simd: S, x: usize) -> V {
        let end = self.0.len() - x;
        V::from_slice(simd, &self.0[end - V::LEN..end]).reverse()
    }
}

impl Source for Color {
    #[inline(always)]
    fn pixel(&self, _: usize, _: usize) -> u32 {
        self.0
    }

    #[inline(always)]
    fn rows(&self, _: usize) -> impl Iterator<Item = impl Row> {
        std::iter::repeat(*self)
    }
}

impl Row for Color {
    #[inline(always)]
    fn load<S: Simd, V: Lanes<S>>(&self, simd: S, _: usize) -> V {
        V::splat(simd, self.0)
    }
}

/// A colour where bits are set, and nothing elsewhere.
pub(crate) struct Stencil<'a> {
    /// The leftmost pixel is the lowest bit.
    pub rows: &'a [u64],
    /// How many bits of each row are passed over.
    pub skipped: usize,
    pub color: Color,
}

impl Source for Stencil<'_> {
    #[inline(always)]
    fn pixel(&self, x: usize, y: usize) -> u32 {
        (self.rows[y] >> (self.skipped + x) & 1) as u32 * self.color.0
    }

    #[inline(always)]
    fn rows(&self, _: usize) -> impl Iterator<Item = impl Row> {
        let (skipped, color) = (self.skipped, self.color);
        self.rows.iter().map(move |row| (row >> skipped, color))
    }
}

impl Row for (u64, Color) {
    #[inline(always)]
    fn load<S: Simd, V: Lanes<S>>(&self, simd: S, x: usize) -> V {
        let set = V::Mask::from_bitmask(simd, self.0 >> x);
        set.select(V::splat(simd, self.1.0), V::splat(simd, 0))
    }
}
