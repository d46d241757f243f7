//! PNG files for phones.
//!
//! MIDP asks phones to read every kind of PNG, but these are the kinds that they all do: not
//! interlaced, at most 8 bits a sample, and transparent only through a palette or an RGBA channel.

use std::collections::BTreeSet;
use std::io::Cursor;

use anyhow::{Context, Result, ensure};
use candybar_engine::gfx::Image;
use oxipng::{BitDepth, ColorType, Options, RGBA8, RawImage};

const MAX_PALETTE: usize = 256;

/// Reads a picture's file. Whatever is fully transparent becomes one colour.
pub(super) fn decode(file: &[u8]) -> Result<Image> {
    let image = Image::decode(file)?;
    if file.starts_with(b"\x89PNG") {
        // A game gets whatever can be read of a damaged file, but that must not become the file.
        let info = read_whole(file, true).context("the picture is damaged")?;
        ensure!(
            !info.is_animated(),
            "the picture is animated; save its frames as pictures of their own"
        );
    }
    let cleared = |&pixel: &u32| if pixel >> 24 == 0 { 0 } else { pixel };
    let pixels = image.pixels().iter().map(cleared).collect();
    Ok(Image::from_argb(image.width(), image.height(), pixels))
}

/// Whether a file is a flawless PNG of a kind that every phone reads.
pub(super) fn suits_phones(file: &[u8]) -> bool {
    read_whole(file, false).is_ok_and(|info| {
        let is_plain = match info.color_type {
            png::ColorType::Indexed | png::ColorType::Rgba => true,
            png::ColorType::Grayscale | png::ColorType::Rgb => info.trns.is_none(),
            png::ColorType::GrayscaleAlpha => false,
        };
        is_plain && !info.interlaced && info.bit_depth != png::BitDepth::Sixteen
    })
}

fn read_whole(file: &[u8], forgives_checksums: bool) -> Result<png::Info<'static>> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.ignore_checksums(forgives_checksums);
    let mut reader = decoder.read_info()?;
    while reader.next_row()?.is_some() {}
    if !forgives_checksums {
        reader.finish()?;
    }
    Ok(reader.info().clone())
}

/// The smallest such PNG of an image, with no chunk that a phone can do without.
pub(super) fn encode(image: &Image, keeps_palette: bool) -> Result<Vec<u8>> {
    let pixels = image.pixels();
    let rgba = |pixel: &u32| pixel.rotate_left(8).to_be_bytes();
    let (color_type, samples) = match palette(pixels) {
        Some(colors) => {
            let index = |pixel| colors.partition_point(|color| color < pixel) as u8;
            let indices = pixels.iter().map(index).collect();
            let palette = colors.iter().map(|it| RGBA8::from(rgba(it))).collect();
            (ColorType::Indexed { palette }, indices)
        }
        None => (ColorType::RGBA, pixels.iter().flat_map(rgba).collect()),
    };
    // Left free, the optimizer would turn transparency into a colour key, or grey with alpha.
    let is_free = !keeps_palette && pixels.iter().all(|pixel| pixel >> 24 == 0xff);
    let options = Options {
        color_type_reduction: is_free,
        grayscale_reduction: is_free,
        ..Options::from_preset(3)
    };
    let (width, height) = (image.width() as u32, image.height() as u32);
    let raw = RawImage::new(width, height, color_type, BitDepth::Eight, samples)?;
    Ok(raw.create_optimized_png(&options)?)
}

/// The colours in order, so the transparent ones first, if they fit in a palette.
fn palette(pixels: &[u32]) -> Option<Vec<u32>> {
    let mut colors = BTreeSet::new();
    for run in pixels.chunk_by(|a, b| a == b) {
        if colors.insert(run[0]) && colors.len() > MAX_PALETTE {
            return None;
        }
    }
    Some(colors.into_iter().collect())
}
