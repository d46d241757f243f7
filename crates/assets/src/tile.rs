//! Tiles, and the parts that maps and animations have in common.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::format::are_coordinates;

/// An image file, as the author saved it.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Picture {
    /// Its name, for messages.
    pub name: String,
    /// Its bytes.
    #[serde(with = "serde_bytes")]
    pub file: Vec<u8>,
    /// A colour, as `0xRRGGBB`, that counts as transparent.
    pub color_key: Option<u32>,
}

/// A rectangle of one picture.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "a rectangle")]
pub struct Region {
    /// The index of the picture.
    pub picture: usize,
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Region {
    pub(crate) fn is_sound(&self, pictures: &[Picture]) -> bool {
        self.picture < pictures.len() && are_coordinates(&[self.x, self.y, self.width, self.height])
    }
}

/// A collision rectangle, measured from the top left of its tile or frame.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "a rectangle")]
pub struct HitBox {
    /// Its name in Tiled, or else its class.
    pub name: String,
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl HitBox {
    pub(crate) fn is_sound(&self) -> bool {
        are_coordinates(&[self.x, self.y, self.width, self.height])
    }
}

/// Custom properties, each as the text that Tiled writes for it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Properties(pub BTreeMap<String, String>);

impl Properties {
    /// A property of any type.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    /// A property that is a whole number.
    pub fn int(&self, name: &str) -> Option<i32> {
        self.text(name)?.trim().parse().ok()
    }

    /// Whether a property is there and true.
    pub fn flag(&self, name: &str) -> bool {
        self.text(name) == Some("true")
    }
}

/// One tile of a map's tilesets.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tile {
    /// Its pixels.
    pub region: Region,
    /// How far right and down of its place it is drawn.
    pub offset: (i32, i32),
    /// Its property `solid`.
    pub solid: bool,
    /// Its property `kind`, or else its class.
    pub kind: String,
    /// All its properties.
    pub properties: Properties,
    /// Its collision rectangles.
    pub boxes: Vec<HitBox>,
    /// What is drawn in its place, in a loop, if it is animated.
    pub animation: Vec<Step>,
}

/// One step of a tile's animation.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Step {
    /// The index of the tile to show.
    pub tile: usize,
    /// For how long.
    pub millis: u32,
}

impl Tile {
    /// A tile with nothing to it but its pixels.
    pub fn new(region: Region) -> Self {
        Self {
            region,
            offset: (0, 0),
            solid: false,
            kind: String::new(),
            properties: Properties::default(),
            boxes: Vec::new(),
            animation: Vec::new(),
        }
    }

    /// The index of the tile to show at a time, if this one is animated.
    pub fn shown_at(&self, millis: u64) -> Option<usize> {
        looped(&self.animation, |step| step.millis, millis).map(|step| step.tile)
    }
}

/// The item that a loop of them has reached.
pub(crate) fn looped<T>(items: &[T], duration: impl Fn(&T) -> u32, millis: u64) -> Option<&T> {
    let total: u64 = items.iter().map(|item| u64::from(duration(item))).sum();
    once(items, duration, millis % total.max(1))
}

/// The item that one pass through them has reached, or the last.
pub(crate) fn once<T>(items: &[T], duration: impl Fn(&T) -> u32, millis: u64) -> Option<&T> {
    let mut end = 0;
    let reached = items.iter().find(|item| {
        end += u64::from(duration(item));
        millis < end
    });
    reached.or(items.last())
}
