//! Reads the tables of Sonivox 3.6 from its shared library, as built for a 64-bit Linux.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

pub const RATE: u32 = 22_050;
pub const COPYRIGHT: &str = "Copyright (c) 2004-2006 Sonic Network Inc. Apache License 2.0.";

const LOOPED: u16 = 1;
const NOISE: u16 = 2;
const LAST_REGION: u16 = 0x8000;

pub struct Wavetable {
    /// The regions of each of the 128 programs.
    pub programs: Vec<Vec<Region>>,
    pub drums: Vec<Region>,
    pub articulations: Vec<Articulation>,
    pub waves: Vec<Vec<i16>>,
}

/// A range of keys that share a wave.
pub struct Region {
    pub keys: [u8; 2],
    /// A note ends the others of its group, unless that is 0.
    pub key_group: u8,
    /// The cents by which key 0 shifts the wave.
    pub tuning: i16,
    pub gain: i16,
    /// None for noise.
    pub wave: Option<usize>,
    pub looped: Option<(usize, usize)>,
    pub articulation: usize,
}

/// How a note changes as it sounds. Times are in steps, and full scale is 32,767.
pub struct Articulation {
    pub volume: Envelope,
    pub modulation: Envelope,
    pub lfo_to_cents: i16,
    pub lfo_delay: i16,
    pub lfo_step: i16,
    pub modulation_to_cents: i16,
    pub modulation_to_cutoff: i16,
    /// In absolute cents; 0 for no filter.
    pub cutoff: i16,
    pub lfo_to_decibels: i8,
    /// In units of 0.75 dB.
    pub resonance: u8,
    pub pan: i8,
}

pub struct Envelope {
    pub attack: i16,
    pub decay: i16,
    pub sustain: i16,
    pub release: i16,
}

impl Wavetable {
    pub fn read(library: &Path) -> Result<Self> {
        let file = std::fs::read(library)
            .with_context(|| format!("cannot read {}: install libsonivox3", library.display()))?;
        let symbols = symbols(library)?;
        let table = |name: &str| {
            let bytes = symbols
                .get(name)
                .and_then(|&(start, size)| file.get(start..start + size));
            bytes.with_context(|| format!("{} has no table {name}", library.display()))
        };
        let longs = |bytes: &[u8]| -> Vec<usize> {
            bytes
                .as_chunks()
                .0
                .iter()
                .map(|&long| u64::from_le_bytes(long) as usize)
                .collect()
        };

        let (bank, kit) = (words(table("eas_banks")?), words(table("eas_programs")?));
        ensure!(
            bank.len() == 129 && kit.len() == 8,
            "the tables are of another version"
        );
        let (regions, points) = (table("eas_regions")?, table("eas_samples")?);
        let (offsets, lengths) = (table("eas_sampleOffsets")?, table("eas_sampleLengths")?);
        let wave = |(offset, length)| words(&points[offset..offset + length]);
        Ok(Self {
            programs: bank[1..]
                .iter()
                .map(|&first| program(regions, first))
                .collect(),
            drums: program(regions, kit[4]),
            articulations: table("eas_articulations")?
                .chunks(32)
                .map(articulation)
                .collect(),
            waves: longs(offsets)
                .into_iter()
                .zip(longs(lengths))
                .map(wave)
                .collect(),
        })
    }
}

/// The address and size of each exported symbol. Constants lie at their address in the file.
fn symbols(library: &Path) -> Result<BTreeMap<String, (usize, usize)>> {
    let mut nm = Command::new("nm");
    let output = nm
        .args(["-DP", "--defined-only"])
        .arg(library)
        .output()
        .context("cannot run nm")?;
    ensure!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    let symbol = |line: &str| {
        let mut fields = line.split(' ');
        let name = fields.next()?.to_owned();
        let mut numbers = fields
            .skip(1)
            .map(|hex| usize::from_str_radix(hex, 16).ok());
        Some((name, (numbers.next()??, numbers.next()??)))
    };
    Ok(String::from_utf8(output.stdout)?
        .lines()
        .filter_map(symbol)
        .collect())
}

fn words(bytes: &[u8]) -> Vec<i16> {
    bytes
        .as_chunks()
        .0
        .iter()
        .map(|&word| i16::from_le_bytes(word))
        .collect()
}

/// The regions from `first` to the next one that is marked as the last.
fn program(table: &[u8], first: i16) -> Vec<Region> {
    let mut regions = Vec::new();
    for record in table.chunks(32).skip(first as usize) {
        let word = words(record);
        let (flags, index) = (word[0] as u16, |at: usize| usize::from(word[at] as u16));
        regions.push(Region {
            keys: [record[2], record[3]],
            key_group: record[1] & 0x7F,
            tuning: word[2],
            gain: word[3],
            looped: (flags & LOOPED != 0).then(|| (index(4), index(8))),
            wave: (flags & NOISE == 0).then(|| index(12)),
            articulation: index(13),
        });
        if flags & LAST_REGION != 0 {
            break;
        }
    }
    regions
}

fn articulation(record: &[u8]) -> Articulation {
    let word = words(record);
    let envelope = |at: usize| Envelope {
        attack: word[at],
        decay: word[at + 1],
        sustain: word[at + 2],
        release: word[at + 3],
    };
    Articulation {
        volume: envelope(0),
        modulation: envelope(4),
        lfo_to_cents: word[8],
        lfo_delay: word[9],
        lfo_step: word[10],
        modulation_to_cents: word[11],
        modulation_to_cutoff: word[12],
        cutoff: word[13],
        lfo_to_decibels: record[28].cast_signed(),
        resonance: record[29],
        pan: record[30].cast_signed(),
    }
}
