//! Games written in Rust, on the same phone that MIDlets run on.
//!
//! A game is plain data that implements [`Game`]: it is updated at a fixed step through a
//! [`Context`], and draws itself on a [`Screen`]. A [`Runner`] makes it a program that any front
//! end can play, and a [`Tester`] plays it in a test.
//!
//! ```
//! use candybar_engine::prelude::*;
//!
//! #[derive(serde::Serialize, serde::Deserialize)]
//! struct Clicker {
//!     clicks: u32,
//! }
//!
//! impl Game for Clicker {
//!     const NAME: &str = "Clicker";
//!
//!     fn new(_: &mut Context) -> Self {
//!         Self { clicks: 0 }
//!     }
//!
//!     fn update(&mut self, cx: &mut Context) {
//!         self.clicks += u32::from(cx.pressed(Key::Fire));
//!     }
//!
//!     fn draw(&self, screen: &mut Screen) {
//!         screen.clear(palette::NAVY);
//!         screen.number(self.clicks, 120, 150, Style::LIGHT.centered());
//!     }
//! }
//!
//! let mut tester = Tester::<Clicker>::new();
//! tester.tap(Key::Fire);
//! assert_eq!(tester.game().clicks, 1);
//! ```

#![forbid(unsafe_code)]

mod atlas;
mod context;
mod controls;
mod dialog;
mod direction;
mod game;
mod maps;
pub mod palette;
mod random;
mod runner;
mod saved;
mod screen;
mod settings;
mod sheet;
mod skin;
pub mod sounds;
mod tester;
mod text;
mod viewport;
mod widgets;
mod words;

pub use atlas::Atlas;
pub use candybar_assets as assets;
pub use candybar_gfx as gfx;
pub use candybar_phone as phone;
pub use candybar_phone::state::LoadError;
pub use context::Context;
pub use controls::Pointer;
pub use dialog::Answer;
pub use direction::Direction;
pub use game::Game;
pub use maps::{Animations, Packed, Scroller, Tilemap, Unpack};
pub use random::Random;
pub use runner::Runner;
pub use saved::{Saved, Stored};
pub use screen::Screen;
pub use settings::Settings;
pub use sheet::Sheet;
pub use skin::{Icon, Panel};
pub use tester::Tester;
pub use text::Style;
pub use widgets::{Menu, NameEntry, ScoreEntry, ScoreTable};
pub use words::{Language, Text, Words};

/// All that a game usually needs, for `use candybar_engine::prelude::*`.
pub mod prelude {
    pub use candybar_assets::{Cell, Clip, Frame, HitBox, Object, Tile};
    pub use candybar_gfx::{
        Graphics, Image, LayerManager, Point, Rect, Sprite, TiledLayer, Transform,
    };
    pub use candybar_phone::media::Score;
    pub use candybar_phone::{Key, KeySet};

    pub use crate::{
        Animations, Atlas, Context, Direction, Game, Icon, Language, Menu, NameEntry, Packed,
        Panel, Pointer, Random, Runner, Saved, ScoreTable, Screen, Scroller, Settings, Sheet,
        Style, Tester, Text, Tilemap, Unpack, Words, palette, sounds,
    };
}
