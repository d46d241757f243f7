//! Whatever goes wrong in a program stays inside it, and is named.

use candybar_phone::{Program, Status, Time};
use candybar_testkit::{Classes, compile};
use fastrand::Rng;

use crate::assembler;
use crate::plain::Plain;
use crate::programs::{assert_prints_its_file, own};

#[test]
fn endless_recursion_allocation_and_threads_are_catchable() {
    let mut program = Plain::new(&own(), "Greedy");
    program.options.memory_limit = 2 << 20;
    assert_prints_its_file(&program.run(), "Greedy");
}

#[test]
fn endless_loops_give_the_host_its_turn() {
    let program = Plain::new(&own(), "Endless");
    let mut machine = program.start(program.options);
    for millis in 1..=60 {
        machine.run_until(Time::from_millis(millis));
        assert!(machine.now() < Time::from_millis(millis + 1));
    }
    assert_eq!(machine.status(), Status::Running);
    assert_eq!(machine.phone_mut().stdout.take_text(), "0123");
}

#[test]
fn a_deadlock_is_named() {
    let run = Plain::new(&own(), "Deadlock").run_disturbed();
    let Status::Crashed(cause) = run.status else {
        panic!("{run:?}");
    };
    for part in [
        "deadlock",
        "Deadlock$Fork",
        "Deadlock$Knife",
        "Deadlock.run",
    ] {
        assert!(cause.contains(part), "{part} is not in: {cause}");
    }
}

#[test]
fn an_uncaught_exception_ends_only_its_thread_or_its_timer_task() {
    let run = Plain::new(&own(), "Careless").run_disturbed();
    assert_eq!(
        run.output,
        "joined: false\nthe task ran 1 time, and its timer went on\n"
    );
    let [thread, task] = &run.uncaught[..] else {
        panic!("{run:?}");
    };
    let trace = "java.lang.IllegalStateException: in a thread\n\
        \tat Careless.fail(Careless.java:9)\n\
        \tat Careless$1.run(Careless.java:15)\n";
    assert!(thread.starts_with(trace), "{thread}");
    assert!(
        task.starts_with("java.lang.IllegalStateException: in a task\n"),
        "{task}"
    );
}

fn file<'a>(classes: &'a mut Classes, victim: &str) -> &'a mut Vec<u8> {
    classes
        .files
        .get_mut(&format!("Damaged${victim}.class"))
        .unwrap()
}

/// Changes a name in a class file to another of the same length.
fn rename(bytes: &mut [u8], from: &str, to: &str) {
    let at = memchr::memmem::find(bytes, from.as_bytes()).unwrap();
    bytes[at..][..from.len()].copy_from_slice(to.as_bytes());
}

#[test]
fn damaged_and_missing_classes_are_java_errors() {
    let mut classes = own();
    classes.files.remove("Damaged$Absent.class");
    file(&mut classes, "Truncated").truncate(100);
    file(&mut classes, "Scribbled")[0] = 0;
    file(&mut classes, "Futuristic")[7] = 99;
    rename(file(&mut classes, "Misnamed"), "Misnamed", "Imposter");
    rename(
        file(&mut classes, "Circle"),
        "Damaged$Square",
        "Damaged$Circle",
    );
    rename(file(&mut classes, "Changed"), "method", "mathod");
    rename(file(&mut classes, "Changed"), "field", "yield");
    rename(file(&mut classes, "Lazy"), "run", "nap");
    // iadd on an empty stack, and return.
    *file(&mut classes, "Nonsense") = assembler::class("Damaged$Nonsense", &[0x60, 0xb1]);

    let run = Plain::new(&classes, "Damaged").run_disturbed();
    assert_prints_its_file(&run, "Damaged");
    let missing = run.missing.join(" ");
    for part in [
        "Damaged$Absent",
        "Damaged$Changed.method",
        "Damaged$Changed.field",
    ] {
        assert!(missing.contains(part), "{part} is not in: {missing}");
    }
}

#[test]
fn no_damage_to_a_class_harms_the_host() {
    let mut whole = compile!("tests/programs/portable");
    whole.files.retain(|name, _| {
        ["Exceptions", "Cases", "Say"]
            .iter()
            .any(|it| name.contains(it))
    });
    let mut random = Rng::with_seed(1);
    let mut noticed = 0;
    for _ in 0..300 {
        let mut classes = whole.clone();
        let bytes = classes.files.get_mut("Exceptions.class").unwrap();
        let at = random.usize(..bytes.len());
        bytes[at] = random.u8(..);
        let program = Plain::new(&classes, "Exceptions");
        let mut machine = program.start(program.options);
        machine.run_until(Time::from_millis(10));
        noticed += machine.diagnostics().uncaught.len();
    }
    assert!(noticed > 50, "only {noticed} were noticed");
}
