//! Converts the fonts listed in `crates/gfx/fonts/README.md` into the files beside it.

mod bdf;
mod pack;

use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::Result;

use bdf::Glyphs;
use pack::Packer;

const SANS: &str = "LiberationSans-Regular.ttf";
const SANS_BOLD: &str = "LiberationSans-Bold.ttf";
const MONO: &str = "LiberationMono-Regular.ttf";
const FUSION_8: Source = ("fusion-pixel-8px-proportional-sc-latin-400-normal.woff", 8);
const FUSION_10: Source = (
    "fusion-pixel-10px-proportional-sc-latin-400-normal.woff",
    10,
);
const FUSION_12: Source = (
    "fusion-pixel-12px-proportional-sc-latin-400-normal.woff",
    12,
);
const UNIFONT: Source = ("unifont-latin-400-normal.woff", 16);

/// A file, and the number of pixels to its em.
type Source = (&'static str, u8);

/// The tallest line that has strikes of its own. Taller ones enlarge a shorter one.
const TALLEST_DRAWN: usize = 35;
const TALLEST: usize = 96;

/// Small alphabets are drawn pixel by pixel: the first line height, the proportional and monospace
/// fonts, and the size of the outline font that supplies the letters they lack.
const PIXEL_ALPHABETS: [(usize, Source, Source, u8); 2] = [
    (0, ("Galmuri7.bdf", 8), ("GalmuriMono7.bdf", 8), 9),
    (11, ("Galmuri9.bdf", 10), ("GalmuriMono9.bdf", 10), 11),
];

/// Larger ones come from hinted outlines: the first line height, and the size.
const OUTLINE_ALPHABETS: [(usize, u8); 8] = [
    (14, 12),
    (16, 13),
    (18, 15),
    (20, 17),
    (22, 18),
    (24, 20),
    (26, 22),
    (29, 26),
];

/// Below this size the bold outlines come out uneven, and thickening the plain ones looks better.
const SMALLEST_BOLD: u8 = 15;

/// Ideographs and symbols: the first line height, and the fonts, best first.
const WIDE: [(usize, &[Source]); 4] = [
    (0, &[FUSION_8]),
    (10, &[FUSION_10, FUSION_8]),
    (12, &[FUSION_12, FUSION_10, FUSION_8]),
    (18, &[UNIFONT]),
];

/// From this line height on, ideographs are those of 12 pixels, doubled.
const WIDE_DOUBLED: usize = 26;

const ALPHABETS: &[RangeInclusive<u16>] = &[
    0x0020..=0x007e, // ASCII
    0x00a0..=0x017f, // Latin-1 and Latin Extended-A
    0x0192..=0x0192, // florin
    0x01a0..=0x01b0, // Vietnamese letters with a horn
    0x01cd..=0x01dc, // pinyin
    0x0218..=0x021b, // Romanian
    0x0300..=0x0323, // combining accents
    0x0384..=0x03ce, // Greek
    0x0400..=0x04ff, // Cyrillic
    0x1ea0..=0x1ef9, // Vietnamese
    0x2010..=0x203a, // punctuation
    0x20ab..=0x20ac, // dong and euro
    0x2116..=0x2122, // numero to trade mark
];

const IDEOGRAPHS_AND_SYMBOLS: &[RangeInclusive<u16>] = &[
    0x2010..=0x203b, // punctuation
    0x2100..=0x22bf, // letterlike symbols, numerals, arrows and mathematics
    0x2460..=0x27bf, // enclosed numbers, boxes, shapes and dingbats
    0x3000..=0x312f, // CJK punctuation, kana and bopomofo
    0x3200..=0x32bf, // enclosed ideographs
    0x4e00..=0x9fa5, // ideographs
    0xfe30..=0xfe6b, // vertical and small forms
    0xff01..=0xffe6, // full-width and half-width forms
];

/// Converts the font files in `folder`.
pub fn build(folder: &Path) -> Result<()> {
    let mut packer = Packer::new();
    let mut strike =
        |sources: &[Source], repertoire| packer.add(&merge(folder, sources, repertoire)?);

    // For each line height: the strike and scale of plain, bold, monospace and wide glyphs.
    let mut choices = [[[0, 1]; 4]; TALLEST + 1];
    let mut choose = |from: usize, role: usize, strike: u8| {
        choices[from..]
            .iter_mut()
            .for_each(|choice| choice[role][0] = strike);
    };
    for (from, proportional, monospace, size) in PIXEL_ALPHABETS {
        let plain = strike(&[proportional, (SANS, size)], ALPHABETS)?;
        choose(from, 0, plain);
        choose(from, 1, plain);
        choose(from, 2, strike(&[monospace], ALPHABETS)?);
    }
    for (from, size) in OUTLINE_ALPHABETS {
        let plain = strike(&[(SANS, size)], ALPHABETS)?;
        choose(from, 0, plain);
        match size {
            ..SMALLEST_BOLD => choose(from, 1, plain),
            _ => choose(from, 1, strike(&[(SANS_BOLD, size)], ALPHABETS)?),
        }
        choose(from, 2, strike(&[(MONO, size)], ALPHABETS)?);
    }
    for (from, sources) in WIDE {
        choose(from, 3, strike(sources, IDEOGRAPHS_AND_SYMBOLS)?);
    }
    for height in WIDE_DOUBLED..=TALLEST_DRAWN {
        choices[height][3] = [choices[12][3][0], 2];
    }
    for height in TALLEST_DRAWN + 1..=TALLEST {
        let times = height.div_ceil(TALLEST_DRAWN);
        choices[height] =
            choices[height / times].map(|[strike, scale]| [strike, scale * times as u8]);
    }

    let (metrics, glyphs) = packer.finish(choices.as_flattened().as_flattened());
    let output = crate::root().join("crates/gfx/fonts");
    std::fs::write(output.join("metrics.bin"), metrics)?;
    std::fs::write(output.join("glyphs.bin"), glyphs)?;
    Ok(())
}

/// Takes each character of `repertoire` from the first source that has it.
fn merge(folder: &Path, sources: &[Source], repertoire: &[RangeInclusive<u16>]) -> Result<Glyphs> {
    let mut merged = Glyphs::new();
    let (_, em) = sources[0];
    for &(file, size) in sources {
        let glyphs = bdf::load(&folder.join(file), size)?;
        // Some fonts float above their baseline.
        let capital = glyphs.get(&u16::from(b'H'));
        let float = capital.map_or(0, |glyph| glyph.ascent - glyph.rows.len() as i8);
        for (code, mut glyph) in glyphs {
            glyph.ascent -= float;
            // A square glyph from a smaller font sits in the middle of a square of this one.
            if glyph.advance == size && size < em {
                let margin = (em - size) as i8 / 2;
                (glyph.advance, glyph.left, glyph.ascent) =
                    (em, glyph.left + margin, glyph.ascent + margin);
            }
            if repertoire.iter().any(|range| range.contains(&code)) {
                merged.entry(code).or_insert(glyph);
            }
        }
    }
    Ok(merged)
}
