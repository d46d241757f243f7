//! How an image is cut into frames or tiles.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use crate::{Error, Image, Rect, Result};

/// A grid of equal pieces, numbered from 0 along each row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Sheet {
    piece_width: NonZeroU32,
    piece_height: NonZeroU32,
    columns: NonZeroU32,
    count: NonZeroU32,
}

impl Sheet {
    pub fn new(image: &Image, width: i32, height: i32) -> Result<Self> {
        let positive = |n: i32| NonZeroU32::new(n.max(0) as u32).ok_or(Error::Size(width, height));
        let (piece_width, piece_height) = (positive(width)?, positive(height)?);
        if image.width() % width != 0 || image.height() % height != 0 {
            return Err(Error::Uneven(width, height));
        }
        let (columns, rows) = (image.width() / width, image.height() / height);
        Ok(Self {
            piece_width,
            piece_height,
            columns: positive(columns)?,
            count: positive(columns * rows)?,
        })
    }

    /// The width of a piece.
    pub fn width(&self) -> i32 {
        self.piece_width.get() as i32
    }

    /// The height of a piece.
    pub fn height(&self) -> i32 {
        self.piece_height.get() as i32
    }

    /// The number of pieces.
    pub fn count(&self) -> i32 {
        self.count.get() as i32
    }

    /// Where a piece lies in the image.
    #[inline]
    pub fn piece(&self, index: i32) -> Rect {
        let (column, row) = (index as u32 % self.columns, index as u32 / self.columns);
        let x = (column as i32).wrapping_mul(self.width());
        let y = (row as i32).wrapping_mul(self.height());
        Rect::new(x, y, self.width(), self.height())
    }
}
