//! The phone's keys, apart from any maker's codes for them.

use std::fmt;
use std::ops::BitOr;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A key of the phone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is named as it is labelled")]
pub enum Key {
    Num0,
    Num1,
    Num2,
    Num3,
    Num4,
    Num5,
    Num6,
    Num7,
    Num8,
    Num9,
    Star,
    Pound,
    Up,
    Down,
    Left,
    Right,
    Fire,
    Soft1,
    Soft2,
    Clear,
}

impl Key {
    /// Every key, digits first.
    pub const ALL: [Self; 20] = {
        use Key::*;
        [
            Num0, Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9, Star, Pound, Up, Down,
            Left, Right, Fire, Soft1, Soft2, Clear,
        ]
    };

    /// The key of a digit from 0 to 9.
    pub fn from_digit(digit: u8) -> Option<Self> {
        Self::ALL[..10].get(usize::from(digit)).copied()
    }

    /// The digit on this key.
    pub fn digit(self) -> Option<u8> {
        (self <= Self::Num9).then_some(self as u8)
    }

    /// The key's name in a key script.
    pub fn name(self) -> &'static str {
        const NAMES: [&str; Key::ALL.len()] = [
            "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "STAR", "POUND", "UP", "DOWN",
            "LEFT", "RIGHT", "FIRE", "SOFT1", "SOFT2", "CLEAR",
        ];
        NAMES[self as usize]
    }

    /// What `Canvas.getKeyName` calls the key. Games find the soft keys by looking for "SOFT".
    pub fn label(self) -> &'static str {
        match self {
            Self::Star => "*",
            Self::Pound => "#",
            Self::Fire => "SELECT",
            _ => self.name(),
        }
    }

    /// What the key means to a game. The digits around 5 double the direction pad.
    pub fn action(self) -> Option<GameAction> {
        Some(match self {
            Self::Up | Self::Num2 => GameAction::Up,
            Self::Down | Self::Num8 => GameAction::Down,
            Self::Left | Self::Num4 => GameAction::Left,
            Self::Right | Self::Num6 => GameAction::Right,
            Self::Fire | Self::Num5 => GameAction::Fire,
            Self::Num7 => GameAction::A,
            Self::Num9 => GameAction::B,
            Self::Star => GameAction::C,
            Self::Pound => GameAction::D,
            _ => return None,
        })
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A name that no key has.
#[derive(Debug, thiserror::Error)]
#[error(
    "there is no key {0:?}; the keys are UP, DOWN, LEFT, RIGHT, FIRE, SOFT1, SOFT2, CLEAR, STAR, \
     POUND and 0 to 9"
)]
pub struct UnknownKey(String);

impl FromStr for Key {
    type Err = UnknownKey;

    fn from_str(name: &str) -> Result<Self, UnknownKey> {
        let found = Self::ALL
            .into_iter()
            .find(|key| key.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| UnknownKey(name.to_owned()))
    }
}

/// What a key means to a game, numbered as in `Canvas`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "MIDP's own names")]
pub enum GameAction {
    Up = 1,
    Left = 2,
    Right = 5,
    Down = 6,
    Fire = 8,
    A = 9,
    B = 10,
    C = 11,
    D = 12,
}

impl GameAction {
    /// The key that `Canvas.getKeyCode` gives for the action of this number.
    pub fn main_key(number: i32) -> Option<Key> {
        // From the end, so that the direction pad wins over the digits.
        let mut keys = Key::ALL.into_iter().rev();
        keys.find(|key| key.action().is_some_and(|action| action as i32 == number))
    }
}

/// A set of keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct KeySet(u32);

impl KeySet {
    /// No keys.
    pub const EMPTY: Self = Self(0);

    /// Whether the key is in the set.
    pub fn contains(self, key: Key) -> bool {
        self.0 & 1 << key as u32 != 0
    }

    /// Whether there are no keys in the set.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the two have a key in common.
    pub fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Adds a key, and says whether it was absent.
    pub fn insert(&mut self, key: Key) -> bool {
        let absent = !self.contains(key);
        self.0 |= 1 << key as u32;
        absent
    }

    /// Removes a key, and says whether it was present.
    pub fn remove(&mut self, key: Key) -> bool {
        let present = self.contains(key);
        self.0 &= !(1 << key as u32);
        present
    }

    /// The keys, in the order of [`Key::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Key> {
        Key::ALL.into_iter().filter(move |&key| self.contains(key))
    }

    /// The keys' game actions as the bits of `GameCanvas.getKeyStates`.
    pub fn action_bits(self) -> i32 {
        let actions = self.iter().filter_map(Key::action);
        actions.fold(0, |bits, action| bits | 1 << action as i32)
    }
}

impl From<Key> for KeySet {
    fn from(key: Key) -> Self {
        Self(1 << key as u32)
    }
}

impl<K: Into<Self>> BitOr<K> for KeySet {
    type Output = Self;

    fn bitor(self, other: K) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<K: Into<KeySet>> BitOr<K> for Key {
    type Output = KeySet;

    fn bitor(self, other: K) -> KeySet {
        KeySet::from(self) | other
    }
}

impl FromIterator<Key> for KeySet {
    fn from_iter<I: IntoIterator<Item = Key>>(keys: I) -> Self {
        Self(keys.into_iter().fold(0, |bits, key| bits | 1 << key as u32))
    }
}
