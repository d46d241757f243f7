//! Art, as PNG sheets of equal frames.

use std::sync::OnceLock;

use candybar_gfx::{Image, Rect, Sprite, TiledLayer};

/// A picture cut into equal frames, which are numbered from 0, row by row.
///
/// Keep it in a `static`. It is decoded when it is first used, and no save state carries it. Its
/// methods panic if the bytes are not an image: they are part of the program.
#[derive(Debug)]
pub struct Sheet {
    file: &'static [u8],
    frame_width: i32,
    frame_height: i32,
    image: OnceLock<Image>,
}

impl Sheet {
    /// The sheet in an image file, with frames of this size.
    pub const fn new(file: &'static [u8], frame_width: i32, frame_height: i32) -> Self {
        assert!(
            frame_width > 0 && frame_height > 0,
            "a frame must have a size"
        );
        Self {
            file,
            frame_width,
            frame_height,
            image: OnceLock::new(),
        }
    }

    /// The whole picture.
    pub fn image(&self) -> &Image {
        self.image.get_or_init(|| match Image::decode(self.file) {
            Ok(image) => image.frozen(),
            Err(error) => panic!("a sheet cannot be decoded: {error}"),
        })
    }

    /// Where a frame lies in the picture.
    pub fn frame(&self, index: usize) -> Rect {
        let (width, height) = (self.frame_width, self.frame_height);
        let columns = (self.image().width() / width).max(1);
        let (column, row) = (index as i32 % columns, index as i32 / columns);
        Rect::new(column * width, row.saturating_mul(height), width, height)
    }

    /// A sprite that shows these frames.
    ///
    /// # Panics
    /// If the picture is not a whole number of frames.
    pub fn sprite(&self) -> Sprite {
        Sprite::new(self.image(), self.frame_width, self.frame_height)
            .unwrap_or_else(|error| panic!("a sheet cannot be a sprite: {error}"))
    }

    /// A layer that is laid out as the rows are written. As in MIDP, 0 is an empty cell and 1 is
    /// the first frame. A short row ends in empty cells.
    pub fn tiled_layer(&self, rows: &[impl AsRef<[i32]>]) -> candybar_gfx::Result<TiledLayer> {
        let columns = rows.iter().map(|row| row.as_ref().len()).max().unwrap_or(0);
        let (width, height) = (self.frame_width, self.frame_height);
        let mut layer = TiledLayer::new(
            columns as i32,
            rows.len() as i32,
            self.image(),
            width,
            height,
        )?;
        for (y, row) in (0..).zip(rows) {
            for (x, &tile) in (0..).zip(row.as_ref()) {
                layer.set_cell(x, y, tile)?;
            }
        }
        Ok(layer)
    }
}
