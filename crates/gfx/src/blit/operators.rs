//! The ways in which one pixel is laid over another.

use fearless_simd::prelude::*;

use super::Lanes;
use crate::Color;
use crate::color::ALPHA;

/// How a pixel is laid over another.
pub(super) trait Operator {
    fn pixel(above: u32, below: u32) -> u32;
    fn vector<S: Simd, V: Lanes<S>>(simd: S, above: V, below: V) -> V;
}

pub(super) struct Replace;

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

pub(super) struct Mask;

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
pub(super) struct Blend;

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
