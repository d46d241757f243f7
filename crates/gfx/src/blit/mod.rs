//! The pixel loops. Each is written once, and compiled for every vector unit the target may have.

mod operators;
mod sources;

use fearless_simd::{Level, dispatch, prelude::*, u32x4, u32x8};

use operators::{Blend, Mask, Operator, Replace};
pub(crate) use sources::Stencil;
use sources::{Backward, Forward, Row, Source};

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
        0xff if target.width == 1 => {
            let column = target.pixels.iter_mut().step_by(target.stride);
            column.take(target.height).for_each(|it| *it = color.0);
        }
        0xff => run::<Replace>(target, &color),
        _ if target.opaque => run::<Blend>(target, &color),
        _ => each_pixel::<Blend>(target, |_, _| color.0),
    }
}

/// Lays a stencil's colour over `target`.
pub(crate) fn fill_through(target: &mut Target, stencil: &Stencil) {
    match stencil.color.alpha() {
        0xff => run::<Mask>(target, stencil),
        _ if target.opaque => run::<Blend>(target, stencil),
        _ => each_pixel::<Blend>(target, |x, y| stencil.pixel(x, y)),
    }
}

/// Sets a run, which is not empty. Those of shapes are short and of every length, so the stores
/// overlap to save branches.
#[inline(always)]
pub(crate) fn fill_run(run: &mut [u32], pixel: u32) {
    let length = run.len();
    match length {
        ..4 => (run[0], run[length / 2], run[length - 1]) = (pixel, pixel, pixel),
        4..8 => fill_ends::<4>(run, pixel),
        8..16 => fill_ends::<8>(run, pixel),
        16..=32 => fill_ends::<16>(run, pixel),
        _ => run.fill(pixel),
    }
}

#[inline(always)]
fn fill_ends<const N: usize>(run: &mut [u32], pixel: u32) {
    let last = run.len() - N;
    run[..N].fill(pixel);
    run[last..][..N].fill(pixel);
}

/// Whether two views are both opaque at some place in their first `width` by `height` pixels.
pub(crate) fn overlap(a: &View, b: &View, width: usize, height: usize) -> bool {
    let size = (width, height);
    match (a.right, b.right) {
        (1, 1) => meet(&Forward(a), &Forward(b), size),
        (1, -1) => meet(&Forward(a), &Backward(b), size),
        (-1, 1) => meet(&Backward(a), &Forward(b), size),
        (-1, -1) => meet(&Backward(a), &Backward(b), size),
        _ => meet_by_pixel(&Forward(a), &Forward(b), size),
    }
}

fn meet(a: &impl Source, b: &impl Source, (width, height): (usize, usize)) -> bool {
    let Some(last) = width.checked_sub(8) else {
        return meet_by_pixel(a, b, (width, height));
    };
    dispatch!(Level::new(), simd => {
        for (a, b) in a.rows(width).zip(b.rows(width)).take(height) {
            let mut most = a.load::<_, u32x8<_>>(simd, last) & b.load::<_, u32x8<_>>(simd, last);
            let mut x = 0;
            while x < last {
                most = most.max(a.load::<_, u32x8<_>>(simd, x) & b.load::<_, u32x8<_>>(simd, x));
                x += 8;
            }
            if most.simd_ge(ALPHA).any_true() {
                return true;
            }
        }
        false
    })
}

fn meet_by_pixel(a: &impl Source, b: &impl Source, (width, height): (usize, usize)) -> bool {
    (0..height).any(|y| (0..width).any(|x| a.pixel(x, y) & b.pixel(x, y) >= ALPHA))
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
