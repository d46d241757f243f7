//! Colours, and how one is laid over another.

use serde::{Deserialize, Serialize};

/// The alpha bits of a pixel.
pub(crate) const ALPHA: u32 = 0xff00_0000;

/// A colour as `0xAARRGGBB`, not premultiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Color(pub u32);

impl Color {
    /// Opaque black.
    pub const BLACK: Self = Self::rgb(0);
    /// Opaque white.
    pub const WHITE: Self = Self::rgb(0xff_ffff);
    /// No colour at all.
    pub const TRANSPARENT: Self = Self(0);

    /// The opaque colour `0xRRGGBB`. The high byte is ignored.
    pub const fn rgb(rgb: u32) -> Self {
        Self(rgb | ALPHA)
    }

    /// The opaque colour with these components.
    pub const fn new(red: u8, green: u8, blue: u8) -> Self {
        Self(u32::from_be_bytes([0xff, red, green, blue]))
    }

    /// The same colour with another opacity, from 0 (unseen) to 255 (opaque).
    #[must_use]
    pub const fn with_alpha(self, alpha: u8) -> Self {
        Self(self.0 & !ALPHA | (alpha as u32) << 24)
    }

    /// The opacity.
    pub const fn alpha(self) -> u8 {
        (self.0 >> 24) as u8
    }

    /// The red component.
    pub const fn red(self) -> u8 {
        (self.0 >> 16) as u8
    }

    /// The green component.
    pub const fn green(self) -> u8 {
        (self.0 >> 8) as u8
    }

    /// The blue component.
    pub const fn blue(self) -> u8 {
        self.0 as u8
    }

    /// The level of the grey that looks as bright.
    pub const fn brightness(self) -> u8 {
        ((self.red() as u32 * 77 + self.green() as u32 * 150 + self.blue() as u32 * 29) >> 8) as u8
    }

    /// This colour laid over `below`: Porter and Duff's "source over", rounded to nearest.
    #[inline]
    #[must_use]
    pub fn over(self, below: Self) -> Self {
        match self.alpha() {
            0 => below,
            0xff => self,
            alpha => self.mix(u32::from(alpha), below),
        }
    }

    fn mix(self, alpha: u32, below: Self) -> Self {
        let top_weight = alpha * 255;
        let below_weight = (255 - alpha) * u32::from(below.alpha());
        let total = top_weight + below_weight;
        let channel = |of: fn(Self) -> u8| {
            let sum = u32::from(of(self)) * top_weight + u32::from(of(below)) * below_weight;
            ((sum + total / 2) / total) as u8
        };
        Self::new(
            channel(Self::red),
            channel(Self::green),
            channel(Self::blue),
        )
        .with_alpha(((total + 127) / 255) as u8)
    }
}
