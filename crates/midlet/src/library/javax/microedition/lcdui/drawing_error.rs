//! The exceptions that stand for drawing errors.

use candybar_gfx::{Error, Transform};
use candybar_jvm::{Result, Signal};

/// Turns a drawing error into the exception that MIDP specifies for it.
pub(crate) trait OrThrow<T> {
    fn or_throw(self) -> Result<T>;
}

impl<T> OrThrow<T> for candybar_gfx::Result<T> {
    #[inline]
    fn or_throw(self) -> Result<T> {
        self.map_err(exception)
    }
}

#[cold]
fn exception(error: Error) -> Signal {
    let class = match error {
        Error::TooLarge(..) => "java/lang/OutOfMemoryError",
        Error::Scan | Error::Frame(_) => "java/lang/ArrayIndexOutOfBoundsException",
        Error::SequenceIndex(_) | Error::Tile(_) | Error::Cell(..) | Error::Layer(_) => {
            "java/lang/IndexOutOfBoundsException"
        }
        Error::Size(..)
        | Error::Region
        | Error::ScanLength
        | Error::Uneven(..)
        | Error::EmptySequence
        | Error::UnknownFormat
        | Error::Damaged(_) => "java/lang/IllegalArgumentException",
    };
    Signal::throw(class, error)
}

/// The transform that one of Sprite's constants names.
#[inline]
pub(super) fn transform(value: i32) -> Result<Transform> {
    Transform::from_midp(value)
        .ok_or_else(|| Signal::illegal_argument(format_args!("no such transform: {value}")))
}
