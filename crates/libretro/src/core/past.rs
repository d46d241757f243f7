//! Tells the frames that count from those that the front end will take back.
//!
//! Nothing says so beforehand. But rewind loads a state before every frame, and run-ahead rolls
//! back after every few, so a frame is in doubt for a short while after either.

use std::mem;

use crate::clock::MOST_AHEAD;

#[derive(Default)]
pub(super) struct Past {
    /// For how many more frames the last load may turn out to be one step of a rewind.
    passing: u32,
    /// For how many more frames the front end may be running ahead.
    ahead: u32,
    has_just_rolled_back: bool,
    is_shadow: bool,
    has_run: bool,
}

impl Past {
    pub fn note_jump(&mut self) {
        self.passing = MOST_AHEAD;
    }

    pub fn note_rollback(&mut self) {
        (self.ahead, self.has_just_rolled_back) = (MOST_AHEAD, true);
    }

    /// Counts a frame, and says whether it begins at a moment that a rollback has made sure of.
    pub fn begin_frame(&mut self, is_never_heard: bool) -> bool {
        let has_rolled_back = mem::take(&mut self.has_just_rolled_back);
        self.is_shadow = is_never_heard && (self.is_shadow || has_rolled_back);
        self.passing = self.passing.saturating_sub(1);
        self.ahead = self.ahead.saturating_sub(1);
        self.has_run = true;
        has_rolled_back && !self.is_passing() && !self.is_shadow
    }

    /// Whether what the game does now will stand.
    pub fn is_for_real(&self) -> bool {
        self.ahead == 0 && !self.is_passing() && !self.is_shadow
    }

    /// Whether the game may be on its way back in a rewind.
    pub fn is_passing(&self) -> bool {
        self.passing > 0
    }

    /// Whether this is run-ahead's second instance, which only shows what the first is about to do.
    pub fn is_shadow(&self) -> bool {
        self.is_shadow
    }

    /// Whether the user has played this instance. Any other must leave the saves alone.
    pub fn has_been_played(&self) -> bool {
        self.has_run && !self.is_shadow
    }
}
