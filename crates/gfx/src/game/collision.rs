//! Whether a sprite touches something. Hidden layers touch nothing.

use crate::view::View;
use crate::{Image, Point, Rect, Sprite, TiledLayer, Transform, blit};

impl Sprite {
    /// Whether the collision rectangles of two sprites meet.
    pub fn overlaps(&self, other: &Sprite) -> bool {
        other.is_visible() && self.overlaps_rect(other.collision_bounds())
    }

    /// Whether the collision rectangle meets `rect`.
    pub fn overlaps_rect(&self, rect: Rect) -> bool {
        self.is_visible() && self.collision_bounds().intersects(rect)
    }

    /// Whether the collision rectangle meets a cell that is not empty.
    pub fn overlaps_tiles(&self, tiles: &TiledLayer) -> bool {
        self.is_visible()
            && tiles.is_visible()
            && tiles.any_tile(self.collision_bounds(), |_, _| true)
    }

    /// Whether opaque pixels of two sprites meet, inside both their collision rectangles.
    pub fn collides_with(&self, image: &Image, other: &Sprite, other_image: &Image) -> bool {
        self.overlaps(other) && self.body(image).hits(&other.body(other_image))
    }

    /// Whether an opaque pixel inside the collision rectangle meets one of an image at `x`, `y`.
    pub fn collides_with_image(&self, image: &Image, other: &Image, x: i32, y: i32) -> bool {
        self.is_visible()
            && self
                .body(image)
                .hits(&Body::plain(other, other.bounds(), Point::new(x, y)))
    }

    /// Whether an opaque pixel inside the collision rectangle meets one of a tile.
    pub fn collides_with_tiles(
        &self,
        image: &Image,
        tiles: &TiledLayer,
        tile_image: &Image,
    ) -> bool {
        let body = self.body(image);
        let hits = |corner, region| body.hits(&Body::plain(tile_image, region, corner));
        self.is_visible() && tiles.is_visible() && tiles.any_tile(body.solid, hits)
    }

    fn body<'a>(&self, image: &'a Image) -> Body<'a> {
        let (region, transform) = (self.frame_region(), self.transform());
        let (width, height) = transform.size(region.width, region.height);
        let solid = Rect::sized(width, height)
            .at(self.position())
            .intersection(self.collision_bounds());
        Body {
            image,
            region,
            transform,
            corner: self.position(),
            solid,
        }
    }
}

/// A region of an image, placed where it would be drawn.
struct Body<'a> {
    image: &'a Image,
    region: Rect,
    transform: Transform,
    corner: Point,
    /// The part that can collide.
    solid: Rect,
}

impl<'a> Body<'a> {
    fn plain(image: &'a Image, region: Rect, corner: Point) -> Self {
        Self {
            image,
            region,
            transform: Transform::None,
            corner,
            solid: region.at(corner),
        }
    }

    fn view_from(&self, point: Point) -> Option<View<'a>> {
        let fits = self.image.bounds().encloses(self.region);
        fits.then(|| View::new(self.image, self.region, self.transform).skip(point - self.corner))
    }

    fn hits(&self, other: &Body) -> bool {
        let shared = self.solid.intersection(other.solid);
        if shared.is_empty() {
            return false;
        }
        let Some((a, b)) = self
            .view_from(shared.origin())
            .zip(other.view_from(shared.origin()))
        else {
            return false;
        };
        blit::overlap(&a, &b, shared.width as usize, shared.height as usize)
    }
}
