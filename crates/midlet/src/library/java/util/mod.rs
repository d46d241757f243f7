//! The natives of `java.util`.

mod fixed_zone;
mod timer_queue;
mod western_calendar;

use crate::library::Package;

pub(in crate::library) const NATIVES: Package = &[
    fixed_zone::NATIVES,
    timer_queue::NATIVES,
    western_calendar::NATIVES,
];
