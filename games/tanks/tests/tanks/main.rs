//! Tank Battle, rule by rule and as it is played.

mod arena;
mod bot;
mod construction;
mod driving;
mod endurance;
mod enemies;
mod playthrough;
mod prizes;
mod shells;
mod stages;
