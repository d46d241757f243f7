//! The logo, a candybar phone.

use candybar_gfx::{Color, Image};
use eframe::egui::{Color32, IconData, Painter, Pos2, Rect, vec2};

use super::look::{ACCENT, BACKGROUND};

const ICON_SIZE: i32 = 64;

/// Its rounded rectangles, each as x, y, width, height and radius. The first is the whole.
fn parts() -> impl Iterator<Item = ([i32; 5], Color32)> {
    let keys = (0..9).map(|key| [5 + key % 3 * 8, 32 + key / 3 * 7, 6, 4, 1]);
    let openings = keys
        .chain([[5, 6, 22, 21, 2]])
        .map(|part| (part, BACKGROUND));
    [([0, 0, 32, 56, 7], ACCENT)].into_iter().chain(openings)
}

pub(super) fn paint(painter: &Painter, corner: Pos2, scale: f32) {
    for (part, color) in parts() {
        let [x, y, width, height, radius] = part.map(|length| length as f32 * scale);
        let rect = Rect::from_min_size(corner + vec2(x, y), vec2(width, height));
        painter.rect_filled(rect, radius, color);
    }
}

/// The window's icon.
pub(super) fn icon() -> IconData {
    let mut image = Image::filled(ICON_SIZE, ICON_SIZE, Color::TRANSPARENT);
    let mut g = image.graphics();
    g.translate(16, 4);
    for ([x, y, width, height, radius], color) in parts() {
        g.set_color(Color::new(color.r(), color.g(), color.b()));
        g.fill_round_rect(x, y, width, height, 2 * radius, 2 * radius);
    }
    let rgba = image
        .pixels()
        .iter()
        .flat_map(|argb| argb.rotate_left(8).to_be_bytes());
    IconData {
        rgba: rgba.collect(),
        width: ICON_SIZE as u32,
        height: ICON_SIZE as u32,
    }
}
