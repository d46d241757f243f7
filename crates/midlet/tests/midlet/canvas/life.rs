use candybar_midlet::{Machine, Suite};
use candybar_phone::{Input, Phone, Program, Status, Time};

use super::{CLASSES, Run, Script, play};

const LAUNCH: &str = "create, start, started, a show, a paint";

fn life(scene: &str, script: &Script) -> Run {
    play("Life", scene, script, 6000)
}

fn cause(run: &Run) -> String {
    match run.machine.status() {
        Status::Crashed(cause) => cause,
        status => panic!("{status:?} after {}", run.said),
    }
}

#[test]
fn it_is_paused_resumed_and_destroyed_in_order() {
    let run = life(
        "",
        &[
            (100, Input::Pause),
            (200, Input::Resume),
            (300, Input::Close),
        ],
    );
    let rest = "a hide, pause, start, a show, a paint, destroy true";
    assert_eq!(run.said, format!("{LAUNCH}, {rest}"));
    assert_eq!(run.machine.status(), Status::Exited);
}

#[test]
fn a_jars_own_copy_of_a_built_in_class_is_ignored() {
    let mut classes = CLASSES.clone();
    classes.files.insert(
        "javax/microedition/lcdui/Canvas.class".into(),
        b"shim".to_vec(),
    );
    let suite = Suite::open(classes.midlet_jar("Life"), None).unwrap();
    let mut machine = Machine::midlet(suite, 0, Phone::default()).unwrap();
    machine.run_until(Time::from_secs(1));
    assert!(
        machine
            .phone_mut()
            .stdout
            .take_text()
            .ends_with("a paint\n")
    );
}

#[test]
fn an_idle_midlet_has_nothing_to_do() {
    let mut run = life("", &[]);
    assert_eq!(run.machine.next_activity(), Time::NEVER);
    run.machine.run_until(Time::NEVER);
    assert_eq!(run.machine.status(), Status::Running);
}

#[test]
fn a_midlet_that_quits_finishes_its_call_and_gets_no_more() {
    let run = life("quit", &[]);
    assert_eq!(run.said, "create, start, saved, started");
    assert_eq!(run.machine.status(), Status::Exited);
}

#[test]
fn a_midlet_may_pause_and_resume_itself() {
    assert!(
        life("self pause", &[])
            .said
            .starts_with("create, start, started, start, a show")
    );
}

#[test]
fn a_midlet_that_declines_to_start_stays_paused_until_it_is_resumed() {
    let run = life("not now", &[(100, Input::Pause), (200, Input::Resume)]);
    assert_eq!(
        run.said,
        "create, start, a show, a paint, a hide, start, a show, a paint"
    );
}

#[test]
fn a_midlet_may_not_create_another() {
    assert!(life("second MIDlet", &[]).said.contains("refused"));
}

#[test]
fn a_start_that_never_returns_blocks_neither_events_nor_the_end() {
    let run = life("endless start", &[(500, Input::Close)]);
    assert_eq!(run.said, "create, start, a show, a paint, destroy true");
    assert_eq!(run.machine.status(), Status::Exited);
}

#[test]
fn a_destroy_that_never_returns_is_cut_off() {
    let run = life("endless destroy", &[(500, Input::Close)]);
    assert_eq!(
        (run.machine.status(), run.machine.now().millis()),
        (Status::Exited, 5500)
    );
}

#[test]
fn a_failed_launch_is_a_crash_with_its_cause() {
    let run = life("bad constructor", &[]);
    assert_eq!(
        cause(&run),
        "Life could not be created: java.lang.IllegalStateException: no"
    );
    assert_eq!(run.said, "create");

    let run = life("bad start", &[]);
    assert_eq!(
        cause(&run),
        "startApp failed: java.lang.IllegalStateException: no"
    );
    assert_eq!(run.said, "create, start, destroy true");
    assert!(run.machine.diagnostics().uncaught[0].contains("at Life.startApp"));
}

#[test]
fn a_failed_pause_or_a_dead_helper_thread_is_only_reported() {
    for scene in ["bad pause", "dead helper"] {
        let run = life(scene, &[(1000, Input::Pause), (1100, Input::Resume)]);
        assert_eq!(run.machine.status(), Status::Running);
        assert_eq!(run.machine.diagnostics().uncaught.len(), 1);
    }
}

#[test]
fn a_dead_game_loop_is_a_crash_after_which_the_game_may_save() {
    for scene in ["dead loop", "dead loop with sound"] {
        let run = life(scene, &[]);
        assert_eq!(
            cause(&run),
            "the game stopped at java.lang.ArithmeticException: oops"
        );
        assert!(run.said.ends_with("destroy true"), "{}", run.said);
    }
}

#[test]
fn a_deadlock_is_named_and_the_game_may_save() {
    let run = life("deadlock", &[]);
    assert!(run.said.ends_with("destroy true"), "{}", run.said);
    let cause = cause(&run);
    assert!(
        cause.starts_with("deadlock: ") && cause.contains("Life.deadlock"),
        "{cause}"
    );
}
