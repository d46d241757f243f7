use candybar_gfx::{Color, Image, Rect};
use candybar_phone::CommandKind::{self, *};
use candybar_phone::Event::{self, Hidden, KeyPressed, KeyReleased, Shown};
use candybar_phone::{Bar, Chrome, Command, Input, Key, Phone, Profile, Time};

use crate::{events, tap, touch};

/// Commands of these kinds, whose ids count from 0.
fn chrome(kinds: &[CommandKind]) -> Chrome {
    let commands = (0..)
        .zip(kinds)
        .map(|(id, &kind)| Command::new(id, format!("{kind:?}"), kind));
    Chrome {
        commands: commands.collect(),
        ..Chrome::default()
    }
}

fn phone_with(kinds: &[CommandKind]) -> Phone {
    let mut phone = Phone::default();
    phone.change_screen(chrome(kinds));
    phone
}

#[test]
fn the_way_out_is_on_the_right_and_the_rest_on_the_left() {
    for (kinds, left, right) in [
        (&[Ok][..], Some(0), None),
        (&[Exit], None, Some(0)),
        (&[Exit, Screen], Some(1), Some(0)),
        (&[Exit, Back], Some(0), Some(1)),
        (&[Help, Screen], Some(1), Some(0)),
        (&[Screen, Exit, Screen], None, Some(1)),
        (&[Screen, Screen, Screen], None, None),
    ] {
        let phone = phone_with(kinds);
        let id = |key| phone.display.command_for(key).map(|command| command.id);
        assert_eq!((id(Key::Soft1), id(Key::Soft2)), (left, right), "{kinds:?}");
    }
}

#[test]
fn a_soft_key_is_a_command_or_a_key_unless_the_profile_wants_both() {
    let mut phone = phone_with(&[Exit]);
    let [pressed, released] = [KeyPressed, KeyReleased];
    assert_eq!(tap(&mut phone, Key::Soft2), [Event::Command(0)]);
    assert_eq!(
        tap(&mut phone, Key::Soft1),
        [pressed(Key::Soft1), released(Key::Soft1)]
    );
    phone.profile.raw_soft_keys = true;
    let both = [pressed(Key::Soft2), Event::Command(0), released(Key::Soft2)];
    assert_eq!(tap(&mut phone, Key::Soft2), both);
}

#[test]
fn the_menu_goes_by_priority_wraps_and_leaves_no_trace() {
    let mut chrome = chrome(&[Screen, Screen, Screen]);
    chrome.commands[0].priority = 9;
    let mut phone = Phone::default();
    phone.change_screen(chrome);
    let before = phone.display.frame_hash();

    assert_eq!(tap(&mut phone, Key::Soft1), [Hidden]);
    let open = phone.display.frame_hash();
    assert_ne!(open, before);
    phone
        .display
        .present(&Image::filled(240, 320, Color::BLACK));
    assert_eq!(phone.display.frame_hash(), open);
    assert_eq!(tap(&mut phone, Key::Up), []);
    assert_eq!(tap(&mut phone, Key::Fire), [Shown, Event::Command(0)]);
    assert_eq!(phone.display.frame_hash(), before);

    tap(&mut phone, Key::Soft1);
    assert_eq!(tap(&mut phone, Key::Soft2), [Shown]);
}

#[test]
fn a_held_key_runs_down_a_menu_longer_than_the_screen() {
    let mut phone = phone_with(&[Screen; 40]);
    tap(&mut phone, Key::Soft1);
    phone.input(Input::KeyDown(Key::Down));
    phone.advance(Time::from_millis(350 + 28 * 80));
    phone.input(Input::KeyUp(Key::Down));
    // The cursor is on the lowest row, just above the bar.
    assert_eq!(touch(&mut phone, 30, 285), [Shown, Event::Command(30)]);
}

#[test]
fn the_bar_and_the_menu_work_by_touch() {
    let mut phone = phone_with(&[Screen, Screen, Back]);
    assert_eq!(touch(&mut phone, 200, 315), [Event::Command(2)]);
    assert_eq!(touch(&mut phone, 20, 315), [Hidden]);
    assert_eq!(touch(&mut phone, 30, 285), [Shown, Event::Command(1)]);
    touch(&mut phone, 20, 315);
    assert_eq!(touch(&mut phone, 200, 20), [Shown]);
}

#[test]
fn commands_that_change_behind_the_menu_wait_for_it() {
    let mut phone = phone_with(&[Screen, Screen, Back]);
    tap(&mut phone, Key::Soft1);
    phone.set_chrome(chrome(&[Exit]));
    assert_eq!(tap(&mut phone, Key::Soft1), [Shown, Event::Command(0)]);
    assert_eq!(phone.display.chrome().commands.len(), 1);
    assert_eq!(events(&mut phone), []);
}

#[test]
fn content_keeps_off_the_bars() {
    let mut phone = Phone::default();
    let titled = Chrome {
        title: Some("Title".into()),
        bar: Bar::Always,
        ..Chrome::default()
    };
    let full = Chrome {
        full_screen: true,
        ..titled.clone()
    };
    assert_eq!(phone.display.area_for(&full), Rect::sized(240, 320));
    phone.change_screen(titled);
    assert_eq!(phone.display.content_area(), Rect::new(0, 22, 240, 276));

    let red = Color::rgb(0xFF0000);
    phone.display.present(&Image::filled(240, 320, red));
    let red_rows = (0..320).filter(|&y| phone.display.frame().pixel(0, y) == Some(red));
    assert!(red_rows.eq(22..298));
}

#[test]
fn any_labels_work_on_any_screen() {
    for (width, height) in [(32, 32), (96, 65), (128, 128), (360, 640), (640, 32)] {
        for label in ["", "\n", &"很长 long ".repeat(99)] {
            let profile = Profile::default().with_screen(width, height).unwrap();
            let mut phone = Phone::new(profile, 0);
            phone.change_screen(Chrome {
                title: Some(label.into()),
                commands: (0..9).map(|id| Command::new(id, label, Screen)).collect(),
                ..Chrome::default()
            });
            assert!(!phone.display.content_area().is_empty());
            touch(&mut phone, 0, height - 1);
            tap(&mut phone, Key::Up);
            assert_eq!(tap(&mut phone, Key::Fire), [Shown, Event::Command(8)]);
        }
    }
}
