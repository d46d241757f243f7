//! Keeps a session in step with the clock, on the game's own thread.
//!
//! It sleeps until the game next has something to do and wakes the window only for news, so a game
//! that is idle or paused costs nothing.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Result;
use candybar_gfx::Image;
use candybar_phone::{Input, Status, Time};
use candybar_player::{Handset, Motion, Pacer, Run, Speed};

use crate::session::Session;
use crate::window::notices::Herald;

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

pub(super) struct GameThread {
    pacer: Pacer<Session>,
    herald: Herald,
    news: Arc<Mutex<News>>,
}

impl GameThread {
    pub(super) fn new(session: Session, herald: Herald, news: Arc<Mutex<News>>) -> Self {
        Self {
            pacer: Pacer::new(session, real_time),
            herald,
            news,
        }
    }

    /// Obeys orders until the last, and closes the game.
    pub(super) fn run(mut self, first: Order, inbox: Receiver<Order>) -> Result<Status> {
        let mut first = Some(first);
        while (first.into_iter().chain(inbox.try_iter())).all(|order| self.obey(order)) {
            self.pacer.turn();
            self.publish();
            let idle = Duration::from_nanos(self.pacer.idle().nanos());
            if !idle.is_zero() {
                self.pacer.run.save();
            }
            first = match inbox.recv_timeout(idle) {
                Err(RecvTimeoutError::Disconnected) => break,
                first => first.ok(),
            };
        }
        self.pacer.visit(|session| {
            if !session.is_over() {
                session.dismiss();
            }
        });
        self.pacer.run.finish()
    }

    /// False once it is told to stop.
    fn obey(&mut self, order: Order) -> bool {
        match order {
            Order::Input(input) => self.pacer.input(input),
            Order::Move(motion) => self.pacer.set_motion(motion),
            Order::Step => self.pacer.step_frame(),
            Order::Do(job) => self.pacer.visit(job),
            Order::Jump(job) => {
                self.pacer.jump(job);
                self.publish();
            }
            Order::Stop => return false,
        }
        true
    }

    fn publish(&mut self) {
        let frame = self.pacer.take_frame().cloned();
        let session = &self.pacer.run;
        let handset = &session.handset;
        let tidings = Tidings {
            status: session.is_over().then(|| handset.status()),
            wants_text: handset.phone().display.wants_text,
            can_rewind: handset.history_span() > Time::ZERO,
            is_filming: handset.is_filming(),
            is_recording: handset.is_recording(),
            is_replaying: handset.is_replaying(),
        };
        let mut news = lock(&self.news);
        if frame.is_some() || news.tidings != tidings {
            let frame = frame.or(news.frame.take());
            *news = News { frame, tidings };
            drop(news);
            self.herald.wake();
        }
    }
}

impl Run for Session {
    fn handset(&self) -> &Handset {
        &self.handset
    }

    fn handset_mut(&mut self) -> &mut Handset {
        &mut self.handset
    }

    fn is_over(&self) -> bool {
        Session::is_over(self)
    }

    fn next_activity(&self) -> Time {
        Session::next_activity(self)
    }

    fn step_towards(&mut self, time: Time) {
        Session::step_towards(self, time);
    }

    fn step_frame(&mut self) {
        Session::step_frame(self);
    }

    fn set_speed(&mut self, speed: Speed) {
        Session::set_speed(self, speed);
    }

    fn rewind(&mut self, span: Time) {
        Session::rewind(self, span);
    }
}

fn real_time() -> Time {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    Time::from_nanos(START.elapsed().as_nanos() as u64)
}

pub(super) fn lock(news: &Mutex<News>) -> MutexGuard<'_, News> {
    news.lock().unwrap_or_else(PoisonError::into_inner)
}
