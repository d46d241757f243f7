//! A synthesizer that is played live, one message at a time.

use super::synth::Synth;
use super::voice::Source;
use super::{BLOCK, Block, SAMPLE_RATE};
use crate::Passes;
use crate::sequence::Message;

/// It is put away after this many blocks with no message (a minute), or this many silent ones.
const PATIENCE: u32 = 60 * SAMPLE_RATE / BLOCK as u32;
const SILENCE: u32 = PATIENCE / 30;
const INAUDIBLE: f32 = 1.0 / 32_768.0;

pub(super) struct Keyboard {
    synth: Synth,
    unplayed: u32,
    silent: u32,
}

impl Keyboard {
    pub fn new(synth: Synth) -> Self {
        Self {
            synth,
            unplayed: 0,
            silent: 0,
        }
    }
}

impl Source for Keyboard {
    fn fill(&mut self, block: &mut Block) -> bool {
        self.synth.fill(block);
        let is_audible = block.as_flattened().iter().any(|it| it.abs() >= INAUDIBLE);
        self.silent = if is_audible { 0 } else { self.silent + 1 };
        self.unplayed += 1;
        self.unplayed < PATIENCE && self.silent < SILENCE
    }

    fn passes(&self) -> Option<Passes> {
        Some(Passes::ONCE)
    }

    fn send(&mut self, message: Message) -> bool {
        (self.unplayed, self.silent) = (0, 0);
        self.synth.send(message);
        true
    }
}
