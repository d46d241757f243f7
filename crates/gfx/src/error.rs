//! What can go wrong, by cause.

/// The result of a call that checks its arguments.
pub type Result<T> = std::result::Result<T, Error>;

/// A refused argument, or a picture that cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// A width or height is too small.
    #[error("{0}x{1} is not a valid size")]
    Size(i32, i32),
    /// An image or a grid is past [`Image::MAX_PIXELS`](crate::Image::MAX_PIXELS).
    #[error("{0}x{1} is over the limit of 16 million pixels or cells")]
    TooLarge(i32, i32),
    /// A region is not wholly inside its image.
    #[error("the region reaches outside the image")]
    Region,
    /// Rows of pixels are not wholly inside their array.
    #[error("the pixels reach outside the array")]
    Scan,
    /// Rows that are to be written would overlap.
    #[error("the scan length is shorter than a row")]
    ScanLength,
    /// An image cannot be cut evenly into frames or tiles.
    #[error("the image does not divide into pieces of {0}x{1}")]
    Uneven(i32, i32),
    /// A frame sequence has no entries.
    #[error("the frame sequence is empty")]
    EmptySequence,
    /// A frame sequence names a frame that the image lacks.
    #[error("the image has no frame {0}")]
    Frame(i32),
    /// An index is outside the frame sequence.
    #[error("the frame sequence has no entry {0}")]
    SequenceIndex(i32),
    /// No static or animated tile has this index.
    #[error("there is no tile {0}")]
    Tile(i32),
    /// A cell is outside the grid.
    #[error("there is no cell at column {0}, row {1}")]
    Cell(i32, i32),
    /// An index is outside a layer manager's list.
    #[error("there is no layer {0}")]
    Layer(i32),
    /// The bytes are in no format that we read.
    #[error("not a PNG, JPEG, GIF or BMP image")]
    UnknownFormat,
    /// The bytes start as an image but cannot be decoded.
    #[error("damaged image: {0}")]
    Damaged(String),
}
