//! Sampled sound. Each file holds a quarter second of A and then of E, at half of full scale, with
//! the A below on the right if it is stereo. Those in `files` were encoded by SoX.

use std::f32::consts::TAU;

use candybar_audio::{Clip, Format, Passes};

use crate::listen::{assert_melody, assert_near, cue, hear, mix, play};

pub const ENCODED: [(&str, Format, &[u8]); 9] = [
    ("a-law", Format::Wav, include_bytes!("files/a-law.wav")),
    ("mu-law", Format::Wav, include_bytes!("files/mu-law.wav")),
    ("IMA", Format::Wav, include_bytes!("files/ima.wav")),
    (
        "IMA stereo",
        Format::Wav,
        include_bytes!("files/ima-stereo.wav"),
    ),
    ("MS", Format::Wav, include_bytes!("files/ms.wav")),
    (
        "MS stereo",
        Format::Wav,
        include_bytes!("files/ms-stereo.wav"),
    ),
    ("AMR", Format::Amr, include_bytes!("files/narrow.amr")),
    ("MP3", Format::Mp3, MP3),
    (
        "MP3 stereo",
        Format::Mp3,
        include_bytes!("files/stereo.mp3"),
    ),
];
const MP3: &[u8] = include_bytes!("files/mono.mp3");

fn wav(tag: u16, rate: u32, bits: u16, data: &[u8]) -> Vec<u8> {
    let mut file = b"RIFF\0\0\0\0WAVEfmt \x10\0\0\0".to_vec();
    file.extend([tag, 1].map(u16::to_le_bytes).concat());
    file.extend(
        [rate, rate * u32::from(bits / 8)]
            .map(u32::to_le_bytes)
            .concat(),
    );
    file.extend([bits / 8, bits].map(u16::to_le_bytes).concat());
    [&file[..], b"data", &(data.len() as u32).to_le_bytes(), data].concat()
}

fn sine(rate: u32, hertz: f32, frames: u32) -> impl Iterator<Item = f32> {
    (0..frames).map(move |frame| 0.5 * (TAU * (hertz * frame as f32 / rate as f32).fract()).sin())
}

fn pcm(rate: u32, bits: u16, samples: impl Iterator<Item = f32>) -> Vec<u8> {
    let encode = |sample: f32| {
        let offset = if bits == 8 { i32::MIN } else { 0 };
        let bytes = ((sample * 2_f32.powi(31)) as i32 ^ offset).to_le_bytes();
        bytes.into_iter().skip(4 - usize::from(bits / 8))
    };
    wav(1, rate, bits, &samples.flat_map(encode).collect::<Vec<_>>())
}

fn two_notes(rate: u32) -> impl Iterator<Item = f32> {
    sine(rate, 440.0, rate / 4).chain(sine(rate, 659.26, rate / 2 - rate / 4))
}

/// A tenth of a second of 440 Hz, which loops without a seam.
pub fn hum(rate: u32) -> Clip {
    Clip::new(pcm(rate, 16, sine(rate, 440.0, rate / 10)))
}

#[test]
fn pcm_plays_at_any_depth_and_rate() {
    let float = wav(
        3,
        16_000,
        32,
        &two_notes(16_000)
            .flat_map(f32::to_le_bytes)
            .collect::<Vec<_>>(),
    );
    let depths = [
        (8000, 8),
        (22_050, 16),
        (44_100, 16),
        (48_000, 24),
        (96_000, 32),
    ];
    for file in depths
        .map(|(rate, bits)| pcm(rate, bits, two_notes(rate)))
        .into_iter()
        .chain([float])
    {
        let clip = Clip::new(file);
        assert_eq!((clip.format(), clip.duration()), (Format::Wav, 500_000));
        let sound = hear(&clip, 600);
        assert_melody(&sound, 250, &[69, 76]);
        assert_near(sound.part(10, 240).peak(), 0.5, 0.02);
        assert_near(sound.span().0, 0.0, 0.3);
        assert_near(sound.span().1, 500.0, 0.5);
    }
}

