//! Damaged classes and snapshots may do anything to their own heap, and nothing to the host.

use candybar_jvm::{Costs, Options, Snapshot};
use fastrand::Rng;

use crate::generator::program;
use crate::rig::{Log, import, start};

const BRIEFLY: u64 = 20_000;

fn options() -> Options {
    Options {
        memory_limit: 1 << 20,
        costs: Costs {
            array_kibibyte: 32,
            ..Costs::BYTECODES_ONLY
        },
        collect_always: true,
        ..Options::default()
    }
}

fn damaged(bytes: &[u8], random: &mut Rng) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..random.usize(1..4) {
        let at = random.usize(..bytes.len());
        bytes[at] = if random.bool() {
            random.u8(..)
        } else {
            bytes[at] ^ 1 << random.u8(..3)
        };
    }
    bytes
}

#[test]
fn a_damaged_class_runs_or_throws_and_can_still_be_saved() {
    let mut started = 0;
    for seed in 0..3000 {
        let class = damaged(&program(seed % 100), &mut Rng::with_seed(seed));
        let Ok(mut vm) = start(&class, options()) else {
            continue;
        };
        started += 1;
        vm.run(&mut Log::default(), BRIEFLY / 4);
        if let Ok(mut vm) = import(&class, options(), &vm.export()) {
            vm.run(&mut Log::default(), BRIEFLY);
        }
    }
    assert!(started > 2000, "only {started} got as far as running");
}

#[test]
fn a_damaged_snapshot_is_refused_or_runs() {
    let (mut refused, mut accepted) = (0, 0);
    for seed in 0..40 {
        let (class, mut random) = (program(seed), Rng::with_seed(seed));
        let mut vm = start(&class, options()).unwrap();
        vm.run(&mut Log::default(), random.u64(..BRIEFLY / 4));
        let saved = rmp_serde::to_vec(&vm.export()).unwrap();
        for _ in 0..200 {
            let bytes = damaged(&saved, &mut random);
            let Ok(snapshot) = rmp_serde::from_slice::<Snapshot>(&bytes) else {
                continue;
            };
            match import(&class, options(), &snapshot) {
                Ok(mut vm) => {
                    vm.run(&mut Log::default(), vm.now() + BRIEFLY);
                    vm.export();
                    accepted += 1;
                }
                Err(_) => refused += 1,
            }
        }
    }
    assert!(
        refused > 200 && accepted > 200,
        "{refused} refused, {accepted} accepted"
    );
}
