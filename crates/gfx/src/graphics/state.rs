//! What a drawing context remembers between calls.

use serde::{Deserialize, Serialize};

use crate::{Color, Font, Point, Rect};

/// How lines and outlines are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stroke {
    /// Every pixel.
    #[default]
    Solid,
    /// Every other pixel.
    Dotted,
}

/// The settings of a [`Graphics`](crate::Graphics), as plain data that can outlive it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DrawState {
    /// The colour of shapes and text. One that is not opaque is blended.
    pub color: Color,
    /// The font of text.
    pub font: Font,
    /// The style of lines and outlines.
    pub stroke: Stroke,
    /// Where 0, 0 lies on the target.
    pub origin: Point,
    /// The part of the target that a clip may cover.
    bounds: Rect,
    /// On the target, not translated.
    pub(super) clip: Rect,
}

impl DrawState {
    /// Solid black in the default font, not translated. No clip will reach outside `bounds`.
    pub fn new(bounds: Rect) -> Self {
        let (color, font, stroke) = (Color::BLACK, Font::default(), Stroke::Solid);
        Self {
            color,
            font,
            stroke,
            origin: Point::ZERO,
            bounds,
            clip: bounds,
        }
    }

    /// Moves the origin. The clip stays on the same pixels.
    #[inline]
    pub fn translate(&mut self, dx: i32, dy: i32) {
        self.origin = self.origin + Point::new(dx, dy);
    }

    /// The clip, relative to the origin.
    #[inline]
    pub fn clip(&self) -> Rect {
        self.clip - self.origin
    }

    /// Replaces the clip.
    #[inline]
    pub fn set_clip(&mut self, clip: Rect) {
        self.clip = self.bounds.intersection(clip + self.origin);
    }

    /// Narrows the clip to the part of it inside `rect`.
    #[inline]
    pub fn clip_rect(&mut self, rect: Rect) {
        self.clip = self.clip.intersection(rect + self.origin);
    }
}
