//! The tile numbers of a layer, in each of the encodings that Tiled can write.

use std::io::{self, Read};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::xml::Element;
use crate::Error;

/// Exactly `count` numbers.
pub(super) fn numbers(layer: Element, count: usize) -> Result<Vec<u32>, Error> {
    let data = layer
        .child("data")
        .ok_or_else(|| layer.error("it has no data"))?;
    let damaged =
        |cause: &dyn std::fmt::Display| layer.error(format_args!("its data is damaged: {cause}"));
    let numbers: Vec<u32> = match data.text("encoding") {
        "" => (data.children("tile").map(|tile| tile.number("gid"))).collect::<Result<_, _>>()?,
        "csv" => (data
            .content()
            .split(',')
            .map(|number| number.trim().parse()))
        .collect::<Result<_, _>>()
        .map_err(|cause| damaged(&cause))?,
        "base64" => {
            let text: String = data.content().split_whitespace().collect();
            let packed = BASE64_STANDARD
                .decode(text)
                .map_err(|cause| damaged(&cause))?;
            let reader: Box<dyn Read> = match data.text("compression") {
                "" => Box::new(&packed[..]),
                "gzip" => Box::new(flate2::read::GzDecoder::new(&packed[..])),
                "zlib" => Box::new(flate2::read::ZlibDecoder::new(&packed[..])),
                "zstd" => {
                    let decoder = ruzstd::decoding::StreamingDecoder::new(&packed[..]);
                    Box::new(decoder.map_err(|cause| damaged(&cause))?)
                }
                other => return Err(layer.refusal(format_args!("the compression \"{other}\""))),
            };
            little_endian(reader, count + 1).map_err(|cause| damaged(&cause))?
        }
        other => return Err(layer.refusal(format_args!("the encoding \"{other}\""))),
    };
    if numbers.len() != count {
        return Err(layer.error(format_args!("it does not have the map's {count} cells")));
    }
    Ok(numbers)
}

fn little_endian(reader: impl Read, most: usize) -> io::Result<Vec<u32>> {
    let mut bytes = Vec::new();
    reader.take(4 * most as u64).read_to_end(&mut bytes)?;
    Ok(bytes
        .as_chunks()
        .0
        .iter()
        .copied()
        .map(u32::from_le_bytes)
        .collect())
}
