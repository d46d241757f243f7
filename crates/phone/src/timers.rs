//! Everything that the phone itself has to do later.

use serde::{Deserialize, Serialize};

use crate::Time;

/// What a timer is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Timer {
    /// The held key repeats.
    KeyRepeat,
    /// The ticker moves.
    Ticker,
    /// The current screen has something to animate or to time out.
    Screen,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Entry {
    due: Time,
    timer: Timer,
}

/// The pending timers. Those due together fire in the order in which they were set.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Timers {
    /// Soonest first. There are only ever a few.
    pending: Vec<Entry>,
}

impl Timers {
    /// Sets a timer, or moves it if it is set already.
    pub fn set(&mut self, timer: Timer, due: Time) {
        self.cancel(timer);
        if due != Time::NEVER {
            let place = self.pending.partition_point(|entry| entry.due <= due);
            self.pending.insert(place, Entry { due, timer });
        }
    }

    /// Forgets a timer, if it is set.
    pub fn cancel(&mut self, timer: Timer) {
        self.pending.retain(|entry| entry.timer != timer);
    }

    /// When the next timer is due; [`Time::NEVER`] if none is set.
    #[inline]
    pub fn next_due(&self) -> Time {
        self.pending.first().map_or(Time::NEVER, |entry| entry.due)
    }

    /// Removes the soonest timer if it is due by `now`.
    pub(crate) fn pop_due(&mut self, now: Time) -> Option<(Timer, Time)> {
        let &Entry { due, timer } = self.pending.first().filter(|entry| entry.due <= now)?;
        self.pending.remove(0);
        Some((timer, due))
    }
}
