//! A handset, with its saves and its files.

use std::sync::Arc;

use candybar_phone::{CLOSE_TIMEOUT, Status, Time};
use candybar_player::{Handset, LoadError, Run, Speed};

use super::files::Files;
use super::stores::Stores;

/// The most virtual time that a busy game gets between two looks at the real world.
const SLICE: Time = Time::from_millis(10);

pub struct Session {
    pub handset: Handset,
    pub stores: Arc<Stores>,
    pub files: Files,
}

impl Session {
    /// Whether it was started to watch a replay.
    pub fn is_replay(&self) -> bool {
        self.handset.replay_end().is_some()
    }

    pub fn load_state(&mut self, state: &[u8]) -> Result<(), LoadError> {
        self.handset.load_state(state)?;
        self.handset.release_all();
        Ok(())
    }

    /// Ends the game as the user would, since some games save only then.
    pub fn close(&mut self) {
        let end = self.handset.now() + CLOSE_TIMEOUT;
        self.handset.begin_closing();
        while self.handset.now() < end && !self.is_over() {
            self.step_towards(end);
        }
    }

    fn end(&self) -> Time {
        self.handset.replay_end().unwrap_or(Time::NEVER)
    }
}

impl Run for Session {
    fn handset(&self) -> &Handset {
        &self.handset
    }

    fn handset_mut(&mut self) -> &mut Handset {
        &mut self.handset
    }

    fn is_over(&self) -> bool {
        self.handset.now() >= self.end() || self.handset.status() != Status::Running
    }

    fn next_activity(&self) -> Time {
        self.handset.next_activity().min(self.end())
    }

    fn step_towards(&mut self, time: Time) {
        let horizon = self.files.attend(&mut self.handset);
        let stop = (self.next_activity() + SLICE).min(self.end());
        self.handset
            .advance(stop.min(time).min(horizon) - self.handset.now());
    }

    fn step_frame(&mut self) {
        self.files.attend(&mut self.handset);
        self.handset.step_frame();
    }

    fn set_speed(&mut self, speed: Speed) {
        self.handset.set_speed(speed);
    }

    fn rewind(&mut self, span: Time) {
        if self.handset.rewind(span) > Time::ZERO {
            self.handset.release_all();
        }
    }
}
