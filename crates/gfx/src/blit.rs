//! The pixel loops. Each is written once, and compiled for every vector unit the target may have.

use fearless_simd::{Level, dispatch, prelude::*, u32x4, u32x8};

use crate::color::ALPHA;
use crate::view::View;
use crate::{Color, ImageKind};

/// A rectangle to draw on, which is not empty. Its top left pixel is the first of `pixels`.
pub(crate) struct Target<'a> {
    pub pixels: &'a mut [u32],
    pub stride: usize,
    pub width: usize,
    pub height: usize,
    pub opaque: bool,
}

/// Lays `source` over `target`. If `kind` is opaque, the source's alpha is ignored.
pub(crate) fn blit(target: &mut Target, source: &View, kind: ImageKind) {
    match kind {
        ImageKind::Opaque => blit_as::<Replace>(target, source),
        ImageKind::Masked => blit_as::<Mask>(target, source),
        ImageKind::Blended if target.opaque => blit_as::<Blend>(target, source),
        ImageKind::Blended => each_pixel::<Blend>(target, |x, y| source.get(x, y)),
    }
}

/// Lays `color` over `target`.
pub(crate) fn fill(target: &mut Target, color: Color) {
    match color.alpha() {
        0xff => run::<Replace>(target, &color),
        _ if target.opaque => run::<Blend>(target, &color),
        _ => each_pixel::<Blend>(target, |_, _| color.0),
    }
}

fn blit_as<O: Operator>(target: &mut Target, source: &View) {
    match source.right {
        1 => run::<O>(target, &Forward(source)),
        -1 => run::<O>(target, &Backward(source)),
        _ => each_pixel::<O>(target, |x, y| source.get(x, y)),
    }
}

#[inline(always)]
fn run<O: Operator>(target: &mut Target, source: &impl Source) {
    match target.width {
        ..4 => each_pixel::<O>(target, |x, y| source.pixel(x, y)),
        4..8 => {
            let level = Level::baseline();
            dispatch!(level, simd => narrow_rows::<_, u32x4<_>, O, 2>(simd, target, source))
        }
        _ => dispatch!(Level::new(), simd => match target.width {
            ..=16 => narrow_rows::<_, u32x8<_>, O, 2>(simd, target, source),
            17..=24 => narrow_rows::<_, u32x8<_>, O, 3>(simd, target, source),
            25..=32 => narrow_rows::<_, u32x8<_>, O, 4>(simd, target, source),
            _ => wide_rows::<_, u32x8<_>, O>(simd, target, source),
        }),
    }
}

fn each_pixel<O: Operator>(target: &mut Target, source: impl Fn(usize, usize) -> u32) {
    for y in 0..target.height {
        let row = &mut target.pixels[y * target.stride..][..target.width];
        for (x, below) in row.iter_mut().enumerate() {
            *below = O::pixel(source(x, y), *below);
        }
    }
}

/// For rows that `N` vectors cover, as those of most tiles and sprites are. The last vector of a
/// row overlaps the one before it, so all are worked out before any is stored.
#[inline(always)]
fn narrow_rows<S: Simd, V: Lanes<S>, O: Operator, const N: usize>(
    simd: S,
    target: &mut Target,
    source: &impl Source,
) {
    let Target {
        stride,
        width,
        height,
        ..
    } = *target;
    let pixels = &mut *target.pixels;
    let column = |i: usize| {
        if i == N - 1 {
            width - V::LEN
        } else {
            i * V::LEN
        }
    };
    for (y, above) in (0..height).zip(source.rows(width)) {
        let row = &mut pixels[y * stride..][..width];
        let mut results = [V::splat(simd, 0); N];
        for (i, result) in results.iter_mut().enumerate() {
            let below = V::from_slice(simd, &row[column(i)..][..V::LEN]);
            *result = O::vector(simd, above.load(simd, column(i)), below);
        }
        for (i, result) in results.iter().enumerate() {
            result.store_slice(&mut row[column(i)..][..V::LEN]);
        }
    }
}

/// For longer rows. Here too the last vector is worked out before the one that it overlaps.
#[inline(always)]
fn wide_rows<S: Simd, V: Lanes<S>, O: Operator>(
    simd: S,
    target: &mut Target,
    source: &impl Source,
) {
    let Target {
        stride,
        width,
        height,
        ..
    } = *target;
    let pixels = &mut *target.pixels;
    let last = width - V::LEN;
    for (y, above) in (0..height).zip(source.rows(width)) {
        let row = &mut pixels[y * stride..][..width];
        let end = O::vector(
            simd,
            above.load(simd, last),
            V::from_slice(simd, &row[last..]),
        );
        let mut x = 0;
        while x < last {
            let below = &mut row[x..x + V::LEN];
            O::vector(simd, above.load(simd, x), V::from_slice(simd, below)).store_slice(below);
            x += V::LEN;
        }
        end.store_slice(&mut row[last..]);
    }
}

/// A vector of pixels.
trait Lanes<S: Simd>: SimdInt<S, Element = u32> {}
impl<S: Simd, V: SimdInt<S, Element = u32>> Lanes<S> for V {}

/// Where pixels come from.
trait Source {
    fn pixel(&self, x: usize, y: usize) -> u32;
    /// Endless, and self-contained so that it can live in registers.
    fn rows(&self, width: usize) -> impl Iterator<Item = impl Row>;
}

trait Row {
    fn load<S: Simd, V: Lanes<S>>(&self, simd: S, x: usize) -> V;
}

struct Forward<T>(T);
struct Backward<T>(T);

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

/// How a pixel is laid over another.
trait Operator {
    fn pixel(above: u32, below: u32) -> u32;
    fn vector<S: Simd, V: Lanes<S>>(simd: S, above: V, below: V) -> V;
}

struct Replace;

impl Operator for Replace {
    #[inline(always)]
    fn pixel(above: u32, _: u32) -> u32 {
        above | ALPHA
    }

    #[inline(always)]
    fn vector<S: Simd, V: Lanes<S>>(_: S, above: V, _: V) -> V {
        above | ALPHA
    }
}

struct Mask;

impl Operator for Mask {
    #[inline(always)]
    fn pixel(above: u32, below: u32) -> u32 {
        if above >> 31 == 0 { below } else { above }
    }

    #[inline(always)]
    fn vector<S: Simd, V: Lanes<S>>(_: S, above: V, below: V) -> V {
        (above >> 31).simd_eq(0).select(below, above)
    }
}

/// Its vector form needs an opaque target.
struct Blend;

impl Operator for Blend {
    #[inline(always)]
    fn pixel(above: u32, below: u32) -> u32 {
        Color(above).over(Color(below)).0
    }

    #[inline(always)]
    fn vector<S: Simd, V: Lanes<S>>(_: S, above: V, below: V) -> V {
        let alpha = above >> 24;
        mix_pair(above, below, alpha) | mix_pair(above >> 8, below >> 8, alpha) << 8 | ALPHA
    }
}

/// Mixes bytes 0 and 2 of each pixel at once, dividing by 255 and rounding to nearest.
#[inline(always)]
fn mix_pair<S: Simd, V: Lanes<S>>(above: V, below: V, alpha: V) -> V {
    const PAIR: u32 = 0x00ff_00ff;
    let (above, below) = (above & PAIR, below & PAIR);
    let sum = (above - below) * alpha + (below << 8) - below + 0x0080_0080;
    (sum + (sum >> 8 & PAIR)) >> 8 & PAIR
}
