//! Snake, played as a person plays it.

mod bot;
mod endurance;
mod playthrough;
mod screens;
mod steering;
