//! A game's frame, its start and its memory, beside another emulator if one is given.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use candybar_testkit::Classes;

use crate::measure::{best, candybar, work};

const FRAMES: u32 = 10_000;
const ROWS: [&str; 3] = [
    "CPU for a frame of the scene, µs",
    "start, first frame and exit, ms",
    "peak memory, MiB",
];

pub fn report(classes: &Classes, peer: Option<&str>) -> Result<()> {
    let (ours, checksum) = figures(classes, |jar| Ok(candybar(jar)))?;
    let Some(peer) = peer else {
        println!("| MIDlet | Candybar |\n| --- | --: |");
        for (row, ours) in ROWS.iter().zip(ours) {
            println!("| {row} | {ours:.1} |");
        }
        return Ok(());
    };
    let (theirs, their_checksum) = figures(classes, |jar| peer_command(peer, jar))?;
    anyhow::ensure!(
        checksum == their_checksum,
        "the peer did other work: {their_checksum}"
    );
    println!("| MIDlet | Candybar | peer | ratio |\n| --- | --: | --: | --: |");
    for ((row, ours), theirs) in ROWS.iter().zip(ours).zip(theirs) {
        println!(
            "| {row} | {ours:.1} | {theirs:.1} | {:.1}x |",
            theirs / ours
        );
    }
    Ok(())
}

/// The figure for each of the rows, and the checksum.
fn figures(
    classes: &Classes,
    command: impl Fn(&Path) -> Result<Command>,
) -> Result<([f64; 3], String)> {
    let run = |frames: u32| {
        let jar = crate::write_jar(classes, "Scene", &format!("Frames: {frames}"))?;
        best(&mut command(&jar)?)
    };
    let (first, all) = (run(1)?, run(1 + FRAMES)?);
    let figures = [
        work(&all, &first) * 1e6 / f64::from(FRAMES),
        first.wall.as_secs_f64() * 1e3,
        all.peak_bytes as f64 / f64::from(1 << 20),
    ];
    Ok((figures, all.checksum))
}

fn peer_command(line: &str, jar: &Path) -> Result<Command> {
    let jar = jar.to_string_lossy();
    let mut words = line.split_whitespace().map(|word| word.replace("{}", &jar));
    let mut command = Command::new(words.next().context("--peer is empty")?);
    command.args(words);
    Ok(command)
}
