//! MIDP.

pub(crate) mod lcdui;
pub(crate) mod midlet;
pub(crate) mod rms;
