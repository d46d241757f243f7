//! The look that games share: panels, buttons, ribbons and icons.

use candybar_gfx::Rect;

use crate::{Screen, Sheet, Style, Words, palette};

/// The kinds of [`Panel`], then a button, then a selected one.
static PANELS: Sheet = Sheet::new(include_bytes!("../art/panels.png"), 48, 48);
static RIBBON: Sheet = Sheet::new(include_bytes!("../art/ribbon.png"), 24, 28);
static ICONS: Sheet = Sheet::new(include_bytes!("../art/icons.png"), 12, 12);

const CORNER: i32 = 8;
const BUTTON_FRAME: usize = 3;
const SOFT_KEY_HEIGHT: i32 = 20;

/// What a panel is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    /// Cream paper in a frame, for dialogs.
    Paper,
    /// A plank, for counters.
    Wood,
    /// A dark recess.
    Dark,
}

/// A picture of 12 by 12 pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named for what it shows")]
pub enum Icon {
    Star,
    StarEmpty,
    Lock,
    Crown,
    Check,
    ArrowLeft,
    ArrowRight,
    Sparkle,
}

/// Where a touch stands for the left and the right soft key, in a game of this size.
pub(crate) fn soft_key_areas((width, height): (i32, i32)) -> [Rect; 2] {
    let area = |x| Rect::new(x, height - SOFT_KEY_HEIGHT, width / 3, SOFT_KEY_HEIGHT);
    [area(0), area(width - width / 3)]
}

/// # The shared look
impl Screen<'_, '_> {
    /// Draws a panel of any size.
    pub fn panel(&mut self, area: Rect, panel: Panel) {
        self.stretch(&PANELS, panel as usize, CORNER, area);
    }

    /// Draws an icon.
    pub fn icon(&mut self, icon: Icon, x: i32, y: i32) {
        self.frame(&ICONS, icon as usize, x, y);
    }

    /// Draws a button, red if it is selected.
    pub fn button(&mut self, area: Rect, words: impl Words, selected: bool) {
        self.stretch(&PANELS, BUTTON_FRAME + usize::from(selected), CORNER, area);
        let style = if selected {
            Style::LIGHT.color(palette::WHITE).outlined(palette::WINE)
        } else {
            Style::BODY.color(palette::UMBER)
        };
        let y = area.y + (area.height - style.height()) / 2 - 1;
        self.text(words, area.center().x, y, style.bold().centered());
    }

    /// Draws a title on a red ribbon, 28 pixels high, across the middle of the screen.
    pub fn banner(&mut self, words: impl Words, y: i32) {
        let style = Style::LIGHT.bold().centered();
        let (center, end) = (self.bounds().center().x, RIBBON.frame(0));
        let half = (self.text_width(&words, style) / 2 + 4).max(30);
        self.frame(&RIBBON, 0, center - half - end.width, y);
        self.tile(
            &RIBBON,
            1,
            Rect::new(center - half, y, 2 * half, end.height),
        );
        self.frame(&RIBBON, 2, center + half, y);
        self.text(words, center, y + 4, style);
    }

    /// Draws the bottom 20 pixels, with what the soft keys do; `""` is nothing.
    pub fn soft_keys(&mut self, left: impl Words, right: impl Words) {
        let [left_area, right_area] = soft_key_areas((self.bounds().width, self.bounds().height));
        let bar = left_area.union(right_area);
        self.fill(bar, palette::UMBER);
        self.fill(Rect { height: 1, ..bar }, palette::INK);
        self.fill(
            Rect {
                y: bar.y + 1,
                height: 1,
                ..bar
            },
            palette::BARK,
        );
        let style = Style::BODY.color(palette::CREAM).bold();
        self.text(left, bar.x + 6, bar.y + 4, style);
        self.text(right, bar.right() - 6, bar.y + 4, style.right());
    }
}
