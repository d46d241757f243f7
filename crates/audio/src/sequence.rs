//! Notes in time: what a MIDI file comes down to.

use serde::{Deserialize, Serialize};

/// The most events that a sequence keeps, some thirty times those of a long phone tune.
pub(crate) const MAX_EVENTS: usize = 1 << 18;
/// The longest that a sequence lasts: a day, in microseconds.
pub(crate) const MAX_DURATION: u64 = 24 * 60 * 60 * 1_000_000;

/// The channel that General MIDI gives to drums.
pub(crate) const DRUM_CHANNEL: u8 = 9;

pub(crate) const NOTE_OFF: u8 = 0x80;
pub(crate) const NOTE_ON: u8 = 0x90;
pub(crate) const CONTROLLER: u8 = 0xB0;
pub(crate) const PROGRAM: u8 = 0xC0;
pub(crate) const PRESSURE: u8 = 0xD0;

/// Controller numbers.
pub(crate) const VOLUME: u8 = 7;
pub(crate) const PAN: u8 = 10;

/// A MIDI channel message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[u8; 3]", into = "[u8; 3]")]
pub struct Message {
    pub(crate) command: u8,
    pub(crate) channel: u8,
    /// Seven bits each.
    pub(crate) data: [u8; 2],
}

impl From<[u8; 3]> for Message {
    /// From a status byte and two of data.
    fn from([status, first, second]: [u8; 3]) -> Self {
        Self::new(status & 0xF0, status & 0x0F, first & 0x7F, second & 0x7F)
    }
}

impl From<Message> for [u8; 3] {
    fn from(message: Message) -> Self {
        let [first, second] = message.data;
        [message.command | message.channel, first, second]
    }
}

impl Message {
    /// Whether it strikes or releases a key.
    pub fn is_note(self) -> bool {
        matches!(self.command, NOTE_ON | NOTE_OFF)
    }

    /// Whether it sets the same thing as another.
    pub fn replaces(self, other: Self) -> bool {
        (self.command, self.channel) == (other.command, other.channel)
            && (self.command != CONTROLLER || self.data[0] == other.data[0])
    }

    pub(crate) fn new(command: u8, channel: u8, first: u8, second: u8) -> Self {
        Self {
            command,
            channel,
            data: [first, second],
        }
    }

    /// How many data bytes follow a command's status byte.
    pub(crate) fn data_length(command: u8) -> usize {
        if matches!(command, PROGRAM | PRESSURE) {
            1
        } else {
            2
        }
    }
}

/// A message and its time: ticks in a file, microseconds in a [`Sequence`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Event {
    pub time: u64,
    pub message: Message,
}

/// Events in order of time.
#[derive(Debug, Default)]
pub(crate) struct Sequence {
    pub events: Vec<Event>,
    /// Microseconds, with any rest after the last note.
    pub duration: u64,
}
