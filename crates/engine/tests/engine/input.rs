//! Steps, keys and the pointer.

use candybar_engine::phone::screens::{self, ChoiceKind, Choices, Notice};
use candybar_engine::phone::{Input, Profile, Program, Status};
use candybar_engine::prelude::*;

use crate::game;

game!(
    Watcher {
        edges: [bool; 3],
        repeats: u32,
        pointer: Pointer,
        steps: u64,
        interruptions: u32
    } | game,
    cx | {
        let keys = Key::Fire | Direction::Left;
        game.edges = [cx.pressed(keys), cx.held(keys), cx.released(keys)];
        game.repeats += u32::from(cx.repeated(keys));
        (game.pointer, game.steps) = (cx.pointer(), cx.steps());
        game.interruptions += u32::from(cx.interrupted());
    }
);

#[test]
fn a_key_is_pressed_for_a_step_held_and_then_released() {
    let mut tester = Tester::<Watcher>::new();
    tester.press(Key::Num4);
    assert_eq!(tester.game().edges, [true, true, false]);
    tester.step();
    assert_eq!(tester.game().edges, [false, true, false]);
    tester.release(Key::Num4);
    assert_eq!(tester.game().edges, [false, false, true]);
    tester.tap(Key::Star);
    assert_eq!(tester.game().edges, [false; 3]);
    tester.tap(Key::Fire);
    assert_eq!(
        tester.game().edges,
        [true; 3],
        "a tap between two steps is not lost"
    );
}

#[test]
fn a_held_key_repeats() {
    let mut tester = Tester::<Watcher>::new();
    tester.press(Key::Left);
    tester.wait(300);
    assert_eq!(tester.game().repeats, 1);
    tester.wait(200);
    assert_eq!(tester.game().repeats, 4);
}

#[test]
fn steps_are_fixed_and_stop_in_the_background() {
    let mut tester = Tester::<Watcher>::new();
    [333, 7, 660].into_iter().for_each(|ms| tester.wait(ms));
    assert_eq!(tester.game().steps, 50);
    tester.input(Input::Pause);
    tester.wait(5000);
    assert_eq!((tester.game().steps, tester.game().interruptions), (51, 1));
    tester.runner().close();
    assert_eq!(
        (tester.game().interruptions, tester.runner().status()),
        (2, Status::Exited)
    );
}

#[test]
fn the_pointer_is_in_the_games_coordinates_on_any_screen() {
    for (screen, touch, expected) in [
        ((240, 320), (10, 300), (10, 300)),
        ((360, 640), (70, 460), (10, 300)),
        ((360, 640), (0, 639), (0, 319)),
        ((128, 128), (64, 64), (121, 161)),
        ((480, 800), (20, 680), (10, 300)),
    ] {
        let profile = Profile::default().with_screen(screen.0, screen.1).unwrap();
        let mut tester = Tester::<Watcher>::on(profile);
        tester.input(Input::PointerDown {
            x: touch.0,
            y: touch.1,
        });
        let pointer = tester.game().pointer;
        assert_eq!((pointer.x, pointer.y), expected, "on {screen:?}");
        assert!(pointer.pressed && pointer.held && !pointer.released);
    }
}

game!(Asker { answer: Option<Notice>, fire_held: bool }
|game, cx| {
    game.fire_held = cx.held(Key::Fire);
    if let Some(answer) = cx.answer() {
        game.answer = Some(answer.notice);
    } else if cx.confirmed() {
        cx.show(screens::Screen::list(Choices::new(ChoiceKind::Implicit, ["Easy", "Hard"])));
    }
}
|screen| {
    screen.clear(palette::PLUM);
});

#[test]
fn a_phone_screen_takes_over_until_it_is_answered() {
    let mut tester = Tester::<Asker>::new();
    let game_frame = tester.screenshot();
    tester.tap(Key::Fire);
    assert!(tester.screenshot().pixels() != game_frame.pixels());
    tester.tap(Key::Down);
    tester.reload();
    tester.tap(Key::Fire);
    assert_eq!(tester.game().answer, Some(Notice::Selected(1)));
    assert!(!tester.game().fire_held);
    assert!(tester.screenshot().pixels() == game_frame.pixels());
}
