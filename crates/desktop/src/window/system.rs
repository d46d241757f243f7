//! The window system: which one to use, and plain words when there is none to be had.

use std::any::Any;
use std::env;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, anyhow, bail};
use eframe::{EventLoopBuilder, UserEvent};

const TRY_HEADLESS: &str = "`candybar run GAME --headless` needs no window";

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}

/// Files cannot be dropped on winit's Wayland windows, so X11 comes first where there are both.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
pub(super) fn choose(event_loop: &mut EventLoopBuilder<UserEvent>) {
    #[cfg(target_os = "linux")]
    if is_set("DISPLAY") {
        winit::platform::x11::EventLoopBuilderExtX11::with_x11(event_loop);
    }
}

pub(super) fn check_display() -> Result<()> {
    let needs_one = cfg!(all(unix, not(target_os = "macos")));
    if needs_one
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
            .into_iter()
            .any(is_set)
    {
        bail!("there is no display; {TRY_HEADLESS}");
    }
    Ok(())
}

/// Runs `show`, which calls its argument once the window is up.
///
/// The windowing libraries panic when a system library that they load is absent, so until then a
/// panic is an error like any other.
pub(super) fn explain_failure(show: impl FnOnce(&dyn Fn()) -> eframe::Result) -> Result<()> {
    let started = Arc::new(AtomicBool::new(false));
    let (usual_hook, speak) = (panic::take_hook(), started.clone());
    panic::set_hook(Box::new(move |info| {
        if speak.load(Ordering::Relaxed) {
            usual_hook(info);
        }
    }));
    let start = || started.store(true, Ordering::Relaxed);
    let shown = panic::catch_unwind(AssertUnwindSafe(|| show(&start)));
    let complaint = match (shown, started.swap(true, Ordering::Relaxed)) {
        (Ok(Ok(())), _) => return Ok(()),
        (Ok(Err(error)), true) => bail!("the window failed: {}", cause(&error.to_string())),
        (Err(panic), true) => panic::resume_unwind(panic),
        (
            Ok(Err(
                eframe::Error::Glutin(_)
                | eframe::Error::NoGlutinConfigs(..)
                | eframe::Error::OpenGL(_),
            )),
            _,
        ) => "OpenGL 2 or later is not available; install your graphics driver or Mesa".into(),
        (Ok(Err(error)), _) => error.to_string(),
        (Err(panic), _) => panic_message(&*panic).into(),
    };
    Err(anyhow!(
        "cannot open a window: {}; {TRY_HEADLESS}",
        cause(&complaint)
    ))
}

/// A library's complaint, without its place in that library's source.
fn cause(complaint: &str) -> &str {
    if complaint.contains("xlib's shared libraries") {
        return "one of libX11, libX11-xcb, libXcursor and libXi is not installed";
    }
    let after_place = complaint
        .split_once(".rs:")
        .and_then(|(_, rest)| rest.split_once(": "));
    let complaint = after_place.map_or(complaint, |(_, rest)| rest);
    complaint
        .lines()
        .next()
        .unwrap_or_default()
        .trim_end_matches('.')
}

pub(super) fn panic_message(panic: &(dyn Any + Send)) -> &str {
    let owned = panic.downcast_ref::<String>().map(String::as_str);
    owned
        .or_else(|| panic.downcast_ref::<&str>().copied())
        .unwrap_or("no cause given")
}
