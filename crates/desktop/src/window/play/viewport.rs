//! Where the phone's pixels fall in the window.

use candybar_player::Rotation;
use eframe::egui::epaint::Vertex;
use eframe::egui::{Color32, Mesh, Pos2, Rect, TextureId, vec2};

use crate::window::look;
use crate::window::scaling::Scaling;

/// The place of the phone's screen. Its edges lie between the monitor's pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Viewport {
    /// In points.
    pub(super) rect: Rect,
    /// How many of the monitor's pixels one of the phone's is across.
    pub(super) zoom: f32,
    size: (i32, i32),
    rotation: Rotation,
}

impl Viewport {
    /// The largest place for a screen of `size` pixels, in the middle of `room`.
    pub(super) fn fit(
        size: (i32, i32),
        rotation: Rotation,
        scaling: Scaling,
        room: Rect,
        monitor_scale: f32,
    ) -> Self {
        let (width, height) = rotation.turn_size(size);
        let shown = vec2(width as f32, height as f32);
        let most = (room.size() * monitor_scale / shown).min_elem().max(0.01);
        // The margin keeps rounding errors from costing a whole step.
        let whole = (most + 0.001).floor();
        let zoom = if scaling == Scaling::Integer && whole >= 1.0 {
            whole
        } else {
            most
        };
        let corner = (room.center() * monitor_scale - shown * zoom / 2.0).round();
        Self {
            rect: Rect::from_min_size(corner, (shown * zoom).round()) / monitor_scale,
            zoom,
            size,
            rotation,
        }
    }

    /// The phone's pixel under a point, which may lie outside the screen.
    pub(super) fn pixel_at(&self, point: Pos2) -> (i32, i32) {
        let (width, height) = self.rotation.turn_size(self.size);
        let shown = vec2(width as f32, height as f32);
        let pixel = ((point - self.rect.min) * shown / self.rect.size()).floor();
        self.rotation
            .pixel_on_phone((pixel.x as i32, pixel.y as i32), self.size)
    }

    /// A picture of the screen, turned and in its place.
    pub(super) fn screen(&self, texture: TextureId) -> Mesh {
        let corners = |it: Rect| [it.min, it.right_top(), it.max, it.left_bottom()];
        let mut on_texture = corners(look::WHOLE);
        on_texture.rotate_right(usize::from(self.rotation.degrees() / 90));
        let color = Color32::WHITE;
        let vertices = corners(self.rect).into_iter().zip(on_texture);
        Mesh {
            indices: vec![0, 1, 2, 0, 2, 3],
            vertices: vertices
                .map(|(pos, uv)| Vertex { pos, uv, color })
                .collect(),
            texture_id: texture,
        }
    }

    /// A texture that repeats once for each of the phone's pixels.
    pub(super) fn cells(&self, texture: TextureId) -> Mesh {
        let (width, height) = self.rotation.turn_size(self.size);
        let repeats = Rect::from_min_size(Pos2::ZERO, vec2(width as f32, height as f32));
        let mut mesh = Mesh::with_texture(texture);
        mesh.add_rect_with_uv(self.rect, repeats, Color32::WHITE);
        mesh
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::{Vec2, pos2};

    use super::*;

    fn fit(room: Vec2, rotation: Rotation, scaling: Scaling, monitor_scale: f32) -> Viewport {
        let room = Rect::from_min_size(Pos2::ZERO, room);
        Viewport::fit((240, 320), rotation, scaling, room, monitor_scale)
    }

    fn upright(room: Vec2, monitor_scale: f32) -> Viewport {
        fit(room, Rotation::default(), Scaling::Integer, monitor_scale)
    }

    #[test]
    fn pixels_stay_whole_at_any_monitor_scale() {
        for (monitor_scale, zoom) in [(1.0, 2.0), (1.25, 2.0), (1.5, 3.0), (2.0, 4.0)] {
            let on_monitor = upright(vec2(777.0, 641.0), monitor_scale).rect * monitor_scale;
            assert!((on_monitor.size() - vec2(240.0, 320.0) * zoom).length() < 0.01);
            assert!(on_monitor.min.distance(on_monitor.min.round()) < 0.01);
        }
    }

    #[test]
    fn a_small_window_still_shows_the_whole_screen() {
        assert_eq!(upright(vec2(500.0, 160.0), 1.0).rect.height(), 160.0);
    }

    #[test]
    fn points_map_back_to_pixels() {
        let viewport = upright(vec2(500.0, 640.0), 1.0);
        assert_eq!(viewport.pixel_at(pos2(10.0, 0.0)), (0, 0));
        assert_eq!(viewport.pixel_at(pos2(489.5, 639.5)), (239, 319));
        assert_eq!(viewport.pixel_at(pos2(9.0, 3.0)), (-1, 1));
    }

    #[test]
    fn a_touch_lands_on_the_pixel_that_is_shown_however_the_screen_is_turned() {
        for rotation in Rotation::ALL {
            let viewport = fit(vec2(700.0, 500.0), rotation, Scaling::Smooth, 1.0);
            for corner in viewport.screen(TextureId::default()).vertices {
                let inside = corner.pos + (viewport.rect.center() - corner.pos).normalized();
                let shown = (corner.uv.x as i32 * 239, corner.uv.y as i32 * 319);
                assert_eq!(viewport.pixel_at(inside), shown, "{rotation:?}");
            }
        }
    }
}
