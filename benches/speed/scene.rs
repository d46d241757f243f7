//! A game's frame, its start and its memory.

use std::time::Duration;

use anyhow::Result;
use candybar_testkit::Classes;

use crate::emulator::{Emulator, ensure_same_work, peer_cells};
use crate::measure::{Sample, best, candybar, peak_memory};

const FRAMES: u32 = 5_000;
const ONE_FRAME: &str = "Rounds: 1";

pub fn report(classes: &Classes, peer: Option<&Emulator>) -> Result<()> {
    let figures = |emulator: &Emulator| -> Result<_> {
        let first = emulator.run(classes, "Scene", ONE_FRAME)?;
        Ok((first, emulator.rate(classes, "Scene", "scene", FRAMES)?))
    };
    let (first, frame) = figures(&Emulator::Candybar)?;
    let (their_first, their_frame) = peer.map(figures).transpose()?.unzip();
    if let Some(theirs) = &their_frame {
        ensure_same_work("the scene", &frame.run, &theirs.run)?;
    }
    let jar = crate::write_jar(classes, "Scene", ONE_FRAME)?;
    let guessing = best(candybar(&["run", "--headless", "--for=1m"]).arg(jar))?;

    println!("| MIDlet | Candybar | peer | ratio |\n| --- | --: | --: | --: |");
    let row = |name: &str, ours: f64, theirs: Option<f64>| {
        println!("| {name} | {ours:.1} | {} |", peer_cells(ours, theirs, 0));
    };
    let millis = |run: &Sample| run.wall.as_secs_f64() * 1e3;
    row(
        "CPU for a frame of the scene, µs",
        frame.seconds * 1e6,
        their_frame.as_ref().map(|it| it.seconds * 1e6),
    );
    let their_start = their_first.as_ref().map(millis);
    row("start to first frame, ms", millis(&first), their_start);
    row(
        "the same with a trial run, ms",
        millis(&guessing),
        their_start,
    );
    let jar = crate::write_jar(classes, "Scene", "Rounds: 1000000")?;
    let memory = |on: &Emulator| peak_memory(&mut on.command(&jar)?, Duration::from_secs(3));
    let theirs = peer.map(memory).transpose()?;
    row("peak memory, MiB", memory(&Emulator::Candybar)?, theirs);
    Ok(())
}
