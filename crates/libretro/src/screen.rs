//! The picture, and what the front end knows of its size.

use std::borrow::Cow;
use std::ffi::c_uint;

use candybar_audio::SAMPLE_RATE;
use candybar_gfx::{Image, Transform};
use candybar_player::Rotation;

use crate::abi::{AvInfo, Geometry};
use crate::clock::FRAME_RATE;
use crate::frontend::Frontend;

#[derive(Clone, Copy)]
pub(crate) struct Screen {
    size: (i32, i32),
    /// The longest side that the front end has room for, whichever way the picture is turned.
    room: i32,
}

impl Screen {
    pub fn new(frame: &Image, rotation: Rotation) -> Self {
        Self {
            size: rotation.turn_size((frame.width(), frame.height())),
            room: frame.width().max(frame.height()),
        }
    }

    pub fn av_info(self) -> AvInfo {
        let (width, height) = self.size;
        AvInfo {
            geometry: Geometry {
                base_width: width as c_uint,
                base_height: height as c_uint,
                max_width: self.room as c_uint,
                max_height: self.room as c_uint,
                aspect_ratio: width as f32 / height as f32,
            },
            fps: FRAME_RATE as f64,
            sample_rate: SAMPLE_RATE.into(),
        }
    }

    /// Shows a frame, which a restart or a state may have given another size.
    pub fn show(&mut self, frontend: Frontend, frame: &Image, rotation: Rotation) {
        let wanted = Self::new(frame, rotation);
        if wanted.room > self.room {
            if !frontend.set_av_info(wanted.av_info()) {
                return frontend.show(&Image::new(self.size.0, self.size.1));
            }
            *self = wanted;
        } else if wanted.size != self.size {
            self.size = wanted.size;
            frontend.set_geometry(self.av_info().geometry);
        }
        frontend.show(&turned(frame, rotation));
    }
}

/// Not every front end can turn a picture, and those that can disagree about its pointer and shape.
fn turned(frame: &Image, rotation: Rotation) -> Cow<'_, Image> {
    let transform = match rotation {
        Rotation::None => return Cow::Borrowed(frame),
        Rotation::Right => Transform::Rot90,
        Rotation::Half => Transform::Rot180,
        Rotation::Left => Transform::Rot270,
    };
    let turned = frame.region(frame.bounds(), transform);
    Cow::Owned(turned.expect("a frame holds its own bounds"))
}
