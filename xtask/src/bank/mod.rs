//! Converts the wavetable of Sonivox, the synthesizer of many real phones, to a SoundFont.

mod sf2;
mod sonivox;

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;

use sf2::{Generator as G, Preset, Sample, Zone};
use sonivox::{Articulation, Envelope, Region, Wavetable};

/// Envelopes and the oscillator move once every 128 samples.
const STEP_SECONDS: f64 = 128.0 / sonivox::RATE as f64;
const KEY_0_HERTZ: f64 = 8.175_8;
const FULL_SCALE: f64 = 32_767.0;
/// Our synthesizer's envelopes fall by this many nepers (80 dB) in their stated time.
const DECAY_NEPERS: f64 = 9.226;
/// Like the hardware that defined the format, it takes only this much of an attenuation.
const ATTENUATION_TAKEN: f64 = 0.4;
/// A shorter loop is repeated, so that even the highest note takes several steps to cross it.
const SHORTEST_LOOP: usize = 512;

/// Writes `crates/audio/bank/sonivox.sf2` from the tables in `libsonivox.so`.
pub fn build(library: &Path) -> Result<()> {
    let table = Wavetable::read(library)?;
    let mut converter = Converter {
        table: &table,
        samples: Vec::new(),
        known: BTreeMap::new(),
    };
    let mut presets: Vec<_> = (0..)
        .zip(&table.programs)
        .map(|(program, regions)| Preset {
            bank: 0,
            program,
            zones: converter.melodic(regions),
        })
        .collect();
    let zones = table
        .drums
        .iter()
        .map(|drum| converter.zone(drum, drum.keys, drum.tuning))
        .collect();
    presets.push(Preset {
        bank: 128,
        program: 0,
        zones,
    });

    let file = sf2::write("Sonivox", sonivox::COPYRIGHT, &presets, &converter.samples);
    Ok(std::fs::write(
        crate::root().join("crates/audio/bank/sonivox.sf2"),
        file,
    )?)
}

struct Converter<'a> {
    table: &'a Wavetable,
    samples: Vec<Sample>,
    /// The index of the sample made from each wave and loop.
    known: BTreeMap<(Option<usize>, usize, usize), i16>,
}

impl Converter<'_> {
    /// The outer regions are stretched, so that every key sounds. They also take over from the few
    /// top ones whose waves are blank in the 16-bit tables.
    fn melodic(&mut self, regions: &[Region]) -> Vec<Zone> {
        let is_blank = |wave: usize| self.table.waves[wave].iter().all(|&point| point == 0);
        let regions: Vec<_> = regions
            .iter()
            .filter(|it| !it.wave.is_some_and(is_blank))
            .collect();
        let lowest = regions.iter().map(|region| region.keys[0]).min();
        let highest = regions.iter().map(|region| region.keys[1]).max();
        let stretched = |region: &Region| {
            let [low, high] = region.keys;
            [
                if Some(low) == lowest { 0 } else { low },
                if Some(high) == highest { 127 } else { high },
            ]
        };
        regions
            .iter()
            .map(|region| self.zone(region, stretched(region), in_tune(region)))
            .collect()
    }

    fn zone(&mut self, region: &Region, keys: [u8; 2], tuning: i16) -> Zone {
        let sample = self.sample(region);
        let tuning = tuning + 100 * i16::from(sf2::ROOT_KEY);
        let mut zone = vec![
            (G::KeyRange, i16::from_le_bytes(keys)),
            (G::CoarseTune, tuning / 100),
            (G::FineTune, tuning % 100),
            (
                G::Attenuation,
                round(centibels(region.gain) / ATTENUATION_TAKEN),
            ),
            (G::ExclusiveClass, region.key_group.into()),
            (
                G::SampleModes,
                self.samples[sample as usize].looped.is_some().into(),
            ),
        ];
        zone.extend(articulate(&self.table.articulations[region.articulation]));
        zone.push((G::Sample, sample));
        zone
    }

    fn sample(&mut self, region: &Region) -> i16 {
        let (start, end) = region.looped.unwrap_or_default();
        *self
            .known
            .entry((region.wave, start, end))
            .or_insert_with(|| {
                self.samples.push(match region.wave {
                    Some(wave) => cut(&self.table.waves[wave], region.looped),
                    None => noise(),
                });
                self.samples.len() as i16 - 1
            })
    }
}

