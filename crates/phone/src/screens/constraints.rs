//! What a text editor lets in.

use std::ops::BitOr;

use serde::{Deserialize, Serialize};

use super::error::{ScreenError, require};

/// One kind of text, such as [`NUMERIC`](Self::NUMERIC), and any modifiers, joined with `|`.
/// The bits are those of `TextField`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Constraints(i32);

impl Constraints {
    /// Any text, line breaks included.
    pub const ANY: Self = Self(0);
    /// An e-mail address.
    pub const EMAIL: Self = Self(1);
    /// An integer of 32 bits.
    pub const NUMERIC: Self = Self(2);
    /// A phone number.
    pub const PHONE_NUMBER: Self = Self(3);
    /// A URL.
    pub const URL: Self = Self(4);
    /// A number that may have a fraction.
    pub const DECIMAL: Self = Self(5);
    /// Modifier: the text is masked.
    pub const PASSWORD: Self = Self(0x1_0000);
    /// Modifier: the user cannot change the text.
    pub const UNEDITABLE: Self = Self(0x2_0000);
    /// Modifier: each word starts with a capital.
    pub const CAPITALIZE_WORDS: Self = Self(0x10_0000);
    /// Modifier: each sentence starts with a capital.
    pub const CAPITALIZE_SENTENCES: Self = Self(0x20_0000);

    const KIND: i32 = 0xFFFF;
    const MODIFIERS: i32 = 0x3F_0000;

    /// The constraints that have this value in `TextField`.
    pub fn from_bits(bits: i32) -> Result<Self, ScreenError> {
        let known = (Self::ANY.0..=Self::DECIMAL.0).contains(&(bits & !Self::MODIFIERS));
        require(known, "unknown constraints").map(|()| Self(bits))
    }

    /// Their value in `TextField`.
    pub fn bits(self) -> i32 {
        self.0
    }

    /// The kind of text, without modifiers.
    pub fn kind(self) -> Self {
        Self(self.0 & Self::KIND)
    }

    /// Whether a modifier is set.
    pub fn has(self, modifier: Self) -> bool {
        self.0 & modifier.0 != 0
    }

    /// Whether the text is made of digits, so that the keypad has no use for letters.
    pub(super) fn is_number(self) -> bool {
        matches!(
            self.kind(),
            Self::NUMERIC | Self::PHONE_NUMBER | Self::DECIMAL
        )
    }

    /// Whether this is a finished value.
    pub(super) fn accepts(self, text: &[u16]) -> bool {
        if text.is_empty() || !self.is_number() {
            return true;
        }
        let text = String::from_utf16_lossy(text);
        let unsigned = text.strip_prefix('-').unwrap_or(&text);
        let digits = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
        match self.kind() {
            Self::NUMERIC => digits(unsigned) && text.parse::<i32>().is_ok(),
            Self::DECIMAL => digits(&unsigned.replacen('.', "", 1)),
            _ => text
                .chars()
                .all(|c| c.is_ascii_digit() || "+*#pwPW-() ".contains(c)),
        }
    }

    /// Whether this is a value or the start of one, such as a lone minus sign.
    pub(super) fn accepts_so_far(self, text: &[u16]) -> bool {
        self.accepts(text) || (text.len() <= 2 && self.accepts(&[text, &[b'0'.into()]].concat()))
    }

    /// Whether the user may type this character at all.
    pub(super) fn admits(self, character: char) -> bool {
        match character {
            '\n' => self.kind() == Self::ANY && !self.has(Self::PASSWORD),
            ' ' => !matches!(self.kind(), Self::EMAIL | Self::URL),
            _ => !character.is_control() && character.len_utf16() == 1,
        }
    }
}

impl BitOr for Constraints {
    type Output = Self;

    fn bitor(self, modifier: Self) -> Self {
        Self(self.0 | modifier.0)
    }
}
