//! Ways to enlarge the phone's few pixels.

use candybar_gfx::Image;
use eframe::egui::{Color32, ColorImage};
use serde::{Deserialize, Serialize};

/// The most pixels that a frame is enlarged to before the graphics card does the rest.
const MOST_PIXELS: usize = 1_300_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Scaling {
    /// By the largest whole number that fits.
    Integer,
    /// To fill the window, blending only the edges of pixels.
    #[default]
    Sharp,
    /// To fill the window, blending throughout.
    Smooth,
    /// To fill the window, with steps redrawn as slopes.
    PixelArt,
}

impl Scaling {
    /// A frame as the graphics card needs it, to show it `zoom` times as large.
    pub(super) fn prepare(self, frame: &Image, zoom: f32) -> ColorImage {
        let mut image = to_color_image(frame);
        let double: Double = match self {
            Self::Integer | Self::Smooth => return image,
            Self::Sharp => |middle, _| [middle; 4],
            Self::PixelArt => scale2x,
        };
        // The graphics card blends what is left, which from 0.7 to 1.4 times is hardly seen.
        let wanted = frame.width() as f32 * zoom / 1.4;
        while (image.width() as f32) < wanted && image.pixels().len() * 4 <= MOST_PIXELS {
            image = doubled(&image, double);
        }
        image
    }
}

/// Gives a pixel's four quarters, in reading order, from it and the pixels above, right, below and
/// left of it.
type Double = fn(Color32, [Color32; 4]) -> [Color32; 4];

/// Scale2x: a quarter takes the colour of an edge that cuts across it.
fn scale2x(middle: Color32, [above, right, below, left]: [Color32; 4]) -> [Color32; 4] {
    if above == below || left == right {
        return [middle; 4];
    }
    let corner = |one, other| if one == other { one } else { middle };
    [
        corner(above, left),
        corner(above, right),
        corner(below, left),
        corner(below, right),
    ]
}

fn doubled(image: &ColorImage, double: Double) -> ColorImage {
    let [width, height] = [image.width(), image.height()];
    let row = |y: usize| &image.pixels()[y.min(height - 1) * width..][..width];
    let mut pixels = vec![Color32::BLACK; image.pixels().len() * 4];
    for (y, pair) in pixels.chunks_exact_mut(4 * width).enumerate() {
        let (above, middle, below) = (row(y.saturating_sub(1)), row(y), row(y + 1));
        let (upper, lower) = pair.split_at_mut(2 * width);
        let places = upper.as_chunks_mut().0.iter_mut();
        for (x, (upper, lower)) in places.zip(lower.as_chunks_mut().0).enumerate() {
            let (left, right) = (middle[x.saturating_sub(1)], middle[(x + 1).min(width - 1)]);
            let [a, b, c, d] = double(middle[x], [above[x], right, below[x], left]);
            (*upper, *lower) = ([a, b], [c, d]);
        }
    }
    ColorImage::new([2 * width, 2 * height], pixels)
}

/// A frame, which is opaque whatever its alpha says.
pub(super) fn to_color_image(frame: &Image) -> ColorImage {
    let color = |argb: &u32| {
        let [_, red, green, blue] = argb.to_be_bytes();
        Color32::from_rgb(red, green, blue)
    };
    let size = [frame.width() as usize, frame.height() as usize];
    ColorImage::new(size, frame.pixels().iter().map(color).collect())
}

/// One pixel of an LCD, `side` of the monitor's across: clear, with a dark gap on two sides.
pub(super) fn lcd_cell(side: usize) -> ColorImage {
    // In a small cell the gap is most of it, so it has to be fainter.
    let gap = Color32::from_black_alpha((18 * side).min(80) as u8);
    let color = |index: usize| match index % side == side - 1 || index / side == side - 1 {
        true => gap,
        false => Color32::TRANSPARENT,
    };
    ColorImage::new([side; 2], (0..side * side).map(color).collect())
}

#[cfg(test)]
mod tests {
    use candybar_gfx::Color;

    use super::*;

    fn doubled_stairs(scaling: Scaling) -> Vec<String> {
        let color = |x, y| if x <= y { Color::WHITE } else { Color::BLACK };
        let image = scaling.prepare(&Image::from_fn(3, 3, color), 2.0);
        let mark = |&color: &Color32| if color == Color32::WHITE { '#' } else { '.' };
        let rows = image.pixels().chunks(image.width());
        rows.map(|row| row.iter().map(mark).collect()).collect()
    }

    #[test]
    fn pixel_art_turns_steps_into_a_slope_and_sharp_keeps_them() {
        let slope = ["##....", "###...", "###...", "#####.", "######", "######"];
        assert_eq!(doubled_stairs(Scaling::PixelArt), slope);
        let steps = ["##....", "##....", "####..", "####..", "######", "######"];
        assert_eq!(doubled_stairs(Scaling::Sharp), steps);
    }
}