/// A region's tuning, made exact where its loop is a few whole cycles and so fixes its pitch. As
/// they come, the instruments are up to a third of a semitone apart.
fn in_tune(region: &Region) -> i16 {
    let Some((start, end)) = region.looped else {
        return region.tuning;
    };
    let hertz = KEY_0_HERTZ * (-f64::from(region.tuning) / 1200.0).exp2();
    let cycles = (end - start) as f64 * hertz / f64::from(sonivox::RATE);
    let sharp_by = 1200.0 * (cycles.round() / cycles).log2();
    region.tuning
        - if cycles < 16.5 && sharp_by.abs() < 30.0 {
            round(sharp_by)
        } else {
            0
        }
}

fn cut(wave: &[i16], looped: Option<(usize, usize)>) -> Sample {
    let Some((start, end)) = looped else {
        return Sample {
            points: wave.into(),
            rate: sonivox::RATE,
            looped: None,
        };
    };
    let mut points = wave[..start].to_vec();
    points.extend(wave[start..end].repeat(SHORTEST_LOOP.div_ceil(end - start)));
    let looped = Some(start..points.len());
    // The format asks that the wave go on a little past its loop.
    points.extend_from_within(start..start + 8);
    Sample {
        points,
        rate: sonivox::RATE,
        looped,
    }
}

/// A second of white noise, for the regions that Sonivox plays on a generator.
fn noise() -> Sample {
    let mut random = fastrand::Rng::with_seed(0);
    let wave: Vec<_> = (0..sonivox::RATE).map(|_| random.i16(..)).collect();
    cut(&wave, Some((0, wave.len())))
}

fn articulate(articulation: &Articulation) -> Zone {
    let Articulation {
        volume, modulation, ..
    } = articulation;
    let lfo_hertz = f64::from(articulation.lfo_step) / 32_768.0 / STEP_SECONDS;
    let lfo_cents = round(1200.0 * (lfo_hertz / KEY_0_HERTZ).log2());
    let mut zone = vec![
        (G::Pan, round(f64::from(articulation.pan) * 500.0 / 64.0)),
        (G::VolumeAttack, ramp(volume.attack)),
        (G::VolumeDecay, fall(volume.decay)),
        (
            G::VolumeSustain,
            round(centibels(volume.sustain).min(1440.0)),
        ),
        (G::VolumeRelease, fall(volume.release)),
        (G::VibratoFrequency, lfo_cents),
        (G::LfoFrequency, lfo_cents),
        (G::LfoDelay, timecents(articulation.lfo_delay.into())),
        (G::LfoToPitch, articulation.lfo_to_cents),
        (G::LfoToVolume, 10 * i16::from(articulation.lfo_to_decibels)),
        (G::EnvelopeToPitch, articulation.modulation_to_cents),
    ];
    zone.extend(modulation_envelope(modulation));
    if articulation.cutoff != 0 {
        zone.extend([
            (G::Cutoff, articulation.cutoff),
            (G::EnvelopeToCutoff, articulation.modulation_to_cutoff),
            (G::Resonance, round(7.5 * f64::from(articulation.resonance))),
        ]);
    }
    zone
}

fn modulation_envelope(envelope: &Envelope) -> [(G, i16); 4] {
    [
        (G::EnvelopeAttack, ramp(envelope.attack)),
        (G::EnvelopeDecay, ramp(envelope.decay)),
        (
            G::EnvelopeSustain,
            round(1000.0 * (1.0 - f64::from(envelope.sustain) / FULL_SCALE)),
        ),
        (G::EnvelopeRelease, ramp(envelope.release)),
    ]
}

/// The time of a stage that adds `increment` at each step. A single step means at once.
fn ramp(increment: i16) -> i16 {
    timecents(if increment == i16::MAX {
        0.0
    } else {
        FULL_SCALE / f64::from(increment)
    })
}

/// The time of a stage that multiplies by `factor` at each step.
fn fall(factor: i16) -> i16 {
    timecents(DECAY_NEPERS / -(f64::from(factor) / 32_768.0).ln())
}

fn timecents(steps: f64) -> i16 {
    round((1200.0 * (steps * STEP_SECONDS).log2()).clamp(-12_000.0, 8_000.0))
}

/// How far a level is below full scale.
fn centibels(level: i16) -> f64 {
    -200.0 * (f64::from(level) / FULL_SCALE).log10()
}

fn round(value: f64) -> i16 {
    value.round() as i16
}
