//! Writes SoundFont 2.01 files in which each preset is one instrument.

use std::ops::Range;

/// The key at which every sample plays at its own rate.
pub const ROOT_KEY: u8 = 60;

/// The format's numbers for a zone's settings.
#[derive(Clone, Copy)]
pub enum Generator {
    LfoToPitch = 5,
    EnvelopeToPitch = 7,
    Cutoff = 8,
    Resonance = 9,
    EnvelopeToCutoff = 11,
    LfoToVolume = 13,
    Pan = 17,
    LfoDelay = 21,
    LfoFrequency = 22,
    VibratoFrequency = 24,
    EnvelopeAttack = 26,
    EnvelopeDecay = 28,
    EnvelopeSustain = 29,
    EnvelopeRelease = 30,
    VolumeAttack = 34,
    VolumeDecay = 36,
    VolumeSustain = 37,
    VolumeRelease = 38,
    Instrument = 41,
    KeyRange = 43,
    Attenuation = 48,
    CoarseTune = 51,
    FineTune = 52,
    Sample = 53,
    SampleModes = 54,
    ExclusiveClass = 57,
}

/// Settings, with the key range first and the sample last.
pub type Zone = Vec<(Generator, i16)>;

pub struct Preset {
    pub bank: u16,
    pub program: u16,
    pub zones: Vec<Zone>,
}

pub struct Sample {
    pub points: Vec<i16>,
    pub rate: u32,
    pub looped: Option<Range<usize>>,
}

pub fn write(name: &str, copyright: &str, presets: &[Preset], samples: &[Sample]) -> Vec<u8> {
    let (mut preset_headers, mut instrument_headers) = (Vec::new(), Vec::new());
    let (mut preset_zones, mut instrument_zones) = (Zones::default(), Zones::default());
    // Each table closes with one more record, which marks where the last real one ends.
    for (index, preset) in (0..).zip(presets.iter().map(Some).chain([None])) {
        let (bank, program) = preset.map_or((0, 0), |preset| (preset.bank, preset.program));
        let title = label(&preset.map_or("End".into(), |_| format!("Program {bank}:{program}")));
        preset_headers.extend(title);
        preset_headers.extend(
            [program, bank, preset_zones.count()]
                .map(u16::to_le_bytes)
                .concat(),
        );
        preset_headers.extend([0; 12]);
        instrument_headers.extend(title);
        instrument_headers.extend(instrument_zones.count().to_le_bytes());
        if let Some(preset) = preset {
            preset_zones.push(&[(Generator::Instrument, index)]);
            preset
                .zones
                .iter()
                .for_each(|zone| instrument_zones.push(zone));
        }
    }
    let (points, sample_headers) = sample_tables(samples);

    let info = [
        chunk(b"ifil", &[2, 0, 1, 0]),
        text(b"isng", "EMU8000"),
        text(b"INAM", name),
        text(b"ICOP", copyright),
    ];
    let tables = [
        chunk(b"phdr", &preset_headers),
        preset_zones.chunks([b"pbag", b"pmod", b"pgen"]),
        chunk(b"inst", &instrument_headers),
        instrument_zones.chunks([b"ibag", b"imod", b"igen"]),
        chunk(b"shdr", &sample_headers),
    ];
    let lists = [
        group(b"LIST", b"INFO", &info),
        group(b"LIST", b"sdta", &[chunk(b"smpl", &points)]),
        group(b"LIST", b"pdta", &tables),
    ];
    group(b"RIFF", b"sfbk", &lists)
}

/// All the points, and the headers that say where each sample lies in them.
fn sample_tables(samples: &[Sample]) -> (Vec<u8>, Vec<u8>) {
    const MONO: u8 = 1;
    const PADDING: [i16; 46] = [0; 46];
    let (mut points, mut headers) = (Vec::new(), Vec::new());
    for (index, sample) in samples.iter().enumerate() {
        let looped = sample.looped.clone().unwrap_or(0..sample.points.len());
        headers.extend(label(&format!("Sample {index}")));
        for place in [0, sample.points.len(), looped.start, looped.end] {
            headers.extend(((points.len() / 2 + place) as u32).to_le_bytes());
        }
        headers.extend(sample.rate.to_le_bytes());
        headers.extend([ROOT_KEY, 0, 0, 0, MONO, 0]);
        points.extend(
            sample
                .points
                .iter()
                .chain(&PADDING)
                .flat_map(|point| point.to_le_bytes()),
        );
    }
    headers.extend(label("End"));
    headers.extend([0; 26]);
    (points, headers)
}

#[derive(Default)]
struct Zones {
    /// The index of each zone's first generator.
    starts: Vec<u8>,
    generators: Vec<u8>,
}

impl Zones {
    fn count(&self) -> u16 {
        (self.starts.len() / 4) as u16
    }

    fn push(&mut self, zone: &[(Generator, i16)]) {
        self.starts.extend(
            [(self.generators.len() / 4) as u16, 0]
                .map(u16::to_le_bytes)
                .concat(),
        );
        for &(generator, value) in zone {
            self.generators
                .extend([generator as i16, value].map(i16::to_le_bytes).concat());
        }
    }

    fn chunks(mut self, [starts, modulators, generators]: [&[u8; 4]; 3]) -> Vec<u8> {
        self.push(&[]);
        self.generators.extend([0; 4]);
        [
            chunk(starts, &self.starts),
            chunk(modulators, &[0; 10]),
            chunk(generators, &self.generators),
        ]
        .concat()
    }
}

fn label(name: &str) -> [u8; 20] {
    std::array::from_fn(|index| name.as_bytes().get(index).copied().unwrap_or(0))
}

fn text(name: &[u8; 4], text: &str) -> Vec<u8> {
    chunk(name, &[text.as_bytes(), &[0, 0][text.len() % 2..]].concat())
}

fn chunk(name: &[u8; 4], body: &[u8]) -> Vec<u8> {
    [name, &(body.len() as u32).to_le_bytes(), body].concat()
}

fn group(name: &[u8; 4], kind: &[u8; 4], chunks: &[Vec<u8>]) -> Vec<u8> {
    chunk(name, &[kind.as_slice(), &chunks.concat()].concat())
}
