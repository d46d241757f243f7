//! The user interface.

mod canvas;
mod display;
mod displayable;
mod drawing;
mod drawing_error;
mod event_loop;
pub(crate) mod font;
pub(crate) mod game;
pub(crate) mod graphics;
pub(crate) mod image;

use crate::library::Package;
pub(crate) use displayable::is_current;

pub(in crate::library) const NATIVES: Package =
    &[canvas::NATIVES, display::NATIVES, displayable::NATIVES, drawing::NATIVES, event_loop::NATIVES, font::NATIVES, graphics::NATIVES, image::NATIVES];
