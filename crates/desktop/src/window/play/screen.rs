//! The phone's screen, as the user likes it enlarged.

use candybar_gfx::Image;
use eframe::egui::{
    Context, Painter, TextureFilter, TextureHandle, TextureOptions, TextureWrapMode,
};

use super::viewport::Viewport;
use crate::window::preferences::Preferences;
use crate::window::scaling::{Scaling, lcd_cell};

/// Sharp when enlarged, and smooth in a window too small to show every pixel.
const WHOLE_PIXELS: TextureOptions = TextureOptions {
    minification: TextureFilter::Linear,
    ..TextureOptions::NEAREST
};

const TILED: TextureOptions = TextureOptions {
    wrap_mode: TextureWrapMode::Repeat,
    ..TextureOptions::LINEAR
};

#[derive(Default)]
pub(super) struct Screen {
    frame: Option<Image>,
    texture: Option<TextureHandle>,
    /// The scaling and zoom that the texture was made for, if it is of this frame.
    made_for: Option<(Scaling, f32)>,
    lcd: Option<TextureHandle>,
}

impl Screen {
    pub(super) fn set(&mut self, frame: Image) {
        (self.frame, self.made_for) = (Some(frame), None);
    }

    pub(super) fn paint(&mut self, painter: &Painter, viewport: &Viewport, liking: &Preferences) {
        self.refresh(painter.ctx(), liking.scaling, viewport.zoom);
        let Some(texture) = &self.texture else { return };
        painter.add(viewport.screen(texture.id()));
        let side = viewport.zoom.round() as usize;
        if liking.lcd && side >= 2 {
            self.lcd
                .take_if(|cell| cell.resolution_vec2().x as usize != side);
            let make = || painter.ctx().load_texture("lcd", lcd_cell(side), TILED);
            painter.add(viewport.cells(self.lcd.get_or_insert_with(make).id()));
        }
    }

    fn refresh(&mut self, ctx: &Context, scaling: Scaling, zoom: f32) {
        let Some(frame) = &self.frame else { return };
        if self.made_for.replace((scaling, zoom)) == Some((scaling, zoom)) {
            return;
        }
        let image = scaling.prepare(frame, zoom);
        let filter = match scaling {
            Scaling::Integer => WHOLE_PIXELS,
            _ => TextureOptions::LINEAR,
        };
        match &mut self.texture {
            Some(texture) => texture.set(image, filter),
            None => self.texture = Some(ctx.load_texture("screen", image, filter)),
        }
    }
}
