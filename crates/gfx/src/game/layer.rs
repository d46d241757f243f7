//! What sprites and tiled layers have in common.

use serde::{Deserialize, Serialize};

use crate::{Point, Rect};

/// The place, size and visibility of a [`Sprite`](crate::Sprite) or a
/// [`TiledLayer`](crate::TiledLayer), both of which dereference to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layer {
    pub(super) bounds: Rect,
    visible: bool,
}

impl Layer {
    /// A visible layer at the origin.
    pub const fn new(width: i32, height: i32) -> Self {
        Self {
            bounds: Rect::sized(width, height),
            visible: true,
        }
    }

    /// The pixels that it covers.
    pub const fn bounds(&self) -> Rect {
        self.bounds
    }

    /// The top left corner.
    pub const fn position(&self) -> Point {
        self.bounds.origin()
    }

    /// Puts the top left corner at `x`, `y`.
    pub fn set_position(&mut self, x: i32, y: i32) {
        self.bounds = self.bounds.at(Point::new(x, y));
    }

    /// Moves it by `dx`, `dy`.
    pub fn move_by(&mut self, dx: i32, dy: i32) {
        self.bounds = self.bounds.translated(dx, dy);
    }

    /// Whether it paints and collides.
    pub const fn is_visible(&self) -> bool {
        self.visible
    }

    /// Shows or hides it.
    pub fn set_visible(&mut self, visible: bool) {
        self.visible = visible;
    }
}
