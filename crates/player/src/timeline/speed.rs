//! Pause, slow motion and fast-forward.

use candybar_phone::Time;

/// How fast virtual time passes against real time. A program cannot tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Speed(u32);

impl Speed {
    /// Time stands still.
    pub const PAUSED: Self = Self(0);
    /// As on a phone.
    pub const NORMAL: Self = Self(100);

    /// That many hundredths of the normal speed.
    pub const fn percent(percent: u32) -> Self {
        Self(percent)
    }

    /// In hundredths of the normal speed.
    pub const fn as_percent(self) -> u32 {
        self.0
    }

    /// The virtual time that passes in this much real time.
    pub fn virtual_span(self, real: Time) -> Time {
        scale(real, self.0, Self::NORMAL.0)
    }

    /// The real time in which this much virtual time passes; [`Time::NEVER`] when paused.
    pub fn real_span(self, span: Time) -> Time {
        scale(span, Self::NORMAL.0, self.0)
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self::NORMAL
    }
}

fn scale(span: Time, times: u32, over: u32) -> Time {
    let nanos = (u128::from(span.nanos()) * u128::from(times)).checked_div(over.into());
    let nanos = nanos.and_then(|nanos| u64::try_from(nanos).ok());
    nanos.map_or(Time::NEVER, Time::from_nanos)
}
