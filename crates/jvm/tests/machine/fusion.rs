//! Neither fusion, nor collecting, nor stopping and starting again changes a value or its time.

use candybar_jvm::{Options, Outcome};
use fastrand::Rng;

use crate::generator::program;
use crate::rig::{Log, import, run, start, unfused};

#[test]
fn fused_code_gives_the_same_values_at_the_same_times() {
    for seed in 0..1500 {
        let class = program(seed);
        let (expected, uncaught) = run(&class, unfused());
        assert!(
            uncaught.is_empty() && expected.0.len() >= 96,
            "seed {seed}: {uncaught:?}"
        );
        assert_eq!(run(&class, Options::default()).0, expected, "seed {seed}");
    }
}

#[test]
fn every_safepoint_knows_its_references() {
    let collecting = Options {
        collect_always: true,
        ..Options::default()
    };
    for seed in 0..300 {
        let class = program(seed);
        assert_eq!(
            run(&class, collecting),
            run(&class, unfused()),
            "seed {seed}"
        );
    }
}

#[test]
fn a_snapshot_is_the_same_with_fusion_and_without_and_either_can_go_on_from_it() {
    for seed in 0..60 {
        let (class, mut random) = (program(seed), Rng::with_seed(seed));
        let (expected, _) = run(&class, unfused());
        let mut uncut = start(&class, unfused()).unwrap();
        let mut cut = start(&class, Options::default()).unwrap();
        let mut log = Log::default();
        loop {
            let until = cut.now() + random.u64(1..expected.0.last().unwrap().1 / 10);
            uncut.run(&mut Log::default(), until);
            if cut.run(&mut log, until) == Outcome::Finished {
                break;
            }
            let snapshot = cut.export();
            assert_eq!(snapshot, uncut.export(), "seed {seed}");
            let options = Options {
                fusion: random.bool(),
                ..Options::default()
            };
            cut = import(&class, options, &snapshot).unwrap();
        }
        assert_eq!(log, expected, "seed {seed}");
    }
}
