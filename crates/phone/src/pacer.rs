//! Frame pacing. Many games move one step a frame and count on a slow phone to set their speed.

use serde::{Deserialize, Serialize};

use crate::Time;

/// The frame time of a game that draws as fast as it can.
const FLAT_OUT: Time = Time::from_millis(40);
/// The shortest frame time of a game that keeps time for itself.
const SELF_TIMED: Time = Time::from_nanos(1_000_000_000 / 60);
/// A game that asks for this much sleep between frames keeps time for itself.
const TIMEKEEPING_SLEEP: Time = Time::from_millis(10);

/// How fast a program may present frames.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pace {
    /// 25 frames a second, or up to 60 for a game that sleeps between them.
    #[default]
    Automatic,
    /// At least this long from one frame to the next.
    Fixed(Time),
    /// As fast as the program can draw.
    Unlimited,
}

/// Works out how long whoever presents a frame must wait.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Pacer {
    /// When the last presenter was let go.
    released: Option<Time>,
    /// The sleep asked for since then.
    slept: Time,
}

impl Pacer {
    /// Notes that the program asked for a sleep, a timed wait or a timer delay.
    pub fn note_sleep(&mut self, span: Time) {
        self.slept += span;
    }

    /// When the display is ready for another frame.
    pub fn ready_at(&self) -> Time {
        self.released.unwrap_or(Time::ZERO)
    }

    /// Accounts for presenting `pixels` out of `whole` at `now`, and returns the time until which
    /// the presenter must wait.
    pub fn present(&mut self, pace: Pace, now: Time, pixels: u64, whole: u64) -> Time {
        let frame = match pace {
            Pace::Automatic if self.slept >= TIMEKEEPING_SLEEP => SELF_TIMED,
            Pace::Automatic => FLAT_OUT,
            Pace::Fixed(frame) => frame,
            Pace::Unlimited => Time::ZERO,
        };
        let share = Time::from_nanos((frame * pixels).nanos() / whole.max(1));
        let release = self.released.map_or(now, |last| now.max(last + share));
        *self = Self {
            released: Some(release),
            slept: Time::ZERO,
        };
        release
    }
}
