//! Chores of the repository, run as `cargo xtask`.

mod library;

use std::path::Path;

use clap::Parser;

/// Chores of the Candybar repository.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Compile the Java class library into crates/midlet/library.jar (needs javac)
    Library,
}

fn main() -> anyhow::Result<()> {
    match Chore::parse() {
        Chore::Library => library::build(),
    }
}

/// The root of the repository.
fn root() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
}
