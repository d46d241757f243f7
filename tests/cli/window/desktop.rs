//! An X server of its own, and ways to use the window on it.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::{self, Command, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};

use crate::support::{Background, Folder, printed, wait_until};

/// The colour behind a menu's selected row.
const SELECTED: u32 = 0x3a304d;

pub struct Desktop {
    server: Background,
    display: String,
    pub folder: Folder,
}

impl Desktop {
    pub fn new() -> Self {
        let folder = Folder::new();
        // Left to choose, a server in a sandbox with no network takes over the user's own :0.
        static STARTED: AtomicU32 = AtomicU32::new(0);
        let number = 1000 + process::id() % 5000 * 10 + STARTED.fetch_add(1, Ordering::Relaxed);
        let mut xvfb = Command::new("Xvfb");
        xvfb.arg(format!(":{number}"));
        xvfb.args("-displayfd 1 -nolisten tcp -noreset -screen 0 800x720x24 -fbdir".split(' '));
        let server = Background::start(xvfb.arg(folder.path("")).stderr(Stdio::null()));
        Self {
            display: format!(":{}", server.line()),
            server,
            folder,
        }
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.folder.command(arguments);
        command
            .env("DISPLAY", &self.display)
            .env("WAYLAND_DISPLAY", self.folder.path("passed-over"))
            // With no bus to reach a portal on, file dialogs are zenity's.
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .env("PATH", self.folder.path("bin"))
            .env_remove("XDG_CONFIG_HOME")
            .env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    /// With no window manager the window lies in the corner, and has to be given the focus.
    pub fn open(&self, arguments: &str) -> Background {
        let game = Background::start(&mut self.command(arguments));
        wait_until("a window opens", || {
            let mut search =
                self.xdotool("search --onlyvisible --name Candybar windowfocus --sync");
            search
                .output()
                .expect("the window's tests need xdotool")
                .status
                .success()
        });
        game
    }

    pub fn xdotool(&self, actions: &str) -> Command {
        let mut command = Command::new("xdotool");
        command
            .args(actions.split(' '))
            .env("DISPLAY", &self.display);
        command
    }

    pub fn act(&self, actions: &str) {
        printed(&mut self.xdotool(actions));
    }

    /// Makes each file dialog from now on choose this file.
    pub fn choose_in_dialogs(&self, name: &str) {
        let script = format!("#!/bin/sh\necho '{}'\n", self.folder.path(name).display());
        self.folder.write("bin/zenity", script);
        fs::set_permissions(
            self.folder.path("bin/zenity"),
            Permissions::from_mode(0o755),
        )
        .unwrap();
    }

    pub fn pixel(&self, x: usize, y: usize) -> u32 {
        self.column(x)[y]
    }

    /// How far down the selected row of a menu is, in a window of a game's own size.
    pub fn selected_row(&self) -> Option<usize> {
        const ROW_HEIGHT: usize = 20;
        let column = self.column(441);
        column
            .windows(ROW_HEIGHT)
            .position(|run| run == [SELECTED; ROW_HEIGHT])
    }

    /// Goes to the last row of a page that opens by itself, and so ignores keys for a moment.
    pub fn choose_last_row(&self) {
        let mut first = None;
        wait_until("the last row is selected", || {
            let row = self.selected_row();
            first = first.or(row);
            if first.is_some() {
                self.act("key End");
            }
            row > first
        });
        self.act("key Return");
    }

    #[track_caller]
    pub fn wait_for_title(&self, title: &str) {
        wait_until(title, || {
            printed(&mut self.xdotool("getwindowfocus getwindowname")).trim_end() == title
        });
    }

    /// The server's screen is an XWD file, which ends with its pixels.
    fn column(&self, x: usize) -> Vec<u32> {
        let file = self.folder.read("Xvfb_screen0");
        let (pixels, _) = file[file.len() - 800 * 720 * 4..].as_chunks();
        let column = pixels.iter().skip(x).step_by(800);
        column
            .map(|&pixel| u32::from_ne_bytes(pixel) & 0xff_ffff)
            .collect()
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        // Unlike a kill, this lets the server remove its socket.
        self.server.signal("TERM");
    }
}