#[test]
fn each_codec_plays_from_the_start_and_from_the_middle() {
    for (name, format, file) in ENCODED {
        println!("{name}");
        let clip = Clip::new(file);
        assert_eq!(clip.format(), format);
        // An MP3 encoder adds silence at both ends.
        let slack = if format == Format::Mp3 { 80_000 } else { 0 };
        assert!(
            (500_000..=500_000 + slack).contains(&clip.duration()),
            "{clip:?}"
        );

        let sound = hear(&clip, 700);
        assert_near(sound.channel(0).part(120, 220).key(), 69.0, 0.1);
        assert_near(sound.channel(0).part(370, 470).key(), 76.0, 0.1);
        assert_near(sound.channel(0).part(120, 220).peak(), 0.5, 0.1);
        let right = if name.ends_with("stereo") { 57.0 } else { 69.0 };
        assert_near(sound.channel(1).part(120, 220).key(), right, 0.1);
        assert_near(sound.span().1 - sound.span().0, 500.0, 25.0);

        let resumed = mix([cue(0, 0, play(&clip, 350, Passes::ONCE))], 100).channel(0);
        assert_near(resumed.part(10, 100).key(), 76.0, 0.1);
        assert_near(resumed.part(10, 30).peak(), 0.5, 0.15);
    }
}

#[test]
fn wide_band_amr_plays() {
    use codec_core::codecs::amr::AmrCodec;
    use codec_core::types::{CodecConfig, VariableRateCodec};

    let mut encoder = AmrCodec::new(&CodecConfig::amr_wb()).unwrap();
    let samples: Vec<_> = two_notes(16_000)
        .map(|sample| (sample * 32_768.0) as i16)
        .collect();
    let mut file = b"#!AMR-WB\n".to_vec();
    for frame in samples
        .chunks(320)
        .map(|samples| encoder.encode_frame(samples).unwrap())
    {
        file.push(frame.mode << 3 | 4);
        file.extend(frame.data);
    }
    let clip = Clip::new(file);
    assert_eq!((clip.format(), clip.duration()), (Format::Amr, 500_000));
    assert_melody(&hear(&clip, 500), 250, &[69, 76]);
}

#[test]
fn untidy_files_sound_like_the_clean_one() {
    let clean = pcm(8000, 16, two_notes(8000));
    let sized = |size: u32| [&clean[..40], &size.to_le_bytes(), &clean[44..]].concat();
    let with_chunk = |chunk: &[u8]| [&clean[..36], chunk, &clean[36..]].concat();
    let cases = [
        (&clean[..], sized(0)),
        (&clean, sized(u32::MAX)),
        (&clean, with_chunk(b"LIST\x05\0\0\0data!\0")),
        (&clean, with_chunk(b"note\x03\0\0\0abc")),
        (&clean, [&clean[..], b"LIST\x02\0\0\0ab"].concat()),
        (
            MP3,
            [b"ID3\x03\0\0\0\0\x01\0", &[0xFF; 128][..], MP3].concat(),
        ),
        (MP3, [&[0; 300][..], MP3, b"TAG", &[b' '; 125]].concat()),
        (MP3, wav(0x55, 16_000, 0, MP3)),
    ];
    for (index, (clean, untidy)) in cases.into_iter().enumerate() {
        let (clean, untidy) = (Clip::new(clean), Clip::new(untidy));
        assert_eq!(untidy.duration(), clean.duration(), "case {index}");
        assert!(hear(&untidy, 600) == hear(&clean, 600), "case {index}");
    }
}

#[test]
fn half_a_file_plays_its_half() {
    for (name, _, file) in ENCODED {
        let clip = Clip::new(&file[..file.len() / 2]);
        assert!(
            (220_000..300_000).contains(&clip.duration()),
            "{name}: {clip:?}"
        );
        assert_near(hear(&clip, 300).channel(0).part(120, 220).key(), 69.0, 0.1);
    }
}

#[test]
fn an_unknown_format_is_a_second_of_silence() {
    for file in [
        &b"MMMD\0\0\0\0CNTI"[..],
        b"",
        &wav(0x31, 8000, 0, &[1; 650]),
    ] {
        let clip = Clip::new(file);
        assert_eq!(
            (clip.format(), clip.duration()),
            (Format::Unknown, 1_000_000)
        );
        assert_eq!(hear(&clip, 100).peak(), 0.0);
    }
}
