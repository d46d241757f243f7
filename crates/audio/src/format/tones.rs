//! MIDP's tone sequences (the syntax is `ToneControl`'s).

use std::collections::BTreeMap;

use crate::sequence::{MAX_DURATION, MAX_EVENTS};

const SILENCE: i8 = -1;
const VERSION: i8 = -2;
const TEMPO: i8 = -3;
const RESOLUTION: i8 = -4;
const BLOCK_START: i8 = -5;
const BLOCK_END: i8 = -6;
const PLAY_BLOCK: i8 = -7;
const SET_VOLUME: i8 = -8;
const REPEAT: i8 = -9;

/// A note or a rest, which starts where the last one ends.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tone {
    /// A MIDI key.
    pub note: Option<u8>,
    /// From 0 to 100.
    pub volume: u8,
    /// Microseconds from the start of the sequence.
    pub end: u64,
}

/// The length in microseconds, if this is a valid tone sequence.
pub(crate) fn duration(file: &[u8]) -> Option<u64> {
    Some(read(file)?.last().map_or(0, |tone| tone.end))
}

pub(crate) fn read(file: &[u8]) -> Option<Vec<Tone>> {
    let tune = Tune::parse(file)?;
    let (mut tones, mut units, mut volume) = (Vec::new(), 0, 100);
    for step in &tune.steps {
        match *step {
            Step::Volume(level) => volume = level,
            Step::Tone { note, length } => {
                units += u64::from(length);
                tones.push(Tone {
                    note,
                    volume,
                    end: tune.micros(units),
                });
            }
        }
    }
    Some(tones)
}

/// A sequence of one note.
pub(crate) fn beep(note: Option<u8>, millis: u64) -> Vec<u8> {
    // 500 beats a minute and 120 units to the whole note make a unit 4 ms.
    let mut file = vec![VERSION, 1, TEMPO, 125, RESOLUTION, 120];
    let units = (millis.clamp(4, 60_000) + 2) / 4;
    let times = units.div_ceil(127);
    if times > 1 {
        file.extend([REPEAT, times as i8]);
    }
    file.push(note.map_or(SILENCE, |note| note.min(127).cast_signed()));
    file.push(((units + times / 2) / times) as i8);
    file.into_iter().map(i8::cast_unsigned).collect()
}

#[derive(Clone, Copy)]
enum Step {
    Tone { note: Option<u8>, length: u16 },
    Volume(u8),
}

/// A sequence with its blocks written out.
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
        let mut parser = Parser {
            pairs,
            blocks: BTreeMap::new(),
            room: MAX_EVENTS,
        };
        parser.take(VERSION).filter(|&version| version == 1)?;
        let tempo = parser.take(TEMPO).unwrap_or(30);
        let resolution = parser.take(RESOLUTION).unwrap_or(64);
        while let Some(number) = parser.take(BLOCK_START) {
            let steps = parser.steps()?;
            parser
                .take(BLOCK_END)
                .filter(|&end| end == number && number >= 0)?;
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
        self.peek()
            .filter(|pair| pair[0] == tag)
            .and_then(|_| self.next())
            .map(|pair| pair[1])
    }

    /// One step or more, up to the end of the block or of the sequence.
    fn steps(&mut self) -> Option<Vec<Step>> {
        let mut steps = Vec::new();
        while self.peek().is_some_and(|[tag, _]| tag != BLOCK_END) {
            let before = steps.len();
            match self.next()? {
                [PLAY_BLOCK, number] => steps.extend(self.blocks.get(&number)?),
                [SET_VOLUME, volume @ 0..=100] => steps.push(Step::Volume(volume as u8)),
                // A repeat is how a sequence writes a note that is too long for one byte.
                [REPEAT, times @ 2..=127] => steps.push(tone(self.next()?, times)?),
                pair => steps.push(tone(pair, 1)?),
            }
            self.room = self.room.checked_sub(steps.len() - before)?;
        }
        (!steps.is_empty()).then_some(steps)
    }
}

fn tone([note, length]: [i8; 2], times: i8) -> Option<Step> {
    (note >= SILENCE && length >= 1).then(|| Step::Tone {
        note: note.try_into().ok(),
        length: length as u16 * times as u16,
    })
}
