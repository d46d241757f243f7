//! Reads Standard MIDI Files as phones did: whatever can be played, is.

use super::{bytes_at, find};
use crate::sequence::{Event, MAX_DURATION, MAX_EVENTS, Message, Sequence};

/// How far into a wrapper (RIFF, XMF, a game's own) the file may start.
const MAX_WRAPPER: usize = 64 * 1024;
/// Microseconds a quarter note, until the file says otherwise.
const DEFAULT_TEMPO: u32 = 500_000;

pub(super) const META: u8 = 0xFF;
pub(super) const END_OF_TRACK: u8 = 0x2F;
pub(super) const SET_TEMPO: u8 = 0x51;

/// The length in microseconds, if this is MIDI.
pub(crate) fn duration(file: &[u8]) -> Option<u64> {
    let (tempo_map, end) = scan(file, |_| {})?;
    Some(tempo_map.micros(end))
}

/// All the tracks as one.
pub(crate) fn read(file: &[u8]) -> Option<Sequence> {
    let mut events = Vec::new();
    let (tempo_map, end) = scan(file, |event| events.push(event))?;
    events.sort_by_key(|event| event.time);
    for event in &mut events {
        event.time = tempo_map.micros(event.time);
    }
    Some(Sequence {
        events,
        duration: tempo_map.micros(end),
    })
}

/// Visits each track's messages, timed in ticks. Gives the tempo map and the last tick.
fn scan(file: &[u8], mut visit: impl FnMut(Event)) -> Option<(TempoMap, u64)> {
    let header = find(&file[..file.len().min(MAX_WRAPPER)], 0, b"MThd")?;
    let word = |offset| bytes_at(file, header + offset).map(u16::from_be_bytes);
    let (plays_in_turn, division) = (word(8)? == 2, word(12)?);

    let (mut tempos, mut end, mut count) = (Vec::new(), 0, 0);
    for data in tracks(file, header) {
        let mut track = Track {
            data,
            status: 0,
            tick: if plays_in_turn { end } else { 0 },
        };
        while count < MAX_EVENTS
            && let Some(item) = track.next()
        {
            count += 1;
            end = end.max(track.tick);
            match item {
                Item::Message(message) => visit(Event {
                    time: track.tick,
                    message,
                }),
                Item::Tempo(tempo) => tempos.push((track.tick, tempo)),
                Item::Other => {}
            }
        }
    }
    Some((TempoMap::new(division, tempos), end))
}

/// The body of each track. The header's count is ignored, and so are chunks of other kinds.
fn tracks(file: &[u8], mut offset: usize) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let start = find(file, offset, b"MTrk")? + 8;
        let stated = start.saturating_add(u32::from_be_bytes(bytes_at(file, start - 4)?) as usize);
        // A track's size is believed only if another track starts there.
        offset = if bytes_at(file, stated) == Some(*b"MTrk") {
            stated
        } else {
            find(file, start, b"MTrk").unwrap_or(file.len())
        };
        Some(&file[start..offset])
    })
}

enum Item {
    Message(Message),
    Tempo(u32),
    Other,
}

struct Track<'a> {
    data: &'a [u8],
    /// The running status, or 0. Against the standard, files expect it to outlive meta events.
    status: u8,
    tick: u64,
}

impl<'a> Track<'a> {
    /// The next event, until the track ends or stops making sense.
    fn next(&mut self) -> Option<Item> {
        self.tick += u64::from(self.number()?);
        let status = if *self.data.first()? < 0x80 {
            self.status
        } else {
            self.take(1)?[0]
        };
        match status {
            0..0x80 => None,
            0x80..0xF0 => {
                self.status = status;
                let command = status & 0xF0;
                let data = self.take(Message::data_length(command))?;
                // Editors that make a tune louder let velocities run past seven bits.
                let byte = |index| data.get(index).map_or(0, |&byte: &u8| byte.min(0x7F));
                Some(Item::Message(Message::new(
                    command,
                    status & 15,
                    byte(0),
                    byte(1),
                )))
            }
            META => self.meta(),
            0xF0 | 0xF7 => self.block().map(|_| Item::Other),
            0xF1 | 0xF3 => self.take(1).map(|_| Item::Other),
            0xF2 => self.take(2).map(|_| Item::Other),
            _ => Some(Item::Other),
        }
    }

    fn meta(&mut self) -> Option<Item> {
        let kind = self.take(1)?[0];
        if kind == END_OF_TRACK {
            self.data = &[];
            return Some(Item::Other);
        }
        Some(match (kind, self.block()?) {
            (SET_TEMPO, &[a, b, c]) if a | b | c != 0 => {
                Item::Tempo(u32::from_be_bytes([0, a, b, c]))
            }
            _ => Item::Other,
        })
    }

    fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        self.data.split_off(..count)
    }

    /// Bytes that follow their own count.
    fn block(&mut self) -> Option<&'a [u8]> {
        let count = self.number()?;
        self.take(count as usize)
    }

    /// A variable-length quantity.
    fn number(&mut self) -> Option<u32> {
        let length = self.data.iter().take(4).position(|&byte| byte < 0x80)? + 1;
        Some(
            self.take(length)?
                .iter()
                .fold(0, |sum, byte| sum << 7 | u32::from(byte & 0x7F)),
        )
    }
}

/// Turns ticks into microseconds.
struct TempoMap {
    /// Ticks in a beat.
    division: u64,
    /// In order, the first at tick 0.
    spans: Vec<Span>,
}

#[derive(Clone, Copy)]
struct Span {
    tick: u64,
    /// Microseconds a beat.
    tempo: u64,
    /// The time at `tick`, multiplied by the division so that no rounding builds up.
    scaled_time: u64,
}

impl Span {
    fn scaled_time_at(&self, tick: u64) -> u64 {
        self.scaled_time
            .saturating_add((tick - self.tick).saturating_mul(self.tempo))
    }
}

impl TempoMap {
    fn new(division: u16, mut changes: Vec<(u64, u32)>) -> Self {
        let (division, tempo) = match division.to_be_bytes() {
            // Time code: so many frames a second and ticks a frame, whatever the tempo.
            [frames @ 0x80..=0xFF, ticks] => {
                changes.clear();
                (
                    u64::from(frames.wrapping_neg()) * u64::from(ticks),
                    1_000_000,
                )
            }
            _ => (division.into(), DEFAULT_TEMPO),
        };
        changes.sort_by_key(|&(tick, _)| tick);
        let mut span = Span {
            tick: 0,
            tempo: tempo.into(),
            scaled_time: 0,
        };
        let mut spans = vec![span];
        for (tick, tempo) in changes {
            span = Span {
                tick,
                tempo: tempo.into(),
                scaled_time: span.scaled_time_at(tick),
            };
            spans.push(span);
        }
        Self {
            division: division.max(1),
            spans,
        }
    }

    fn micros(&self, tick: u64) -> u64 {
        let span = self.spans[self.spans.partition_point(|span| span.tick <= tick) - 1];
        (span.scaled_time_at(tick) / self.division).min(MAX_DURATION)
    }
}
