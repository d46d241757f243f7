//! The packages of CLDC.

pub(super) mod io;
pub(crate) mod lang;
pub(super) mod util;
