//! The ringing tones of Nokia's Smart Messaging: patterns of notes, in fields of a few bits.
//!
//! Games' tones often miscount their parts or stop short, so a tune is whatever can be read.

use super::tones::Tone;

/// Commands, of seven bits.
const RINGING_TONE: u8 = 0x25;
const UNICODE: u8 = 0x22;
const SOUND: u8 = 0x1d;

const BASIC_SONG: u8 = 1;
const TEMPORARY_SONG: u8 = 2;

/// Instructions, of three bits.
const PATTERN: u8 = 0;
const NOTE: u8 = 1;
const SCALE: u8 = 2;
const STYLE: u8 = 3;
const TEMPO: u8 = 4;
const VOLUME: u8 = 5;

/// The count of repeats that never ends.
const FOREVER: u8 = 15;
/// The most instructions that are played, which is where an endless pattern does end.
const MAX_STEPS: usize = 1 << 13;

const BEATS_A_MINUTE: [u16; 32] = [
    25, 28, 31, 35, 40, 45, 50, 56, 63, 70, 80, 90, 100, 112, 125, 140, 160, 180, 200, 225, 250,
    285, 320, 355, 400, 450, 500, 565, 635, 715, 800, 900,
];
/// In twelfths: a plain note, a dotted one, a double-dotted one, and one of a triplet.
const LENGTHS: [u64; 4] = [12, 18, 21, 8];
/// The sixteenths of its length that a note sounds for: natural, continuous, staccato, unassigned.
const STYLES: [u64; 4] = [15, 16, 8, 15];

/// The length in microseconds, if this is a ringing tone.
pub(crate) fn duration(file: &[u8]) -> Option<u64> {
    Some(read(file)?.last().map_or(0, |tone| tone.end))
}

pub(crate) fn read(file: &[u8]) -> Option<Vec<Tone>> {
    let mut bits = Bits { file, position: 0 };
    skip_header(&mut bits)?;
    let mut steps = Vec::new();
    read_patterns(&mut bits, &mut steps);
    Some(perform(&steps))
}

#[derive(Clone, Copy)]
enum Step {
    /// A `pitch` from 1 to 12 is C to B, and any other a rest. A whole note's `halvings` are 0.
    Note {
        pitch: u8,
        halvings: u8,
        length: u8,
    },
    Scale(u8),
    Style(u8),
    Tempo(u8),
    Volume(u8),
}

struct Bits<'a> {
    file: &'a [u8],
    position: usize,
}

impl Bits<'_> {
    /// The next few bits, the highest first.
    fn take(&mut self, count: u8) -> Option<u8> {
        (0..count).try_fold(0, |value, _| {
            let bit = (self.file.get(self.position / 8)? >> (7 - self.position % 8)) & 1;
            self.position += 1;
            Some((value << 1) | bit)
        })
    }

    /// A command that has no arguments, and so is padded to a byte.
    fn skip_command(&mut self, command: u8) -> bool {
        let found = self.file.get(self.position / 8).map(|byte| byte >> 1) == Some(command);
        self.position += if found { 8 } else { 0 };
        found
    }
}

fn skip_header(bits: &mut Bits) -> Option<()> {
    let _commands = bits.take(8)?;
    bits.skip_command(RINGING_TONE).then_some(())?;
    let character = if bits.skip_command(UNICODE) { 16 } else { 8 };
    bits.take(7).filter(|&command| command == SOUND)?;
    let title = match bits.take(3)? {
        BASIC_SONG => bits.take(4)?,
        TEMPORARY_SONG => 0,
        _ => return None,
    };
    bits.position += usize::from(title) * character;
    Some(())
}

/// Writes the patterns out with their repeats, until the end or the first fault.
fn read_patterns(bits: &mut Bits, steps: &mut Vec<Step>) -> Option<()> {
    let mut patterns: [Vec<Step>; 4] = Default::default();
    for _ in 0..bits.take(8)? {
        bits.take(3).filter(|&instruction| instruction == PATTERN)?;
        let pattern = &mut patterns[usize::from(bits.take(2)?)];
        let (repeats, count) = (bits.take(4)?, usize::from(bits.take(8)?));
        // With no instructions, it is the pattern that had this name before.
        if count > 0 {
            *pattern = (0..count).map_while(|_| read_step(bits)).collect();
        }
        let length = match repeats {
            FOREVER => MAX_STEPS,
            _ => pattern.len() * (usize::from(repeats) + 1),
        };
        let room = MAX_STEPS - steps.len();
        steps.extend(pattern.iter().cycle().take(length.min(room)));
        if pattern.len() < count {
            return None;
        }
    }
    Some(())
}

fn read_step(bits: &mut Bits) -> Option<Step> {
    Some(match bits.take(3)? {
        NOTE => Step::Note {
            pitch: bits.take(4)?,
            halvings: bits.take(3)?,
            length: bits.take(2)?,
        },
        SCALE => Step::Scale(bits.take(2)?),
        STYLE => Step::Style(bits.take(2)?),
        TEMPO => Step::Tempo(bits.take(5)?),
        VOLUME => Step::Volume(bits.take(4)?),
        _ => return None,
    })
}

fn perform(steps: &[Step]) -> Vec<Tone> {
    // A at 880 Hz, in the natural style, at 63 beats a minute and half volume.
    let (mut scale, mut style, mut tempo, mut level) = (1, 0, 8, 7);
    let (mut tones, mut end) = (Vec::new(), 0);
    for &step in steps {
        match step {
            Step::Scale(value) => scale = value,
            Step::Style(value) => style = usize::from(value),
            Step::Tempo(value) => tempo = usize::from(value),
            Step::Volume(value) => level = value,
            Step::Note {
                pitch,
                halvings,
                length,
            } => {
                let whole = 4 * 60_000_000 / u64::from(BEATS_A_MINUTE[tempo]);
                let micros = (whole >> halvings) * LENGTHS[usize::from(length)] / 12;
                let sounding = micros * STYLES[style] / 16;
                let audible = level > 0 && (1..=12).contains(&pitch);
                let note = audible.then_some(59 + 12 * scale + pitch);
                let volume = 55 + 3 * level;
                for (note, micros) in [(note, sounding), (None, micros - sounding)] {
                    if micros > 0 {
                        end += micros;
                        tones.push(Tone { note, volume, end });
                    }
                }
            }
        }
    }
    tones
}
