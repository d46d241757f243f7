//! Mends the palettes of PNG files.
//!
//! Games recolour their sprites by putting PNG files together as they run, with little care for the
//! lengths and the order of the chunks. The decoder would drop such a file's transparency, or panic.

use std::borrow::Cow;

const SIGNATURE_LENGTH: usize = 8;
/// A chunk's length, name and checksum.
const FRAMING: usize = 12;
/// Where a file keeps its colour type, and the type that has a palette.
const COLOR_TYPE: usize = 25;
const INDEXED: u8 = 3;
const COLORS: usize = 256;

/// The file with a whole palette before its pixels, if it uses one. Checksums are left wrong.
pub(crate) fn mended(file: &[u8]) -> Cow<'_, [u8]> {
    let rebuilt = (file.get(COLOR_TYPE) == Some(&INDEXED)).then(|| rebuild(file));
    rebuilt.flatten().map_or(file.into(), Cow::Owned)
}

fn rebuild(file: &[u8]) -> Option<Vec<u8>> {
    let (signature, mut rest) = file.split_at_checked(SIGNATURE_LENGTH)?;
    let (mut header, mut colors, mut alphas) = (None, None, None);
    while rest.get(4..8)? != b"IDAT" {
        let length = u32::from_be_bytes(*rest.first_chunk()?) as usize;
        let (chunk, after) = rest.split_at_checked(length.checked_add(FRAMING)?)?;
        let data = Some(&chunk[8..][..length]);
        match &chunk[4..8] {
            b"IHDR" => header = header.or(data),
            b"PLTE" => colors = colors.or(data),
            b"tRNS" => alphas = alphas.or(data),
            _ => {}
        }
        rest = after;
    }

    let mut file = Vec::from(signature);
    let mut put = |name: &[u8], data: &[u8]| {
        let length = (data.len() as u32).to_be_bytes();
        file.extend([&length, name, data, &[0; 4]].concat());
    };
    put(b"IHDR", header?);
    let mut colors = colors?.to_vec();
    colors.resize(3 * COLORS, 0);
    put(b"PLTE", &colors);
    if let Some(alphas) = alphas {
        put(b"tRNS", &alphas[..alphas.len().min(COLORS)]);
    }
    file.extend(rest);
    Some(file)
}
