//! The user interface.

mod display;
mod displayable;
mod event_loop;

use crate::library::Package;
pub(crate) use displayable::is_current;

pub(in crate::library) const NATIVES: Package =
    &[display::NATIVES, displayable::NATIVES, event_loop::NATIVES];
