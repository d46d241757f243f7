//! Times the `candybar` command beside other Java machines: `cargo bench --bench speed -- --help`.
//!
//! A guest's clock is virtual, so each program does fixed work and prints a checksum, and is timed
//! from outside. The same program with no work to do is timed too, and subtracted.

mod games;
mod kernels;
mod library;
mod measure;
mod scene;
mod states;

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use candybar_testkit::Classes;
use clap::Parser;

/// Prints Markdown tables of CPU times and ratios.
#[derive(Parser)]
#[command(bin_name = "cargo bench --bench speed --")]
struct Options {
    /// Only the kernels whose names contain this; or `scene`, `states`, `games` or `library`
    #[arg(default_value = "")]
    filter: String,
    /// An emulator to compare with on MIDlets: a command line in which {} stands for the jar
    #[arg(long)]
    peer: Option<String>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let classes = candybar_testkit::compile!("benches/programs");
    kernels::report(&classes, &options.filter)?;
    if "scene".contains(&options.filter) {
        scene::report(&classes, options.peer.as_deref())?;
    }
    if "games".contains(&options.filter) {
        games::report()?;
    }
    if "library".contains(&options.filter) {
        library::report(&classes)?;
    }
    if "states".contains(&options.filter) {
        states::report(&classes)?;
    }
    Ok(())
}

/// Writes a jar that starts `midlet` with these attributes.
fn write_jar(classes: &Classes, midlet: &str, attributes: &str) -> Result<PathBuf> {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("speed.jar");
    let manifest = format!(
        "MIDlet-Name: Speed\nMIDlet-Vendor: Candybar\nMIDlet-Version: 1.0\n\
         MIDlet-1: Speed, , {midlet}\n{attributes}\n"
    );
    fs::write(&path, classes.jar(&manifest))?;
    Ok(path)
}
