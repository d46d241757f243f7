//! Runs a command, and reads what it cost from the operating system.

use std::io::read_to_string;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

/// Noise only ever adds time, so the least of a few runs is the best estimate.
const RUNS: usize = 3;

#[derive(Clone)]
pub struct Sample {
    /// User and system time, of all threads.
    pub cpu: Duration,
    pub wall: Duration,
    pub peak_bytes: u64,
    pub checksum: String,
}

pub fn candybar(jar: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_candybar"));
    command
        .arg("run")
        .arg(jar)
        .args(["--headless", "--for", "10h"]);
    command
}

pub fn best(command: &mut Command) -> Result<Sample> {
    let mut best = once(command)?;
    for _ in 1..RUNS {
        let sample = once(command)?;
        best.cpu = best.cpu.min(sample.cpu);
        best.wall = best.wall.min(sample.wall);
        best.peak_bytes = best.peak_bytes.min(sample.peak_bytes);
    }
    Ok(best)
}

fn once(command: &mut Command) -> Result<Sample> {
    let start = Instant::now();
    let child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
    let mut child = child.with_context(|| format!("cannot run {command:?}"))?;
    let output = read_to_string(child.stdout.take().context("no output")?)?;
    let ended = child.wait4()?;
    let wall = start.elapsed();
    ensure!(ended.status.success(), "{command:?} failed");
    let checksum = output.lines().find(|line| line.contains("checksum"));
    Ok(Sample {
        cpu: ended.rusage.utime + ended.rusage.stime,
        wall,
        peak_bytes: ended.rusage.maxrss,
        checksum: checksum
            .with_context(|| format!("{command:?} printed no checksum"))?
            .into(),
    })
}

/// The CPU seconds of the work alone, given a run without it.
pub fn work(with: &Sample, without: &Sample) -> f64 {
    with.cpu.saturating_sub(without.cpu).as_secs_f64()
}
