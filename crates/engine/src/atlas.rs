//! Pictures of any sizes, merged into one by `candybar pack --sheet`.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use candybar_assets::{Format, Part, SheetIndex};
use candybar_gfx::{Anchor, Graphics, Image, Rect, Transform};

use crate::Sheet;

/// A merged picture and its index.
///
/// Keep it in a `static`. Its methods panic if either file is damaged: they are part of the
/// program.
#[derive(Debug)]
pub struct Atlas {
    sheet: Sheet,
    index: &'static [u8],
    parts: OnceLock<BTreeMap<String, Rect>>,
}

impl Atlas {
    /// The atlas in a `.png` file and its `.sheet` file.
    pub const fn new(picture: &'static [u8], index: &'static [u8]) -> Self {
        Self {
            sheet: Sheet::new(picture, 1, 1),
            index,
            parts: OnceLock::new(),
        }
    }

    /// The whole picture.
    pub fn image(&self) -> &Image {
        self.sheet.image()
    }

    /// Where the picture of this name lies in the whole.
    pub fn part(&self, name: &str) -> Option<Rect> {
        let read = || {
            let index = SheetIndex::from_bytes(self.index).unwrap_or_else(|it| panic!("{it}"));
            let entry = |it: Part| (it.name, Rect::new(it.x, it.y, it.width, it.height));
            index.parts.into_iter().map(entry).collect()
        };
        self.parts.get_or_init(read).get(name).copied()
    }

    /// Draws the picture of this name, with its top left at `x`, `y`.
    ///
    /// # Panics
    /// If there is none.
    pub fn draw(&self, g: &mut Graphics, name: &str, x: i32, y: i32, transform: Transform) {
        let part = self.part(name);
        let part = part.unwrap_or_else(|| panic!("the atlas has no picture {name:?}"));
        g.draw_region(self.image(), part, transform, x, y, Anchor::TOP_LEFT);
    }
}
