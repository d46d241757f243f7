//! Ctrl+C and its like, which end a game in good order, with its saves.

use std::process;
use std::sync::atomic::{AtomicBool, Ordering};

/// The exit status that shells give a program ended by Ctrl+C.
pub(crate) const STATUS: u8 = 130;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Calls `wake` on the first interruption. A second ends the process at once.
pub(crate) fn watch(wake: impl Fn() + Send + 'static) {
    // This fails only if the embedding program has a handler already, which then stands.
    let _ = ctrlc::set_handler(move || {
        if INTERRUPTED.swap(true, Ordering::Relaxed) {
            process::exit(STATUS.into());
        }
        wake();
    });
}

/// Whether the user has interrupted a game.
pub fn happened() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}
