//! A switch is tried in turn, looked up in a table or searched, by its size and its gaps.

use candybar_jvm::Options;

use crate::assembler::ClassWriter;
use crate::rig::{emit, program, run};

const FIRST_KEY: i32 = -3;

/// The number of the case that `key` takes, or `count` for the default.
fn case_taken(key: i32, count: i32, gap: i32) -> i32 {
    let write = |class: &mut ClassWriter| {
        // The switch is at offset 3, and each arm takes six bytes.
        let arm = |number: i32| 9 + 8 * count + 6 * number;
        let cases = (0..count).flat_map(|number| [FIRST_KEY + number * gap, arm(number)]);
        let table = [arm(count), count].into_iter().chain(cases);
        let mut code = [&[0x11][..], &(key as i16).to_be_bytes(), &[0xab]].concat();
        code.extend(table.flat_map(i32::to_be_bytes));
        for number in 0..=count {
            code.extend([vec![0x10, number as u8], emit(class), vec![0xb1]].concat());
        }
        code
    };
    run(&program(write, &[]), Options::default()).0.0[0].0
}

#[test]
fn every_key_takes_its_case() {
    for (count, gap) in [(0, 1), (1, 1), (8, 1), (9, 1), (40, 1), (9, 3), (40, 3)] {
        for key in FIRST_KEY - 2..FIRST_KEY + count * gap + 2 {
            let expected = (0..count).find(|number| FIRST_KEY + number * gap == key);
            let taken = case_taken(key, count, gap);
            assert_eq!(
                taken,
                expected.unwrap_or(count),
                "key {key} of {count} by {gap}"
            );
        }
    }
}
