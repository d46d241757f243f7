//! From Tiled's files to pixels.

mod drawing;
mod reading;
mod samples;
mod scrolling;
