//! The thread that runs a game in real time.
//!
//! It sleeps until the game next has something to do and wakes the window only for a new frame,
//! so an idle game costs nothing and a heavy one never stalls the window.

use std::any::Any;
use std::mem;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context as _, Result};
use candybar_phone::{Input, Key, Status, Time};
use eframe::egui::{ColorImage, Context};

use super::system::panic_message;
use super::viewport::to_color_image;
use crate::session::Session;
use crate::{Disk, Launch};

/// How far the game runs ahead of the clock, so that one waking usually makes a whole frame.
const LEAD: Time = Time::from_millis(6);

/// A game that falls further behind than this, on a slow or suspended machine, does not catch up.
const MOST_LAG: Time = Time::from_millis(150);

/// Input reaches this thread in bursts, and a game that polls would miss a press of no length.
const SHORTEST_PRESS: Time = Time::from_millis(40);

/// The window's end of the thread. Dropping it closes the game.
pub(super) struct Runner {
    orders: Sender<Order>,
    news: Arc<Mutex<News>>,
    thread: Option<JoinHandle<Result<Status>>>,
}

enum Order {
    /// The window is ready, so time may start.
    Begin(Context),
    Input(Input),
    Stop,
}

/// What the window needs to know of the game.
#[derive(Default)]
pub(super) struct News {
    /// A frame that has not been shown yet.
    pub(super) frame: Option<ColorImage>,
    pub(super) wants_text: bool,
    pub(super) is_over: bool,
    /// Once it is over, the last exception that nothing caught.
    pub(super) last_trace: Option<String>,
}

impl Runner {
    /// Loads the game, which then waits for [`begin`](Self::begin).
    pub(super) fn start(mut launch: Launch, disk: Arc<Disk>) -> Result<Self> {
        launch.sound.aloud = true;
        let (orders, inbox) = channel();
        let (loaded, load_result) = channel();
        let news = Arc::<Mutex<News>>::default();
        let shared = news.clone();
        let thread = thread::spawn(move || {
            let session = start_session(launch, disk)?;
            let _ = loaded.send(());
            match inbox.recv() {
                Ok(Order::Begin(window)) => Pacer::new(session, window, shared).run(&inbox),
                _ => Ok(Status::Running),
            }
        });
        let mut runner = Self {
            orders,
            news,
            thread: Some(thread),
        };
        if load_result.recv().is_err() {
            runner.finish()?;
            anyhow::bail!("the game failed as it started");
        }
        Ok(runner)
    }

    pub(super) fn begin(&self, window: &Context) {
        let _ = self.orders.send(Order::Begin(window.clone()));
    }

    pub(super) fn input(&self, input: Input) {
        let _ = self.orders.send(Order::Input(input));
    }

    pub(super) fn news(&self) -> MutexGuard<'_, News> {
        lock(&self.news)
    }

    /// Closes the game, and waits until its saves are on disk.
    pub(super) fn finish(&mut self) -> Result<Status> {
        let _ = self.orders.send(Order::Stop);
        let joined = self
            .thread
            .take()
            .context("the game is closed already")?
            .join();
        joined.unwrap_or_else(|panic| Ok(internal_error(&*panic)))
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        let _ = self.finish();
    }
}

/// Keeps a session in step with the clock.
struct Pacer {
    session: Session,
    window: Context,
    news: Arc<Mutex<News>>,
    /// A real instant and the virtual time that goes with it.
    anchor: (Instant, Time),
    frames_seen: Option<u64>,
    hash_shown: Option<u64>,
    presses: Presses,
}

impl Pacer {
    fn new(session: Session, window: Context, news: Arc<Mutex<News>>) -> Self {
        let anchor = (Instant::now(), session.handset.now());
        Self {
            session,
            window,
            news,
            anchor,
            frames_seen: None,
            hash_shown: None,
            presses: Presses::default(),
        }
    }

