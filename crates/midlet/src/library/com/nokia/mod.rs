//! The Nokia UI API. `DirectGraphics` is implemented by lcdui's `NokiaGraphics`.

mod direct_graphics;
mod direct_utils;
mod pixel_format;
mod pixels;

use crate::library::Package;

pub(in crate::library) const NATIVES: Package = &[
    direct_graphics::NATIVES,
    direct_utils::NATIVES,
    pixels::NATIVES,
];
