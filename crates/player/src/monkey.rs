//! Random key presses.
//!
//! Time is cut into beats, each with one press that follows from the seed and the beat's number
//! alone. A monkey that joins late thus does what one that was there all along would do.

use candybar_phone::{Command, CommandKind, Display, Input, Key, Time};
use fastrand::Rng;

const BEAT_MS: u64 = 200;

/// A direction is favoured for this many beats, or the player would only tremble on the spot.
const BEATS_PER_HEADING: u64 = 5;

const DIRECTIONS: [Key; 4] = [Key::Up, Key::Down, Key::Left, Key::Right];

/// Games often give their way out another kind than `Exit`.
const EXIT_LABELS: [&str; 4] = ["exit", "quit", "退出", "выход"];

/// A source of random key presses, mostly fire and directions.
pub struct Monkey {
    seed: u64,
    /// Even steps press a beat's key, and odd ones release it.
    step: u64,
}

impl Monkey {
    /// The monkey of this seed, which starts at `now`.
    pub fn new(seed: u64, now: Time) -> Self {
        let mut monkey = Self {
            seed: Rng::with_seed(seed).u64(..),
            step: 0,
        };
        monkey.skip_to(now);
        monkey
    }

    /// Goes on as if it had started at `now`, which may be earlier than its last press.
    pub fn skip_to(&mut self, now: Time) {
        self.step = now.millis() / BEAT_MS * 2;
        while self.due() < now {
            self.step += 1;
        }
    }

    /// When it next acts.
    pub fn due(&self) -> Time {
        self.planned().0
    }

    /// Takes the step that is due, unless that would end the game.
    pub fn act(&mut self, display: &Display) -> Option<Input> {
        let (_, input) = self.planned();
        self.step += 1;
        match input {
            Input::KeyDown(key) if display.command_for(key).is_some_and(is_exit) => None,
            input => Some(input),
        }
    }

    fn planned(&self) -> (Time, Input) {
        let beat = self.step / 2;
        let mut random = self.random(beat);
        let key = match random.u32(..100) {
            ..30 => Key::Fire,
            30..60 => DIRECTIONS[self.random(!(beat / BEATS_PER_HEADING)).u8(..4) as usize],
            60..84 => DIRECTIONS[random.u8(..4) as usize],
            84..90 => Key::Soft1,
            90..92 => Key::Soft2,
            _ => Key::ALL[random.u8(..Key::ALL.len() as u8) as usize],
        };
        let pressed = Time::from_millis(BEAT_MS) * beat + Time::from_millis(10);
        if self.step.is_multiple_of(2) {
            (pressed, Input::KeyDown(key))
        } else {
            (
                pressed + Time::from_millis(random.u64(50..BEAT_MS - 10)),
                Input::KeyUp(key),
            )
        }
    }

    fn random(&self, stream: u64) -> Rng {
        Rng::with_seed(Rng::with_seed(stream).u64(..) ^ self.seed)
    }
}

fn is_exit(command: &Command) -> bool {
    command.kind == CommandKind::Exit
        || EXIT_LABELS.contains(&command.label.trim().to_lowercase().as_str())
}
