//! The escape through the gate, and the result.

use candybar_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::sound;

/// The step at which Cao Cao stops laughing and leaves.
const DEPARTURE: u32 = 45;
/// The step at which the result shows.
const RESULT: u32 = 100;
const STEPS_PER_STAR: u32 = 14;

/// A win.
#[derive(Debug, Serialize, Deserialize)]
pub struct Victory {
    /// From one to three.
    pub stars: usize,
    /// Whether it took fewer moves than the best before it.
    pub is_record: bool,
    pub(crate) menu: Menu<VictoryItem>,
    pub(crate) steps: u32,
}

/// A line of the result's menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum VictoryItem {
    Next,
    Again,
    Levels,
}

impl Victory {
    pub(super) fn new(stars: usize, is_record: bool, has_next: bool) -> Self {
        use VictoryItem::*;
        let items = has_next.then_some(Next).into_iter().chain([Again, Levels]);
        Self {
            stars,
            is_record,
            menu: Menu::new(items, 186),
            steps: 0,
        }
    }

    pub(super) fn update(&mut self, cx: &mut Context) -> Option<VictoryItem> {
        if self.steps == 0 {
            cx.stop_music();
            cx.play(&sound::VICTORY);
        }
        let (had_result, had_stars) = (self.shows_result(), self.stars_shown());
        self.steps = self.steps.saturating_add(1);
        if self.stars_shown() > had_stars {
            cx.play(&sound::STAR);
        }
        if had_result {
            return self.menu.update(cx);
        }
        if cx.confirmed() || cx.pointer().released {
            self.steps = RESULT;
        }
        None
    }

    /// Whether the escape is over.
    pub fn shows_result(&self) -> bool {
        self.steps >= RESULT
    }

    /// The stars light one by one.
    pub(crate) fn stars_shown(&self) -> usize {
        let lit = self.steps.saturating_sub(RESULT) / STEPS_PER_STAR;
        self.stars.min(lit as usize)
    }

    /// How far below his place Cao Cao is: he shakes with laughter, then gathers speed.
    pub(crate) fn descent(&self) -> i32 {
        match self.steps.min(RESULT).checked_sub(DEPARTURE) {
            Some(running) => (running * running / 12) as i32,
            None => [0, -2, -3, -2][self.steps as usize / 3 % 4],
        }
    }
}
