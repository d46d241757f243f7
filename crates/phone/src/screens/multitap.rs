//! The letters on the keypad.

use serde::{Deserialize, Serialize};

use super::Constraints;
use crate::Key;

/// What the digit keys write. The pound key goes to the next mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum InputMode {
    /// Small letters, with a capital to start a sentence or a word.
    Capitalized,
    /// Small letters.
    Lower,
    /// Capitals.
    Upper,
    /// Digits.
    Digits,
}

impl InputMode {
    /// How phones show the mode.
    pub fn label(self) -> &'static str {
        match self {
            Self::Capitalized => "Abc",
            Self::Lower => "abc",
            Self::Upper => "ABC",
            Self::Digits => "123",
        }
    }

    /// The mode that suits a subset of Unicode, named as in `TextField.setInitialInputMode`.
    pub fn for_subset(name: &str) -> Option<Self> {
        match name {
            "MIDP_UPPERCASE_LATIN" => Some(Self::Upper),
            "MIDP_LOWERCASE_LATIN" => Some(Self::Lower),
            "IS_LATIN_DIGITS" | "IS_FULLWIDTH_DIGITS" => Some(Self::Digits),
            _ => None,
        }
    }

    pub(super) fn default_for(constraints: Constraints) -> Self {
        let capitals = Constraints::CAPITALIZE_WORDS | Constraints::CAPITALIZE_SENTENCES;
        if constraints.has(capitals) && !constraints.has(Constraints::PASSWORD) {
            Self::Capitalized
        } else {
            Self::Lower
        }
    }

    pub(super) fn next(self) -> Self {
        match self {
            Self::Capitalized => Self::Lower,
            Self::Lower => Self::Upper,
            Self::Upper => Self::Digits,
            Self::Digits => Self::Capitalized,
        }
    }
}

/// The characters that repeated taps of a key go through.
pub(super) fn characters(key: Key, mode: InputMode, constraints: Constraints) -> &'static str {
    const LETTERS: [&str; 10] = [
        " 0\n", ".,?!'-1", "abc2", "def3", "ghi4", "jkl5", "mno6", "pqrs7", "tuv8", "wxyz9",
    ];
    match (key, key.digit().map(usize::from), constraints.kind()) {
        (_, Some(digit), _) if mode == InputMode::Digits => &"0123456789"[digit..=digit],
        (Key::Num1, _, Constraints::EMAIL) => ".@_-+1",
        (Key::Num1, _, Constraints::URL) => "./:-_?=&1",
        (_, Some(digit), _) => LETTERS[digit],
        (Key::Star, _, Constraints::PHONE_NUMBER) => "*+pw",
        (Key::Pound, _, Constraints::PHONE_NUMBER) => "#",
        (Key::Pound, _, Constraints::DECIMAL) => ".",
        (Key::Star, ..) => "*@:;/()+=_#%&$\"<>[]{}\\|~^`",
        _ => "",
    }
}
