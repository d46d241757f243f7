//! Record stores, from Java to the disk and back.

use std::fs;
use std::path::{Path, PathBuf};

use candybar_phone::rms::StoreFile;

use crate::support::{Background, Folder, jar, printed, wait_until};

const KEEPING: &str = "--headless --data-dir data";

/// The folder of the only suite that has saved.
fn suite_folder(folder: &Folder) -> PathBuf {
    let only = |parent: &Path| {
        fs::read_dir(parent)
            .unwrap()
            .next()
            .unwrap()
            .unwrap()
            .path()
    };
    only(&only(&folder.path("data/saves")))
}

fn store_file(folder: &Folder, hint: &str) -> PathBuf {
    let files = fs::read_dir(suite_folder(folder))
        .unwrap()
        .map(Result::unwrap);
    files
        .filter(|file| file.file_name().to_str().unwrap().starts_with(hint))
        .last()
        .unwrap()
        .path()
}

#[test]
fn record_stores_follow_the_standard() {
    assert_eq!(
        printed(&mut Folder::new().midlet("StoreRules", "--headless")),
        "48 checks\n"
    );
}

#[test]
fn saves_are_kept_only_in_a_data_folder() {
    let folder = Folder::new();
    let run = |options| printed(folder.midlet("Counter", options).args(["--for", "1s"]));
    assert_eq!(
        [run("--headless"), run("--headless")],
        ["run 1\n", "run 1\n"]
    );
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
    assert_eq!(
        [run(KEEPING), run(KEEPING), run("--headless")],
        ["run 1\n", "run 2\n", "run 1\n"]
    );
}

#[test]
fn stores_that_change_at_once_are_all_kept() {
    let folder = Folder::new();
    let run = || printed(&mut folder.midlet("Hoarder", KEEPING));
    assert_eq!([run(), run(), run()], ["0\n", "40\n", "80\n"]);
    // The stores and the lock, with nothing left over or set aside.
    assert_eq!(fs::read_dir(suite_folder(&folder)).unwrap().count(), 41);
}

#[test]
fn another_suite_sees_what_is_shared_with_it() {
    let folder = Folder::new();
    printed(folder.midlet("Counter", KEEPING).args(["--for", "1s"]));
    folder.write(
        "next-door.jar",
        jar("MIDlet-Name: Next door\nMIDlet-1: N, , Neighbour\n"),
    );
    let output = printed(folder.command(KEEPING).arg("next-door.jar"));
    assert_eq!(output, "sees 1\ncannot write\ncannot pry\n");
}

#[test]
fn a_save_that_cannot_be_written_fails_the_run_and_spares_the_old_one() {
    let folder = Folder::new();
    let mut run = folder.midlet("Counter", KEEPING);
    printed(run.args(["--for", "1s"]));
    let obstacle = suite_folder(&folder).join("writing0.tmp");
    fs::create_dir(&obstacle).unwrap();
    let output = run.output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write"));
    fs::remove_dir(&obstacle).unwrap();
    assert_eq!(printed(&mut run), "run 2\n");
}

#[cfg(unix)]
#[test]
fn an_interrupted_game_is_closed_in_good_order() {
    let folder = Folder::new();
    for (signal, line) in [
        ("INT", "run 1"),
        ("TERM", "run 2"),
        ("HUP", "run 3"),
        ("INT", "run 4"),
    ] {
        let mut game = Background::start(folder.midlet("Counter", KEEPING).arg("--monkey=1"));
        assert_eq!(game.line(), line);
        assert_eq!(game.signal(signal), Some(130));
        assert_eq!(game.line(), "saved");
    }
}

#[test]
fn a_store_is_whole_after_each_of_100_kills_in_mid_write() {
    let folder = Folder::new();
    printed(folder.midlet("Scribbler", KEEPING).args(["--for", "100ms"]));
    let (file, temporary) = (
        store_file(&folder, "scribbles"),
        suite_folder(&folder).join("writing0.tmp"),
    );
    let first = whole_version(&file);
    let (mut version, mut kills_in_mid_write) = (first, 0);
    for attempt in 0..2000 {
        let game = Background::start(&mut folder.midlet("Scribbler", KEEPING));
        assert_eq!(game.line(), version.to_string());
        if attempt % 5 == 0 {
            wait_until("a save is through", || whole_version(&file) > version);
        }
        wait_until("a write begins", || temporary.exists());
        drop(game);

        let before = std::mem::replace(&mut version, whole_version(&file));
        assert!(version >= before);
        // A kill that came after the rename proves nothing, and does not count.
        kills_in_mid_write += u32::from(temporary.exists());
        if kills_in_mid_write == 100 {
            assert!(version > first);
            return;
        }
    }
    panic!("only {kills_in_mid_write} kills landed in a write");
}

/// Checks that the file holds exactly what the Scribbler's store did at one of its versions.
fn whole_version(file: &Path) -> i32 {
    let store = StoreFile::decode(&fs::read(file).unwrap()).unwrap().store;
    assert_eq!(store.records().len(), 8);
    for version in store.version() - 8..store.version() {
        let record = store.record(version % 8 + 1).unwrap();
        assert_eq!(
            (record.len(), record[0], record[65535]),
            (65536, version as u8, version as u8)
        );
    }
    store.version()
}
