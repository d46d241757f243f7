use candybar_phone::{Input, Key, Pace, Program, Time};

use super::{Script, launch, play, tap};

/// The steps that a loop takes in two seconds.
fn steps(scene: &str, script: &Script) -> u32 {
    let script = [script, &tap(2000, Key::Fire)].concat();
    let said = play("Loops", scene, &script, 2100).said;
    said.parse().unwrap_or_else(|_| panic!("{scene}: {said:?}"))
}

#[test]
fn every_shape_of_loop_runs_at_25_steps_a_second_and_hears_keys() {
    for scene in [
        "flush",
        "service",
        "serial",
        "paint",
        "repaint and yield",
        "flush and repaint",
    ] {
        let steps = steps(scene, &[]);
        assert!((50..=54).contains(&steps), "{scene}: {steps}");
    }
}

#[test]
fn a_loop_that_only_repaints_is_soon_held_to_a_step_a_frame() {
    let steps = steps("repaint", &[]);
    assert!((50..=75).contains(&steps), "{steps}");
}

#[test]
fn many_repaints_in_one_step_cost_one_frame() {
    let steps = steps("many repaints and sleep", &[]);
    assert!((36..=41).contains(&steps), "{steps}");
}

#[test]
fn bulky_arguments_take_time_so_no_loop_of_calls_can_freeze_the_host() {
    let mut machine = launch("Bulky", "");
    machine.run_until(Time::from_secs(5));
    assert_eq!(machine.phone_mut().stdout.take_text(), "done\n");
}

#[test]
fn sleeping_or_flushing_less_earns_more_frames() {
    assert!((118..=123).contains(&steps("flush and sleep", &[])));
    assert!((99..=104).contains(&steps("half flush", &[])));
}

#[test]
fn a_loop_that_holds_the_lock_which_paint_wants_goes_on() {
    assert!((40..=110).contains(&steps("locked", &[])));
}

#[test]
fn a_hidden_loop_does_not_run_wild() {
    for scene in ["flush", "service", "serial", "repaint and yield"] {
        let steps = steps(scene, &[(100, Input::Pause), (1900, Input::Resume)]);
        assert!(steps <= 58, "{scene}: {steps}");
    }
}

#[test]
fn the_pace_is_a_setting() {
    let mut machine = launch("Loops", "flush");
    machine.phone_mut().profile.pace = Pace::Fixed(Time::from_millis(200));
    machine.run_until(Time::from_secs(1));
    let before = machine.phone().display.frame_count();
    machine.run_until(Time::from_secs(3));
    assert_eq!(machine.phone().display.frame_count() - before, 10);
}

#[test]
fn a_ticker_takes_room_from_a_canvas_and_runs_only_while_it_shows() {
    let run = play("Keys", "ticker", &[(500, Input::Pause)], 1000);
    assert_eq!(run.said, "a size 240x278, a show, a paint, a hide");
    assert!(
        run.frames[run.frames.len() - 9..]
            .windows(2)
            .all(|pair| pair[0] != pair[1])
    );
    assert_eq!(run.machine.next_activity(), Time::NEVER);
}

#[test]
fn flushes_and_paints_build_on_each_other() {
    let [red, green, blue] = [0xFF0000, 0x00FF00, 0x0000FF];
    let expected = [
        [red, red, red],       // Flushed before it was shown.
        [red, red, red],       // Drawn, but not flushed.
        [green, red, red],     // Flushed in part.
        [green, red, blue],    // Painted in part.
        [green, green, green], // Flushed inside paint.
    ];
    for (last, colors) in (0..).zip(expected) {
        let script: Vec<_> = (1..=last)
            .flat_map(|digit| tap(100 * u64::from(digit), Key::from_digit(digit).unwrap()))
            .collect();
        let run = play("Flushes", "", &script, 500);
        let frame = run.machine.phone().display.frame();
        let seen = [9, 10, 100].map(|at| frame.pixel(at, at).unwrap().0 & 0xFF_FFFF);
        assert_eq!(seen, colors, "after step {last}");
    }
}
