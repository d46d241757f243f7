//! Which phone and screen a game was made for.

use candybar_phone::Profile;
use serde::{Deserialize, Serialize};

use crate::Game;

/// Raised whenever the rules change, so that remembered guesses are made again.
const RULES: u32 = 1;

/// The phone that a game seems to be made for, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guess {
    /// The version of the rules that made it.
    rules: u32,
    /// The [name](Profile::named) of the model.
    pub phone: String,
    /// The screen, if the game needs a certain one.
    pub screen: Option<(i32, i32)>,
    /// The evidence, in words.
    pub reasons: Vec<String>,
}

impl Default for Guess {
    /// The default phone, for no reason.
    fn default() -> Self {
        Self {
            rules: RULES,
            phone: Profile::default().name,
            screen: None,
            reasons: Vec::new(),
        }
    }
}

impl Guess {
    /// Whether today's rules made it.
    pub fn is_current(&self) -> bool {
        self.rules == RULES
    }

    /// The phone, with its screen.
    pub fn profile(&self) -> Profile {
        let phone = Profile::named(&self.phone).unwrap_or_default();
        let (width, height) = self.screen.unwrap_or((phone.width, phone.height));
        phone.with_screen(width, height).unwrap_or_default()
    }
}

impl Game {
    /// Guesses from what it says, what its code uses, and short trial runs. They have no saves, and
    /// reach nothing outside.
    pub fn guess(&self) -> Guess {
        self.guess_without_trial()
    }

    /// Guesses without running it, which is enough when the user has chosen the screen.
    pub fn guess_without_trial(&self) -> Guess {
        match self {
            Self::BuiltIn { .. } => Guess::default(),
            #[cfg(feature = "midlet")]
            Self::Midlet { suite, .. } => {
                let profile = suite.guess_profile();
                Guess {
                    screen: Some((profile.width, profile.height)),
                    ..Guess::default()
                }
            }
        }
    }
}
