//! Virtual time is an exact count of bytecodes, and no loop escapes it.

use candybar_jvm::{Options, Outcome};

use crate::assembler::STATIC;
use crate::rig::{Log, emit, program, run, start, unfused};

const NANOS_PER_BYTECODE: u64 = 10;

#[test]
fn a_loop_costs_its_bytecodes() {
    let class = program(
        |class| {
            let mark = [vec![0x1a], emit(class)].concat();
            // for (i = 0; i < 100; i++) {}
            let count = [0x1a, 0x10, 100, 0xa2, 0, 9, 0x84, 0, 1, 0xa7, 0xff, 0xf7];
            [&[0x03, 0x3b][..], &mark, &count, &mark, &[0xb1]].concat()
        },
        &[],
    );
    let (Log(marks), _) = run(&class, Options::default());
    assert_eq!((marks[0].0, marks[1].0), (0, 100));
    let bytecodes = 100 * 5 + 3 + 2;
    assert_eq!(marks[1].1 - marks[0].1, bytecodes * NANOS_PER_BYTECODE);
}

#[test]
fn every_kind_of_endless_loop_stops_at_the_deadline() {
    let jump_to_itself = (vec![0xa7, 0, 0], vec![]);
    let switch_to_itself = (
        [&[0x03, 0xab, 0, 0][..], &[0xff; 4], &[0; 4]].concat(),
        vec![],
    );
    let catch_itself = (vec![0x01, 0xbf], vec![[1, 2, 1]]);
    let catch_its_own_flaw = (vec![0x01, 0xff], vec![[1, 2, 1]]);
    for (code, handlers) in [
        jump_to_itself,
        switch_to_itself,
        catch_itself,
        catch_its_own_flaw,
    ] {
        let mut vm = start(&program(|_| code.clone(), &handlers), Options::default()).unwrap();
        assert_eq!(
            vm.run(&mut Log::default(), 100_000),
            Outcome::Running,
            "{code:x?}"
        );
        assert!((100_000..100_100).contains(&vm.now()), "{code:x?}");
    }
}

#[test]
fn skipping_the_laps_of_a_spin_changes_nothing() {
    // Each is the body of an endless loop, given the instructions that get and put a static field.
    type Body = fn(&[u8], &[u8]) -> Vec<u8>;
    let bodies: [Body; 5] = [
        |_, _| vec![],
        // local++
        |_, _| vec![0x84, 0, 1],
        // field += 1
        |get, put| [get, &[0x04, 0x60], put].concat(),
        // if (field != 0) field = 2
        |get, put| [get, &[0x99, 0, 7, 0x05], put].concat(),
        // if (field < 20000) field += 1; local = field - field
        |get, put| {
            let test = [get, &[0x11, 0x4e, 0x20, 0xa2, 0, 11]].concat();
            [&test, get, &[0x04, 0x60], put, get, get, &[0x64, 0x3b]].concat()
        },
    ];
    for (number, body) in bodies.into_iter().enumerate() {
        let class = program(
            |class| {
                class.field(STATIC, "field", "I");
                let [get, put] = [0xb2, 0xb3].map(|op| class.on_member(op, "Test", "field", "I"));
                // `other = field & 0` leaves the same values on the stack after every lap.
                let lap = [body(&get, &put), get, vec![0x03, 0x7e, 0x3c]].concat();
                let back = (-(lap.len() as i16)).to_be_bytes();
                [&[0x03, 0x3b][..], &lap, &[0xa7], &back].concat()
            },
            &[],
        );
        let mut machines = [Options::default(), unfused()].map(|it| start(&class, it).unwrap());
        for until in (1..40).map(|step| step * 333_337) {
            let [skipping, running] = machines.each_mut().map(|vm| {
                assert_eq!(vm.run(&mut Log::default(), until), Outcome::Running);
                vm.export()
            });
            assert_eq!(skipping, running, "loop {number} at {until}");
        }
    }
}
