//! AMR files (RFC 4867, section 5): a magic line, then packets of 20 ms.

use std::ops::Range;

use super::{Codec, Recording};

/// The bytes that follow a packet's header, by its frame type.
const NARROW_SIZES: [u8; 16] = [12, 13, 15, 17, 19, 20, 26, 31, 5, 0, 0, 0, 0, 0, 0, 0];
const WIDE_SIZES: [u8; 16] = [17, 23, 32, 36, 40, 46, 50, 58, 60, 5, 0, 0, 0, 0, 0, 0];

pub(crate) fn probe(file: &[u8]) -> Option<Recording> {
    let bands = [
        ("#!AMR\n", Codec::AmrNarrow, 8_000),
        ("#!AMR-WB\n", Codec::AmrWide, 16_000),
    ];
    let (magic, codec, rate) = bands
        .into_iter()
        .find(|band| file.starts_with(band.0.as_bytes()))?;
    let recording = Recording {
        codec,
        rate,
        channels: 1,
        data: magic.len()..file.len(),
        packet_bytes: 0,
        packet_frames: rate as usize / 50,
        frames: 0,
    };
    Some(recording.measured(file))
}

pub(super) fn packet(data: &[u8], offset: usize, codec: Codec) -> Option<Range<usize>> {
    let sizes = if codec == Codec::AmrWide {
        &WIDE_SIZES
    } else {
        &NARROW_SIZES
    };
    let end = offset + 1 + usize::from(sizes[usize::from(frame_type(*data.get(offset)?))]);
    (end <= data.len()).then_some(offset..end)
}

/// The frame type in a packet's first byte.
pub(crate) fn frame_type(header: u8) -> u8 {
    header >> 3 & 15
}
