//! Decodes AMR speech.

use codec_core::codecs::amr::{AmrCodec, AmrFrameType, AmrVariant};
use codec_core::types::{CodecConfig, CodedFrame, FrameKind, VariableRateCodec};

use super::decoder::Decoder;
use crate::format::{Codec, amr};

/// The bit of a packet's first byte that says it is undamaged.
const GOOD: u8 = 4;

pub(super) fn open(band: Codec) -> Option<Box<dyn Decoder>> {
    let (variant, config) = match band {
        Codec::AmrWide => (AmrVariant::WideBand, CodecConfig::amr_wb()),
        _ => (AmrVariant::NarrowBand, CodecConfig::amr_nb()),
    };
    Some(Box::new(Amr {
        codec: AmrCodec::new(&config).ok()?,
        variant,
        mode: 0,
    }))
}

struct Amr {
    codec: AmrCodec,
    variant: AmrVariant,
    /// The bit rate of the last speech, which the pauses after it share.
    mode: u8,
}

impl Decoder for Amr {
    fn decode(&mut self, packet: &[u8], samples: &mut Vec<f32>) {
        let Some((&header, data)) = packet.split_first() else {
            return;
        };
        let kind = match AmrFrameType::from_index(self.variant, amr::frame_type(header)) {
            Ok(AmrFrameType::Speech(mode)) => {
                self.mode = mode.index();
                FrameKind::Speech
            }
            Ok(AmrFrameType::Sid(_)) => FrameKind::ComfortNoise,
            Ok(AmrFrameType::SpeechLost) => FrameKind::Lost,
            Ok(AmrFrameType::NoData) | Err(_) => FrameKind::NoData,
        };
        let frame = CodedFrame {
            kind,
            mode: self.mode,
            quality_ok: header & GOOD != 0,
            data: data.into(),
        };
        let decoded = self.codec.decode_frame(&frame).unwrap_or_default();
        samples.extend(decoded.iter().map(|&sample| f32::from(sample) / 32_768.0));
    }
}
