//! Huarong Dao, the sliding-block puzzle: bring Cao Cao past the generals to the gate.
//!
//! [`rules`] is the puzzle and its solver, [`scenes`] turn keys and touches into moves, and a
//! private `view` draws the scenes.
//!
//! ```
//! use candybar_huarong::rules::{Layout, solve};
//!
//! let classic: Layout = "fa1c\n2232\nbd1e\n2gg2\ngihg".parse()?;
//! assert_eq!(solve(&classic.board).map(|moves| moves.len()), Some(81));
//! # Ok::<(), candybar_huarong::rules::LayoutError>(())
//! ```

#![forbid(unsafe_code)]

pub mod geometry;
mod progress;
pub mod rules;
pub mod scenes;
mod sound;
mod view;

use candybar_engine::prelude::*;
use serde::{Deserialize, Serialize};

pub use progress::{Progress, Record};
use rules::Layout;
use scenes::{Play, Scene, Title};
pub use view::character_name;

/// The game, and its whole state.
#[derive(Debug, Serialize, Deserialize)]
pub struct Huarong {
    /// What is on the screen.
    pub scene: Scene,
    /// What is kept between runs.
    pub progress: Progress,
}

impl Huarong {
    /// The game, opened straight at a layout.
    pub fn with_layout(cx: &mut Context, layout: Layout) -> Self {
        let mut progress = cx.load();
        let scene = Play::open(cx, &mut progress, layout);
        Self { scene, progress }
    }
}

impl Game for Huarong {
    const NAME: &str = "Huarong Dao";

    fn new(cx: &mut Context) -> Self {
        Self {
            scene: Title::open(),
            progress: cx.load(),
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(next) = self.scene.update(cx, &mut self.progress) {
            self.scene = next;
        }
    }

    fn draw(&self, screen: &mut Screen) {
        view::draw(screen, &self.scene, &self.progress);
    }
}
