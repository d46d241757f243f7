//! Draws a map's ground through a [`ScrollBuffer`].

use std::cell::RefCell;
use std::ops::Range;

use candybar_assets::Tile;
use candybar_gfx::{Color, Graphics, Point, Rect, ScrollBuffer};

use super::Tilemap;

/// Draws layers of a map, and keeps them so that the next frame needs only what is new.
///
/// It notices by itself when the camera jumps, a cell changes, an animation moves on or the map is
/// another. It is only a cache, so keep it out of the state with `#[serde(skip)]`.
#[derive(Clone, Default)]
pub struct Scroller(RefCell<Option<Cache>>);

#[derive(Clone)]
struct Cache {
    buffer: ScrollBuffer,
    // What the buffer shows.
    fingerprint: u64,
    layers: Range<usize>,
    background: u32,
    millis: u64,
}

impl Scroller {
    /// Draws the pixels `view` of the map at the origin of `g`, over the colour `background`.
    pub fn draw(
        &self,
        g: &mut Graphics,
        map: &Tilemap,
        layers: Range<usize>,
        view: Rect,
        background: u32,
        millis: u64,
    ) {
        if view.is_empty() {
            return;
        }
        let size = (view.width, view.height);
        // Cells larger than the view would only waste memory.
        let tile = (map.tile_size().0.min(size.0), map.tile_size().1.min(size.1));
        let mut cache = self.0.borrow_mut();
        cache.take_if(|it| {
            !it.buffer.fits(size, tile) || it.layers != layers || it.background != background
        });
        let cache = cache.get_or_insert_with(|| Cache {
            buffer: ScrollBuffer::new(size, tile),
            fingerprint: map.fingerprint,
            layers: layers.clone(),
            background,
            millis,
        });
        cache.follow_changes(map);
        cache.follow_animations(map, millis);
        cache.buffer.draw(g, view.origin(), |g| {
            g.clear(Color::rgb(background));
            map.draw_layers(g, layers.clone(), Point::new(0, 0), millis);
        });
    }
}

impl Cache {
    fn follow_changes(&mut self, map: &Tilemap) {
        let seen = std::mem::replace(&mut self.fingerprint, map.fingerprint);
        if seen == map.fingerprint {
            return;
        }
        match map.changes.iter().rposition(|&(before, _)| before == seen) {
            Some(first) => {
                (map.changes.range(first..)).for_each(|&(_, area)| self.buffer.invalidate(area))
            }
            None => self.buffer.invalidate_all(),
        }
    }

    fn follow_animations(&mut self, map: &Tilemap, millis: u64) {
        let before = std::mem::replace(&mut self.millis, millis);
        let has_moved = |tile: &Tile| {
            !tile.animation.is_empty() && tile.shown_at(before) != tile.shown_at(millis)
        };
        if !map.map.tiles.iter().any(has_moved) {
            return;
        }
        map.for_each_placed(self.layers.clone(), self.buffer.held(), |cell, foot| {
            if map.tile_of(cell).is_some_and(has_moved) {
                self.buffer.invalidate(map.reach_of(cell) + foot);
            }
        });
    }
}
