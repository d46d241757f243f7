//! The window.

mod app;
mod chooser;
mod controls;
mod glyphs;
mod home;
mod look;
mod play;
mod runner;
mod viewport;

use std::env;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, anyhow, bail};
use candybar_phone::Status;
use candybar_player::{BuiltIn, Game};
use eframe::egui::{Vec2, ViewportBuilder, ViewportCommand};

use crate::{Launch, default_data_dir, exit_status, interrupt};
use app::App;

const TRY_HEADLESS: &str = "`candybar run GAME --headless` needs none";

/// What the window shows first.
pub enum Opening {
    /// The home view.
    Home,
    /// A game. The window closes when it ends.
    Game(Launch),
    /// A choice among a suite's MIDlets, if it has several, and then the game.
    Choice(Launch),
}

/// Plays a Rust game in a window, with its saves in the usual folder. It is all of a game's `main`.
pub fn run(game: BuiltIn) -> ExitCode {
    let opening = Opening::Game(Game::from(game).into());
    exit_status(default_data_dir().and_then(|data_dir| open(opening, &[], &data_dir)))
}

/// Opens the window and returns when it closes, with the status of the game that it was opened
/// for. The home view offers `games`.
pub fn open(opening: Opening, games: &[BuiltIn], data_dir: &Path) -> Result<Status> {
    check_display()?;
    let mut app = App::new(opening, games, data_dir)?;
    let options = eframe::NativeOptions {
        viewport: ViewportBuilder::default()
            .with_app_id("candybar")
            .with_title(app.title())
            .with_inner_size(app.preferred_size())
            .with_min_inner_size(Vec2::new(260.0, 240.0))
            .with_drag_and_drop(true),
        dithering: false,
        ..Default::default()
    };
    let shown = without_start_up_panics(|started| {
        let app = &mut app;
        let create = move |creation: &eframe::CreationContext| {
            started();
            let ctx = creation.egui_ctx.clone();
            look::install(&ctx);
            interrupt::watch(move || ctx.send_viewport_cmd(ViewportCommand::Close));
            app.attach(&creation.egui_ctx);
            Ok(Box::new(app) as Box<dyn eframe::App>)
        };
        eframe::run_native("Candybar", options, Box::new(create)).map_err(|e| e.to_string())
    });
    let outcome = app.finish();
    shown.map_err(|cause| {
        anyhow!(
            "cannot open a window, which needs a display, OpenGL and, on Linux, libxkbcommon-x11 \
             ({}); {TRY_HEADLESS}",
            brief(&cause)
        )
    })?;
    outcome
}

fn check_display() -> Result<()> {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    let needs_one = cfg!(all(unix, not(target_os = "macos")));
    if needs_one
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
            .into_iter()
            .any(is_set)
    {
        bail!("there is no display to open a window on; {TRY_HEADLESS}");
    }
    Ok(())
}

/// The windowing libraries panic when a system library that they load is absent. Until `show`
/// calls its argument, a panic is therefore an error like any other.
fn without_start_up_panics(
    show: impl FnOnce(&dyn Fn()) -> Result<(), String>,
) -> Result<(), String> {
    let started = Arc::new(AtomicBool::new(false));
    let (usual_hook, speak) = (panic::take_hook(), started.clone());
    panic::set_hook(Box::new(move |info| {
        if speak.load(Ordering::Relaxed) {
            usual_hook(info);
        }
    }));
    let start = || started.store(true, Ordering::Relaxed);
    let shown = panic::catch_unwind(AssertUnwindSafe(|| show(&start)));
    match (shown, started.swap(true, Ordering::Relaxed)) {
        (Ok(shown), _) => shown,
        (Err(panic), false) => Err(runner::panic_message(&*panic).into()),
        (Err(panic), true) => panic::resume_unwind(panic),
    }
}

/// A library's complaint, without its place in that library's source or its appeals for patches.
fn brief(cause: &str) -> &str {
    let cause = cause
        .split_once(".rs:")
        .and_then(|(_, rest)| rest.split_once(": "))
        .map_or(cause, |it| it.1);
    cause
        .split(['\n'])
        .next()
        .and_then(|line| line.split(". ").next())
        .unwrap_or(cause)
        .trim_end_matches('.')
}
