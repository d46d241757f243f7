//! Java programs of our own, run on the whole machine.

mod canvas;
mod media;
