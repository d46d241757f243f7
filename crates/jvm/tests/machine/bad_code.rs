//! Code that a verifier would refuse runs for as long as it makes sense, then is a Java error.

use candybar_jvm::Options;

use crate::assembler::ClassWriter;
use crate::rig::{OBJECT, emit, program, run, start};

/// What a program emits, and what ends it. `EMIT` stands for the call that emits.
fn check(code: &[u8], emitted: &[i32], error: Option<&str>) {
    let write = |class: &mut ClassWriter| {
        let pieces: Vec<&[u8]> = code.split(|&it| it == EMIT).collect();
        pieces.join(&emit(class)[..])
    };
    let (log, uncaught) = run(&program(write, &[]), Options::default());
    let values: Vec<i32> = log.0.iter().map(|&(value, _)| value).collect();
    assert_eq!(
        (&values[..], uncaught.first().map(String::as_str)),
        (emitted, error)
    );
}

/// Takes three bytes once expanded.
const EMIT: u8 = 0xcb;

fn check_flaw(code: &[u8], flaw: &str) {
    let error = format!("java.lang.VerifyError: Test.main()V: {flaw}");
    check(&[&[0x04, EMIT], code].concat(), &[1], Some(&error));
}

#[test]
fn a_flaw_fails_only_when_it_is_reached() {
    check_flaw(&[0xfe], "an unknown instruction");
    check_flaw(&[0x00], "execution leaves the code");
    check_flaw(&[0xa7, 0x80, 0], "execution leaves the code");
    check_flaw(
        &[0x12, 0],
        "an instruction names the wrong kind of constant",
    );
    check_flaw(&[0x60], "an operand is missing or of the wrong type");
    check_flaw(&[0x04, 0xbe], "an operand is missing or of the wrong type");
    check_flaw(
        &[0x04, 0x3b, 0x2a],
        "a local variable is unset or of the wrong type",
    );
    check_flaw(&[0x04, 0xac], "a return does not match the method");
    check_flaw(&[0xa9, 0], "a ret outside any subroutine");
    check_flaw(
        &[0x04, 0x99, 0, 4, 0x04, 0xb1],
        "paths meet with stacks of different heights",
    );
}

#[test]
fn rubbish_that_is_never_reached_does_no_harm() {
    check(
        &[0x04, 0x9a, 0, 5, 0xfe, 0xaa, 0x05, EMIT, 0xb1, 0xc4],
        &[2],
        None,
    );
}

#[test]
fn a_jump_may_land_inside_an_instruction() {
    // Taken from its second byte, `bipush 6` is `iconst_3`.
    check(&[0x04, 0x9a, 0, 4, 0x10, 0x06, EMIT, 0xb1], &[3], None);
}

#[test]
fn a_subroutine_keeps_each_callers_locals_apart() {
    // Local 1 is a number around the first call, and a reference around the second.
    let first = [0x08, 0x3c, 0xa8, 0, 20, 0x1b, EMIT];
    let second = [0x05, 0xbc, 10, 0x4c, 0xa8, 0, 9, 0x2b, 0xbe, EMIT, 0xb1];
    let subroutine = [0x4b, 0x04, EMIT, 0xa9, 0];
    check(
        &[&first[..], &second, &subroutine].concat(),
        &[1, 5, 1, 2],
        None,
    );
}

#[test]
fn subroutines_that_multiply_past_all_reason_are_refused() {
    // Each calls the next twice.
    let level = [0x4b, 0xa8, 0, 8, 0xa8, 0, 5, 0xa9, 0];
    let code = [&[0xa8, 0, 4, 0xb1][..], &level.repeat(40), &[0x4b, 0xa9, 0]].concat();
    let error = "java.lang.VerifyError: Test.main()V: the method is too complex";
    check(&code, &[], Some(error));
}

#[test]
fn what_is_absent_is_an_error_where_it_is_used_and_is_reported() {
    let class = program(
        |class| {
            let harmless = [vec![0x01], class.on_class(0xc0, "a/Unused"), vec![0x57]];
            let field = class.on_member(0xb2, "Test", "size", "I");
            let method = class.on_member(0xb8, "Test", "beep", "(La/B;)V");
            let new = class.on_class(0xbb, "com/vendor/Light");
            [
                harmless.concat(),
                field,
                vec![0xb1],
                method,
                vec![0xb1],
                new,
            ]
            .concat()
        },
        &[[5, 8, 9], [9, 12, 13]],
    );
    let mut vm = start(&class, Options::default()).unwrap();
    vm.run(&mut crate::rig::Log::default(), u64::MAX);
    let trace = "java.lang.NoClassDefFoundError: com/vendor/Light\n\tat Test.main(+13)";
    assert_eq!(vm.take_uncaught(), [trace]);
    let missing: Vec<&str> = vm.missing().collect();
    assert_eq!(
        missing,
        ["Test.beep(La/B;)V", "Test.size", "com.vendor.Light"]
    );
}

#[test]
fn a_bad_class_says_what_is_wrong_with_it() {
    let named = |name, superclass| ClassWriter::default().finish(name, Some(superclass));
    let mut from_the_future = named("Test", OBJECT);
    from_the_future[7] = 61;
    for (class, error) in [
        (named("Test", "Test"), "ClassCircularityError: Test"),
        (
            named("Test", "[I"),
            "IncompatibleClassChangeError: [I is not a class",
        ),
        (
            named("Other", OBJECT),
            "NoClassDefFoundError: Test (wrong name: Other)",
        ),
        (
            from_the_future,
            "UnsupportedClassVersionError: Test has class version 61",
        ),
        (
            named("Test", OBJECT)[..30].to_vec(),
            "ClassFormatError: Test: ",
        ),
    ] {
        let (_, uncaught) = run(&class, Options::default());
        assert!(
            uncaught[0].starts_with(&format!("java.lang.{error}")),
            "{uncaught:?}"
        );
    }
}
