//! Text in English and Simplified Chinese.

use serde::{Deserialize, Serialize};

/// A language that games speak.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Simplified Chinese.
    Chinese,
}

/// The same words in both languages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text {
    english: &'static str,
    chinese: &'static str,
}

impl Text {
    /// Words and their translation.
    pub const fn new(english: &'static str, chinese: &'static str) -> Self {
        Self { english, chinese }
    }

    /// The words in one language.
    pub const fn get(self, language: Language) -> &'static str {
        match language {
            Language::English => self.english,
            Language::Chinese => self.chinese,
        }
    }
}

/// What can be written on the screen: a [`Text`], or a string that needs no translation.
pub trait Words {
    /// What to write for a reader of `language`.
    fn spell(&self, language: Language) -> &str;
}

impl Words for Text {
    fn spell(&self, language: Language) -> &str {
        self.get(language)
    }
}

impl Words for str {
    fn spell(&self, _: Language) -> &str {
        self
    }
}

impl Words for String {
    fn spell(&self, _: Language) -> &str {
        self
    }
}

impl<W: Words + ?Sized> Words for &W {
    fn spell(&self, language: Language) -> &str {
        W::spell(self, language)
    }
}
