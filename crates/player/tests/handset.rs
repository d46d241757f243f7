//! The handset, driving a program that prints what it is told.

use candybar_gfx::Color;
use candybar_phone::state::{LoadError, Parts, StateWriter};
use candybar_phone::{
    Chrome, Command, CommandKind, Event, Input, Key, Phone, Program, Status, Time,
};
use candybar_player::Handset;

/// Prints each input with its time, shows one colour for each key, and ends on command 0.
#[derive(Default)]
struct Echo {
    phone: Phone,
    status: Status,
}

impl Program for Echo {
    fn phone(&self) -> &Phone {
        &self.phone
    }

    fn phone_mut(&mut self) -> &mut Phone {
        &mut self.phone
    }

    fn now(&self) -> Time {
        self.phone.now()
    }

    fn run_until(&mut self, time: Time) {
        while let Some(event) = self.phone.events.pop() {
            match event {
                Event::Command(0) | Event::Close => self.status = Status::Exited,
                Event::Command(id) => self.phone.log.line(id),
                Event::KeyPressed(key) => self.phone.display.present_with(|g| {
                    g.set_color(Color::rgb(key as u32));
                    g.fill_rect(0, 0, 1, 1);
                }),
                _ => {}
            }
        }
        if self.status == Status::Running {
            self.phone.advance(time);
        }
    }

    fn input(&mut self, input: Input) {
        self.phone
            .stdout
            .line(format!("{} {input:?}", self.phone.now().millis()));
        self.phone.input(input);
    }

    fn save(&self, state: &mut StateWriter) {
        self.phone.save(state);
    }

    fn restore(&self, state: &Parts) -> Result<Box<dyn Program>, LoadError> {
        let (phone, status) = (Phone::restore(state)?, Status::Running);
        Ok(Box::new(Self { phone, status }))
    }

    fn status(&self) -> Status {
        self.status.clone()
    }
}

fn scripted(script: &str) -> Handset {
    let mut handset = Handset::new(Box::new(Echo::default()));
    handset.follow(&script.parse().unwrap());
    handset.count_distinct_frames();
    handset
}

fn play(handset: &mut Handset, millis: u64) -> String {
    handset.advance(Time::from_millis(millis));
    handset.phone_mut().stdout.take_text()
}

#[test]
fn input_lands_at_its_time() {
    let mut handset = scripted("0 press UP\n100 tap 1");
    assert_eq!(play(&mut handset, 100), "0 KeyDown(Up)\n");
    handset.input(Input::KeyUp(Key::Up));
    assert_eq!(
        play(&mut handset, 100),
        "100 KeyDown(Num1)\n100 KeyUp(Up)\n160 KeyUp(Num1)\n"
    );
}

#[test]
fn slicing_changes_nothing() {
    let run = |slice| {
        let mut handset = scripted("10 tap 1\n210 tap 2\n3000 touch 5 5");
        handset.start_monkey(7);
        let output: String = (0..6000 / slice)
            .map(|_| play(&mut handset, slice))
            .collect();
        (output, handset.report())
    };
    let whole = run(6000);
    assert!(whole.1.distinct_frames > 4);
    for slice in [1, 10, 16, 750] {
        assert_eq!(run(slice), whole);
    }
}

#[test]
fn the_monkey_is_a_function_of_seed_and_time() {
    let after = |seed, joins| {
        let mut handset = scripted("");
        play(&mut handset, joins);
        handset.start_monkey(seed);
        play(&mut handset, 4030 - joins);
        play(&mut handset, 4000)
    };
    assert_eq!(after(1, 0).lines().count(), 40);
    assert_eq!(after(1, 0), after(1, 4030));
    assert_ne!(after(1, 0), after(2, 0));
}

#[test]
fn the_monkey_gives_every_command_but_the_way_out() {
    let mut handset = scripted("");
    let commands = vec![
        Command::new(0, "Leave", CommandKind::Exit),
        Command::new(0, " QUIT", CommandKind::Screen),
        Command::new(1, "Help", CommandKind::Help),
        Command::new(2, "Start", CommandKind::Ok),
    ];
    handset.phone_mut().set_chrome(Chrome {
        commands,
        full_screen: false,
        ..Chrome::default()
    });
    handset.start_monkey(3);
    play(&mut handset, 120_000);
    assert_eq!(handset.status(), Status::Running);
    let given = handset.phone_mut().log.take_text();
    assert!(given.contains('1') && given.contains('2'), "{given}");
}

#[test]
fn the_report_counts_frames_and_stops_the_clock_at_the_end() {
    let mut handset = scripted("0 tap 1\n100 tap 2\n200 tap 1\n900 tap 3");
    handset.input_at(Time::from_millis(500), Input::Close);
    play(&mut handset, 2000);
    let report = handset.report();
    assert_eq!((report.status, report.virtual_ms), (Status::Exited, 500));
    assert_eq!((report.frames, report.distinct_frames), (3, 2));
}
