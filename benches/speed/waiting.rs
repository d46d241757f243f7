//! What a game costs while it only waits, or only plays music, as a share of one core.

use anyhow::Result;
use candybar_testkit::Classes;

use crate::emulator::Emulator;
use crate::measure::{best_of, candybar, to_its_end, work};

const SECONDS: u32 = 20;

const WAITS: &[(&str, &str)] = &[
    ("clock", "spins on `currentTimeMillis`"),
    ("yield", "spins on `Thread.yield`"),
    ("keys", "spins on `getKeyStates`"),
    ("flag", "spins on a field"),
    ("sleep", "sleeps 1 ms at a time"),
];

pub fn report(classes: &Classes) -> Result<()> {
    println!("| a game that | takes, of a core |\n| --- | --: |");
    for (task, wait) in WAITS {
        let second = Emulator::Candybar.rate(classes, "Waiting", task, SECONDS)?;
        println!("| {wait} | {:.2}% |", second.seconds * 100.0);
    }
    let recording = concat!("--audio=", env!("CARGO_TARGET_TMPDIR"), "/speed.wav");
    let span = format!("--for={}s", 5 * SECONDS);
    let mut play = candybar(&["run", "maple", "--headless", "--monkey=1", &span]);
    let silent = best_of(|| to_its_end(&mut play))?;
    play.arg(recording);
    let music = work(&best_of(|| to_its_end(&mut play))?, &silent) / f64::from(5 * SECONDS);
    println!(
        "| plays Maple Myth's music and effects | {:.2}% |",
        music * 100.0
    );
    Ok(())
}
