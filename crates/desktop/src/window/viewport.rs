//! Where the phone's pixels fall in the window.

use candybar_gfx::Image;
use eframe::egui::{
    Color32, ColorImage, Painter, Pos2, Rect, TextureFilter, TextureHandle, TextureOptions, Vec2,
    pos2,
};

/// Sharp when enlarged, and smooth in a window too small to show every pixel.
pub(super) const FILTER: TextureOptions = TextureOptions {
    minification: TextureFilter::Linear,
    ..TextureOptions::NEAREST
};

/// The place of a picture whose every pixel covers a whole number of the monitor's.
#[derive(Clone, Copy, Debug)]
pub(super) struct Viewport {
    /// In points.
    pub(super) rect: Rect,
    points_per_pixel: f32,
}

impl Viewport {
    /// The largest such place for a picture of `size` pixels, in the middle of `room`.
    pub(super) fn fit(size: Vec2, room: Rect, monitor_scale: f32) -> Self {
        // The margin keeps rounding errors from costing a whole step.
        let most = (room.size() * monitor_scale / size).min_elem() + 0.001;
        let scale = if most >= 1.0 {
            most.floor()
        } else {
            most.max(0.01)
        };
        let corner = (room.center() * monitor_scale - size * scale / 2.0).round();
        let rect = Rect::from_min_size(corner, size * scale) / monitor_scale;
        Self {
            rect,
            points_per_pixel: scale / monitor_scale,
        }
    }

    /// The picture's pixel under a point, which may lie outside it.
    pub(super) fn pixel_at(&self, point: Pos2) -> (i32, i32) {
        let pixel = ((point - self.rect.min) / self.points_per_pixel).floor();
        (pixel.x as i32, pixel.y as i32)
    }

    pub(super) fn paint(&self, painter: &Painter, texture: &TextureHandle, tint: Color32) {
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        painter.image(texture.id(), self.rect, whole, tint);
    }
}

pub(super) fn to_color_image(frame: &Image) -> ColorImage {
    let color = |argb: &u32| {
        let [_, red, green, blue] = argb.to_be_bytes();
        Color32::from_rgb(red, green, blue)
    };
    let size = [frame.width() as usize, frame.height() as usize];
    ColorImage::new(size, frame.pixels().iter().map(color).collect())
}

#[cfg(test)]
mod tests {
    use eframe::egui::vec2;

    use super::*;

    fn fit(room: Vec2, monitor_scale: f32) -> Viewport {
        Viewport::fit(
            vec2(240.0, 320.0),
            Rect::from_min_size(Pos2::ZERO, room),
            monitor_scale,
        )
    }

    #[test]
    fn pixels_stay_whole_at_any_monitor_scale() {
        for (monitor_scale, zoom) in [(1.0, 2.0), (1.25, 2.0), (1.5, 3.0), (2.0, 4.0)] {
            let on_monitor = fit(vec2(777.0, 641.0), monitor_scale).rect * monitor_scale;
            assert!((on_monitor.size() - vec2(240.0, 320.0) * zoom).length() < 0.01);
            assert!(on_monitor.min.distance(on_monitor.min.round()) < 0.01);
        }
    }

    #[test]
    fn a_small_window_still_shows_the_whole_screen() {
        assert!((fit(vec2(500.0, 160.0), 1.0).rect.height() - 160.0).abs() < 1.0);
    }

    #[test]
    fn points_map_back_to_pixels() {
        let viewport = fit(vec2(500.0, 640.0), 1.0);
        assert_eq!(viewport.pixel_at(pos2(10.0, 0.0)), (0, 0));
        assert_eq!(viewport.pixel_at(pos2(489.5, 639.5)), (239, 319));
        assert_eq!(viewport.pixel_at(pos2(9.0, 3.0)), (-1, 1));
    }
}
