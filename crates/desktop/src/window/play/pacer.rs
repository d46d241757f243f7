//! Keeps a session in step with the clock, on the game's own thread.
//!
//! It sleeps until the game next has something to do and wakes the window only for news, so a game
//! that is idle or paused costs nothing.

use std::mem;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Result;
use candybar_gfx::Image;
use candybar_phone::{Input, Status, Time};
use candybar_player::Speed;

use super::presses::Presses;
use crate::session::Session;
use crate::window::notices::Herald;

/// How far the game runs ahead of the clock, so that one waking usually makes a whole frame.
const LEAD: Time = Time::from_millis(6);

/// A game that falls further behind than this, on a slow or suspended machine, does not catch up.
const MOST_LAG: Time = Time::from_millis(150);

/// How often a rewind shows a frame, and how fast it goes.
const REWIND_TICK: Duration = Duration::from_millis(33);
const REWIND_SPEED: Speed = Speed::percent(200);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Motion {
    Forward(Speed),
    Backward,
}

pub(super) const STILL: Motion = Motion::Forward(Speed::PAUSED);

pub(super) type Job = Box<dyn FnOnce(&mut Session) + Send>;

pub(super) enum Order {
    Input(Input),
    Move(Motion),
    Step,
    Do(Job),
    Jump(Job),
    Stop,
}

/// What the window needs to know of the game.
#[derive(Default)]
pub(super) struct News {
    /// A frame that has not been shown yet.
    pub(super) frame: Option<Image>,
    pub(super) tidings: Tidings,
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Tidings {
    /// How the run has ended, if it has. Going back in time can undo that.
    pub(super) status: Option<Status>,
    pub(super) wants_text: bool,
    pub(super) can_rewind: bool,
    pub(super) is_filming: bool,
    pub(super) is_recording: bool,
    pub(super) is_replaying: bool,
}

pub(super) struct Pacer {
    session: Session,
    herald: Herald,
    news: Arc<Mutex<News>>,
    motion: Motion,
    /// A real instant and the virtual time that goes with it.
    anchor: (Instant, Time),
    presses: Presses,
    frames_seen: Option<u64>,
    hash_shown: Option<u64>,
}

impl Pacer {
    pub(super) fn new(session: Session, herald: Herald, news: Arc<Mutex<News>>) -> Self {
        Self {
            anchor: (Instant::now(), session.handset.now()),
            session,
            herald,
            news,
            motion: STILL,
            presses: Presses::default(),
            frames_seen: None,
            hash_shown: None,
        }
    }

    /// Obeys orders until the last, and closes the game.
    pub(super) fn run(mut self, first: Order, inbox: Receiver<Order>) -> Result<Status> {
        let mut first = Some(first);
        while self.turn(first.into_iter().chain(inbox.try_iter())) {
            let idle = self.idle();
            if !idle.is_zero() {
                self.session.save();
            }
            first = match inbox.recv_timeout(idle) {
                Err(RecvTimeoutError::Disconnected) => break,
                first => first.ok(),
            };
        }
        if !self.session.is_over() {
            self.session.dismiss();
        }
        self.session.finish()
    }

    /// How long there is nothing to do.
    fn idle(&self) -> Duration {
        match self.motion {
            Motion::Backward if self.session.handset.history_span() > Time::ZERO => {
                REWIND_TICK.saturating_sub(self.anchor.0.elapsed())
            }
            Motion::Forward(speed) if self.is_running() => {
                let span = speed.real_span(self.session.next_activity() - self.clock());
                Duration::from_nanos(span.nanos())
            }
            _ => Duration::MAX,
        }
    }

    /// Does what is due. False once it is told to stop.
    fn turn(&mut self, orders: impl Iterator<Item = Order>) -> bool {
        let due = self.session.next_activity();
        if self.clock() - due > MOST_LAG {
            self.anchor = (Instant::now(), due);
        }
        for order in orders {
            if !self.obey(order) {
                return false;
            }
        }
        if self.is_running() {
            self.session.step_towards(self.clock() + LEAD);
        } else if self.motion == Motion::Backward && self.anchor.0.elapsed() >= REWIND_TICK {
            let started = Instant::now();
            let span = REWIND_SPEED.virtual_span(self.since_anchor().min(MOST_LAG));
            self.jump(|session| _ = session.rewind(span));
            self.anchor.0 = started;
        }
        self.publish();
        true
    }

    fn obey(&mut self, order: Order) -> bool {
        let is_running = self.is_running();
        let handset_now = self.session.handset.now();
        let now = self
            .clock()
            .min(self.session.next_activity())
            .max(handset_now);
        if is_running && !matches!(order, Order::Input(_)) {
            // A game that only waits has been left behind the clock.
            self.session.step_towards(now);
        }
        match order {
            Order::Input(input) if is_running => self.give([input], now),
            Order::Input(input) => self.presses.withhold(input),
            Order::Move(motion) => {
                self.motion = motion;
                self.session.set_speed(self.speed());
                self.set_anchor();
            }
            Order::Step => {
                self.give([], now);
                self.session.step_frame();
                self.set_anchor();
            }
            Order::Do(job) => job(&mut self.session),
            Order::Jump(job) => self.jump(job),
            Order::Stop => return false,
        }
        if self.is_running() {
            self.give([], self.session.handset.now());
        }
        true
    }

    /// Gives input, after any that was withheld while time stood still.
    fn give<const N: usize>(&mut self, inputs: [Input; N], now: Time) {
        for input in self.presses.take_withheld().into_iter().chain(inputs) {
            let time = self.presses.schedule(&input, now);
            self.session.handset.input_at(time, input);
        }
    }

    fn jump(&mut self, job: impl FnOnce(&mut Session)) {
        job(&mut self.session);
        self.presses.start_over();
        self.frames_seen = None;
        self.set_anchor();
        self.publish();
    }

    fn speed(&self) -> Speed {
        match self.motion {
            Motion::Forward(speed) => speed,
            Motion::Backward => Speed::PAUSED,
        }
    }

    fn is_running(&self) -> bool {
        self.speed() != Speed::PAUSED && !self.session.is_over()
    }

    fn set_anchor(&mut self) {
        self.anchor = (Instant::now(), self.session.handset.now());
    }

    fn since_anchor(&self) -> Time {
        Time::from_nanos(self.anchor.0.elapsed().as_nanos() as u64)
    }

    /// The virtual time that it ought to be.
    fn clock(&self) -> Time {
        self.anchor.1 + self.speed().virtual_span(self.since_anchor())
    }

    fn publish(&mut self) {
        let handset = &self.session.handset;
        let display = &handset.phone().display;
        let presented = Some(display.frame_count());
        // Menus and pause screens are often painted again and again, unchanged.
        let is_new = mem::replace(&mut self.frames_seen, presented) != presented && {
            let hash = Some(display.frame_hash());
            mem::replace(&mut self.hash_shown, hash) != hash
        };
        let frame = is_new.then(|| display.frame().clone());
        let tidings = Tidings {
            status: self.session.is_over().then(|| handset.status()),
            wants_text: display.wants_text,
            can_rewind: handset.history_span() > Time::ZERO,
            is_filming: handset.is_filming(),
            is_recording: handset.is_recording(),
            is_replaying: handset.is_replaying(),
        };
        let mut news = lock(&self.news);
        if is_new || news.tidings != tidings {
            let frame = frame.or(news.frame.take());
            *news = News { frame, tidings };
            drop(news);
            self.herald.wake();
        }
    }
}

pub(super) fn lock(news: &Mutex<News>) -> MutexGuard<'_, News> {
    news.lock().unwrap_or_else(PoisonError::into_inner)
}
