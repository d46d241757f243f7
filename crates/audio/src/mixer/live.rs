//! Mixes on a sound card's clock, which is not the game's.
//!
//! The card is sent cues and not samples, so it cannot run dry: music plays on through a game's
//! stall, and the two clocks drift apart with nothing to resample. All that is left to decide is
//! when each cue is heard.

use std::collections::VecDeque;

use super::{Bank, Frame, Mixer, SAMPLE_RATE, frame_at};
use crate::Cue;

/// The longest that a cue is held back to keep its distance from the last: 50 ms.
const MOST_DELAY: u64 = SAMPLE_RATE as u64 / 20;
/// Each gap between cues gives up this fraction of itself, too little to hear, to shed delay.
const HASTE: u64 = 100;

/// Plays cues as they come, evening out the jitter with which they do.
pub struct LiveMixer {
    mixer: Mixer,
    /// Cues in order, each with the card's frame at which it is due.
    waiting: VecDeque<(u64, Cue)>,
    /// The last cue's frame by the game's clock, and by the card's.
    last: Option<(u64, u64)>,
    frames: Vec<Frame>,
}

impl LiveMixer {
    /// A silent mixer, with the user's instruments or our own.
    pub fn new(bank: Option<Bank>) -> Self {
        Self {
            mixer: Mixer::new(bank, 0),
            waiting: VecDeque::new(),
            last: None,
            frames: Vec::new(),
        }
    }

    /// Takes a cue that has just happened.
    pub fn send(&mut self, cue: Cue) {
        let (now, at) = (self.mixer.position, frame_at(cue.at));
        let in_step = self.last.map_or(now, |(last_at, last_due)| {
            let gap = at.saturating_sub(last_at);
            last_due + gap - gap / HASTE
        });
        let due = in_step.clamp(now, now + MOST_DELAY);
        self.last = Some((at, due));
        self.waiting.push_back((due, cue));
    }

    /// Makes the card's next frames.
    pub fn fill(&mut self, out: &mut [Frame]) {
        let end = self.mixer.position + out.len() as u64;
        self.frames.clear();
        while let Some((due, cue)) = self.waiting.pop_front_if(|(due, _)| *due < end) {
            self.mixer.mix(due, &mut self.frames);
            self.mixer.obey(cue);
        }
        self.mixer.mix(end, &mut self.frames);
        out.copy_from_slice(&self.frames);
    }

    /// Whether nothing plays or is about to.
    pub fn is_idle(&self) -> bool {
        self.mixer.is_idle() && self.waiting.is_empty()
    }
}
