//! Turning the phone in the hand.

use std::str::FromStr;

use candybar_phone::Key;
use serde::{Deserialize, Serialize};

const EXPECTED: &str = "expected 0, 90, 180 or 270";

/// How far the picture is turned clockwise before it is shown. The game knows nothing of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u16", into = "u16")]
pub enum Rotation {
    /// Not at all.
    #[default]
    None,
    /// By 90 degrees: the top of the phone is on the right.
    Right,
    /// By 180 degrees.
    Half,
    /// By 270 degrees: the top of the phone is on the left.
    Left,
}

impl Rotation {
    /// Each, from the least turn up.
    pub const ALL: [Self; 4] = [Self::None, Self::Right, Self::Half, Self::Left];

    /// The angle.
    pub fn degrees(self) -> u16 {
        self as u16 * 90
    }

    /// The phone's key that points the way that the user's does. Other keys stay as they are.
    pub fn key(self, pressed: Key) -> Key {
        const CLOCKWISE: [Key; 4] = [Key::Up, Key::Right, Key::Down, Key::Left];
        let place = CLOCKWISE.iter().position(|&key| key == pressed);
        place.map_or(pressed, |place| CLOCKWISE[(place + 4 - self as usize) % 4])
    }
}

impl From<Rotation> for u16 {
    fn from(rotation: Rotation) -> Self {
        rotation.degrees()
    }
}

impl TryFrom<u16> for Rotation {
    type Error = &'static str;

    fn try_from(degrees: u16) -> Result<Self, Self::Error> {
        let found = Self::ALL.into_iter().find(|it| it.degrees() == degrees);
        found.ok_or(EXPECTED)
    }
}

impl FromStr for Rotation {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.trim().parse::<u16>().or(Err(EXPECTED))?.try_into()
    }
}
