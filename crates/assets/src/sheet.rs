//! The `.sheet` format: where each picture lies in the PNG that they were merged into.

use serde::{Deserialize, Serialize};

use crate::Format;
use crate::format::are_coordinates;

/// The index of a sheet.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SheetIndex {
    /// In the order that the pictures were given.
    pub parts: Vec<Part>,
}

/// One picture of a sheet.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "a rectangle")]
pub struct Part {
    /// The name of its file, less the extension.
    pub name: String,
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Format for SheetIndex {
    const MAGIC: &[u8; 4] = b"CBSH";
    const EXTENSION: &str = "sheet";

    fn is_sound(&self) -> bool {
        (self.parts.iter()).all(|it| are_coordinates(&[it.x, it.y, it.width, it.height]))
    }
}
