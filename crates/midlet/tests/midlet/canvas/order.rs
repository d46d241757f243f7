use candybar_phone::Input::{KeyDown, KeyUp, PointerDown, PointerMove, PointerUp};
use candybar_phone::{Key, Program, Time};

use super::{launch, play, tap};

/// What a scene prints after its canvas has come up and a key has set it off.
fn after_key(scene: &str) -> String {
    let said = play("Order", scene, &tap(100, Key::Fire), 300).said;
    said.strip_prefix("a show, a paint, ")
        .unwrap_or(&said)
        .to_owned()
}

#[test]
fn a_screen_change_waits_for_the_callback_and_only_the_last_counts() {
    assert_eq!(
        after_key("switch"),
        "true false, a returns, a hide, b show, b paint"
    );
}

#[test]
fn hide_notify_may_choose_another_screen_and_may_throw() {
    assert_eq!(after_key("redirect"), "a returns, a hide, c show, c paint");
}

#[test]
fn repaints_merge_and_serial_calls_follow_them() {
    assert_eq!(after_key("serial"), "a returns, a paint, call, call");
}

#[test]
fn service_repaints_paints_at_once_and_only_what_is_pending() {
    assert_eq!(after_key("service"), "nothing yet, a paint, a returns");
}

#[test]
fn a_profile_may_have_repaint_paint_at_once() {
    let mut machine = launch("Order", "serial");
    machine.phone_mut().profile.immediate_paint = true;
    machine.run_until(Time::from_millis(100));
    machine.phone_mut().stdout.take();
    machine.input(KeyDown(Key::Fire));
    machine.run_until(Time::from_millis(300));
    let said = machine.phone_mut().stdout.take_text();
    assert_eq!(said, "a paint\na paint\na returns\ncall\ncall\n");
}

#[test]
fn each_paint_gets_the_same_graphics_reset_and_clipped() {
    assert_eq!(
        after_key("clip"),
        "a show, 0,0 240x298 0 0 true, a returns, 0,10 25x25 0 0 true"
    );
}

#[test]
fn keys_and_touches_reach_a_full_screen_canvas() {
    let script = [
        (100, KeyDown(Key::Soft1)),
        (560, KeyUp(Key::Soft1)),
        (600, PointerDown { x: 1, y: 319 }),
        (610, PointerMove { x: 2, y: 3 }),
        (620, PointerUp { x: 4, y: 5 }),
    ];
    assert_eq!(
        play("Keys", "", &script, 700).said,
        "a size 240x320, a show, a paint, a press -6, a repeat -6, a repeat -6, a release -6, \
         a touch 1,319, a drag 2,3, a lift 4,5"
    );
}

#[test]
fn the_menu_hides_the_canvas_and_its_command_follows_show_notify() {
    let script = [
        tap(100, Key::Soft1),
        tap(200, Key::Fire),
        tap(300, Key::Soft2),
    ]
    .concat();
    assert_eq!(
        play("Keys", "commands", &script, 400).said,
        "a size 240x276, a show, a paint, a hide, a show, Full true, a size 240x320, a paint, \
         Exit true"
    );
}

#[test]
fn keys_have_names_and_actions() {
    let said = play("Keys", "names", &[], 100).said;
    assert!(
        said.starts_with("SOFT1 *, 6 0, LEFT, no key, no action"),
        "{said}"
    );
}

#[test]
fn a_canvas_that_suppresses_keys_hears_the_keypad_and_all_until_it_polls() {
    let script = [tap(20, Key::Up), tap(120, Key::Num5), tap(220, Key::Star)].concat();
    assert_eq!(
        play("Keys", "poll", &script, 350).said,
        "press -1, states 2, press 53, states 256, press 42, states 2048"
    );
}

#[test]
fn key_states_latch_and_only_game_keys_are_suppressed() {
    let held = [(250, KeyDown(Key::Left)), (350, KeyUp(Key::Left))];
    let script = [tap(120, Key::Fire), tap(150, Key::Num0), held].concat();
    assert_eq!(
        play("Keys", "poll", &script, 600).said,
        "states 0, press 48, states 256, states 4, states 0, states 0"
    );
}
