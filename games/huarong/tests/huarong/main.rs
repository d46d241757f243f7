//! Huarong Dao, from its file format to an hour of random play.

mod editor;
mod keys;
mod layouts;
mod monkey;
mod player;
mod pointer;
mod progress;
mod random;
mod solver;
