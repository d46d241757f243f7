//! Real games at their own pace. The peer plays them in real time, so this table takes a while.

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use crate::emulator::{Emulator, peer_cells};
use crate::measure::{candybar, for_a_while, to_its_end};

const SPAN: Duration = Duration::from_secs(10);

/// How many of the costliest are listed.
const LISTED: usize = 10;

pub fn report(folder: Option<&Path>, peer: Option<&Emulator>, only: &str) -> Result<()> {
    let Some(folder) = folder else { return Ok(()) };
    let span = format!("--for={}s", SPAN.as_secs());
    let share = |cpu: Duration| 100.0 * cpu.div_duration_f64(SPAN);
    let mut rows = Vec::new();
    for entry in fs::read_dir(folder)? {
        let jar = entry?.path();
        let name = jar.file_name().unwrap_or_default().display().to_string();
        if name.ends_with(".jar") && name.contains(only) {
            let mut play = candybar(&["run", "--headless", "--monkey=1", &span]);
            let ours = to_its_end(play.arg(&jar))?;
            let theirs = peer.map(|peer| for_a_while(&mut peer.command(&jar)?, SPAN));
            let theirs = theirs.transpose()?.map(|run| share(run.cpu));
            rows.push((name, share(ours.cpu), theirs));
        }
    }
    rows.sort_by(|a, b| b.1.total_cmp(&a.1));

    println!("| game | Candybar, % of a core | peer | ratio |\n| --- | --: | --: | --: |");
    for (name, ours, theirs) in rows.iter().take(LISTED) {
        println!("| {name} | {ours:.1} | {} |", peer_cells(*ours, *theirs, 1));
    }
    let count = rows.len() as f64;
    let ours = rows.iter().map(|row| row.1).sum::<f64>() / count;
    let theirs: Option<f64> = rows.iter().map(|row| row.2).sum();
    let peer = peer_cells(ours, theirs.map(|sum| sum / count), 1);
    println!("| **mean of all {count}** | {ours:.1} | {peer} |");
    if let Some(ratios) = rows.iter().map(|row| Some(row.2? / row.1)).collect() {
        let ratios: Vec<f64> = ratios;
        let fivefold = ratios.iter().filter(|&&ratio| ratio >= 5.0).count();
        println!("\n{fivefold} of {count} take at most a fifth of the peer's CPU.");
    }
    Ok(())
}
