//! Fonts, chosen by line height.

use serde::{Deserialize, Serialize};

/// A size and style of the built-in typeface.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Font {
    height: u8,
    bold: bool,
    italic: bool,
    underlined: bool,
    monospace: bool,
}

impl Default for Font {
    fn default() -> Self {
        Self::new(15)
    }
}

impl Font {
    /// The plain font whose lines are `height` pixels apart, from 8 to 96.
    pub const fn new(height: i32) -> Self {
        let height = if height < 8 {
            8
        } else if height > 96 {
            96
        } else {
            height as u8
        };
        Self {
            height,
            bold: false,
            italic: false,
            underlined: false,
            monospace: false,
        }
    }

    /// The same font in bold.
    #[must_use]
    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// The same font, slanted.
    #[must_use]
    pub const fn italic(self) -> Self {
        Self {
            italic: true,
            ..self
        }
    }

    /// The same font, underlined.
    #[must_use]
    pub const fn underlined(self) -> Self {
        Self {
            underlined: true,
            ..self
        }
    }

    /// The same font, with all letters and digits equally wide.
    #[must_use]
    pub const fn monospace(self) -> Self {
        Self {
            monospace: true,
            ..self
        }
    }

    /// The distance from one line to the next.
    pub const fn height(self) -> i32 {
        self.height as i32
    }

    /// The distance from the top of a line to its baseline.
    pub fn baseline(self) -> i32 {
        self.height() * 4 / 5
    }

    /// How far a character moves the pen.
    pub fn char_width(self, _character: char) -> i32 {
        self.height() * 2 / 5
    }

    /// The width of a line of text: the sum of its characters' widths.
    pub fn text_width(self, text: &str) -> i32 {
        self.chars_width(text.chars())
    }

    /// The width of a line of characters.
    pub fn chars_width(self, text: impl Iterator<Item = char>) -> i32 {
        text.fold(0, |width, character| {
            width.saturating_add(self.char_width(character))
        })
    }
}
