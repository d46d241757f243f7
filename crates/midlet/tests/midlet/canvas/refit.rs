use candybar_gfx::Color;
use candybar_phone::{Bar, Input, Key, Profile, Program};

use super::{play, tap};

fn screen(width: i32, height: i32) -> Input {
    let profile = Profile::default().with_screen(width, height).unwrap();
    Input::Profile(Box::new(Profile {
        canvas_bar: Bar::Never,
        ..profile
    }))
}

#[test]
fn a_canvas_hears_of_each_new_size_and_can_fill_it() {
    let script = [
        (200, screen(128, 128)),
        (400, screen(360, 128)),
        (600, screen(360, 400)),
    ];
    for (scene, said) in [
        ("paint", "240x320, 128x128, 360x128, 360x400"),
        ("flush", ""),
    ] {
        let run = play("Refit", scene, &script, 800);
        let frame = run.machine.phone().display.frame();
        assert_eq!(
            (run.said.as_str(), frame.width(), frame.height()),
            (said, 360, 400)
        );
        assert!(
            frame
                .pixels()
                .iter()
                .all(|&it| it == Color::rgb(0x00ff00).0),
            "{scene}"
        );
    }
}

#[test]
fn a_form_looks_the_same_whichever_screen_it_had_before() {
    let direct = play("Refit", "form", &[(0, screen(128, 160))], 600);
    let roundabout = play(
        "Refit",
        "form",
        &[(200, screen(400, 64)), (400, screen(128, 160))],
        600,
    );
    assert_eq!(roundabout.said, "width 240, width 400, width 128");
    assert_eq!(roundabout.frames.last(), direct.frames.last());
}

#[test]
fn another_phone_sends_its_own_key_codes_at_once() {
    let motorola = Profile::named("motorola-v8").unwrap();
    let script = [
        &tap(200, Key::Soft1)[..],
        &[(300, Input::Profile(Box::new(motorola)))],
        &tap(400, Key::Soft1),
    ];
    let run = play("Refit", "paint", &script.concat(), 500);
    assert_eq!(run.said, "240x320, key -6, key -21");
}

#[test]
fn a_screen_that_no_phone_has_changes_nothing() {
    let absurd = Profile {
        width: -1,
        height: i32::MAX,
        ..Profile::default()
    };
    let run = play(
        "Refit",
        "paint",
        &[(200, Input::Profile(Box::new(absurd)))],
        300,
    );
    assert_eq!(run.machine.phone().profile.width, 240);
}
