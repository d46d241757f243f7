//! The interpreter and the class library, beside the machines of the JDK on the `PATH`.

use std::process::Command;

use anyhow::{Result, ensure};
use candybar_testkit::Classes;

use crate::emulator::Emulator;
use crate::measure::{Sample, best, work};

const BYTECODE: &[&str] = &[
    "arrays",
    "grids",
    "virtual-calls",
    "interface-calls",
    "recursion",
    "allocation",
    "fixed-point",
    "floats",
    "switches",
    "exceptions",
    "monitors",
];
const LIBRARY: &[&str] = &["strings", "collections", "streams"];
const ROUNDS: u32 = 600;

/// HotSpot's interpreter, the portable one, and the JIT.
const MODES: [&str; 3] = ["-Xint", "-zero", "-server"];

pub fn report(classes: &Classes, filter: &str) -> Result<()> {
    let ours = |kernel: &str, rounds: u32| {
        let attributes = format!("Task: {kernel}\nRounds: {rounds}");
        Emulator::Candybar.run(classes, "KernelMidlet", &attributes)
    };
    let java = |mode: &str, kernel: &str, rounds: u32| {
        let mut command = Command::new("java");
        command
            .args([mode, "-Xmx32m", "-XX:+UseSerialGC", "-cp"])
            .arg(&classes.folder);
        best(command.args(["Kernel", kernel, &rounds.to_string()]))
    };
    let our_idle = ours(BYTECODE[0], 0)?;
    // A JDK may lack the portable interpreter.
    let idle: [Option<Sample>; 3] = MODES.map(|mode| java(mode, BYTECODE[0], 0).ok());

    for (title, kernels) in [("bytecode", BYTECODE), ("library", LIBRARY)] {
        let kernels: Vec<_> = kernels.iter().filter(|it| it.contains(filter)).collect();
        if kernels.is_empty() {
            continue;
        }
        println!(
            "| {title} kernel | Candybar, ms | `-Xint`, ms | `-zero`, ms | speed over the better | speed over the JIT |"
        );
        println!("| --- | --: | --: | --: | --: | --: |");
        let mut ratios = Vec::new();
        for kernel in kernels {
            let sample = ours(kernel, ROUNDS)?;
            let time = work(&sample, &our_idle);
            let mut theirs = [f64::NAN; 3];
            for ((time, mode), idle) in theirs.iter_mut().zip(MODES).zip(&idle) {
                let Some(idle) = idle else { continue };
                let other = java(mode, kernel, ROUNDS)?;
                ensure!(
                    other.checksum == sample.checksum,
                    "{kernel} differs on java {mode}"
                );
                *time = work(&other, idle);
            }
            let [template, zero, jit] = theirs;
            let ratio = template.min(zero) / time;
            let [ms, template, zero] = [time, template, zero].map(|seconds| seconds * 1e3);
            println!(
                "| {kernel} | {ms:.0} | {template:.0} | {zero:.0} | {ratio:.2}x | {:.2}x |",
                jit / time
            );
            ratios.push(ratio.ln());
        }
        let mean = (ratios.iter().sum::<f64>() / ratios.len() as f64).exp();
        println!("| **geometric mean** | | | | **{mean:.2}x** | |\n");
    }
    Ok(())
}
