//! Maple Myth's rules, data and screens.

mod bot;
mod combat;
mod endurance;
mod fixtures;
mod journey;
mod maps;
mod movement;
mod screens;
mod story;
