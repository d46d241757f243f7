//! Lends the phone's fonts to the window, whose own have no Chinese, so that names and paths show
//! properly whatever fonts the machine has.

use candybar_gfx::{Anchor, Color, Font, Image};
use eframe::egui::epaint::text::{
    GlyphBitmap, GlyphRasterizer, GlyphRasterizerRequest, RasterizedGlyph,
};
use eframe::egui::{Color32, ColorImage, vec2};

pub(super) fn rasterizer() -> GlyphRasterizer {
    GlyphRasterizer::new("candybar", rasterize)
}

fn rasterize(request: &GlyphRasterizerRequest) -> Option<RasterizedGlyph> {
    // Past the largest of the phone's fonts, pixels are doubled.
    let zoom = (request.font_size_px / 16.0).round().max(1.0) as usize;
    let font = Font::new((request.font_size_px * 1.25) as i32 / zoom as i32);
    let (width, height) = (font.text_width(request.cluster), font.height());
    if width <= 0 {
        return None;
    }
    let mut drawn = Image::filled(width, height, Color::BLACK);
    let mut g = drawn.graphics();
    g.set_color(Color::WHITE);
    g.set_font(font);
    g.draw_text(request.cluster, 0, 0, Anchor::TOP_LEFT);

    let size = [width as usize * zoom, height as usize * zoom];
    let coverage = |index: usize| {
        let (x, y) = (index % size[0] / zoom, index / size[0] / zoom);
        Color32::from_white_alpha(drawn.pixels()[y * width as usize + x] as u8)
    };
    let image = ColorImage::new(size, (0..size[0] * size[1]).map(coverage).collect());
    let offset_px = vec2(0.0, -((font.baseline() * zoom as i32) as f32));
    let bitmap = GlyphBitmap {
        image,
        offset_px,
        is_color: false,
    };
    Some(RasterizedGlyph {
        bitmap,
        advance_px: size[0] as f32,
    })
}
