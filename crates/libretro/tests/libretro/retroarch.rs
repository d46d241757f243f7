//! The shared library in RetroArch itself, with no window and no sound card.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::process::Command;
use std::{env, fs};

use candybar_gfx::Image;
use candybar_phone::Time;
use tempfile::TempDir;

use crate::host::{Fact, bare_handset, probe_jar};

const FRAMES: u64 = 60;

/// It keeps all of its files in the home folder that it is given.
const CONFIG: &str = r#"
video_driver = "null"
audio_driver = "null"
input_driver = "null"
input_joypad_driver = "null"
menu_driver = "null"
midi_driver = "null"
video_gpu_screenshot = "false"
gamemode_enable = "false"
suspend_screensaver_enable = "false"
config_save_on_exit = "false"
libretro_directory = "~/"
libretro_info_path = "~/"
savefile_directory = "~/"
sort_savefiles_enable = "false"
"#;

/// Runs `Probe` with these settings, and checks that the last picture is ours of `lead` frames on.
/// Gives the log.
fn check(settings: &str, lead: u64) -> String {
    let home = TempDir::new().unwrap();
    let path = |name: &str| home.path().join(name);
    let core = path(&format!("candybar_libretro{DLL_SUFFIX}"));
    let built = format!("{DLL_PREFIX}candybar_libretro{DLL_SUFFIX}");
    fs::copy(env::current_exe().unwrap().with_file_name(built), &core).unwrap();
    let info = include_str!("../../candybar_libretro.info");
    fs::write(core.with_extension("info"), info).unwrap();
    fs::write(path("probe.jar"), probe_jar()).unwrap();
    fs::write(path("test.cfg"), [CONFIG, settings].concat()).unwrap();

    let output = Command::new("retroarch")
        .current_dir(home.path())
        .env_clear()
        .env("PATH", env::var_os("PATH").unwrap())
        .envs([("HOME", home.path()), ("TMPDIR", home.path())])
        .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
        // Or else its GameMode library aborts for want of that bus.
        .env("DBUS_FATAL_WARNINGS", "0")
        .args(["--verbose", "--config", "test.cfg", "--max-frames-ss"])
        .arg(format!("--max-frames={FRAMES}"))
        .args(["--max-frames-ss-path=shot.png", "--libretro"])
        .args([core, path("probe.jar")])
        .output()
        .expect("the tests need retroarch");
    let log = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{log}");

    let mut handset = bare_handset(&path("probe.jar"));
    handset.advance(Time::from_micros((FRAMES + lead) * 1_000_000 / 60));
    let shot = Image::decode(&fs::read(path("shot.png")).expect(&log)).unwrap();
    let steps = |picture: &Image| picture.pixels()[Fact::Steps as usize] & 0xff_ffff;
    assert_eq!(steps(&shot), steps(handset.frame()), "{settings}");
    assert!(shot.pixels() == handset.frame().pixels(), "{settings}");
    assert!(
        path("candybar/saves").is_dir() && !log.contains("libretro WARN"),
        "{log}"
    );
    log.into()
}

#[test]
fn its_screenshot_is_ours_while_it_keeps_states_to_rewind() {
    let log = check("rewind_enable = true", 0);
    assert!(log.contains("Initializing rewind buffer"), "{log}");
}

#[test]
fn it_runs_ahead_with_one_instance_and_with_two() {
    for has_second in [false, true] {
        let settings = format!(
            "run_ahead_enabled = true\nrun_ahead_frames = 3\n\
             run_ahead_secondary_instance = {has_second}"
        );
        check(&settings, 3);
    }
}
