//! Filming the screen.

use candybar_gfx::{Anchor, Color, Image};
use candybar_phone::{Display, Time};

/// The screen is looked at this often. Browsers slow down a GIF that is any faster.
const TICK: Time = Time::from_millis(20);

/// A clip ends by itself when its frames take this much.
const MOST_BYTES: usize = 256 << 20;

/// What the screen showed for a while, ready to [encode](Self::encode) on any thread.
#[derive(Clone, Debug, Default)]
pub struct VideoClip {
    /// Each differs from the one before.
    shots: Vec<Shot>,
    ticks: u64,
    bytes: usize,
}

#[derive(Clone, Debug)]
struct Shot {
    tick: u64,
    size: (i32, i32),
    compressed: Box<[u8]>,
}

/// A clip in the making. Its times are of a clock that never goes back.
pub(crate) struct Camera {
    clip: VideoClip,
    start: Time,
    last_hash: Option<u64>,
}

impl Camera {
    pub fn new(now: Time, display: &Display) -> Self {
        let mut camera = Self {
            clip: VideoClip::default(),
            start: now,
            last_hash: None,
        };
        camera.look(now, display);
        camera
    }

    /// The first tick that is not before a time.
    pub fn tick_from(&self, time: Time) -> Time {
        self.start + TICK * (time - self.start).nanos().div_ceil(TICK.nanos())
    }

    /// Takes a shot if it is time for one and the screen has changed.
    pub fn look(&mut self, now: Time, display: &Display) {
        if self.clip.is_full() {
            return;
        }
        let tick = (now - self.start).nanos() / TICK.nanos();
        self.clip.ticks = tick;
        if self.tick_from(now) != now {
            return;
        }
        let (frame, hash) = (display.frame(), Some(display.frame_hash()));
        if std::mem::replace(&mut self.last_hash, hash) != hash {
            let compressed = lz4_flex::block::compress(bytemuck::cast_slice(frame.pixels()));
            self.clip.bytes += compressed.len();
            self.clip.shots.push(Shot {
                tick,
                size: (frame.width(), frame.height()),
                compressed: compressed.as_slice().into(),
            });
        }
    }

    pub fn finish(self) -> VideoClip {
        self.clip
    }
}

impl VideoClip {
    /// How long it lasts.
    pub fn duration(&self) -> Time {
        TICK * self.ticks
    }

    /// Whether it ended early, at the limit of 256 MiB.
    pub fn is_full(&self) -> bool {
        self.bytes >= MOST_BYTES
    }

    pub(super) fn frame_count(&self) -> usize {
        self.shots.len()
    }

    /// The size that holds every frame: a phone can be turned or changed while it is filmed.
    pub(super) fn size(&self) -> (i32, i32) {
        let sizes = self.shots.iter().map(|shot| shot.size);
        sizes.fold((1, 1), |all, it| (all.0.max(it.0), all.1.max(it.1)))
    }

    /// Each frame at that size, and how long it shows.
    pub(super) fn frames(&self) -> impl Iterator<Item = (Image, Time)> {
        let (width, height) = self.size();
        let ends = self.shots.iter().skip(1).map(|next| next.tick);
        let shots = self.shots.iter().zip(ends.chain([self.ticks]));
        shots.map(move |(shot, end)| {
            let mut frame = Image::filled(width, height, Color::BLACK);
            (frame.graphics()).draw_image(&shot.image(), 0, 0, Anchor::TOP_LEFT);
            (frame, TICK * (end - shot.tick).max(1))
        })
    }
}

impl Shot {
    fn image(&self) -> Image {
        let (width, height) = self.size;
        let mut pixels = vec![0; (width * height) as usize];
        lz4_flex::block::decompress_into(&self.compressed, bytemuck::cast_slice_mut(&mut pixels))
            .expect("it was compressed from as many pixels");
        Image::from_argb(width, height, pixels)
    }
}
