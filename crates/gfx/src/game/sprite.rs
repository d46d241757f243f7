//! An animated, movable picture.

use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Serialize};

use super::sheet::Sheet;
use crate::{Anchor, Error, Graphics, Image, Layer, Point, Rect, Result, Transform};

/// Shows one frame of an image at a time, turned or mirrored about a reference pixel.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sprite {
    layer: Layer,
    frames: Sheet,
    /// Empty for the default sequence, which is every frame in order.
    sequence: Vec<i32>,
    sequence_index: i32,
    transform: Transform,
    /// In the frame before it is transformed, as is `collision_rect`.
    ref_pixel: Point,
    collision_rect: Rect,
}

impl Sprite {
    /// A sprite whose frames are `image` cut into pieces of this size.
    pub fn new(image: &Image, frame_width: i32, frame_height: i32) -> Result<Self> {
        Ok(Self {
            layer: Layer::new(frame_width, frame_height),
            frames: Sheet::new(image, frame_width, frame_height)?,
            sequence: Vec::new(),
            sequence_index: 0,
            transform: Transform::None,
            ref_pixel: Point::ZERO,
            collision_rect: Rect::sized(frame_width, frame_height),
        })
    }

    /// Takes its frames from another image, keeping the reference pixel where it is.
    ///
    /// With fewer frames the sequence is reset, and with another size the collision rectangle.
    pub fn set_image(&mut self, image: &Image, frame_width: i32, frame_height: i32) -> Result<()> {
        let frames = Sheet::new(image, frame_width, frame_height)?;
        if frames.count() < self.frames.count() {
            self.reset_frame_sequence();
        }
        if (frame_width, frame_height) != (self.frames.width(), self.frames.height()) {
            self.collision_rect = Rect::sized(frame_width, frame_height);
        }
        self.reshape(frames, self.transform);
        Ok(())
    }

    /// The number of frames in the image.
    pub fn raw_frame_count(&self) -> i32 {
        self.frames.count()
    }

    /// The number of entries in the frame sequence.
    pub fn sequence_length(&self) -> i32 {
        if self.sequence.is_empty() {
            self.frames.count()
        } else {
            self.sequence.len() as i32
        }
    }

    /// Sets the order of frames, and goes to its first entry.
    pub fn set_frame_sequence(&mut self, sequence: &[i32]) -> Result<()> {
        if sequence.is_empty() {
            return Err(Error::EmptySequence);
        }
        let frames = 0..self.frames.count();
        if let Some(&frame) = sequence.iter().find(|frame| !frames.contains(frame)) {
            return Err(Error::Frame(frame));
        }
        self.sequence = sequence.to_vec();
        self.sequence_index = 0;
        Ok(())
    }

    /// Goes back to showing every frame in order, from the first.
    pub fn reset_frame_sequence(&mut self) {
        self.sequence = Vec::new();
        self.sequence_index = 0;
    }

    /// The current entry of the frame sequence.
    pub fn frame(&self) -> i32 {
        self.sequence_index
    }

    /// Goes to an entry of the frame sequence.
    pub fn set_frame(&mut self, index: i32) -> Result<()> {
        if !(0..self.sequence_length()).contains(&index) {
            return Err(Error::SequenceIndex(index));
        }
        self.sequence_index = index;
        Ok(())
    }

    /// Goes to the next entry, or from the last to the first.
    pub fn next_frame(&mut self) {
        let next = self.sequence_index.wrapping_add(1);
        self.sequence_index = if next < self.sequence_length() {
            next
        } else {
            0
        };
    }

    /// Goes to the previous entry, or from the first to the last.
    pub fn prev_frame(&mut self) {
        let after = if self.sequence_index > 0 {
            self.sequence_index
        } else {
            self.sequence_length()
        };
        self.sequence_index = after.wrapping_sub(1);
    }

    /// How the frame is turned or mirrored.
    pub fn transform(&self) -> Transform {
        self.transform
    }

    /// Turns or mirrors the original frame, keeping the reference pixel where it is.
    pub fn set_transform(&mut self, transform: Transform) {
        self.reshape(self.frames, transform);
    }

    /// Chooses the reference pixel in the untransformed frame. The sprite does not move.
    pub fn define_ref_pixel(&mut self, x: i32, y: i32) {
        self.ref_pixel = Point::new(x, y);
    }

    /// Where the reference pixel is.
    pub fn ref_pixel_position(&self) -> Point {
        self.position() + self.ref_pixel_offset()
    }

    /// Moves the sprite so that its reference pixel is at `x`, `y`.
    pub fn set_ref_pixel_position(&mut self, x: i32, y: i32) {
        let corner = Point::new(x, y) - self.ref_pixel_offset();
        self.set_position(corner.x, corner.y);
    }

    /// Chooses the part of the untransformed frame that collides.
    pub fn define_collision_rect(&mut self, rect: Rect) -> Result<()> {
        if rect.width < 0 || rect.height < 0 {
            return Err(Error::Size(rect.width, rect.height));
        }
        self.collision_rect = rect;
        Ok(())
    }

    /// Where the collision rectangle is, once transformed and placed.
    pub fn collision_bounds(&self) -> Rect {
        let (width, height) = (self.frames.width(), self.frames.height());
        self.transform.map_rect(self.collision_rect, width, height) + self.position()
    }

    /// Draws the current frame of `image`, if the sprite is visible.
    #[inline]
    pub fn paint(&self, g: &mut Graphics, image: &Image) {
        if self.is_visible() {
            let Point { x, y } = self.position();
            g.draw_region(
                image,
                self.frame_region(),
                self.transform,
                x,
                y,
                Anchor::TOP_LEFT,
            );
        }
    }

    /// Where the current frame lies in the image.
    #[inline]
    pub(super) fn frame_region(&self) -> Rect {
        let index = self.sequence_index;
        self.frames
            .piece(self.sequence.get(index as usize).copied().unwrap_or(index))
    }

    fn ref_pixel_offset(&self) -> Point {
        self.transform
            .map_pixel(self.ref_pixel, self.frames.width(), self.frames.height())
    }

    fn reshape(&mut self, frames: Sheet, transform: Transform) {
        let pivot = self.ref_pixel_position();
        (self.frames, self.transform) = (frames, transform);
        let (width, height) = transform.size(frames.width(), frames.height());
        self.layer.bounds = Rect::sized(width, height).at(pivot - self.ref_pixel_offset());
    }
}

impl Deref for Sprite {
    type Target = Layer;

    fn deref(&self) -> &Layer {
        &self.layer
    }
}

impl DerefMut for Sprite {
    fn deref_mut(&mut self) -> &mut Layer {
        &mut self.layer
    }
}
