//! What real games do that the standard never meant, through the MIDlets in `tests/java/quirks`.

use candybar_midlet::{Machine, Suite};
use candybar_phone::{Phone, Profile, Program, Time};

fn said(class: &str, profile: Profile) -> String {
    let mut classes = candybar_testkit::compile!("tests/java/quirks");
    // Obfuscators give one name to methods that differ only in what they return.
    let habits = classes.files.get_mut("Habits.class").unwrap();
    let twin = habits.windows(5).position(|it| it == b"twinB").unwrap();
    habits[twin + 4] = b'A';

    let suite = Suite::open(classes.midlet_jar(class), None).unwrap();
    let mut machine = Machine::midlet(suite, 0, Phone::new(profile, Phone::FIXED_DATE)).unwrap();
    machine.run_until(Time::from_secs(1));
    let printed = machine.phone_mut().stdout.take_text();
    printed.lines().collect::<Vec<_>>().join(", ")
}

#[test]
fn obfuscated_and_careless_code_runs_on_any_makers_phone() {
    assert_eq!(
        said("Habits", Profile::named("siemens").unwrap()),
        "twins 1 2, music 3, must exit false, absent, absent, absent"
    );
}

#[test]
fn switches_force_full_screen_change_the_pixel_format_and_forgive_null_images() {
    let usual = said("Switches", Profile::default());
    assert!(
        usual.starts_with("part, 4444, java.lang.NullPointerException"),
        "{usual}"
    );
    let switched = Profile {
        force_full_screen: true,
        ignore_null_images: true,
        nokia_pixel_format: 565,
        ..Profile::default()
    };
    assert_eq!(said("Switches", switched), "whole, 565, drawn");
}
