//! Writing on the screen.

use std::fmt::Display;

use candybar_gfx::{Anchor, Color, Font, Rect};
use candybar_phone::screens::wrap;

use crate::{Screen, Sheet, Words, palette};

/// The signs of [`SIGNS`] in gold, and then in red.
static DIGITS: Sheet = Sheet::new(include_bytes!("../art/digits.png"), 9, 13);
const SIGNS: &str = "0123456789+-/:";
/// Neighbours share an outline.
const DIGIT_ADVANCE: i32 = 8;

/// How text looks, and which side of it lies at its x.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    font: Font,
    bold: bool,
    color: u32,
    outline: Option<u32>,
    /// How many halves of the text lie left of its x.
    halves_left: i32,
}

impl Style {
    /// Small and dark, for paper.
    pub const BODY: Self = Self {
        font: Font::new(14),
        bold: false,
        color: palette::INK,
        outline: None,
        halves_left: 0,
    };
    /// Small, light and outlined, for any ground.
    pub const LIGHT: Self = Self::BODY.color(palette::CREAM).outlined(palette::INK);
    /// Large, gold and outlined.
    pub const HEADING: Self = Self::LIGHT.color(palette::GOLD).font(Font::new(26)).bold();

    /// The same in another colour.
    #[must_use]
    pub const fn color(self, color: u32) -> Self {
        Self { color, ..self }
    }

    /// The same with an outline of this colour.
    #[must_use]
    pub const fn outlined(self, color: u32) -> Self {
        Self {
            outline: Some(color),
            ..self
        }
    }

    /// How many lines a text takes when it is wrapped to this width.
    pub fn line_count(self, text: &str, width: i32) -> usize {
        wrap(text, self.font_for(text), width).len()
    }

    /// The same in another font.
    #[must_use]
    pub const fn font(self, font: Font) -> Self {
        Self { font, ..self }
    }

    /// The same in bold, except for small Chinese, whose strokes would run together.
    #[must_use]
    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// The same, with its middle at x.
    #[must_use]
    pub const fn centered(self) -> Self {
        Self {
            halves_left: 1,
            ..self
        }
    }

    /// The same, ending at x.
    #[must_use]
    pub const fn right(self) -> Self {
        Self {
            halves_left: 2,
            ..self
        }
    }

    /// The height of a line.
    pub const fn height(self) -> i32 {
        self.font.height()
    }

    fn font_for(self, text: &str) -> Font {
        let is_dense = self.height() < Self::HEADING.height() && text.chars().any(|c| c >= '一');
        if self.bold && !is_dense {
            self.font.bold()
        } else {
            self.font
        }
    }

    fn left_part(self, width: i32) -> i32 {
        width * self.halves_left / 2
    }
}

/// # Text
impl Screen<'_, '_> {
    /// Writes one line, whose top is at `y`.
    pub fn text(&mut self, words: impl Words, x: i32, y: i32, style: Style) {
        let text = words.spell(self.language());
        let font = style.font_for(text);
        let x = x - style.left_part(font.text_width(text));
        let g = self.graphics();
        g.set_font(font);
        if let Some(outline) = style.outline {
            g.set_color(Color::rgb(outline));
            for (dx, dy) in [
                (-1, -1),
                (0, -1),
                (1, -1),
                (-1, 0),
                (1, 0),
                (-1, 1),
                (0, 1),
                (1, 1),
            ] {
                g.draw_text(text, x + dx, y + dy, Anchor::TOP_LEFT);
            }
        }
        g.set_color(Color::rgb(style.color));
        g.draw_text(text, x, y, Anchor::TOP_LEFT);
    }

    /// How wide a line would be.
    pub fn text_width(&self, words: impl Words, style: Style) -> i32 {
        let text = words.spell(self.language());
        style.font_for(text).text_width(text)
    }

    /// Writes from the top of `area` in lines that fit its width, and returns the y below them.
    pub fn paragraph(&mut self, words: impl Words, area: Rect, style: Style) -> i32 {
        let text = words.spell(self.language());
        let mut y = area.y;
        for line in wrap(text, style.font_for(text), area.width) {
            self.text(
                &text[line.range],
                area.x + style.left_part(area.width),
                y,
                style,
            );
            y += style.height();
        }
        y
    }

    /// Writes a counter in chunky digits, 13 pixels high: gold, or red after a minus. It may hold
    /// `+ - / :` too; anything else is a gap. Only the alignment of the style counts.
    pub fn number(&mut self, number: impl Display, x: i32, y: i32, style: Style) {
        let text = number.to_string();
        let first_frame = if text.starts_with('-') {
            SIGNS.len()
        } else {
            0
        };
        let mut x = x - style.left_part(text.chars().count() as i32 * DIGIT_ADVANCE + 1);
        for sign in text.chars() {
            if let Some(index) = SIGNS.find(sign) {
                self.frame(&DIGITS, first_frame + index, x, y);
            }
            x += DIGIT_ADVANCE;
        }
    }
}
