//! What the frames of a trial show of the part of the screen that a game uses.

use candybar_gfx::{Color, Image, Rect};
use candybar_phone::{Chrome, Display};

use super::screens::Size;

/// The colour of a canvas before anything is drawn.
const BARE: u32 = Color::WHITE.0;
/// Bare pixels that are lost in this many frames, and never won back, are being smeared over.
const SMEARING_FRAMES: u32 = 8;

/// The frames of a canvas so far.
pub(super) struct Picture {
    last: Image,
    area: Rect,
    /// What surrounds the canvas.
    pub chrome: Chrome,
    /// How far from the top left any frame differed from its own last pixel.
    pub extent: Size,
    /// The most pixels of any frame that were not bare.
    ink: usize,
    /// How many frames raised that.
    growths: u32,
}

impl Picture {
    /// The frame that is showing, added to those `before` it.
    pub fn of(display: &Display, before: Option<Self>) -> Self {
        let (mut extent, ink, growths) =
            before.map_or(((0, 0), 0, 0), |it| (it.extent, it.ink, it.growths));
        let mut picture = Self {
            last: display.frame().clone(),
            area: display.content_area(),
            chrome: display.chrome().clone(),
            extent,
            ink,
            growths,
        };
        let ground = picture.pixels().last().copied().unwrap_or(BARE);
        for (row, bottom) in picture.rows().zip(1..) {
            if let Some(x) = row.iter().rposition(|&pixel| pixel != ground) {
                extent = (extent.0.max(x as i32 + 1), extent.1.max(bottom));
            }
        }
        let new_ink = picture
            .pixels()
            .iter()
            .filter(|&&pixel| pixel != BARE)
            .count();
        picture.extent = extent;
        picture.ink = ink.max(new_ink);
        picture.growths += u32::from(new_ink > ink);
        picture
    }

    /// The size of the canvas.
    pub fn canvas(&self) -> Size {
        (self.area.width, self.area.height)
    }

    /// Whether a frame has left hardly any of the canvas bare.
    pub fn is_full(&self) -> bool {
        self.ink as u64 * 10 >= self.area.area() * 9
    }

    /// Whether sprites leave trails, as they do where a game does not expect any screen to be.
    pub fn is_smeared(&self) -> bool {
        self.growths >= SMEARING_FRAMES
    }

    /// Whether most of the last frame is bare beyond this size.
    pub fn is_mostly_bare_beyond(&self, (width, height): Size) -> bool {
        let start = |y| if y < height { width as usize } else { 0 };
        let beyond = self
            .rows()
            .zip(0..)
            .flat_map(|(row, y)| row.iter().skip(start(y)));
        beyond
            .map(|&pixel| if pixel == BARE { 1 } else { -1 })
            .sum::<i32>()
            > 0
    }

    fn pixels(&self) -> &[u32] {
        let row = |y: i32| (y * self.last.width()) as usize;
        &self.last.pixels()[row(self.area.y)..row(self.area.bottom())]
    }

    fn rows(&self) -> impl Iterator<Item = &[u32]> {
        self.pixels().chunks_exact(self.last.width() as usize)
    }
}
