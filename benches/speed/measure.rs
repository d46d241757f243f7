//! Runs a command, and reads what it cost from the operating system.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use wait4::Wait4;

/// Noise only ever adds time, so the least of a few runs is the best estimate.
const RUNS: usize = 3;

#[derive(Clone)]
pub struct Sample {
    /// User and system time, of all threads.
    pub cpu: Duration,
    pub wall: Duration,
    pub checksum: String,
}

/// The program under test, with these arguments.
pub fn candybar(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_candybar"));
    command.args(arguments);
    command
}

/// The cost of a command up to the checksum that it prints.
pub fn best(command: &mut Command) -> Result<Sample> {
    best_of(|| until_checksum(command))
}

/// The least of each figure over a few runs.
pub fn best_of(mut run: impl FnMut() -> Result<Sample>) -> Result<Sample> {
    let mut best = run()?;
    for _ in 1..RUNS {
        let sample = run()?;
        best.cpu = best.cpu.min(sample.cpu);
        best.wall = best.wall.min(sample.wall);
    }
    Ok(best)
}

/// Some emulators stay open when their game has ended, so all are stopped at the checksum.
fn until_checksum(command: &mut Command) -> Result<Sample> {
    let (mut child, start) = spawn(command.stdout(Stdio::piped()))?;
    let mut lines = BufReader::new(child.stdout.take().context("no output")?).lines();
    let checksum = lines.find_map(|line| line.ok().filter(|it| it.starts_with("checksum")));
    let wall = start.elapsed();
    child.kill()?;
    let sample = reap(child, start)?;
    Ok(Sample {
        wall,
        checksum: checksum.with_context(|| format!("{command:?} printed no checksum"))?,
        ..sample
    })
}

/// The cost of a command that ends by itself.
pub fn to_its_end(command: &mut Command) -> Result<Sample> {
    let (child, start) = spawn(command.stdout(Stdio::null()))?;
    reap(child, start)
}

/// The cost of a command that is stopped after a while.
pub fn for_a_while(command: &mut Command, span: Duration) -> Result<Sample> {
    let (mut child, start) = spawn(command.stdout(Stdio::null()))?;
    thread::sleep(span);
    child.kill()?;
    reap(child, start)
}

/// The most memory that a command has held after a while, in MiB. What `wait4` reports would count
/// that of this process, from which it was forked.
pub fn peak_memory(command: &mut Command, span: Duration) -> Result<f64> {
    let (mut child, start) = spawn(command.stdout(Stdio::null()))?;
    thread::sleep(span);
    let status = fs::read_to_string(format!("/proc/{}/status", child.id()));
    child.kill()?;
    reap(child, start)?;
    let status = status?;
    let mut words = status.split_whitespace().skip_while(|&it| it != "VmHWM:");
    let kibibytes: f64 = words.nth(1).context("it ended too soon")?.parse()?;
    Ok(kibibytes / 1024.0)
}

fn spawn(command: &mut Command) -> Result<(Child, Instant)> {
    let start = Instant::now();
    let child = command.stderr(Stdio::null()).spawn();
    let child = child.with_context(|| format!("cannot run {command:?}"))?;
    Ok((child, start))
}

fn reap(child: Child, start: Instant) -> Result<Sample> {
    let usage = child.wait4()?.rusage;
    Ok(Sample {
        cpu: usage.utime + usage.stime,
        wall: start.elapsed(),
        checksum: String::new(),
    })
}

/// The CPU seconds of the work alone, given a run without it.
pub fn work(with: &Sample, without: &Sample) -> f64 {
    with.cpu.saturating_sub(without.cpu).as_secs_f64()
}
