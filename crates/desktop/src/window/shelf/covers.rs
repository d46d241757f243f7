//! The pictures on the library's cards, made as they come into view.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use candybar_gfx::Image;
use candybar_player::{BuiltIn, GameHash};
use eframe::egui::ecolor::Hsva;
use eframe::egui::{Color32, ColorImage, Context, TextureFilter, TextureHandle, TextureOptions};

use crate::library::{Entry, Library};
use crate::window::scaling::to_color_image;

/// How much of a frame may go to making them. The rest wait for the next.
const BUDGET: Duration = Duration::from_millis(5);
const MOST_KEPT: usize = 600;
/// Anything larger is no icon, and may be more than the graphics card takes.
const LARGEST_ICON: i32 = 512;

#[derive(Clone)]
pub(super) enum Cover {
    /// A built-in game's title screen.
    Screen(TextureHandle),
    /// A jar's icon if it has one, on a colour that suits it.
    Icon(Option<TextureHandle>, Color32),
}

#[derive(Default)]
pub(super) struct Covers {
    /// Each with the last frame that showed it.
    made: HashMap<GameHash, (Cover, u64)>,
    frame: u64,
    spent: Duration,
}

impl Covers {
    pub(super) fn begin_frame(&mut self) {
        if self.made.len() > MOST_KEPT {
            self.made.retain(|_, (_, shown)| *shown == self.frame);
        }
        (self.frame, self.spent) = (self.frame + 1, Duration::ZERO);
    }

    pub(super) fn get(&mut self, entry: &Entry, library: &Library, ctx: &Context) -> Option<Cover> {
        if let Some((cover, shown)) = self.made.get_mut(&entry.hash) {
            *shown = self.frame;
            return Some(cover.clone());
        }
        // The very first frame waits for none.
        if self.spent > BUDGET || self.frame == 1 {
            ctx.request_repaint();
            return None;
        }
        let start = Instant::now();
        let screen = library
            .built_in(entry)
            .and_then(|game| title_screen(game, ctx));
        let cover = screen.unwrap_or_else(|| icon(entry, library.icon(entry), ctx));
        self.made.insert(entry.hash, (cover.clone(), self.frame));
        self.spent += start.elapsed();
        Some(cover)
    }
}

fn title_screen(game: BuiltIn, ctx: &Context) -> Option<Cover> {
    let image = to_color_image(&game.title_screen()?);
    Some(Cover::Screen(ctx.load_texture(
        game.id,
        image,
        TextureOptions::LINEAR,
    )))
}

fn icon(entry: &Entry, image: Option<Image>, ctx: &Context) -> Cover {
    let image = image.filter(|it| it.width().max(it.height()) <= LARGEST_ICON);
    let Some(image) = image else {
        let hue = f32::from(entry.hash.0[0]) / 256.0;
        return Cover::Icon(None, backdrop(Hsva::new(hue, 0.7, 1.0, 1.0)));
    };
    let color = |argb: &u32| {
        let [alpha, red, green, blue] = argb.to_be_bytes();
        Color32::from_rgba_unmultiplied(red, green, blue, alpha)
    };
    let pixels: Vec<_> = image.pixels().iter().map(color).collect();
    let total = |channel| {
        pixels
            .iter()
            .map(|it| f32::from(it[channel]).powi(2))
            .sum::<f32>()
    };
    let average = Hsva::from_rgb([0, 1, 2].map(total));
    let image = ColorImage::new([image.width() as usize, image.height() as usize], pixels);
    let filter = TextureOptions {
        minification: TextureFilter::Linear,
        ..TextureOptions::NEAREST
    };
    Cover::Icon(
        Some(ctx.load_texture("icon", image, filter)),
        backdrop(average),
    )
}

/// A colour's hue, dark enough for any icon to stand out on.
fn backdrop(color: Hsva) -> Color32 {
    Hsva::new(color.h, (color.s * 1.3).min(0.8), 0.13, 1.0).into()
}
