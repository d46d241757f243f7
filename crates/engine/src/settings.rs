//! The choices that every game offers and remembers.

use serde::{Deserialize, Serialize};

use crate::{Language, Saved, Text};

/// The player's language and whether they want sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// What the game speaks.
    pub language: Language,
    /// Whether music and effects play.
    pub sound: bool,
}

impl Settings {
    /// The label of a menu item that changes the language. It names the other one, in that
    /// language, for the player who cannot read this one.
    pub fn language_label(self) -> Text {
        Text::new("中文", "English")
    }

    /// The label of a menu item that turns the sound on and off.
    pub fn sound_label(self) -> Text {
        if self.sound {
            Text::new("Sound: on", "声音：开")
        } else {
            Text::new("Sound: off", "声音：关")
        }
    }
}

/// What the player has chosen. Until they choose a language, it is the phone's.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Choices {
    pub language: Option<Language>,
    pub silent: bool,
}

impl Saved for Choices {
    const STORE: &str = "settings";
}
