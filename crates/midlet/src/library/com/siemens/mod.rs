//! Siemens' classes, most of which are Java over MIDP's.

mod bitmaps;

use crate::library::Package;

pub(in crate::library) const NATIVES: Package = &[bitmaps::NATIVES];