    fn run(mut self, inbox: &Receiver<Order>) -> Result<Status> {
        let (window, news) = (self.window.clone(), self.news.clone());
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
            while self.turn(inbox) {}
            lock(&news).last_trace = self.session.handset.report().uncaught.pop();
            self.session.finish()
        }));
        lock(&news).is_over = true;
        window.request_repaint();
        outcome.unwrap_or_else(|panic| Ok(internal_error(&*panic)))
    }

    /// Waits for work and does it. False once the run is over.
    fn turn(&mut self, inbox: &Receiver<Order>) -> bool {
        let idle = self.session.next_activity() - self.clock();
        if idle > Time::ZERO {
            self.session.save();
        }
        let first = match inbox.recv_timeout(Duration::from_nanos(idle.nanos())) {
            Err(RecvTimeoutError::Disconnected) => return false,
            first => first.ok(),
        };
        let due = self.session.next_activity();
        if self.clock() - due > MOST_LAG {
            self.anchor = (Instant::now(), due);
        }
        let clock = self.clock();
        let now = clock.min(due).max(self.session.handset.now());
        for order in first.into_iter().chain(inbox.try_iter()) {
            match order {
                Order::Input(input) => {
                    self.session
                        .handset
                        .input_at(self.presses.schedule(&input, now), input);
                }
                Order::Stop => {
                    self.session.dismiss();
                    return false;
                }
                Order::Begin(_) => {}
            }
        }
        self.session.step_towards(clock + LEAD);
        self.publish();
        !self.session.is_over()
    }

    /// The virtual time that it ought to be.
    fn clock(&self) -> Time {
        let (instant, time) = self.anchor;
        time + Time::from_nanos(instant.elapsed().as_nanos() as u64)
    }

    fn publish(&mut self) {
        let display = &self.session.handset.phone().display;
        let presented = Some(display.frame_count());
        // Menus and pause screens are often painted again and again, unchanged.
        let is_new = mem::replace(&mut self.frames_seen, presented) != presented && {
            let hash = Some(display.frame_hash());
            mem::replace(&mut self.hash_shown, hash) != hash
        };
        let frame = is_new.then(|| to_color_image(display.frame()));
        let mut news = lock(&self.news);
        if is_new || news.wants_text != display.wants_text {
            news.frame = frame.or(news.frame.take());
            news.wants_text = display.wants_text;
            drop(news);
            // With no delay at all, egui would paint twice.
            self.window.request_repaint_after(Duration::from_nanos(1));
        }
    }
}

/// Gives live input its times: in order, and with no press shorter than [`SHORTEST_PRESS`].
#[derive(Default)]
struct Presses {
    last: Time,
    keys: [Time; Key::ALL.len()],
    pointer: Time,
}

impl Presses {
    fn schedule(&mut self, input: &Input, now: Time) -> Time {
        self.last = self.last.max(now);
        match *input {
            Input::KeyDown(key) => self.keys[key as usize] = self.last,
            Input::PointerDown { .. } => self.pointer = self.last,
            Input::KeyUp(key) => {
                self.last = self.last.max(self.keys[key as usize] + SHORTEST_PRESS)
            }
            Input::PointerUp { .. } => self.last = self.last.max(self.pointer + SHORTEST_PRESS),
            _ => {}
        }
        self.last
    }
}

fn lock(news: &Mutex<News>) -> MutexGuard<'_, News> {
    news.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Switches the phone on at the user's own date and time.
fn start_session(mut launch: Launch, disk: Arc<Disk>) -> Result<Session> {
    let now = chrono::Local::now();
    let zone = format!("GMT{}", now.offset());
    launch
        .profile
        .properties
        .insert("user.timezone".into(), zone);
    Session::start(launch, now.timestamp_millis(), Some(disk))
}

fn internal_error(panic: &(dyn Any + Send)) -> Status {
    Status::Crashed(format!("internal error: {}", panic_message(panic)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_of_input_keeps_its_order_and_each_press_a_length() {
        let mut presses = Presses::default();
        let (down, up) = (Input::KeyDown(Key::Clear), Input::KeyUp(Key::Clear));
        let burst = [&down, &up, &down, &up, &Input::Text('a')];
        let times = burst.map(|input| presses.schedule(input, Time::from_millis(100)).millis());
        assert_eq!(times, [100, 140, 140, 180, 180]);
        let later = presses.schedule(&down, Time::from_millis(500));
        assert_eq!(later.millis(), 500);
    }
}
