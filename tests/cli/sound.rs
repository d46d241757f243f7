//! `--audio` and `--soundfont`.

use crate::support::{Folder, jar, printed, refusal};

const RATE: usize = 44_100;

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("beeper.jar", jar("MIDlet-1: Beeper, , Beeper\n"));
    folder
}

/// The left channel of a run.
fn record(folder: &Folder, arguments: &str) -> Vec<i16> {
    printed(&mut folder.command(&format!("run {arguments} --headless --audio heard.wav")));
    let file = folder.read("heard.wav");
    // PCM, 2 channels, 44,100 frames and 176,400 bytes a second, 4 bytes a frame, 16 bits.
    assert_eq!(
        file[20..40],
        *b"\x01\0\x02\0\x44\xAC\0\0\x10\xB1\x02\0\x04\0\x10\0data"
    );
    assert_eq!(file[40..44], (file.len() as u32 - 44).to_le_bytes());
    file[44..]
        .chunks(4)
        .map(|frame| i16::from_le_bytes([frame[0], frame[1]]))
        .collect()
}

#[test]
fn the_recording_is_as_long_as_the_run_and_has_each_sound_at_its_time() {
    let samples = record(&folder(), "beeper.jar --for 3s");
    assert_eq!(samples.len(), 3 * RATE);
    let first = samples.iter().position(|&sample| sample != 0).unwrap();
    let last = samples.iter().rposition(|&sample| sample != 0).unwrap();
    assert_eq!([first, last].map(|frame| frame * 100 / RATE), [100, 150]);
    let cycles = samples
        .windows(2)
        .filter(|pair| pair[0] <= 0 && pair[1] > 0)
        .count();
    assert!(
        cycles.abs_diff(220) <= 1,
        "{cycles} cycles in half a second"
    );
}

#[test]
fn a_built_in_game_is_heard_the_same_each_time_and_on_the_users_bank() {
    let folder = folder();
    let samples = record(&folder, "huarong --for 2s");
    assert!(samples.iter().any(|&sample| sample > 3000));
    assert!(samples == record(&folder, "huarong --for 2s"));

    // The same instruments, which a user's bank plays with reverb. Quiet music gets none.
    folder.write(
        "own.sf2",
        include_bytes!("../../crates/audio/bank/sonivox.sf2"),
    );
    let own = record(&folder, "huarong --for 2s --soundfont own.sf2");
    assert!(own != samples && own.iter().any(|&sample| sample > 3000));
}

#[test]
fn what_cannot_be_read_or_written_is_refused_before_the_run() {
    let folder = folder();
    let refused =
        |options| refusal(&mut folder.command(&format!("run snake --headless {options}")));
    assert_eq!(refused("--soundfont none.sf2"), "none.sf2: no such file");
    assert!(refused("--soundfont beeper.jar").starts_with("beeper.jar: not a usable SoundFont 2"));
    assert!(refused("--audio nowhere/a.wav").starts_with("cannot write nowhere/a.wav: "));
    let too_long = "cannot write a.wav: a WAV file holds at most 6 hours";
    assert_eq!(refused("--audio a.wav --for 7h"), too_long);
    assert!(!folder.path("a.wav").exists());
}
