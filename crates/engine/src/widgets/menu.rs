//! A column of buttons.

use candybar_gfx::Rect;
use serde::{Deserialize, Serialize};

use crate::{Context, Direction, Icon, Screen, Words, sounds};

const WIDTH: i32 = 140;
const HEIGHT: i32 = 24;
const SPACING: i32 = 26;

/// A column of buttons down the middle of the screen, 26 pixels apart. The items are the game's
/// own, usually an enum.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Menu<T> {
    items: Vec<T>,
    selected: usize,
    top: i32,
}

impl<T: Copy> Menu<T> {
    /// A menu that starts at the y of `top`, with its first item selected.
    pub fn new(items: impl IntoIterator<Item = T>, top: i32) -> Self {
        Self {
            items: items.into_iter().collect(),
            selected: 0,
            top,
        }
    }

    /// The items, from the top.
    pub fn items(&self) -> &[T] {
        &self.items
    }

    /// The item under the cursor.
    pub fn selected(&self) -> Option<T> {
        self.items.get(self.selected).copied()
    }

    /// Puts the cursor on an item, if the menu has it.
    pub fn select(&mut self, item: T)
    where
        T: PartialEq,
    {
        self.selected = self
            .items
            .iter()
            .position(|&other| other == item)
            .unwrap_or(self.selected);
    }

    /// Takes this step's input, and returns the item that was chosen.
    pub fn update(&mut self, cx: &mut Context) -> Option<T> {
        let (count, pointer) = (self.items.len(), cx.pointer());
        // A damaged state may point past the end.
        self.selected = self.selected.min(count.saturating_sub(1));
        let touched = (0..count).find(|&index| {
            (pointer.held || pointer.released)
                && self.area(index, cx.size.0).contains(pointer.x, pointer.y)
        });
        let target = match cx.direction() {
            Some(Direction::Up) => (self.selected + count).checked_sub(1)? % count,
            Some(Direction::Down) => (self.selected + 1).checked_rem(count)?,
            _ => touched.unwrap_or(self.selected),
        };
        if target != self.selected {
            self.selected = target;
            cx.play(&sounds::MOVE);
        }
        let chosen = cx.confirmed() || cx.tapped(self.area(target, cx.size.0));
        self.selected()
            .filter(|_| chosen)
            .inspect(|_| cx.play(&sounds::CONFIRM))
    }

    /// Draws the buttons, each with the `label` of its item.
    pub fn draw<W: Words>(&self, screen: &mut Screen, label: impl Fn(T) -> W) {
        for (index, &item) in self.items.iter().enumerate() {
            let area = self.area(index, screen.bounds().width);
            screen.button(area, label(item), index == self.selected);
            if index == self.selected {
                let inset = 4 + [0, 1, 2, 1][screen.cycle(4, 7)];
                screen.icon(Icon::ArrowRight, area.x + inset, area.y + 5);
                screen.icon(Icon::ArrowLeft, area.right() - 12 - inset, area.y + 5);
            }
        }
    }

    fn area(&self, index: usize, screen_width: i32) -> Rect {
        let width = WIDTH.min(screen_width);
        Rect::new(
            (screen_width - width) / 2,
            self.top + index as i32 * SPACING,
            width,
            HEIGHT,
        )
    }
}
