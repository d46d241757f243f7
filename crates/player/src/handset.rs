//! A running program, as front ends see it.

use std::collections::{BTreeSet, VecDeque};

use candybar_gfx::Image;
use candybar_phone::media::Cue;
use candybar_phone::{Input, Phone, Program, Status, Time};

use crate::monkey::Monkey;
use crate::{KeyScript, Report};

/// A program on its phone, with the input that is still to come.
///
/// What it does depends on that input and on how much time has passed, and never on how the time
/// was cut into calls of [`advance`](Self::advance).
pub struct Handset {
    program: Box<dyn Program>,
    /// All input from before this time has landed. The program may have run a little past it.
    now: Time,
    /// Soonest first.
    coming: VecDeque<(Time, Input)>,
    monkey: Option<Monkey>,
    frame_hashes: BTreeSet<u64>,
}

impl Handset {
    /// Takes charge of a program.
    pub fn new(program: Box<dyn Program>) -> Self {
        Self {
            now: program.now(),
            program,
            coming: VecDeque::new(),
            monkey: None,
            frame_hashes: BTreeSet::new(),
        }
    }

    /// The virtual time since power-on.
    pub fn now(&self) -> Time {
        self.now
    }

    /// Whether the program still runs.
    pub fn status(&self) -> Status {
        self.program.status()
    }

    /// The phone that the program runs on.
    pub fn phone(&self) -> &Phone {
        self.program.phone()
    }

    /// The phone, to drain its output or save its stores.
    pub fn phone_mut(&mut self) -> &mut Phone {
        self.program.phone_mut()
    }

    /// What the user sees.
    pub fn frame(&self) -> &Image {
        self.phone().display.frame()
    }

    /// What the user hears: the cues for a mixer since the last call. There are none unless the
    /// phone's media have been told to [listen](candybar_phone::media::Media::listen).
    pub fn take_cues(&mut self) -> Vec<Cue> {
        self.phone_mut().media.take_cues()
    }

    /// Gives input now.
    pub fn input(&mut self, input: Input) {
        self.input_at(self.now, input);
    }

    /// Gives input at a time since power-on, after any other at that time. The past is ignored.
    pub fn input_at(&mut self, time: Time, input: Input) {
        if time >= self.now {
            let place = self.coming.partition_point(|&(other, _)| other <= time);
            self.coming.insert(place, (time, input));
        }
    }

    /// Gives a script's input, each at its time.
    pub fn follow(&mut self, script: &KeyScript) {
        for (time, input) in script.inputs() {
            self.input_at(*time, input.clone());
        }
    }

    /// Presses keys at random from now on. They depend only on the seed and the virtual time.
    pub fn start_monkey(&mut self, seed: u64) {
        self.monkey = Some(Monkey::new(seed, self.now));
    }

    /// Hashes each frame from now on, for the report's count of distinct frames.
    pub fn count_distinct_frames(&mut self) {
        self.phone_mut().display.track_frames(true);
    }

    /// When something next happens, unless new input comes first. Until then there is no need to
    /// advance.
    pub fn next_activity(&self) -> Time {
        self.program
            .next_activity()
            .min(self.next_input())
            .max(self.now)
    }

    /// Lets virtual time pass, until the program ends at most.
    pub fn advance(&mut self, span: Time) {
        let end = self.now + span;
        while self.now < end && self.status() == Status::Running {
            let stop = self.next_input().min(end);
            if stop < end {
                self.program.run_unseen(stop);
            } else {
                self.program.run_until(stop);
            }
            if self.status() != Status::Running {
                self.now = self.program.now();
            } else {
                self.now = stop;
                if stop < end {
                    self.land_input();
                }
            }
        }
        let hashes = self.phone_mut().display.take_frame_hashes();
        self.frame_hashes.extend(hashes);
    }

    /// Ends the program as the user would, with time to save.
    pub fn close(&mut self) {
        if self.status() == Status::Running {
            self.program.close();
            self.now = self.program.now();
        }
    }

    /// How the run has gone so far.
    pub fn report(&self) -> Report {
        let diagnostics = self.program.diagnostics();
        Report {
            status: self.status(),
            virtual_ms: self.now.millis(),
            frames: self.phone().display.frame_count(),
            distinct_frames: self.frame_hashes.len(),
            uncaught: diagnostics.uncaught,
            missing: diagnostics.missing,
        }
    }

    fn next_input(&self) -> Time {
        let given = self.coming.front().map_or(Time::NEVER, |&(time, _)| time);
        self.monkey
            .as_ref()
            .map_or(given, |monkey| given.min(monkey.due()))
    }

    /// Lands one input that is due now.
    fn land_input(&mut self) {
        let input = match self.coming.pop_front_if(|(time, _)| *time <= self.now) {
            Some((_, input)) => Some(input),
            None => self
                .monkey
                .as_mut()
                .and_then(|it| it.act(&self.program.phone().display)),
        };
        if let Some(input) = input {
            self.program.input(input);
        }
    }
}
