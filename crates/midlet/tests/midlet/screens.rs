//! Lists, forms, text boxes and alerts, through the MIDlets in `tests/java/screens`.

use std::sync::LazyLock;

use candybar_gfx::Color;
use candybar_phone::{Input, Program};
use candybar_testkit::Classes;

use crate::script::{Run, play, tap};

static CLASSES: LazyLock<Classes> =
    LazyLock::new(|| candybar_testkit::compile!("tests/java/screens"));

/// Plays a scene with a step every 100 ms: a key's name, a character to type, or `.` to wait.
fn run(scene: &str, steps: &str) -> Run {
    let mut script = Vec::new();
    let mut millis = 100;
    for step in steps.split_whitespace() {
        match step.parse() {
            Ok(key) => script.extend(tap(millis, key)),
            Err(_) if step == "." => {}
            Err(_) => script.extend(step.chars().map(|typed| (millis, Input::Text(typed)))),
        }
        millis += 100;
    }
    let run = play(&CLASSES, "Scenes", scene, &script, millis);
    assert_eq!(run.machine.diagnostics(), Default::default());
    run
}

#[test]
fn methods_return_and_throw_as_the_standard_says() {
    assert_eq!(play(&CLASSES, "Rules", "", &[], 100).said, "checked");
}

#[test]
fn a_list_gives_its_select_command_until_it_is_empty() {
    assert_eq!(run("list", "DOWN FIRE DOWN SOFT2").said, "select b, Back c");
    let said = run("select command", "DOWN FIRE SOFT1 FIRE FIRE SOFT1").said;
    assert_eq!(said, "Delete b, Delete c, Delete a");
}

#[test]
fn a_text_box_takes_taps_and_typing_up_to_its_size() {
    assert_eq!(
        run("text box", "CLEAR 3 3 曹操啊啊 FIRE").said,
        "Send he曹操啊"
    );
}

#[test]
fn a_form_reports_each_change_and_command() {
    let steps = "4 2 UP RIGHT DOWN DOWN FIRE DOWN FIRE DOWN FIRE SOFT2";
    let said = "number 4, number 42, gauge 1, popup 1, Delete button, Back form";
    assert_eq!(run("fields", steps).said, said);
    assert_eq!(
        run("fields", "DOWN DOWN DOWN FIRE 0 1 3 0 SOFT1").said,
        "time 90"
    );
}

#[test]
fn an_alert_gives_way_to_what_follows_it() {
    for scene in ["alert and next", "alert", "two alerts"] {
        assert_eq!(run(scene, ". . . . . . FIRE").said, "select a", "{scene}");
        assert_eq!(run(scene, "SOFT1 FIRE").said, "select a", "{scene}");
    }
    let listened = run("alert listener", ". . . . . . . . . . . .");
    assert_eq!(listened.said, "dismiss alert");
    assert_eq!(
        listened.machine.phone().display.chrome().title.as_deref(),
        Some("alert")
    );
}

#[test]
fn a_custom_item_paints_inside_itself_and_steers_the_focus() {
    let shown = "size true true, traverse 0, show, paint true";
    let traversed = run("custom", "7 DOWN DOWN RIGHT");
    let steered = "key 7, dial changed, traverse 6, traverse 6, out, gauge 1";
    assert_eq!(traversed.said, format!("{shown}, {steered}"));
    let frame = traversed.machine.phone().display.frame();
    let red = |x, y| frame.pixel(x, y) == Some(Color::rgb(0xFF0000));
    assert_eq!(
        [red(120, 70), red(1, 70), red(120, 250)],
        [true, false, false]
    );

    assert_eq!(
        run("custom", "FIRE").said,
        format!("{shown}, Delete dial, out, hide")
    );
}
