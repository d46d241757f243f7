//! Text on its way out of the phone.

use std::fmt::Display;
use std::mem;

/// A buffer of UTF-8 that a program fills and the front end drains.
#[derive(Clone, Debug, Default)]
pub struct Output {
    bytes: Vec<u8>,
}

impl Output {
    /// What is written to a buffer this full is lost, so that no program can exhaust the host.
    const LIMIT: usize = 64 << 20;

    /// Appends bytes.
    pub fn push_bytes(&mut self, bytes: &[u8]) {
        if self.bytes.len() < Self::LIMIT {
            self.bytes.extend_from_slice(bytes);
        }
    }

    /// Appends text.
    pub fn push_str(&mut self, text: &str) {
        self.push_bytes(text.as_bytes());
    }

    /// Appends a line.
    pub fn line(&mut self, text: impl Display) {
        self.push_str(&format!("{text}\n"));
    }

    /// Takes all that was written since the last time.
    pub fn take(&mut self) -> Vec<u8> {
        mem::take(&mut self.bytes)
    }

    /// Like [`take`](Self::take), as text.
    pub fn take_text(&mut self) -> String {
        String::from_utf8_lossy(&self.take()).into_owned()
    }
}
