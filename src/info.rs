//! `candybar info`.

use std::io::{self, Write};

use anyhow::{Context, Result};
use candybar_desktop::printable;
use candybar_player::Game;

/// The attributes that are shown, each with its heading.
const ATTRIBUTES: [(&str, &str); 4] = [
    ("Version", "MIDlet-Version"),
    ("Description", "MIDlet-Description"),
    ("Profile", "MicroEdition-Profile"),
    ("Configuration", "MicroEdition-Configuration"),
];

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
        Game::Midlet { suite, .. } => {
            for (heading, name) in ATTRIBUTES {
                line(heading, suite.attributes().get(name).unwrap_or_default());
            }
            for (midlet, number) in suite.midlets().iter().zip(1..) {
                line(
                    &format!("MIDlet {number}"),
                    &format!("{} ({})", midlet.name, midlet.class),
                );
            }
        }
    }
    let profile = game.profile();
    line("Phone", &profile.name);
    line("Screen", &format!("{}x{}", profile.width, profile.height));
    if let Game::Midlet { suite, .. } = game {
        for api in suite.lacking() {
            line("Lacks", &api);
        }
    }
    io::stdout()
        .write_all(text.as_bytes())
        .context("cannot write to standard output")
}
