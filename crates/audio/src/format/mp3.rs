//! MPEG audio, layer III: packets that each start with a header, perhaps among tags and junk.

use std::ops::Range;

use super::{Codec, Recording, bytes_at, find};

/// How much junk may stand before the first packet.
const MAX_JUNK: usize = 4096;

/// Kilobits a second, by the header's index.
const MPEG1_BIT_RATES: [u16; 15] = [
    0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320,
];
const MPEG2_BIT_RATES: [u16; 15] = [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];

struct Header {
    rate: u32,
    channels: u16,
    frames: usize,
    /// Of the whole packet.
    bytes: usize,
}

impl Header {
    fn at(data: &[u8], offset: usize) -> Option<Self> {
        let [sync, kind, rates, mode] = bytes_at(data, offset)?;
        if sync != 0xFF || kind & 0xE6 != 0xE2 {
            return None;
        }
        let (bit_rates, divisor, frames) = match kind >> 3 & 3 {
            3 => (&MPEG1_BIT_RATES, 1, 1152),
            2 => (&MPEG2_BIT_RATES, 2, 576),
            0 => (&MPEG2_BIT_RATES, 4, 576),
            _ => return None,
        };
        let kilobits = *bit_rates
            .get(usize::from(rates >> 4))
            .filter(|&&rate| rate > 0)?;
        let rate = [44_100_u32, 48_000, 32_000].get(usize::from(rates >> 2 & 3))? / divisor;
        let padding = usize::from(rates >> 1 & 1);
        Some(Self {
            rate,
            channels: if mode >> 6 == 3 { 1 } else { 2 },
            frames,
            bytes: frames * usize::from(kilobits) * 125 / rate as usize + padding,
        })
    }
}

/// Looks for MP3 in a part of a file.
pub(crate) fn probe(file: &[u8], part: Range<usize>) -> Option<Recording> {
    let data = &file[..part.end];
    let after_tag = part.start + id3_length(&data[part.start..]);
    let mut start = (after_tag..after_tag + MAX_JUNK).find(|&offset| starts_run(data, offset))?;
    let first = Header::at(data, start)?;

    // Encoders keep their seek table in a first packet that is no part of the sound.
    let opening = &data[start..data.len().min(start + 42)];
    if [b"Xing", b"Info", b"VBRI"]
        .iter()
        .any(|tag| find(opening, 0, tag).is_some())
    {
        start += first.bytes;
    }
    let recording = Recording {
        codec: Codec::Mp3,
        rate: first.rate,
        channels: first.channels,
        data: start..part.end,
        packet_bytes: 0,
        packet_frames: first.frames,
        frames: 0,
    };
    Some(recording.measured(file))
}

pub(super) fn packet(data: &[u8], offset: usize, rate: u32) -> Option<Range<usize>> {
    (offset..data.len()).find_map(|start| {
        let header = Header::at(data, start).filter(|header| header.rate == rate)?;
        let end = start + header.bytes;
        (end <= data.len() && (start == offset || starts_run(data, start))).then_some(start..end)
    })
}

/// Whether three packets follow each other here, or as many as there is room for. Two bytes
/// of anything can look like one header.
fn starts_run(data: &[u8], mut offset: usize) -> bool {
    for _ in 0..3 {
        let Some(header) = Header::at(data, offset) else {
            return false;
        };
        offset += header.bytes;
        if offset == data.len() {
            break;
        }
    }
    true
}

/// The size of the ID3v2 tag that `data` starts with, or 0.
fn id3_length(data: &[u8]) -> usize {
    match data {
        [b'I', b'D', b'3', _, _, _, size @ ..] => {
            10 + size
                .iter()
                .take(4)
                .fold(0, |sum, byte| sum << 7 | usize::from(byte & 0x7F))
        }
        _ => 0,
    }
}
