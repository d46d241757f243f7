//! Big jobs, each also at a tenth of its size, to show that cost grows no faster than the job.

use anyhow::Result;
use candybar_gfx::{Color, Image};
use candybar_testkit::Classes;

use crate::emulator::{Emulator, ensure_same_work, peer_cells};
use crate::measure::work;

/// The task, its size, what that means, and whether a peer can do it in 32 MiB and a few minutes.
#[rustfmt::skip]
const JOBS: &[(&str, u32, &str, bool)] = &[
    ("png", 1000, "decode a PNG of 1,000 by 1,000, 10 times", true),
    ("form", 1000, "fill a form with 1,000 items, show it, change each", true),
    ("records", 10_000, "add, sort, read and delete 10,000 records", false),
    ("threads", 200, "pass a token round 200 threads, 500 times", true),
    ("heap", 60, "keep 60 MiB of the 64, and allocate 10 times as much", false),
];

pub fn report(classes: &Classes, peer: Option<&Emulator>, only: &str) -> Result<()> {
    println!("| job | a tenth of it, ms | Candybar, ms | peer, ms | ratio |");
    println!("| --- | --: | --: | --: | --: |");
    let mut classes = classes.clone();
    for rows in [100, 1000] {
        classes.files.insert(format!("{rows}.png"), picture(rows));
    }
    for &(task, size, job, for_peers) in JOBS.iter().filter(|job| job.0.contains(only)) {
        let time = |on: &Emulator, size: u32| -> Result<_> {
            let run = |size| on.run(&classes, "Scale", &format!("Task: {task}\nSize: {size}"));
            let sample = run(size)?;
            Ok((work(&sample, &run(0)?) * 1e3, sample))
        };
        let (tenth, _) = time(&Emulator::Candybar, size / 10)?;
        let (ours, our_run) = time(&Emulator::Candybar, size)?;
        let peer = peer.filter(|_| for_peers);
        let (theirs, their_run) = peer.map(|it| time(it, size)).transpose()?.unzip();
        if let Some(their_run) = their_run {
            ensure_same_work(task, &our_run, &their_run)?;
        }
        let peer = peer_cells(ours, theirs, 0);
        println!("| {job} | {tenth:.1} | {ours:.1} | {peer} |");
    }
    Ok(())
}

/// Blocks of colour with a grain, which compress about as game art does.
fn picture(rows: i32) -> Vec<u8> {
    let color = |x: i32, y: i32| {
        let block = ((x / 24 * 31 + y / 16 * 17) as u32).wrapping_mul(0x9e37_79b9);
        Color(0xff00_0000 | block ^ u32::from((x * y + x) % 7 == 0) << 12)
    };
    Image::from_fn(1000, rows, color).to_png()
}
