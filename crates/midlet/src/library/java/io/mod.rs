//! The natives of `java.io`.

mod modified_utf8;

use crate::library::Package;

pub(in crate::library) const NATIVES: Package = &[modified_utf8::READING, modified_utf8::WRITING];
