//! Scrolling by John Carmack's method: only what newly comes into view is drawn.

use crate::{Anchor, Graphics, Image, Point, Rect, Transform};

/// A picture of the part of a larger scene that is around the view.
///
/// It is one tile larger than the view, and wraps around: a pixel of the scene keeps its place in
/// the buffer for as long as it is near the view, so scrolling moves nothing.
#[derive(Clone)]
pub struct ScrollBuffer {
    image: Image,
    tile: (i32, i32),
    view_size: (i32, i32),
    /// The part of the scene that the image holds.
    held: Rect,
    /// What has changed in it since.
    stale: Vec<Rect>,
}

impl ScrollBuffer {
    /// A buffer for views of this width and height, of a scene that is drawn in tiles of that.
    ///
    /// # Panics
    /// If a size is not positive, or the buffer would be too large for an image.
    pub fn new(view_size: (i32, i32), tile: (i32, i32)) -> Self {
        let cover = |view: i32, tile: i32| ((view + tile - 1) / tile + 1) * tile;
        Self {
            image: Image::new(cover(view_size.0, tile.0), cover(view_size.1, tile.1)),
            tile,
            view_size,
            held: Rect::sized(0, 0),
            stale: Vec::new(),
        }
    }

    /// Whether it was made for these sizes.
    pub fn fits(&self, view_size: (i32, i32), tile: (i32, i32)) -> bool {
        (self.view_size, self.tile) == (view_size, tile)
    }

    /// The part of the scene that it holds.
    pub fn held(&self) -> Rect {
        self.held
    }

    /// Says that a part of the scene has changed.
    pub fn invalidate(&mut self, area: Rect) {
        self.stale
            .extend(Some(area.intersection(self.held)).filter(|it| !it.is_empty()));
    }

    /// Says that all of the scene has changed.
    pub fn invalidate_all(&mut self) {
        self.held = Rect::sized(0, 0);
        self.stale.clear();
    }

    /// Draws the view whose top left is `camera` at the origin of `g`, in four pieces at most.
    ///
    /// `paint` is called for each part that is new or has changed. It must cover all of its clip
    /// with opaque pixels, and draws in the scene's coordinates.
    pub fn draw(&mut self, g: &mut Graphics, camera: Point, mut paint: impl FnMut(&mut Graphics)) {
        let size = self.image.bounds();
        let wanted = size.translated(
            camera.x - camera.x.rem_euclid(self.tile.0),
            camera.y - camera.y.rem_euclid(self.tile.1),
        );
        let kept = wanted.intersection(self.held);
        let changed = self.stale.drain(..).map(|area| area.intersection(kept));
        for area in around(kept, wanted).into_iter().chain(changed) {
            for (piece, in_buffer) in wrapped(area, size) {
                let mut buffer = self.image.graphics();
                buffer.translate(in_buffer.x - piece.x, in_buffer.y - piece.y);
                buffer.set_clip(piece);
                paint(&mut buffer);
            }
        }
        self.held = wanted;

        let view = Rect::new(camera.x, camera.y, self.view_size.0, self.view_size.1);
        for (piece, in_buffer) in wrapped(view, size) {
            let (x, y) = (piece.x - camera.x, piece.y - camera.y);
            g.draw_region(
                &self.image,
                in_buffer,
                Transform::None,
                x,
                y,
                Anchor::TOP_LEFT,
            );
        }
    }
}

/// The strips of `outer` that lie outside `inner`. Some may be empty.
fn around(inner: Rect, outer: Rect) -> [Rect; 4] {
    let inner = if inner.is_empty() {
        Rect::new(outer.x, outer.y, 0, 0)
    } else {
        inner
    };
    [
        Rect::new(outer.x, outer.y, outer.width, inner.y - outer.y),
        Rect::new(outer.x, inner.y, inner.x - outer.x, inner.height),
        Rect::new(
            inner.right(),
            inner.y,
            outer.right() - inner.right(),
            inner.height,
        ),
        Rect::new(
            outer.x,
            inner.bottom(),
            outer.width,
            outer.bottom() - inner.bottom(),
        ),
    ]
}

/// An area, no larger than the buffer, cut where it wraps; each piece with its place in the buffer.
fn wrapped(area: Rect, buffer: Rect) -> impl Iterator<Item = (Rect, Rect)> {
    let left = area.x - area.x.rem_euclid(buffer.width);
    let top = area.y - area.y.rem_euclid(buffer.height);
    let corners = [(0, 0), (1, 0), (0, 1), (1, 1)].into_iter();
    corners.filter_map(move |(across, down)| {
        let (x, y) = (left + across * buffer.width, top + down * buffer.height);
        let piece = area.intersection(buffer.translated(x, y));
        (!piece.is_empty()).then(|| (piece, piece.translated(-x, -y)))
    })
}
