//! Clips are rendered, and the samples measured.

mod damage;
mod instruments;
mod listen;
mod live;
mod midi;
mod mixing;
mod recordings;
mod scores;
mod tones;
