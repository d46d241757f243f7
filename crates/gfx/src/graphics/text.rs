//! Drawing text.

use super::Graphics;
use crate::Anchor;

impl Graphics<'_> {
    /// Draws one line of text in the current font and colour.
    pub fn draw_text(&mut self, text: &str, x: i32, y: i32, anchor: Anchor) {
        self.draw_chars(text.chars(), x, y, anchor);
    }

    /// Draws one line of characters in the current font and colour.
    pub fn draw_chars(
        &mut self,
        text: impl Iterator<Item = char> + Clone,
        x: i32,
        y: i32,
        anchor: Anchor,
    ) {
        let font = self.state.font;
        let height = if anchor.is_baseline() {
            font.baseline()
        } else {
            font.height()
        };
        let mut pen = anchor.place(x, y, font.chars_width(text.clone()), height);
        for character in text {
            let width = font.char_width(character);
            if character != ' ' {
                self.draw_rect(pen.x, pen.y.wrapping_add(2), width - 2, font.baseline() - 3);
            }
            pen.x = pen.x.wrapping_add(width);
        }
    }
}
