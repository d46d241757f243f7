//! Runs plain `main` programs, both calmly and with every disturbance that must change nothing.

use candybar_jvm::Options;
use candybar_midlet::{Machine, Suite};
use candybar_phone::{Phone, Profile, Program, Status, Time};
use candybar_testkit::Classes;
use fastrand::Rng;

const TIME_LIMIT: Time = Time::from_secs(60);
const SAVES_IN_A_RUN: u64 = 20;

/// All that can be seen of a run.
#[derive(Debug, PartialEq)]
pub struct Transcript {
    pub output: String,
    pub status: Status,
    pub uncaught: Vec<String>,
    pub missing: Vec<String>,
    pub end: Time,
}

/// A program, and how to run it.
pub struct Plain<'a> {
    suite: Suite,
    class: &'a str,
    pub profile: Profile,
    pub options: Options,
}

impl<'a> Plain<'a> {
    pub fn new(classes: &Classes, class: &'a str) -> Self {
        Self {
            suite: Suite::without_midlets(classes.jar("")).unwrap(),
            class,
            profile: Profile::default(),
            options: Machine::options(),
        }
    }

    pub fn start(&self, options: Options) -> Machine {
        let phone = Phone::new(self.profile.clone(), Phone::FIXED_DATE);
        Machine::main(self.suite.clone(), self.class, phone, options)
    }

    pub fn run(&self) -> Transcript {
        self.run_with(self.options)
    }

    fn run_with(&self, options: Options) -> Transcript {
        let mut machine = self.start(options);
        machine.run_until(TIME_LIMIT);
        transcribe(String::new(), machine)
    }

    /// Runs it in every way, and checks that they all agree, to the nanosecond.
    pub fn run_disturbed(&self) -> Transcript {
        let calm = self.run();
        let agree = |how: &str, run: Transcript| {
            assert_same_lines(&run.output, &calm.output, how);
            let facts = |it: &Transcript| (it.status.clone(), it.uncaught.clone(), it.end);
            assert_eq!(facts(&run), facts(&calm), "{how}");
        };
        let fusion = |fusion| Options {
            fusion,
            ..self.options
        };
        agree("without fusion", self.run_with(fusion(false)));

        let mut slices = 0;
        agree(
            "in slices",
            self.run_in_slices(|_| {
                slices += 1;
                String::new()
            }),
        );

        let mut random = Rng::with_seed(slices);
        agree(
            "through saved states",
            self.run_in_slices(|machine| {
                if random.u64(..slices) >= SAVES_IN_A_RUN {
                    return String::new();
                }
                let output = machine.phone_mut().stdout.take_text();
                let (suite, state) = (self.suite.clone(), machine.export());
                *machine = Machine::import(suite, &state, fusion(random.bool())).unwrap();
                output
            }),
        );

        // What this frees early, System.gc need not: so only here may the time differ.
        let collecting = self.run_with(Options {
            collect_always: true,
            ..self.options
        });
        agree(
            "collecting always",
            Transcript {
                end: calm.end,
                ..collecting
            },
        );
        calm
    }

    /// Slices are from a few bytecodes to thousands long. `between` returns output that it took.
    fn run_in_slices(&self, mut between: impl FnMut(&mut Machine) -> String) -> Transcript {
        let mut random = Rng::with_seed(1);
        let mut machine = self.start(self.options);
        let mut output = String::new();
        while machine.status() == Status::Running && machine.now() < TIME_LIMIT {
            let longest = 1 << random.u32(4..17);
            let slice = Time::from_nanos(random.u64(1..longest));
            machine.run_until(TIME_LIMIT.min(machine.next_activity() + slice));
            output += &between(&mut machine);
        }
        transcribe(output, machine)
    }
}

fn transcribe(earlier_output: String, mut machine: Machine) -> Transcript {
    let diagnostics = machine.diagnostics();
    Transcript {
        output: earlier_output + &machine.phone_mut().stdout.take_text(),
        status: machine.status(),
        uncaught: diagnostics.uncaught,
        missing: diagnostics.missing,
        end: machine.now(),
    }
}

/// Shows only the first few lines that differ.
#[track_caller]
pub fn assert_same_lines(ours: &str, expected: &str, how: &str) {
    let [ours, expected] = [ours, expected].map(|text| text.lines().chain(["(the end)"]));
    let differences: Vec<_> = (ours.zip(expected).zip(1..))
        .filter(|((ours, expected), _)| ours != expected)
        .map(|((ours, expected), line)| format!("line {line}: {ours}\n  expected: {expected}"))
        .take(8)
        .collect();
    assert!(differences.is_empty(), "{how}:\n{}", differences.join("\n"));
}
