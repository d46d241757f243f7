//! A packed file that is part of the program.

use std::ops::Deref;
use std::sync::OnceLock;

use candybar_assets::Error;

/// What a packed file holds.
pub trait Unpack: Sized {
    /// Reads the file, and decodes its pictures.
    fn unpack(file: &[u8]) -> Result<Self, Error>;
}

/// A `.map` or `.ani` file, to keep in a `static`. It is read when it is first used, and that
/// panics if it is damaged.
pub struct Packed<T> {
    file: &'static [u8],
    content: OnceLock<T>,
}

impl<T> Packed<T> {
    /// The file with these bytes.
    pub const fn new(file: &'static [u8]) -> Self {
        let content = OnceLock::new();
        Self { file, content }
    }
}

impl<T: Unpack> Deref for Packed<T> {
    type Target = T;

    fn deref(&self) -> &T {
        let unpack = || T::unpack(self.file).unwrap_or_else(|error| panic!("{error}"));
        self.content.get_or_init(unpack)
    }
}
