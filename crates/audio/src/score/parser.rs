//! Turns the words of a score into MIDI tracks.

use std::ops::RangeInclusive;

use super::notation::{self, QUARTER};
use super::{ScoreError, names};
use crate::format::smf;
use crate::sequence::{
    CONTROLLER, DRUM_CHANNEL, Event, MAX_EVENTS, Message, NOTE_OFF, NOTE_ON, PAN, PROGRAM, VOLUME,
};

/// What is wrong with the word last read.
type Problem = String;

const TOO_LONG: &str = "the tune is too long";

pub(super) fn compile(text: &str) -> Result<Vec<u8>, ScoreError> {
    let mut parser = Parser {
        words: notation::words(text),
        last: (1, ""),
        tempo: 120,
        bar: 4 * QUARTER,
        tracks: Vec::new(),
    };
    parser.run().map_err(|problem| {
        let (line, word) = parser.last;
        ScoreError {
            line,
            word: word.into(),
            problem,
        }
    })?;
    let end = parser
        .tracks
        .iter()
        .map(|track| track.tick)
        .max()
        .unwrap_or(0);
    let tracks: Vec<_> = parser
        .tracks
        .into_iter()
        .map(|track| track.events)
        .collect();
    Ok(smf::write(
        QUARTER as u16,
        (60_000_000 + parser.tempo / 2) / parser.tempo,
        &tracks,
        end,
    ))
}

struct Parser<'a, Words> {
    words: Words,
    last: (usize, &'a str),
    tempo: u32,
    /// Ticks in a bar.
    bar: u64,
    tracks: Vec<Track>,
}

impl<'a, Words: Iterator<Item = (usize, &'a str)>> Parser<'a, Words> {
    fn run(&mut self) -> Result<(), Problem> {
        while let Some(word) = self.next() {
            self.obey(word)?;
            let events: usize = self.tracks.iter().map(|track| track.events.len()).sum();
            if events > MAX_EVENTS / 2 || self.tracks.iter().any(|t| t.tick > smf::MAX_TICKS) {
                return Err(TOO_LONG.into());
            }
        }
        self.end_track()
    }

    fn obey(&mut self, word: &str) -> Result<(), Problem> {
        match word {
            "tempo" | "meter" if !self.tracks.is_empty() => Err("it goes before the tracks")?,
            "tempo" => self.tempo = self.number(4..=1000)? as u32,
            "meter" => {
                self.bar = self
                    .next()
                    .and_then(notation::bar)
                    .ok_or("expected a meter like 3/4")?
            }
            "drums" => self.start_track(DRUM_CHANNEL, 0)?,
            "track" => {
                let program = self
                    .next()
                    .and_then(names::program)
                    .ok_or("no such instrument")?;
                let is_free = |&channel: &u8| {
                    channel != DRUM_CHANNEL && self.tracks.iter().all(|t| t.channel != channel)
                };
                let channel = (0..16)
                    .find(is_free)
                    .ok_or("there is room for 15 instruments")?;
                self.start_track(channel, program)?;
            }
            "volume" => {
                let volume = self.number(0..=127)?;
                self.track()?.push(0, CONTROLLER, VOLUME, volume as u8);
            }
            "pan" => {
                let pan = self.number(-64..=63)?;
                self.track()?.push(0, CONTROLLER, PAN, (pan + 64) as u8);
            }
            "|" => {
                let (tick, bar) = (self.track()?.tick, self.bar);
                if tick % bar != 0 {
                    let beats = (tick % bar) as f32 / QUARTER as f32;
                    Err(format!(
                        "this is {beats} quarter notes into bar {}",
                        tick / bar + 1
                    ))?;
                }
            }
            _ => self.track()?.obey(word)?,
        }
        Ok(())
    }

    fn next(&mut self) -> Option<&'a str> {
        self.last = self.words.next()?;
        Some(self.last.1)
    }

    fn number(&mut self, range: RangeInclusive<i32>) -> Result<i32, Problem> {
        let number = self
            .next()
            .and_then(|word| word.parse().ok())
            .filter(|n| range.contains(n));
        number.ok_or_else(|| {
            format!(
                "expected a number from {} to {}",
                range.start(),
                range.end()
            )
        })
    }

    fn track(&mut self) -> Result<&mut Track, Problem> {
        Ok(self
            .tracks
            .last_mut()
            .ok_or("expected `track` or `drums` first")?)
    }

    fn start_track(&mut self, channel: u8, program: u8) -> Result<(), Problem> {
        self.end_track()?;
        if self.tracks.len() == 64 {
            return Err("there is room for 64 tracks".into());
        }
        self.tracks.push(Track::new(channel, program));
        Ok(())
    }

    fn end_track(&self) -> Result<(), Problem> {
        match self.tracks.last() {
            Some(track) if !track.repeats.is_empty() => Err("a `(` before it is still open".into()),
            _ => Ok(()),
        }
    }
}

