//! Reduces a picture to a palette, and keeps its transparency.
//!
//! The quantizer knows nothing of alpha. So pixels are sorted into bands of like opacity, and each
//! band gets a share of the palette. What was clear stays clear, and what was opaque stays opaque.
//! There is no dithering, which would blur pixel art and make the file larger.

use std::collections::{BTreeMap, BTreeSet};

use candybar_engine::gfx::{Color, Image};
use quantette::deps::palette::Srgb;
use quantette::{ImageRef, PaletteSize, Pipeline, QuantizeMethod};

/// The degrees of translucency in a palette: up to a quarter of its colours, and at most this.
const MOST_DEGREES: usize = 16;

/// Pixels of about the same opacity.
#[derive(Default)]
struct Band {
    places: Vec<usize>,
    colors: BTreeSet<u32>,
    /// The sum of their alphas: how much they show.
    opacity: usize,
    /// How many entries of the palette it has.
    share: usize,
}

/// The image in at most `most` colours, which is 2 to 256.
pub(super) fn reduce(image: &Image, most: usize) -> Image {
    let mut pixels = image.pixels().to_vec();
    if pixels.iter().collect::<BTreeSet<_>>().len() <= most {
        return image.clone();
    }
    let degrees = (most / 4).min(MOST_DEGREES);
    let mut bands = BTreeMap::<usize, Band>::new();
    for (place, pixel) in pixels.iter_mut().enumerate() {
        if degrees == 0 {
            *pixel = if *pixel >> 31 == 0 {
                0
            } else {
                *pixel | 0xff << 24
            };
        }
        let band = bands.entry(band_of(*pixel, degrees)).or_default();
        band.places.push(place);
        band.opacity += usize::from(Color(*pixel).alpha());
        band.colors.insert(*pixel);
    }
    let mut bands: Vec<Band> = bands.into_values().collect();
    share_out(&mut bands, most);
    for band in bands.iter().filter(|it| it.colors.len() > it.share) {
        quantize(band, &mut pixels);
    }
    Image::from_argb(image.width(), image.height(), pixels)
}

fn band_of(pixel: u32, degrees: usize) -> usize {
    match Color(pixel).alpha() {
        0 => 0,
        0xff => degrees + 1,
        alpha => 1 + usize::from(alpha) * degrees / 0xff,
    }
}

/// Gives each entry in turn to the band that has the most to gain by it.
fn share_out(bands: &mut [Band], most: usize) {
    bands.iter_mut().for_each(|band| band.share = 1);
    for _ in bands.len()..most {
        let wanting = bands.iter_mut().filter(|it| it.share < it.colors.len());
        if let Some(band) = wanting.max_by_key(|it| it.opacity / it.share.pow(2)) {
            band.share += 1;
        }
    }
}

fn quantize(band: &Band, pixels: &mut [u32]) {
    let colors = || band.places.iter().map(|&place| Color(pixels[place]));
    let alpha = (band.opacity / band.places.len()) as u8;
    let colors: Vec<_> = (colors().map(|it| Srgb::new(it.red(), it.green(), it.blue()))).collect();
    let row = ImageRef::new(colors.len() as u32, 1, &colors).expect("a row is its own length");
    let reduced = Pipeline::new()
        .palette_size(PaletteSize::from_usize_clamped(band.share))
        .quantize_method(QuantizeMethod::kmeans())
        .ditherer(None)
        .input_image(row)
        .output_srgb8_indexed_image();
    for (&place, &index) in band.places.iter().zip(reduced.indices()) {
        let color = reduced.palette()[usize::from(index)];
        let color = Color::new(color.red, color.green, color.blue);
        pixels[place] = color.with_alpha(alpha).0;
    }
}
