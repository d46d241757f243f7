//! Sliders, progress bars and signs of activity.

use serde::{Deserialize, Serialize};

use super::error::{ScreenError, require};

/// A value from zero to a maximum, or a sign of activity that has no known end.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Gauge {
    interactive: bool,
    max: i32,
    value: i32,
    /// How many times an incremental gauge has been told of progress.
    updates: u8,
}

impl Gauge {
    /// The maximum of a gauge that only shows activity. Its value is one of the four states below.
    pub const INDEFINITE: i32 = -1;
    /// State: at rest, and would run by itself.
    pub const CONTINUOUS_IDLE: i32 = 0;
    /// State: at rest, and would move in steps.
    pub const INCREMENTAL_IDLE: i32 = 1;
    /// State: running by itself.
    pub const CONTINUOUS_RUNNING: i32 = 2;
    /// State: moves a step each time this value is set.
    pub const INCREMENTAL_UPDATING: i32 = 3;

    /// A slider if it is `interactive`, and a progress bar if not.
    pub fn new(interactive: bool, max: i32, value: i32) -> Result<Self, ScreenError> {
        let mut gauge = Self {
            interactive,
            max: 1,
            value: 0,
            updates: 0,
        };
        gauge.set_max(max)?;
        gauge.set_value(value)?;
        Ok(gauge)
    }

    /// Whether the user can change the value.
    pub fn is_interactive(&self) -> bool {
        self.interactive
    }

    /// The maximum, or [`INDEFINITE`](Self::INDEFINITE).
    pub fn max(&self) -> i32 {
        self.max
    }

    /// Changes the maximum. The value starts again from zero if its meaning changes.
    pub fn set_max(&mut self, max: i32) -> Result<(), ScreenError> {
        let indefinite = max == Self::INDEFINITE;
        require(
            max > 0 || (indefinite && !self.interactive),
            "the maximum must be positive",
        )?;
        if indefinite != (self.max == Self::INDEFINITE) {
            self.value = 0;
        } else if !indefinite {
            self.value = self.value.min(max);
        }
        self.max = max;
        Ok(())
    }

    /// The value, or the state of an indefinite gauge.
    pub fn value(&self) -> i32 {
        self.value
    }

    /// Sets the value to the nearest one in range, or the state of an indefinite gauge.
    pub fn set_value(&mut self, value: i32) -> Result<(), ScreenError> {
        if self.max == Self::INDEFINITE {
            let states = Self::CONTINUOUS_IDLE..=Self::INCREMENTAL_UPDATING;
            require(
                states.contains(&value),
                "an indefinite gauge has no such state",
            )?;
            self.updates = self
                .updates
                .wrapping_add((value == Self::INCREMENTAL_UPDATING).into());
            self.value = value;
        } else {
            self.slide_to(value);
        }
        Ok(())
    }

    /// Moves to the nearest value in range, and says whether that is a change.
    pub(super) fn slide_to(&mut self, value: i32) -> bool {
        let value = value.min(self.max).max(0);
        std::mem::replace(&mut self.value, value) != value
    }

    /// Moves by one, or by enough to cross any range in a few seconds if the key is held.
    pub(super) fn nudge(&mut self, up: bool, held: bool) -> bool {
        let step = if held { (self.max / 50).max(1) } else { 1 };
        self.slide_to(self.value.saturating_add(if up { step } else { -step }))
    }

    /// The value's share of `length`.
    pub(super) fn share_of(&self, length: i32) -> i32 {
        (i64::from(length) * i64::from(self.value) / i64::from(self.max.max(1))) as i32
    }

    pub(super) fn updates(&self) -> u8 {
        self.updates
    }

    pub(super) fn is_running(&self) -> bool {
        (self.max, self.value) == (Self::INDEFINITE, Self::CONTINUOUS_RUNNING)
    }
}
