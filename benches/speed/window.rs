//! The real window, on an X server of its own: how soon a game shows, and what it then costs.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use candybar_testkit::Classes;

use crate::emulator::{Emulator, peer_cells};
use crate::measure::candybar;

const DISPLAY: &str = ":731";
const SIDE: usize = 900;
/// What `Beacon` paints.
const MAGENTA: u32 = 0xff_00ff;
const PATIENCE: Duration = Duration::from_secs(20);
const SETTLING: Duration = Duration::from_secs(2);
const SPAN: Duration = Duration::from_secs(5);

pub fn report(classes: &Classes, peer: Option<&Emulator>) -> Result<()> {
    let jar = crate::write_jar(classes, "Beacon", "")?;
    let folder = tempfile::tempdir()?;
    let _server = serve(folder.path())?;
    let screen = folder.path().join("Xvfb_screen0");
    let ours = |data: &Path| {
        let mut command = candybar(&["run", "--data-dir"]);
        command.arg(data).arg(&jar);
        command
    };
    let theirs = peer.map(|peer| peer.command(&jar));
    let mut theirs = theirs.transpose()?;

    let start = |command: &mut Command| Ok(open(command, &screen)?.1.as_secs_f64() * 1e3);
    let their_start = theirs.as_mut().map(|it| least(|| start(it))).transpose()?;
    let first = least(|| start(&mut ours(tempfile::tempdir()?.path())))?;
    let later = least(|| start(&mut ours(folder.path())))?;

    let their_game = theirs.as_mut().map(|it| open(it, &screen)).transpose()?;
    let their_play = their_game.map(|it| share(&it.0)).transpose()?;
    let (game, _) = open(&mut ours(folder.path()), &screen)?;
    xdotool("search --onlyvisible --name Candybar windowfocus --sync")?;
    let play = share(&game)?;
    xdotool("key p")?;
    let paused = share(&game)?;

    println!("| in a window | Candybar | peer | ratio |\n| --- | --: | --: | --: |");
    for (name, ours, theirs) in [
        ("start to first frame, ms", later, their_start),
        ("the same at a first launch, ms", first, their_start),
        ("25 frames a second, % of a core", play, their_play),
        ("paused, % of a core", paused, None),
    ] {
        println!("| {name} | {ours:.1} | {} |", peer_cells(ours, theirs, 1));
    }
    Ok(())
}

/// A process that is killed when dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

fn serve(folder: &Path) -> Result<Running> {
    let options =
        format!("{DISPLAY} -displayfd 1 -nolisten tcp -noreset -screen 0 {SIDE}x{SIDE}x24");
    let mut xvfb = Command::new("Xvfb");
    xvfb.args(options.split(' ')).arg("-fbdir").arg(folder);
    let mut server = Running(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?);
    let ready = server.0.stdout.as_mut().map(BufReader::new);
    ensure!(
        ready.and_then(|it| it.lines().next()).is_some(),
        "Xvfb did not start"
    );
    Ok(server)
}

/// Starts an emulator, and gives the time until its game is on the screen.
fn open(command: &mut Command, screen: &Path) -> Result<(Running, Duration)> {
    let wait_until = |wanted: bool| {
        let start = Instant::now();
        while shows_beacon(screen)? != wanted {
            ensure!(start.elapsed() < PATIENCE, "the screen does not change");
            sleep(Duration::from_millis(1));
        }
        Ok(())
    };
    wait_until(false)?;
    command
        .env("DISPLAY", DISPLAY)
        .env_remove("WAYLAND_DISPLAY");
    let start = Instant::now();
    let game = Running(
        command
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?,
    );
    wait_until(true)?;
    Ok((game, start.elapsed()))
}

/// The screen is an XWD file, which ends with its pixels. One row crosses any emulator's game.
fn shows_beacon(screen: &Path) -> Result<bool> {
    const ROW: usize = 400;
    let (mut file, mut row) = (File::open(screen)?, [0; 4 * SIDE]);
    file.seek(SeekFrom::End(-(((SIDE - ROW) * row.len()) as i64)))?;
    file.read_exact(&mut row)?;
    let mut pixels = row.as_chunks().0.iter();
    Ok(pixels.any(|&pixel| u32::from_ne_bytes(pixel) & 0xff_ffff == MAGENTA))
}

fn xdotool(actions: &str) -> Result<()> {
    let mut command = Command::new("xdotool");
    command.args(actions.split(' ')).env("DISPLAY", DISPLAY);
    ensure!(command.status()?.success(), "xdotool {actions} failed");
    Ok(())
}

/// The percentage of a core that a process takes once it has settled, by Linux's own count.
fn share(process: &Running) -> Result<f64> {
    let used = || -> Result<Duration> {
        let mut nanos = 0;
        for thread in fs::read_dir(format!("/proc/{}/task", process.0.id()))? {
            let counts = fs::read_to_string(thread?.path().join("schedstat"))?;
            nanos += counts.split(' ').next().unwrap_or("").parse::<u64>()?;
        }
        Ok(Duration::from_nanos(nanos))
    };
    sleep(SETTLING);
    let before = used()?;
    sleep(SPAN);
    Ok(100.0 * used()?.saturating_sub(before).div_duration_f64(SPAN))
}

fn least(mut figure: impl FnMut() -> Result<f64>) -> Result<f64> {
    (0..5).try_fold(f64::MAX, |least, _| Ok(least.min(figure()?)))
}
