//! The natives of our own classes, which no standard names.

pub(crate) mod charset;
mod collector;
mod console;
mod main;
mod media;
mod missing;
mod radio;
mod uncaught;

use super::Package;

pub(super) const NATIVES: Package = &[
    charset::NATIVES,
    collector::NATIVES,
    console::NATIVES,
    main::NATIVES,
    media::NATIVES,
    missing::NATIVES,
    radio::NATIVES,
    uncaught::NATIVES,
];
