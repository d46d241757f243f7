//! Drawing text.

use super::Graphics;
use crate::Anchor;
use crate::font::{Face, Glyph};

/// Italics lean by a pixel in this many rows.
const SLANT: i32 = 4;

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
        let measured = !anchor.is_left() || font.underline().is_some();
        let width = if measured {
            font.chars_width(text.clone())
        } else {
            0
        };
        let corner = anchor.place(x, y, width, height);
        let (mut pen, top) = self.locate(corner.x, corner.y);
        let baseline = top + i64::from(font.baseline());

        // No glyph strays further than this from its own box.
        let reach = i64::from(font.height());
        let face = Face::new(font);
        if let Some(rule) = font.underline() {
            let rows = top + i64::from(rule.start)..top + i64::from(rule.end);
            self.fill_block(pen..pen + i64::from(width), rows);
        }
        for glyph in text.filter_map(|character| face.glyph(character)) {
            let next = pen + i64::from(glyph.advance);
            if !self.visible_columns(pen - reach..next + reach).is_empty() {
                self.draw_glyph(&glyph, pen, baseline);
            }
            pen = next;
        }
    }

    fn draw_glyph(&mut self, glyph: &Glyph, pen: i64, baseline: i64) {
        let picture = glyph.picture();
        let scale = i64::from(glyph.scale);
        let left = pen + i64::from(picture.left) * scale;
        let top = baseline - i64::from(picture.ascent) * scale;
        let rows = self.trace_rows(top..top + i64::from(picture.height) * scale);
        let (italic, color) = (self.state.font.is_italic(), self.state.color);

        let columns = left..left + i64::from(picture.width) + 1;
        if scale == 1
            && !italic
            && color.alpha() == 0xff
            && self.visible_columns(columns.clone()) == columns
        {
            for y in rows {
                let line = &mut self.pixels[(y * i64::from(self.bounds.width) + left) as usize..];
                let mut bits = glyph.style(picture.row((y - top) as i32));
                self.touched += u64::from(bits.count_ones());
                while bits != 0 {
                    line[bits.trailing_zeros() as usize] = color.0;
                    bits &= bits - 1;
                }
            }
            return;
        }

        for y in rows {
            let row = ((y - top) / scale) as i32;
            let lean = if italic {
                (picture.ascent - row - 3).div_euclid(SLANT)
            } else {
                0
            };
            let column = |x: u32| left + (i64::from(lean) + i64::from(x)) * scale;
            let mut bits = glyph.style(picture.row(row));
            while bits != 0 {
                let start = bits.trailing_zeros();
                let end = start + (bits >> start).trailing_ones();
                self.fill_run(column(start)..column(end), y);
                bits &= u64::MAX << end;
            }
        }
    }
}
