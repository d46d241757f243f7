//! `candybar info`.

use std::io::{self, Write};

use anyhow::{Context, Result};
use candybar_desktop::printable;
use candybar_player::Game;

/// Prints what is known of a game without running it.
pub fn print(game: &Game) -> Result<()> {
    let mut text = String::new();
    let mut line = |heading: &str, value: &str| {
        if !value.is_empty() {
            text += &format!("{:15}{}\n", format!("{heading}:"), printable(value));
        }
    };
    line("Name", game.suite_title());
    line("Vendor", &game.suite_id().vendor);
    match game {
        Game::BuiltIn { game, .. } => line("Description", game.blurb),
    }
    let profile = game.profile();
    line("Phone", &profile.name);
    line("Screen", &format!("{}x{}", profile.width, profile.height));
    io::stdout()
        .write_all(text.as_bytes())
        .context("cannot write to standard output")
}
