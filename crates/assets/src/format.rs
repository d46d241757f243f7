//! What the formats share: four letters, a version, and then the data in postcard's encoding.

use std::fmt;

use serde::Serialize;
use serde::de::DeserializeOwned;

const VERSION: u8 = 1;

/// No position or size is further from 0, so that sums of them cannot overflow.
pub(crate) const MAX_COORDINATE: i32 = 1 << 24;

/// Why a file cannot be used, as one sentence.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error(String);

impl Error {
    /// An error that says this.
    pub fn new(message: impl fmt::Display) -> Self {
        Self(message.to_string())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

/// Something that is stored as a packed file.
pub trait Format: Serialize + DeserializeOwned {
    /// What the file starts with.
    const MAGIC: &[u8; 4];
    /// What its name ends in.
    const EXTENSION: &str;

    /// Whether every index leads somewhere, and every number is within its limits.
    fn is_sound(&self) -> bool;

    /// The file.
    fn to_bytes(&self) -> Vec<u8> {
        let header = [&Self::MAGIC[..], &[VERSION]].concat();
        postcard::to_extend(self, header).expect("a vector takes any amount")
    }

    /// Reads a file. What it gives [is sound](Self::is_sound).
    fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let kind = Self::EXTENSION;
        match bytes.strip_prefix(Self::MAGIC) {
            Some([VERSION, data @ ..]) => (postcard::from_bytes(data).ok())
                .filter(Self::is_sound)
                .ok_or_else(|| Error(format!("the .{kind} file is damaged"))),
            Some([version, ..]) => Err(Error(format!(
                "the .{kind} file has version {version}, which needs a newer Candybar"
            ))),
            _ => Err(Error(format!("not a .{kind} file"))),
        }
    }
}

pub(crate) fn are_coordinates(values: &[i32]) -> bool {
    let limits = -MAX_COORDINATE..=MAX_COORDINATE;
    values.iter().all(|value| limits.contains(value))
}
