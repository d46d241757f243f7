//! The classes that makers of phones added, through the programs in `tests/java/vendors`.

use std::sync::LazyLock;

use candybar_midlet::Machine;
use candybar_phone::{Key, Profile, Program, Time};
use candybar_testkit::Classes;

use crate::plain::{Plain, assert_same_lines};
use crate::script::{play, tap};

static CLASSES: LazyLock<Classes> =
    LazyLock::new(|| candybar_testkit::compile!("tests/java/vendors"));

fn expected(class: &str) -> &'static str {
    str::from_utf8(&CLASSES.files[&format!("{class}.out")]).unwrap()
}

/// Runs a program on a model of phone, with somebody listening.
fn run_on(model: &str, class: &str) -> Machine {
    let mut plain = Plain::new(&CLASSES, class);
    plain.profile = Profile::named(model).unwrap();
    let mut machine = plain.start(plain.options);
    machine.phone_mut().media.listen(Time::ZERO);
    machine.run_until(Time::from_secs(60));
    assert_eq!(machine.diagnostics().uncaught, [""; 0]);
    machine
}

/// Checks a run on a Nokia against the file `CLASS.out`, and returns what it missed.
fn check(class: &str) -> Vec<String> {
    let mut machine = run_on("nokia", class);
    let printed = machine.phone_mut().stdout.take_text();
    assert_same_lines(&printed, expected(class), class);
    machine.diagnostics().missing
}

#[test]
fn sounds_play_and_tell_their_listeners() {
    let missing = check("Sounds");
    assert!(missing.iter().all(|it| it.starts_with("a sound format")));
    assert_eq!(missing.len(), 1);
}

#[test]
fn a_full_canvas_has_the_whole_screen_and_the_soft_keys() {
    let keys = [tap(100, Key::Soft1), tap(200, Key::Soft2)].concat();
    let run = play(&CLASSES, "Full", "", &keys, 300);
    assert_eq!(
        run.said,
        "240x320, no commands, no listener, ffff0000, -6, -7"
    );
}

#[test]
fn lights_and_vibration_are_pretended_and_reported() {
    let missing = check("Effects");
    assert_eq!(missing, ["control of the lights", "vibration"]);
}

#[test]
fn a_phone_has_only_the_classes_of_its_maker() {
    for model in Profile::names() {
        let printed = run_on(model, "Detect").phone_mut().stdout.take_text();
        let line = format!("{model}:{printed}");
        assert!(expected("Detect").contains(&line), "{line}");
    }
}

#[test]
fn other_makers_sounds_start_and_stop_and_their_effects_are_reported() {
    let cases: [(&str, &[u64], &str); 3] = [
        ("samsung", &[0, 0, 1, 2, 10], "vibration"),
        ("siemens", &[0, 1, 1], "control of the lights"),
        ("motorola", &[], "vibration"),
    ];
    for (model, tenths, missed) in cases {
        let mut machine = run_on(model, "Others");
        let cues = machine.phone_mut().media.take_cues();
        let times: Vec<_> = cues.iter().map(|cue| cue.at / 100_000_000).collect();
        assert_eq!(times, tenths, "{model}");
        assert_eq!(machine.diagnostics().missing, [missed]);
    }
}
