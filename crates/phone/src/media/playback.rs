//! Where in a clip the clock has brought us.

use candybar_audio::{Action, Clip, Passes};
use serde::{Deserialize, Serialize};

use crate::Time;

/// A clip, playing or at rest. Media times are in microseconds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Playback {
    pub clip: Option<Clip>,
    /// The passes still to finish.
    pub passes: Passes,
    /// The media time while at rest, or else at `since`.
    position: u64,
    /// When it last started, looped or was moved, if it plays.
    since: Option<Time>,
}

impl Playback {
    pub fn new(clip: Option<Clip>, passes: Passes) -> Self {
        Self {
            clip,
            passes,
            position: 0,
            since: None,
        }
    }

    pub fn duration(&self) -> u64 {
        self.clip.as_ref().map_or(0, Clip::duration)
    }

    pub fn is_playing(&self) -> bool {
        self.since.is_some()
    }

    pub fn media_time(&self, now: Time) -> u64 {
        self.progress(now)
            .map_or(self.duration(), |(position, _)| position)
    }

    /// When the pass under way ends.
    pub fn pass_end(&self) -> Option<Time> {
        Some(self.since? + Time::from_micros(self.pass_length().saturating_sub(self.position)))
    }

    /// Moves on to the next pass, or comes to rest at the end. Returns whether it plays on.
    pub fn finish_pass(&mut self) -> bool {
        let next = self.passes.after_one();
        self.since = next.and(self.pass_end());
        self.position = if next.is_some() { 0 } else { self.duration() };
        self.passes = next.unwrap_or(self.passes);
        next.is_some()
    }

    /// Passes over all the passes that end by `now` but the last.
    pub fn skip_passes(&mut self, now: Time) {
        let Some(end) = self.pass_end() else { return };
        let length = Time::from_micros(self.pass_length());
        let mut skipped = (now - end).nanos() / length.nanos();
        if let Passes::Times(count) = &mut self.passes {
            skipped = skipped.min(count.saturating_sub(1).into());
            *count -= skipped as u32;
        }
        if skipped > 0 {
            (self.since, self.position) = (Some(end + length * (skipped - 1)), 0);
        }
    }

    /// Plays on from where it rests, or from the top if that is the end.
    pub fn start(&mut self, now: Time) {
        if self.position >= self.duration() {
            self.position = 0;
        }
        self.since = Some(now);
    }

    pub fn stop(&mut self, now: Time) {
        self.position = self.media_time(now);
        self.since = None;
    }

    pub fn seek(&mut self, position: u64, now: Time) {
        self.position = position.min(self.duration());
        self.since = self.since.and(Some(now));
    }

    /// What makes a mixer play it from now on, if it plays.
    pub fn sounding(&self, now: Time, volume: u8) -> Option<Action> {
        let (from, passes) = self.since.and(self.progress(now))?;
        Some(Action::Play {
            clip: self.clip.clone()?,
            from,
            passes,
            volume,
        })
    }

    fn pass_length(&self) -> u64 {
        self.duration().max(Passes::SHORTEST)
    }

    /// The media time and the passes left at a time, unless it has ended by then.
    fn progress(&self, now: Time) -> Option<(u64, Passes)> {
        let Some(since) = self.since else {
            return Some((self.position, self.passes));
        };
        let played = self.position.saturating_add((now - since).micros());
        let passes = match self.passes {
            Passes::Forever => Passes::Forever,
            Passes::Times(count) => {
                match u64::from(count).saturating_sub(played / self.pass_length()) {
                    0 => return None,
                    left => Passes::Times(left as u32),
                }
            }
        };
        Some(((played % self.pass_length()).min(self.duration()), passes))
    }
}
