//! Each drawing call, made from Java, beside a plain copy of as many pixels.

use std::hint::black_box;
use std::time::Instant;

use anyhow::Result;
use candybar_testkit::Classes;

use crate::emulator::{Emulator, ensure_same_work, peer_cells};

struct Primitive {
    task: &'static str,
    call: &'static str,
    /// About how many it covers.
    pixels: usize,
    rounds: u32,
    /// Whether MIDP fixes every pixel, so that checksums must agree.
    exact: bool,
}

const fn exact(task: &'static str, call: &'static str, pixels: usize, rounds: u32) -> Primitive {
    Primitive {
        task,
        call,
        pixels,
        rounds,
        exact: true,
    }
}

const fn free(task: &'static str, call: &'static str, pixels: usize, rounds: u32) -> Primitive {
    Primitive {
        exact: false,
        ..exact(task, call, pixels, rounds)
    }
}

const TILE: usize = 32 * 32;
const SCREEN: usize = 240 * 320;

#[rustfmt::skip]
const PRIMITIVES: &[Primitive] = &[
    exact("opaque", "`drawImage`, opaque, 32x32", TILE, 400_000),
    exact("masked", "`drawImage`, masked, 32x32", TILE, 400_000),
    free("blended", "`drawImage`, blended, 32x32", TILE, 200_000),
    exact("screen", "`drawImage`, opaque, 240x320", SCREEN, 10_000),
    exact("region", "`drawRegion`, masked, 24x24, each transform", 24 * 24, 300_000),
    free("rgb", "`drawRGB`, blended, 32x32", TILE, 200_000),
    free("string", "`drawString`, 15 characters", 100 * 18, 150_000),
    exact("rect", "`fillRect`, 32x32", TILE, 1_000_000),
    exact("clear", "`fillRect`, 240x320", SCREEN, 20_000),
    free("line", "`drawLine`, 32 rows", 40, 700_000),
    free("triangle", "`fillTriangle`, 32x32", TILE / 2, 300_000),
    free("arc", "`fillArc`, 32x32", 600, 200_000),
    free("outline", "`drawRoundRect`, 64x32", 180, 200_000),
    exact("collision", "`collidesWith`, by pixel, 32x32", TILE, 200_000),
];

pub fn report(classes: &Classes, peer: Option<&Emulator>, only: &str) -> Result<()> {
    println!("| call | Candybar, ns | peer, ns | ratio | time over `memcpy` |");
    println!("| --- | --: | --: | --: | --: |");
    for primitive in PRIMITIVES.iter().filter(|it| it.task.contains(only)) {
        let Primitive { task, call, .. } = primitive;
        let rate = |on: &Emulator| on.rate(classes, "Primitives", task, primitive.rounds);
        let (ours, theirs) = (rate(&Emulator::Candybar)?, peer.map(rate).transpose()?);
        if let Some(theirs) = theirs.as_ref().filter(|_| primitive.exact)
            && let Err(difference) = ensure_same_work(task, &ours.run, &theirs.run)
        {
            eprintln!("{difference}");
        }
        let nanos = ours.seconds * 1e9;
        println!(
            "| {call} | {nanos:.0} | {} | {:.1}x |",
            peer_cells(nanos, theirs.map(|it| it.seconds * 1e9), 0),
            ours.seconds / copy_seconds(primitive.pixels)
        );
    }
    Ok(())
}

/// The time that one `memcpy` of this many pixels takes, from cache to cache. Some processors copy
/// slowly between certain addresses, so it is the best of a few.
fn copy_seconds(pixels: usize) -> f64 {
    let mut memory = vec![1_u32; 2 * pixels + 1024];
    let (from, rest) = memory.split_at_mut(pixels);
    let rounds = 50_000_000 / (pixels + 100);
    let time = |gap: usize| {
        let start = Instant::now();
        for _ in 0..rounds {
            black_box(&mut rest[gap..][..pixels]).copy_from_slice(black_box(from));
        }
        start.elapsed().as_secs_f64() / rounds as f64
    };
    (0..1024).step_by(256).map(time).fold(f64::MAX, f64::min)
}
