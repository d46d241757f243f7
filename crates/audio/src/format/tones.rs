//! MIDP's tone sequences (the syntax is `ToneControl`'s) and single tones.

use std::collections::BTreeMap;
use std::iter::repeat_n;

use super::smf;
use crate::sequence::{
    CONTROLLER, Event, MAX_DURATION, MAX_EVENTS, Message, NOTE_OFF, NOTE_ON, PROGRAM, Sequence,
    VOLUME,
};

const SILENCE: i8 = -1;
const VERSION: i8 = -2;
const TEMPO: i8 = -3;
const RESOLUTION: i8 = -4;
const BLOCK_START: i8 = -5;
const BLOCK_END: i8 = -6;
const PLAY_BLOCK: i8 = -7;
const SET_VOLUME: i8 = -8;
const REPEAT: i8 = -9;

/// General MIDI's square wave, the nearest to a phone's buzzer.
const BUZZER: u8 = 80;

/// The length in microseconds, if this is a valid tone sequence.
pub(crate) fn duration(file: &[u8]) -> Option<u64> {
    let tune = Tune::parse(file)?;
    let lengths = tune.steps.iter().map(|step| match *step {
        Step::Tone { length, .. } => u64::from(length),
        Step::Volume(_) => 0,
    });
    Some(tune.micros(lengths.sum()))
}

pub(crate) fn read(file: &[u8]) -> Option<Sequence> {
    let tune = Tune::parse(file)?;
    let (mut events, mut units, mut volume) = (buzzer(), 0, 100);
    for step in &tune.steps {
        match *step {
            Step::Volume(level) => volume = level,
            Step::Tone { note, length } => {
                let start = tune.micros(units);
                units += u64::from(length);
                if let Some(note) = note {
                    events.extend(beep(note, volume, start, tune.micros(units)));
                }
            }
        }
    }
    Some(Sequence { events, duration: tune.micros(units) })
}

/// A MIDI file of one tone.
pub(crate) fn single(note: u8, millis: u32, volume: u8) -> Vec<u8> {
    let end = u64::from(millis).min(smf::MAX_TICKS);
    let mut events = buzzer();
    events.extend(beep(note.min(127), volume.min(100), 0, end));
    smf::write(1000, 1_000_000, &[events], end)
}

fn buzzer() -> Vec<Event> {
    let setup = [Message::new(PROGRAM, 0, BUZZER, 0), Message::new(CONTROLLER, 0, VOLUME, 127)];
    setup.map(|message| Event { time: 0, message }).into()
}

fn beep(note: u8, volume: u8, start: u64, end: u64) -> [Event; 2] {
    // Volume is linear, and a note is as loud as the square of its velocity.
    let velocity = (u32::from(volume) * 127 * 127 / 100).isqrt() as u8;
    [
        Event { time: start, message: Message::new(NOTE_ON, 0, note, velocity) },
        Event { time: end, message: Message::new(NOTE_OFF, 0, note, 0) },
    ]
}

#[derive(Clone, Copy)]
enum Step {
    Tone { note: Option<u8>, length: u8 },
    Volume(u8),
}

/// A sequence with its blocks and repeats written out.
struct Tune {
    beats_a_minute: u64,
    /// Units of length in a whole note.
    resolution: u64,
    steps: Vec<Step>,
}

impl Tune {
    fn parse(file: &[u8]) -> Option<Self> {
        let (pairs, []) = file.as_chunks() else {
            return None;
        };
        let mut parser = Parser { pairs, blocks: BTreeMap::new(), room: MAX_EVENTS };
        parser.take(VERSION).filter(|&version| version == 1)?;
        let tempo = parser.take(TEMPO).unwrap_or(30);
        let resolution = parser.take(RESOLUTION).unwrap_or(64);
        while let Some(number) = parser.take(BLOCK_START) {
            let steps = parser.steps()?;
            parser.take(BLOCK_END).filter(|&end| end == number && number >= 0)?;
            parser.blocks.insert(number, steps);
        }
        let steps = parser.steps()?;
        (parser.pairs.is_empty() && tempo >= 5 && resolution >= 1).then(|| Self {
            beats_a_minute: tempo as u64 * 4,
            resolution: resolution as u64,
            steps,
        })
    }

    fn micros(&self, units: u64) -> u64 {
        (units * 4 * 60_000_000 / (self.resolution * self.beats_a_minute)).min(MAX_DURATION)
    }
}

struct Parser<'a> {
    /// What is left. Everything in a sequence is a tag and a value.
    pairs: &'a [[u8; 2]],
    blocks: BTreeMap<i8, Vec<Step>>,
    /// How many more steps may be written out: blocks of blocks double with every few bytes.
    room: usize,
}

impl Parser<'_> {
    fn peek(&self) -> Option<[i8; 2]> {
        self.pairs.first().map(|pair| pair.map(u8::cast_signed))
    }

    fn next(&mut self) -> Option<[i8; 2]> {
        self.peek().inspect(|_| self.pairs = &self.pairs[1..])
    }

    /// The next value, if it has this tag.
    fn take(&mut self, tag: i8) -> Option<i8> {
        self.peek().filter(|pair| pair[0] == tag).and_then(|_| self.next()).map(|pair| pair[1])
    }

    /// One step or more, up to the end of the block or of the sequence.
    fn steps(&mut self) -> Option<Vec<Step>> {
        let mut steps = Vec::new();
        while self.peek().is_some_and(|[tag, _]| tag != BLOCK_END) {
            let before = steps.len();
            match self.next()? {
                [PLAY_BLOCK, number] => steps.extend(self.blocks.get(&number)?),
                [SET_VOLUME, volume @ 0..=100] => steps.push(Step::Volume(volume as u8)),
                [REPEAT, times @ 2..=127] => steps.extend(repeat_n(tone(self.next()?)?, times as usize)),
                pair => steps.push(tone(pair)?),
            }
            self.room = self.room.checked_sub(steps.len() - before)?;
        }
        (!steps.is_empty()).then_some(steps)
    }
}

fn tone([note, length]: [i8; 2]) -> Option<Step> {
    (note >= SILENCE && length >= 1)
        .then(|| Step::Tone { note: note.try_into().ok(), length: length as u8 })
}