struct Track {
    channel: u8,
    events: Vec<Event>,
    /// Where the next note starts.
    tick: u64,
    /// The length, velocity and percentage held that carry over to the next note.
    length: u64,
    velocity: u8,
    held: u64,
    /// The first event and the tick of each repeat that is open.
    repeats: Vec<(usize, u64)>,
}

impl Track {
    fn new(channel: u8, program: u8) -> Self {
        let events = vec![Event {
            time: 0,
            message: Message::new(PROGRAM, channel, program, 0),
        }];
        Self {
            channel,
            events,
            tick: 0,
            length: QUARTER,
            velocity: 96,
            held: 90,
            repeats: Vec::new(),
        }
    }

    fn obey(&mut self, word: &str) -> Result<(), Problem> {
        if word == "(" {
            self.repeats.push((self.events.len(), self.tick));
        } else if let Some(count) = word.strip_prefix(')') {
            let times = count
                .strip_prefix('x')
                .and_then(|digits| digits.parse().ok());
            self.repeat(
                times
                    .filter(|&times| times > 0)
                    .ok_or("expected a count like `)x2`")?,
            )?;
        } else if let Some(velocity) = notation::dynamic(word) {
            self.velocity = velocity;
        } else if let Some(held) = notation::articulation(word) {
            self.held = held;
        } else {
            self.chord(word)?;
        }
        Ok(())
    }

    fn repeat(&mut self, times: u16) -> Result<(), Problem> {
        let (first, start) = self.repeats.pop().ok_or("no `(` is open")?;
        let (passage, ticks) = (self.events[first..].to_vec(), self.tick - start);
        if passage.len() * usize::from(times) > MAX_EVENTS {
            return Err(TOO_LONG.into());
        }
        for pass in 1..u64::from(times) {
            let later = |event: &Event| Event {
                time: event.time + pass * ticks,
                ..*event
            };
            self.events.extend(passage.iter().map(later));
        }
        self.tick = start + u64::from(times) * ticks;
        Ok(())
    }

    fn chord(&mut self, word: &str) -> Result<(), Problem> {
        let mut notes = word;
        if let Some((before, length)) = word.split_once('/') {
            self.length =
                notation::length(length).ok_or("expected a length like /4, /4. or /8t")?;
            notes = before;
        }
        if notes != "r" {
            let key = |name| match self.channel {
                DRUM_CHANNEL => names::drum(name).ok_or("no such drum"),
                _ => notation::pitch(name).ok_or("expected a note like c4, f#5 or bb3"),
            };
            let keys = notes.split('+').map(key).collect::<Result<Vec<_>, _>>()?;
            for &key in &keys {
                self.push(0, NOTE_ON, key, self.velocity);
            }
            for &key in &keys {
                self.push(self.length * self.held / 100, NOTE_OFF, key, 0);
            }
        }
        self.tick += self.length;
        Ok(())
    }

    fn push(&mut self, delay: u64, command: u8, first: u8, second: u8) {
        let message = Message::new(command, self.channel, first, second);
        self.events.push(Event {
            time: self.tick + delay,
            message,
        });
    }
}
