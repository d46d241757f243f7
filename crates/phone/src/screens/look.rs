//! The measures that layout, drawing and the pointer agree on.

use candybar_gfx::{Font, Rect};
use serde::{Deserialize, Serialize};

use super::{ChoiceKind, Element};
use crate::{Chrome, Display, Theme};

/// Nothing lies further down a page than this, so that sums of a few heights cannot overflow.
pub(super) const MAX_EXTENT: i32 = 1 << 28;

/// A width and a height, in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size {
    /// Across.
    pub width: i32,
    /// Down.
    pub height: i32,
}

impl Size {
    /// That size.
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }
}

/// The theme, and the room that a screen has.
#[derive(Clone, Debug)]
pub(super) struct Look {
    pub theme: Theme,
    /// The part of the content area that scrolls.
    pub view: Rect,
    /// Whether one item is the whole screen, as in a list or a text box, and so needs no frame.
    pub bare: bool,
}

impl Look {
    /// The look of a screen that scrolls in all the room inside its chrome.
    pub fn new(display: &Display, chrome: &Chrome, bare: bool) -> Self {
        let area = display.area_for(chrome);
        Self {
            theme: display.theme().clone(),
            view: Rect::sized(area.width, area.height),
            bare,
        }
    }

    /// Gives up the top of the view to a status line.
    pub fn reserve_status_line(&mut self) {
        self.view.y = self.theme.strip_height();
        self.view.height = (self.view.height - self.view.y).max(1);
    }

    /// The side of the sign that stands for an alert's kind.
    pub fn sign(&self) -> i32 {
        (self.view.height / 4)
            .min(self.theme.body.height() * 5 / 2)
            .max(9)
            | 1
    }

    /// The room around a page. The scroll bar and the ring round the focus lie in it.
    pub fn margin(&self) -> i32 {
        if self.bare { 0 } else { self.theme.padding + 2 }
    }

    pub fn scroll_bar_width(&self) -> i32 {
        self.theme.padding.clamp(2, 5)
    }

    /// The room that items have without scrolling.
    pub fn room(&self) -> Size {
        let inside = |length: i32| (length - 2 * self.margin()).max(1);
        Size::new(inside(self.view.width), inside(self.view.height))
    }

    /// The room above and below a field, a button or a labelled item.
    pub fn gap(&self) -> i32 {
        if self.bare {
            0
        } else {
            (self.theme.padding * 3 / 4).max(1)
        }
    }

    /// The room between a box's outline and its text, across and down.
    pub fn inset(&self) -> Size {
        Size::new(self.theme.padding + 2, self.theme.padding / 2 + 1)
    }

    /// The height of a box around so much text.
    pub fn boxed(&self, height: i32) -> i32 {
        height + 2 * self.inset().height
    }

    /// The side of a radio button, a check box or a knob.
    pub fn mark(&self) -> i32 {
        (self.theme.body.height() * 3 / 4) | 1
    }

    pub fn font(&self, font: Option<Font>) -> Font {
        font.unwrap_or(self.theme.body)
    }

    /// Labels are bold, but for Chinese, whose strokes would run together.
    pub fn label_font(&self, label: &str) -> Font {
        let dense = label.chars().any(|character| character >= '\u{2E80}');
        if dense {
            self.theme.small
        } else {
            self.theme.heading
        }
    }

    /// How far one key press scrolls.
    pub fn stride(&self) -> i32 {
        let line = self.theme.body.height().max(1);
        (self.view.height / 3 / line).max(1) * line
    }

    /// Where an element's image and text lie in a row that is `width` wide.
    pub fn columns(&self, kind: ChoiceKind, element: &Element, width: i32) -> Columns {
        let space = self.inset().width;
        let image_x = space
            + if kind == ChoiceKind::Implicit {
                0
            } else {
                self.mark() + space
            };
        let image = element.image.as_ref().map_or(Size::default(), |image| {
            Size::new(
                image.width().min(width / 2),
                image.height().min(self.view.height),
            )
        });
        let text_x = image_x + image.width + if image.width > 0 { space } else { 0 };
        Columns {
            image_x,
            image,
            text_x,
            text_width: (width - text_x - space).max(1),
        }
    }
}

/// The parts of an element's row.
pub(super) struct Columns {
    pub image_x: i32,
    /// As much of the image as is shown.
    pub image: Size,
    pub text_x: i32,
    pub text_width: i32,
}
