//! Record stores. Their rules are the phone's; Java keeps only listeners and enumerations.

mod record_store;

use crate::library::Package;

pub(in crate::library) const NATIVES: Package = &[record_store::NATIVES];
