//! The choice of a level.

use candybar_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Editor, Play, Scene, back_to_title};
use crate::Progress;
use crate::geometry::{LEVEL_CARD, LEVELS_PER_PAGE, LEVELS_PER_ROW, PAGE_ARROWS, level_button};
use crate::rules::Board;
use crate::rules::editing::Verdict;

/// Pages of levels, the player's own last. All are open from the start.
#[derive(Debug, Serialize, Deserialize)]
pub struct Choice {
    /// The index of the level under the cursor.
    pub selected: usize,
    pub(crate) optimum: Option<usize>,
}

impl Choice {
    pub(super) fn open(progress: &Progress, board: &Board) -> Scene {
        Scene::Choice(Self::at(progress, progress.index_of(board).unwrap_or(0)))
    }

    fn at(progress: &Progress, selected: usize) -> Self {
        let layout = progress.layouts().nth(selected);
        let optimum = layout.and_then(|layout| Verdict::of(&layout.board).optimum());
        Self { selected, optimum }
    }

    /// The indices of the levels on this page.
    pub(crate) fn page(&self, progress: &Progress) -> std::ops::Range<usize> {
        let first = self.selected - self.selected % LEVELS_PER_PAGE;
        first..progress.layouts().count().min(first + LEVELS_PER_PAGE)
    }

    pub(super) fn update(&mut self, cx: &mut Context, progress: &mut Progress) -> Option<Scene> {
        let tapped_again = cx.tapped(level_button(self.selected)) || cx.tapped(LEVEL_CARD);
        if cx.soft_right() {
            return Some(back_to_title(cx));
        }
        if cx.confirmed() || tapped_again || cx.soft_left() {
            let layout = progress.layouts().nth(self.selected)?.clone();
            cx.play(&sounds::CONFIRM);
            return Some(if cx.soft_left() {
                Editor::open(layout.board)
            } else {
                Play::open(cx, progress, layout)
            });
        }
        *self = Self::at(progress, self.target(cx, progress)?);
        cx.play(&sounds::MOVE);
        None
    }

    /// Where this step's input sends the cursor. Both ends wrap round.
    fn target(&self, cx: &Context, progress: &Progress) -> Option<usize> {
        let count = progress.layouts().count();
        let (forward, stride) = match cx.direction() {
            Some(Direction::Left) => (false, 1),
            Some(Direction::Right) => (true, 1),
            Some(Direction::Up) => (false, LEVELS_PER_ROW),
            Some(Direction::Down) => (true, LEVELS_PER_ROW),
            None if cx.tapped(PAGE_ARROWS[0]) => (false, LEVELS_PER_PAGE),
            None if cx.tapped(PAGE_ARROWS[1]) => (true, LEVELS_PER_PAGE),
            None => return self.page(progress).find(|&it| cx.tapped(level_button(it))),
        };
        // As if the last row or page were full, so that it is never skipped.
        let places = count.next_multiple_of(stride);
        let ahead = if forward { stride } else { places - stride };
        Some(((self.selected + ahead) % places).min(count - 1))
    }
}
