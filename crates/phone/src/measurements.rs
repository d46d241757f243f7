//! Where a program's time and memory go.

use crate::Time;

/// What a program has done since [`start_measuring`](crate::Program::start_measuring).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Measurements {
    /// Each call stack, outermost method first, with the virtual time spent in its last.
    pub stacks: Vec<(Vec<String>, Time)>,
    /// For how long it was measured, at work or not.
    pub span: Time,
    /// The most bytes of heap that it needed at once, images included.
    pub peak_heap: usize,
    /// When that was, since power-on.
    pub peak_time: Time,
    /// The images that it held then.
    pub images: Vec<HeldImage>,
}

/// An image in a program's heap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HeldImage {
    /// What its pixels take.
    pub bytes: usize,
    /// Its width and height, and the resource that it was read from, if any.
    pub description: String,
    /// The program's own method that made it; empty if that was before the measuring began.
    pub maker: String,
}
