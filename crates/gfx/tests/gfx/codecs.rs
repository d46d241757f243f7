use candybar_gfx::{Color, Error, Image, ImageKind};
use fastrand::Rng;

use crate::{KINDS, for_seeds, noise};

/// Each is 16 by 8, red on the left and blue on the right. In the GIF, blue is transparent.
const JPEG: &[u8] = include_bytes!("pictures/halves.jpg");
const GIF: &[u8] = include_bytes!("pictures/halves.gif");
const BMP: &[u8] = include_bytes!("pictures/halves.bmp");

/// Where a PNG file keeps its width and height.
const PNG_SIZE: std::ops::Range<usize> = 16..24;

fn one_row_png(color: png::ColorType, depth: png::BitDepth, key: &[u8], row: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 2, 1);
    encoder.set_color(color);
    encoder.set_depth(depth);
    encoder.set_trns(key);
    if color == png::ColorType::Indexed {
        encoder.set_palette(&[0, 0, 0, 0xff, 0xff, 0xff]);
    }
    encoder
        .write_header()
        .unwrap()
        .write_image_data(row)
        .unwrap();
    file
}

#[test]
fn png_files_round_trip() {
    for kind in KINDS {
        let image = noise(&mut Rng::with_seed(7), 13, 9, kind);
        let decoded = Image::decode(&image.to_png()).unwrap();
        assert_eq!((decoded.kind(), decoded), (kind, image));
    }
}

#[test]
fn colour_keys_work_at_every_depth() {
    use png::{BitDepth::*, ColorType::*};
    for file in [
        one_row_png(Grayscale, One, &[0, 0], &[0b0100_0000]),
        one_row_png(Grayscale, Sixteen, &[0, 0], &[0, 0, 0xff, 0xff]),
        one_row_png(Rgb, Eight, &[0; 6], &[0, 0, 0, 0xff, 0xff, 0xff]),
        one_row_png(Indexed, Four, &[0], &[0x01]),
    ] {
        assert_eq!(Image::decode(&file).unwrap().pixels(), [0, Color::WHITE.0]);
    }
}

#[test]
fn a_png_with_wrong_checksums_or_no_end_shows_what_it_has() {
    let image = noise(&mut Rng::with_seed(7), 40, 40, ImageKind::Opaque);
    let mut file = image.to_png();
    let end = file.len() - 12;
    file[29..33].fill(0);
    file[end - 8..end].fill(0);
    assert_eq!(Image::decode(&file).as_ref(), Ok(&image));
    assert_eq!(Image::decode(&file[..end - 8]).as_ref(), Ok(&image));
    let half = Image::decode(&file[..end / 2]).unwrap();
    assert_eq!(half.pixels()[..400], image.pixels()[..400]);
    assert!(matches!(Image::decode(&file[..42]), Err(Error::Damaged(_))));
}

#[test]
fn a_palette_that_a_game_put_together_keeps_its_colours_and_its_transparency() {
    let chunk = |name: &[u8], data: &[u8]| {
        [&(data.len() as u32).to_be_bytes(), name, data, &[0; 4]].concat()
    };
    let clean = one_row_png(png::ColorType::Indexed, png::BitDepth::Four, &[0], &[0x01]);
    let pixels = clean.windows(4).position(|it| it == b"IDAT").unwrap() - 4;
    let colors = |length| {
        let mut colors = vec![0xff; length];
        colors[..3].fill(0);
        chunk(b"PLTE", &colors)
    };
    let alphas = |length| chunk(b"tRNS", &[vec![0], vec![0xff; length]].concat());
    for chunks in [
        [colors(6), alphas(255)].concat(),
        [colors(7), alphas(0)].concat(),
        [colors(771), alphas(300)].concat(),
        [alphas(0), colors(6)].concat(),
        [colors(6), colors(3), alphas(0), chunk(b"GAME", b"x")].concat(),
    ] {
        let file = [&clean[..33], &chunks, &clean[pixels..]].concat();
        assert_eq!(Image::decode(&file).unwrap().pixels(), [0, Color::WHITE.0]);
    }
}

#[test]
fn other_formats_are_told_by_their_first_bytes() {
    let halves = |file| {
        let image = Image::decode(file).unwrap();
        assert_eq!((image.width(), image.height()), (16, 8));
        [3, 12].map(|x| image.pixel(x, 4).unwrap())
    };
    let (red, blue) = (Color::rgb(0xff0000), Color::rgb(0x0000ff));
    assert_eq!(halves(BMP), [red, blue]);
    assert_eq!((halves(GIF)[0], halves(GIF)[1].alpha()), (red, 0));
    assert_eq!(
        halves(JPEG).map(|color| color.0 & 0xf8f8_f8f8),
        [0xf8f8_0000, 0xf800_00f8]
    );
    assert_eq!(Image::decode(b"<html>"), Err(Error::UnknownFormat));
}

#[test]
fn a_size_past_the_limit_is_refused_from_the_header() {
    let mut file = Image::new(1, 1).to_png();
    file[PNG_SIZE].copy_from_slice([4097_u32, 4096].map(u32::to_be_bytes).as_flattened());
    assert_eq!(Image::decode(&file), Err(Error::TooLarge(4097, 4096)));
}

#[test]
fn damaged_files_never_panic() {
    let png = noise(&mut Rng::with_seed(7), 9, 9, ImageKind::Masked).to_png();
    let indexed = one_row_png(png::ColorType::Indexed, png::BitDepth::Four, &[0], &[0x01]);
    for_seeds(400, |rng| {
        for file in [&png, &indexed, JPEG, GIF, BMP] {
            let mut file = file.to_vec();
            for _ in 0..rng.u8(1..4) {
                let at = rng.usize(..file.len());
                file[at] = rng.u8(..);
            }
            file.truncate(rng.usize(..4 * file.len()));
            if let Ok(image) = Image::decode(&file) {
                assert_eq!(image.pixels().len() as u64, image.bounds().area());
            }
        }
    });
}
