//! The standard extensions.

pub(crate) mod microedition;
