//! The core, through the calls that a front end makes.

#![allow(unsafe_code, clippy::undocumented_unsafe_blocks)]

mod callbacks;
mod controls;
mod host;
mod playing;
mod retroarch;
mod run_ahead;
mod saves;
mod states;
