//! Plays the scenes of our own MIDlets by script.

use candybar_midlet::{Machine, Suite};
use candybar_phone::{Input, Key, Phone, Program, Time};
use candybar_testkit::Classes;

/// Input, by its time in milliseconds.
pub type Script = [(u64, Input)];

pub fn tap(millis: u64, key: Key) -> [(u64, Input); 2] {
    [
        (millis, Input::KeyDown(key)),
        (millis + 20, Input::KeyUp(key)),
    ]
}

pub fn launch(classes: &Classes, class: &str, scene: &str) -> Machine {
    let jad = format!("Scene: {scene}");
    let suite = Suite::open(classes.midlet_jar(class), Some(jad.as_bytes())).unwrap();
    Machine::midlet(suite, 0, Phone::default()).unwrap()
}

pub struct Run {
    pub machine: Machine,
    /// The lines printed, joined by commas.
    pub said: String,
    pub frames: Vec<u64>,
}

/// Plays a scene for some milliseconds, twice: straight through, and cut at random with trips
/// through a saved state. Both must agree in everything.
pub fn play(classes: &Classes, class: &str, scene: &str, script: &Script, millis: u64) -> Run {
    let whole = play_in_slices(launch(classes, class, scene), script, millis, || {
        Time::NEVER
    });
    let mut random = fastrand::Rng::with_seed(millis);
    let slice = move || {
        let magnitude = random.u32(8..27);
        Time::from_nanos(random.u64(1..1 << magnitude))
    };
    let sliced = play_in_slices(launch(classes, class, scene), script, millis, slice);
    let outcome = |run: &Run| {
        let Run {
            machine,
            said,
            frames,
        } = run;
        (
            said.clone(),
            frames.clone(),
            machine.now(),
            machine.status(),
            machine.diagnostics(),
        )
    };
    assert_eq!(
        outcome(&whole),
        outcome(&sliced),
        "slicing changed {class}: {scene}"
    );
    whole
}

fn play_in_slices(
    mut machine: Machine,
    script: &Script,
    millis: u64,
    mut slice: impl FnMut() -> Time,
) -> Run {
    let (mut said, mut frames) = (String::new(), Vec::new());
    let (mut reached, mut slices) = (Time::ZERO, 0u32);
    let stops = script.iter().map(|(time, it)| (*time, Some(it.clone())));
    for (time, input) in stops.chain([(millis, None)]) {
        while reached < Time::from_millis(time) {
            reached = Time::from_millis(time).min(reached + slice());
            slices += 1;
            if slices > 8 && slices.is_power_of_two() {
                let suite = machine.suite().clone();
                machine = Machine::import(suite, &machine.export(), Machine::options()).unwrap();
            }
            machine.phone_mut().display.track_frames(true);
            machine.run_until(reached);
            said += &machine.phone_mut().stdout.take_text();
            frames.extend(machine.phone_mut().display.take_frame_hashes());
        }
        if let Some(input) = input {
            machine.input(input);
            frames.extend(machine.phone_mut().display.take_frame_hashes());
        }
    }
    let said = said.lines().collect::<Vec<_>>().join(", ");
    Run {
        machine,
        said,
        frames,
    }
}
