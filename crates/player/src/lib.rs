//! Drives any Candybar program for a front end.
//!
//! A [`Game`] is something to play. Starting it gives a [`Handset`], to which the front end
//! gives input and virtual time, and from which it takes frames and output.

#![forbid(unsafe_code)]

mod game;
mod guess;
mod handset;
mod monkey;
mod report;
mod script;

pub use game::{BuiltIn, Game, LevelKind, StartError};
pub use guess::Guess;
pub use handset::Handset;
pub use monkey::Monkey;
pub use report::Report;
pub use script::{KeyScript, ScriptError};
