//! The `.ani` format: named animations, with hit boxes on their frames.

use serde::{Deserialize, Serialize};

use crate::tile::{looped, once};
use crate::{Format, HitBox, Picture, Region};

/// The named animations of one tileset.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct AnimationSet {
    /// What the frames are cut from.
    pub pictures: Vec<Picture>,
    /// Sorted by name.
    pub clips: Vec<Clip>,
}

/// One animation.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clip {
    /// Its tile's property `name`.
    pub name: String,
    /// Never empty.
    pub frames: Vec<Frame>,
}

/// One picture of an animation.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    /// Its pixels.
    pub region: Region,
    /// How long it shows.
    pub millis: u32,
    /// Its collision rectangles.
    pub boxes: Vec<HitBox>,
}

impl AnimationSet {
    /// The animation of this name.
    pub fn clip(&self, name: &str) -> Option<&Clip> {
        let found = self.clips.binary_search_by_key(&name, |clip| &clip.name);
        found.ok().map(|index| &self.clips[index])
    }
}

impl Clip {
    /// How long one pass takes, in milliseconds.
    pub fn duration(&self) -> u64 {
        self.frames
            .iter()
            .map(|frame| u64::from(frame.millis))
            .sum()
    }

    /// The frame to show this long after the start, if it repeats.
    pub fn looped(&self, millis: u64) -> &Frame {
        looped(&self.frames, |frame| frame.millis, millis).expect("a clip has frames")
    }

    /// The frame to show this long after the start, if it stays on its last.
    pub fn once(&self, millis: u64) -> &Frame {
        once(&self.frames, |frame| frame.millis, millis).expect("a clip has frames")
    }
}

impl Frame {
    /// The first hit box of this name.
    pub fn hit_box(&self, name: &str) -> Option<&HitBox> {
        self.boxes.iter().find(|it| it.name == name)
    }
}

impl Format for AnimationSet {
    const MAGIC: &[u8; 4] = b"CBAN";
    const EXTENSION: &str = "ani";

    fn is_sound(&self) -> bool {
        let is_sound = |frame: &Frame| {
            frame.region.is_sound(&self.pictures) && frame.boxes.iter().all(HitBox::is_sound)
        };
        self.clips.is_sorted_by(|a, b| a.name < b.name)
            && (self.clips.iter()).all(|it| !it.frames.is_empty() && it.frames.iter().all(is_sound))
    }
}
