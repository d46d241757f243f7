//! Writes Standard MIDI Files.

use super::midi::{END_OF_TRACK, META, SET_TEMPO};
use crate::sequence::{Event, Message};

/// The longest tune that can be written, in ticks.
pub(crate) const MAX_TICKS: u64 = (1 << 28) - 1;

/// A file of format 1, with `division` ticks and `tempo` microseconds to a quarter note. Each
/// track's events are in order, and no later than the tick `end`.
pub(crate) fn write(division: u16, tempo: u32, tracks: &[Vec<Event>], end: u64) -> Vec<u8> {
    let mut file = b"MThd\0\0\0\x06\0\x01".to_vec();
    file.extend((tracks.len() as u16 + 1).to_be_bytes());
    file.extend(division.to_be_bytes());

    let [_, a, b, c] = tempo.to_be_bytes();
    push_track(&mut file, vec![0, META, SET_TEMPO, 3, a, b, c], end);
    for events in tracks {
        let (mut body, mut tick) = (Vec::new(), 0);
        for &Event { time, message } in events {
            push_number(&mut body, time - tick);
            body.push(message.command | message.channel);
            body.extend(&message.data[..Message::data_length(message.command)]);
            tick = time;
        }
        push_track(&mut file, body, end - tick);
    }
    file
}

fn push_track(file: &mut Vec<u8>, mut body: Vec<u8>, closing_rest: u64) {
    push_number(&mut body, closing_rest);
    body.extend([META, END_OF_TRACK, 0]);
    file.extend(b"MTrk");
    file.extend((body.len() as u32).to_be_bytes());
    file.extend(body);
}

/// Appends a variable-length quantity.
fn push_number(body: &mut Vec<u8>, number: u64) {
    let leading = [21, 14, 7]
        .map(|shift| number >> shift)
        .into_iter()
        .filter(|&part| part > 0);
    body.extend(leading.map(|part| part as u8 | 0x80));
    body.push(number as u8 & 0x7F);
}
