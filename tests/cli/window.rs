//! The real window, on an X server of its own.

use std::process::{self, Command, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};

use crate::support::{Background, Folder, printed, refusal, wait_until};

const BLUE: u32 = 0x0000ff;
const RED: u32 = 0xff0000;

struct Desktop {
    server: Background,
    display: String,
    folder: Folder,
}

impl Desktop {
    fn new() -> Self {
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

    fn command(&self, arguments: &str) -> Command {
        let mut command = self.folder.command(arguments);
        command
            .env("DISPLAY", &self.display)
            .env("WAYLAND_DISPLAY", self.folder.path("passed-over"))
            .env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    /// With no window manager the window lies in the corner, and has to be given the focus.
    fn open(&self, arguments: &str) -> Background {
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

    fn xdotool(&self, actions: &str) -> Command {
        let mut command = Command::new("xdotool");
        command
            .args(actions.split(' '))
            .env("DISPLAY", &self.display);
        command
    }

    fn act(&self, actions: &str) {
        printed(&mut self.xdotool(actions));
    }

    /// The server's screen is an XWD file, which ends with its pixels.
    fn pixel(&self, x: usize, y: usize) -> u32 {
        let file = self.folder.read("Xvfb_screen0");
        let (pixels, _) = file[file.len() - 800 * 720 * 4..].as_chunks();
        u32::from_ne_bytes(pixels[y * 800 + x]) & 0xff_ffff
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        // Unlike a kill, this lets the server remove its socket.
        self.server.signal("TERM");
    }
}

#[test]
fn a_midlet_is_chosen_played_and_closed() {
    let desktop = Desktop::new();
    let mut game = desktop.open("samples.jar");
    desktop.act("key Down Return");
    wait_until("the game shows", || desktop.pixel(0, 0) == BLUE);
    assert_eq!(desktop.pixel(479, 639), BLUE);
    assert!(desktop.pixel(480, 639) != BLUE && desktop.pixel(479, 640) != BLUE);

    desktop.act("key Up key q mousemove 201 300 click 1 keydown 5");
    let heard = [
        "pressed -1",
        "released -1",
        "pressed -6",
        "released -6",
        "touched 100 150",
    ];
    assert_eq!(heard.map(|_| game.line()), heard);
    assert_eq!(game.line(), "pressed 53");
    wait_until("the screen turns red", || desktop.pixel(0, 0) == RED);

    desktop.act("keyup 5 key ctrl+w");
    assert_eq!(game.exit_code(), Some(0));
}

#[test]
fn a_built_in_game_starts_from_home_and_leads_back_there() {
    let desktop = Desktop::new();
    let _candybar = desktop.open("");
    for (key, title) in [("Return", "Snake - Candybar\n"), ("ctrl+w", "Candybar\n")] {
        desktop.act(&format!("key {key}"));
        wait_until(title, || {
            printed(&mut desktop.xdotool("getwindowfocus getwindowname")) == title
        });
    }
}

#[test]
fn a_window_saves_in_the_usual_folder_however_it_is_ended() {
    let desktop = Desktop::new();
    let mut game = desktop.open("samples.jar --midlet 4");
    assert_eq!(game.line(), "run 1");
    assert_eq!(game.signal("TERM"), Some(130));
    assert_eq!(game.line(), "saved");
    let options = "--headless --for 1s --data-dir .local/share/candybar";
    assert_eq!(
        printed(&mut desktop.folder.midlet("Counter", options)),
        "run 2\n"
    );
}

#[test]
fn an_unusable_system_library_is_explained() {
    let desktop = Desktop::new();
    for (named, libraries) in [
        (
            "libxkbcommon-x11",
            "libxkbcommon-x11.so.0 libxkbcommon-x11.so",
        ),
        ("libXcursor", "libXcursor.so.1 libXcursor.so"),
        ("OpenGL", "libGL.so.1 libGL.so libEGL.so.1 libEGL.so"),
    ] {
        for library in libraries.split(' ') {
            desktop.folder.write(&format!("{named}/{library}"), "");
        }
        let message = refusal(desktop.command("").env("LD_LIBRARY_PATH", named));
        assert!(message.contains(named) && message.len() < 200, "{message}");
    }
}
