//! Plays a sequence on a synthesizer of its own, so that nothing leaks from one tune to another.

use super::synth::Synth;
use super::voice::Source;
use super::{BLOCK, Block, SAMPLE_RATE};
use crate::Passes;
use crate::sequence::{Message, NOTE_OFF, NOTE_ON, Sequence};

/// The most events in one block, many times what a MIDI cable carries. Any more wait their turn.
const MAX_BURST: usize = 256;
/// After the end, notes ring out for at most this many blocks (three seconds), fading in the last
/// third; or until this many have been too quiet to hear.
const TAIL: u32 = 2048;
const QUIET_TAIL: u32 = 32;
const INAUDIBLE: f32 = 1.0 / 32_768.0;

pub(super) struct Sequencer {
    sequence: Sequence,
    synth: Synth,
    /// The first event that has not been sent.
    next: usize,
    /// The time in this pass, in microseconds multiplied by the sample rate.
    clock: u64,
    passes: Option<Passes>,
    /// Blocks since the end, and since the last audible one.
    tail: u32,
    quiet: u32,
}

impl Sequencer {
    /// Starts `from` microseconds into the sequence.
    pub fn new(sequence: Sequence, mut synth: Synth, from: u64, passes: Passes) -> Self {
        let from = from.min(sequence.duration);
        let next = sequence.events.partition_point(|event| event.time < from);
        catch_up(
            &mut synth,
            sequence.events[..next].iter().map(|event| event.message),
        );
        let clock = from * u64::from(SAMPLE_RATE);
        Self {
            sequence,
            synth,
            next,
            clock,
            passes: Some(passes),
            tail: 0,
            quiet: 0,
        }
    }

    /// Sends the events that fall in the next block.
    fn play_events(&mut self) {
        let rate = u64::from(SAMPLE_RATE);
        let pass = self.sequence.duration.max(Passes::SHORTEST) * rate;
        self.clock += BLOCK as u64 * 1_000_000;
        while let Some(passes) = self.passes {
            let pending = self.sequence.events[self.next..].iter().take(MAX_BURST);
            for event in pending.take_while(|event| event.time * rate < self.clock) {
                self.synth.send(event.message);
                self.next += 1;
            }
            if self.clock <= pass {
                break;
            }
            self.synth.release();
            self.passes = passes.after_one();
            if self.passes.is_some() {
                self.synth.reset();
                self.clock -= pass;
                self.next = 0;
            }
        }
    }
}

impl Source for Sequencer {
    fn fill(&mut self, block: &mut Block) -> bool {
        self.play_events();
        self.synth.fill(block);
        if self.passes.is_none() {
            self.tail += 1;
            let samples = block.as_flattened_mut();
            let fade = (3.0 * (TAIL - self.tail) as f32 / TAIL as f32).min(1.0);
            samples.iter_mut().for_each(|sample| *sample *= fade);
            let is_audible = samples.iter().any(|sample| sample.abs() >= INAUDIBLE);
            self.quiet = if is_audible { 0 } else { self.quiet + 1 };
        }
        self.tail < TAIL && self.quiet < QUIET_TAIL
    }

    fn passes(&self) -> Option<Passes> {
        self.passes
    }

    fn send(&mut self, message: Message) -> bool {
        if !message.is_note() {
            self.synth.send(message);
        }
        false
    }
}

/// Sets the instruments and controllers as the skipped messages would have, and strikes the notes
/// that they left held.
fn catch_up(synth: &mut Synth, skipped: impl Iterator<Item = Message>) {
    let mut held = [[0; 128]; 16];
    for message in skipped {
        let [key, velocity] = message.data;
        let note = &mut held[usize::from(message.channel)][usize::from(key)];
        match message.command {
            NOTE_ON => *note = velocity,
            NOTE_OFF => *note = 0,
            _ => synth.send(message),
        }
    }
    for (channel, keys) in (0..16).zip(held) {
        for (key, velocity) in (0..128).zip(keys) {
            if velocity > 0 && !synth.plays_drums(channel) {
                synth.send(Message::new(NOTE_ON, channel, key, velocity));
            }
        }
    }
}
