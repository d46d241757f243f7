//! The user interface.

mod alert;
mod canvas;
mod choice_group;
mod custom_item;
mod date_field;
mod display;
mod displayable;
pub(crate) mod drawing;
pub(crate) mod drawing_error;
mod event_loop;
pub(crate) mod font;
pub(crate) mod game;
mod gauge;
pub(crate) mod graphics;
pub(crate) mod image;
mod item;
mod screen;
mod screen_buffer;
pub(crate) mod screen_peers;
mod text_field;

use crate::library::Package;
pub(crate) use displayable::is_current;

pub(in crate::library) const NATIVES: Package = &[
    alert::NATIVES,
    canvas::NATIVES,
    choice_group::NATIVES,
    custom_item::NATIVES,
    date_field::NATIVES,
    display::NATIVES,
    displayable::NATIVES,
    drawing::NATIVES,
    event_loop::NATIVES,
    font::NATIVES,
    gauge::NATIVES,
    graphics::NATIVES,
    image::NATIVES,
    item::NATIVES,
    screen::NATIVES,
    text_field::NATIVES,
];
