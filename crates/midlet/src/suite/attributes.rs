//! The `Name: value` text of manifests and JADs, as people really save it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Tools wrap a manifest's lines at 70 or 72 bytes, or a little sooner to keep a character whole.
const WRAPPED_LENGTH: usize = 67;

/// The attributes of a suite. Names match whatever their case.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attributes {
    /// Name and value, by the name in lower case.
    entries: BTreeMap<String, (String, String)>,
}

impl Attributes {
    /// Reads a manifest or a JAD. What makes no sense is passed over.
    pub fn parse(bytes: &[u8]) -> Self {
        let bytes = mend_split_characters(bytes);
        let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);

        let mut lines: Vec<String> = Vec::new();
        let mut previous_length = 0;
        for line in text.split(['\r', '\n']) {
            if trim(line).is_empty() || line.starts_with('#') {
                continue;
            }
            match lines.last_mut() {
                Some(last) if continues(line, previous_length) => {
                    last.push_str(line.strip_prefix([' ', '\t']).unwrap_or(line));
                }
                _ => lines.push(line.to_owned()),
            }
            previous_length = line.len();
        }

        let mut attributes = Self::default();
        for (name, value) in lines.iter().filter_map(|line| line.split_once(':')) {
            attributes.set(trim(name), trim(value));
        }
        attributes
    }

    /// The value of an attribute.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.entries
            .get(&name.to_ascii_lowercase())
            .map(|(_, value)| value.as_str())
    }

    /// Adds an attribute, or changes its value.
    pub fn set(&mut self, name: &str, value: &str) {
        self.entries.insert(
            name.to_ascii_lowercase(),
            (name.to_owned(), value.to_owned()),
        );
    }

    /// Every name and value, in the order of the names.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.entries
            .values()
            .map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Takes in other attributes, which win over these.
    pub(super) fn overlay(&mut self, other: Self) {
        self.entries.extend(other.entries);
    }
}

fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c.is_control() || c == '\u{FEFF}')
}

/// Whether a line is the rest of the one before, and not an attribute with a stray indent.
fn continues(line: &str, previous_length: usize) -> bool {
    let Some((name, value)) = line.split_once(':') else {
        return true;
    };
    if !line.starts_with([' ', '\t']) {
        return false;
    }
    let name = trim(name);
    let is_word = name
        .chars()
        .all(|c| c.is_alphanumeric() || "-_.".contains(c));
    let is_standard = ["MIDlet-", "MicroEdition-"]
        .iter()
        .any(|prefix| name.starts_with(prefix));
    let is_likely = previous_length < WRAPPED_LENGTH && !value.starts_with("//");
    !(is_word && (is_standard || is_likely))
}

/// Undoes the line wraps that fall inside a UTF-8 character, as `jar` makes them.
fn mend_split_characters(bytes: &[u8]) -> Vec<u8> {
    let mut mended = Vec::with_capacity(bytes.len());
    for &byte in bytes {
        let is_inside_character = byte & 0xC0 == 0x80;
        if is_inside_character && matches!(mended[..], [.., b'\r' | b'\n', b' ']) {
            mended.truncate(mended.trim_ascii_end().len());
        }
        mended.push(byte);
    }
    mended
}
