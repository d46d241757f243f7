//! Candybar on a desktop: the clock, the files, the terminal and the window.
//!
//! A [`Launch`] is a game with the user's options. [`headless::play`] runs it as fast as it can,
//! and `window::open` in real time.

#![forbid(unsafe_code)]

mod durable;
pub mod files;
pub mod headless;
#[cfg(feature = "midlet")]
pub mod install;
mod interrupt;
#[cfg(feature = "midlet")]
mod jars;
pub mod library;
pub mod network;
mod saves;
mod session;
mod slots;
mod sound;
mod terminal;
#[cfg(feature = "window")]
pub mod window;
mod world;

pub use interrupt::happened as is_interrupted;
pub use library::Library;
pub use saves::{Disk, KeptSave, default_data_dir};
pub use session::{Launch, TimelineOptions};
pub use slots::{Slot, SlotInfo, Slots};
pub use sound::{SoundOptions, Volume, read_soundfont};
pub use terminal::{exit_status, printable, tell};
#[cfg(feature = "window")]
pub use window::run;
pub use world::{Network, Question, World};
