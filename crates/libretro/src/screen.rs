//! The picture, and what the front end knows of its size.

use std::borrow::Cow;
use std::ffi::c_uint;

use candybar_audio::SAMPLE_RATE;
use candybar_gfx::{Image, Transform};
use candybar_player::Rotation;

use crate::abi::{AvInfo, Geometry};
use crate::clock::FRAME_RATE;
use crate::frontend::Frontend;

/// The pixels of the largest screen. Memory that is never touched costs nothing.
const MOST_PIXELS: usize = 2048 * 2048;

pub(crate) struct Screen {
    size: (i32, i32),
    /// The longest side that the front end has room for, whichever way the picture is turned.
    room: i32,
    /// These never move. RetroArch reads them again for its menu and its screenshots, by when a
    /// load may have dropped the phone's own.
    pixels: Vec<u32>,
}

impl Screen {
    pub fn new(frame: &Image, rotation: Rotation) -> Self {
        let (width, height) = rotation.turn_size((frame.width(), frame.height()));
        let mut pixels = Vec::with_capacity(MOST_PIXELS);
        pixels.extend(frame.pixels());
        Self {
            size: (width, height),
            room: width.max(height),
            pixels,
        }
    }

    pub fn av_info(&self) -> AvInfo {
        av_info(self.size, self.room)
    }

    /// Shows a frame, which a restart or a state may have given another size. If the front end
    /// cannot make room for that, it gets the last one again.
    pub fn show(&mut self, frontend: Frontend, frame: &Image, rotation: Rotation) {
        let frame = turned(frame, rotation);
        let size = (frame.width(), frame.height());
        let room = self.room.max(size.0).max(size.1);
        if room == self.room || frontend.set_av_info(av_info(size, room)) {
            if size != self.size {
                frontend.set_geometry(av_info(size, room).geometry);
            }
            (self.size, self.room) = (size, room);
            self.pixels.clear();
            self.pixels.extend(frame.pixels());
        }
        frontend.show(&self.pixels, self.size.0 as usize);
    }
}

fn av_info((width, height): (i32, i32), room: i32) -> AvInfo {
    AvInfo {
        geometry: Geometry {
            base_width: width as c_uint,
            base_height: height as c_uint,
            max_width: room as c_uint,
            max_height: room as c_uint,
            aspect_ratio: width as f32 / height as f32,
        },
        fps: FRAME_RATE as f64,
        sample_rate: SAMPLE_RATE.into(),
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
