//! Named animations, ready to draw.

use candybar_assets::{AnimationSet, Clip, Error, Format, Frame};
use candybar_gfx::{Graphics, Transform};

use super::Unpack;
use super::pictures::Pictures;

/// The animations of an `.ani` file.
#[derive(Clone)]
pub struct Animations {
    set: AnimationSet,
    pictures: Pictures,
}

impl Unpack for Animations {
    fn unpack(file: &[u8]) -> Result<Self, Error> {
        let set = AnimationSet::from_bytes(file)?;
        let frames = set.clips.iter().flat_map(|clip| &clip.frames);
        let pictures = Pictures::decode(&set.pictures, frames.map(|frame| frame.region))?;
        Ok(Self { set, pictures })
    }
}

impl Animations {
    /// The animation of this name.
    pub fn clip(&self, name: &str) -> Option<&Clip> {
        self.set.clip(name)
    }

    /// All of them, by name.
    pub fn clips(&self) -> &[Clip] {
        &self.set.clips
    }

    /// Draws one of its own frames, with the top left at `x`, `y`.
    pub fn draw(&self, g: &mut Graphics, frame: &Frame, x: i32, y: i32, transform: Transform) {
        self.pictures.draw(g, &frame.region, transform, x, y);
    }
}
