//! The name of a game in states, settings and the library.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::Game;

/// The SHA-256 of a jar. Unlike a suite's name and vendor, no other jar can claim it.
///
/// It is shown and stored as 64 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameHash(pub [u8; 32]);

impl Game {
    /// What tells it from every other game. The MIDlets of one jar share it, and so do a built-in
    /// game's levels. It reads the whole jar, so it is worth keeping.
    pub fn hash(&self) -> GameHash {
        let digest = match self {
            Self::BuiltIn { game, .. } => Sha256::digest(format!("candybar:{}", game.id)),
            #[cfg(feature = "midlet")]
            Self::Midlet { suite, .. } => Sha256::digest(suite.jar_bytes()),
        };
        GameHash(digest.into())
    }
}

impl fmt::Display for GameHash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:x}", sha2::digest::Output::<Sha256>::from(self.0))
    }
}

impl FromStr for GameHash {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let half = |digits| Some(u128::from_str_radix(digits, 16).ok()?.to_be_bytes());
        let halves = text.split_at_checked(32).filter(|_| text.len() == 64);
        let bytes =
            halves.and_then(|(high, low)| [half(high)?, half(low)?].concat().try_into().ok());
        bytes.map(Self).ok_or("a hash is 64 hexadecimal digits")
    }
}

impl TryFrom<String> for GameHash {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<GameHash> for String {
    fn from(hash: GameHash) -> Self {
        hash.to_string()
    }
}
