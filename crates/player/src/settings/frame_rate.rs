//! A limit on frames, as people write it.

use std::num::NonZeroU8;
use std::str::FromStr;

use candybar_phone::{Pace, Time};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

const EXPECTED: &str = "expected frames a second from 1 to 255, \"auto\" or \"unlimited\"";

/// How fast a game may present frames.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum FrameRate {
    /// As [`Pace::Automatic`].
    #[default]
    Auto,
    /// As fast as it can.
    Unlimited,
    /// At most this many a second.
    #[serde(untagged)]
    PerSecond(NonZeroU8),
}

impl FrameRate {
    pub(super) fn pace(self) -> Pace {
        match self {
            Self::Auto => Pace::Automatic,
            Self::Unlimited => Pace::Unlimited,
            Self::PerSecond(frames) => {
                Pace::Fixed(Time::from_nanos(1_000_000_000 / u64::from(frames.get())))
            }
        }
    }
}

impl FromStr for FrameRate {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim().to_ascii_lowercase().as_str() {
            "auto" => Ok(Self::Auto),
            "unlimited" => Ok(Self::Unlimited),
            number => number.parse().map(Self::PerSecond).or(Err(EXPECTED)),
        }
    }
}

impl<'de> Deserialize<'de> for FrameRate {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum Written {
            Number(NonZeroU8),
            Word(String),
        }
        match Written::deserialize(deserializer) {
            Ok(Written::Number(frames)) => Ok(Self::PerSecond(frames)),
            Ok(Written::Word(word)) => word.parse().map_err(Error::custom),
            Err(_) => Err(Error::custom(EXPECTED)),
        }
    }
}
