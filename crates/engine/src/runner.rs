//! The fixed-step loop that makes a game a program.

use candybar_gfx::{Graphics, Image};
use candybar_phone::{Event, Input, Phone, Program, Status, Time};
use serde::{Deserialize, Serialize};

use crate::saved::{decode, encode};
use crate::viewport::Viewport;
use crate::{Context, Game, LoadError, Screen, Stored};

/// The version of the engine's own part of a save state.
const STATE_VERSION: u32 = 1;

/// A [`Game`] on a phone: the [`Program`] that a front end plays.
#[derive(Debug)]
pub struct Runner<G> {
    game: G,
    cx: Context,
    next_step: Time,
}

#[derive(Serialize, Deserialize)]
struct State<C> {
    name: String,
    game: Stored,
    context: C,
    next_step: Time,
}

impl<G: Game> Runner<G> {
    /// Starts the game on a phone that already holds its record stores.
    pub fn new(phone: Phone) -> Self {
        Self::with(phone, G::new)
    }

    /// Starts the game that `start` makes, as with a level from a file.
    pub fn with(phone: Phone, start: impl FnOnce(&mut Context) -> G) -> Self {
        const { assert!(G::STEP_MS > 0 && G::SIZE.0 > 0 && G::SIZE.1 > 0) };
        let next_step = phone.now();
        let mut cx = Context::new(phone, G::SIZE);
        Self {
            game: start(&mut cx),
            cx,
            next_step,
        }
    }

    /// The game.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The game and its phone as they are now, with named fields and under their versions.
    pub fn save_state(&self) -> Vec<u8> {
        let state = State {
            name: G::NAME.to_owned(),
            game: Stored::new(G::VERSION, &self.game),
            context: &self.cx,
            next_step: self.next_step,
        };
        encode(&Stored::new(STATE_VERSION, &state))
    }

    /// Goes on from a [saved state](Self::save_state).
    pub fn from_state(bytes: &[u8]) -> Result<Self, LoadError> {
        let state: State<Context> = decode::<Stored>(bytes)?.open(STATE_VERSION, Stored::read)?;
        if state.name != G::NAME {
            return Err(LoadError::OtherGame(state.name));
        }
        let game = state.game.open(G::VERSION, G::upgrade)?;
        Ok(Self {
            game,
            cx: state.context,
            next_step: state.next_step,
        })
    }

    pub(crate) fn viewport(&self) -> Viewport {
        let profile = &self.cx.phone.profile;
        Viewport::new(G::SIZE, (profile.width, profile.height))
    }

    fn step(&mut self) {
        self.read_input();
        self.cx.poll_dialog();
        if (self.cx.phone.is_paused() || self.cx.dialog.is_some()) && !self.cx.interrupted {
            return;
        }
        // A frame that is still owed is about to be replaced, so it need not be drawn.
        if self.cx.owes_frame && !self.cx.interrupted {
            self.cx.owes_frame = !self.cx.phone.display.skip_frame();
        }
        self.present();

        let cx = &mut self.cx;
        // A widget that takes text asks again in each update.
        cx.phone.display.wants_text &= cx.dialog.is_some();
        self.game.update(cx);
        cx.steps += 1;
        cx.answer = None;
        cx.owes_frame = cx.dialog.is_none();
        cx.poll_dialog();
    }

    fn read_input(&mut self) {
        let viewport = self.viewport();
        let cx = &mut self.cx;
        cx.controls.begin_step();
        cx.interrupted = false;
        while let Some(event) = cx.phone.events.pop() {
            match (&event, &mut cx.dialog) {
                (Event::Pause, _) => cx.interrupted = true,
                (Event::Close, _) => (cx.interrupted, cx.exited) = (true, true),
                (_, Some(dialog)) => dialog.handle(&event, &cx.phone),
                (_, None) => cx.controls.take(event, &viewport),
            }
        }
    }

    /// Draws the frame that is owed, if one is.
    fn present(&mut self) {
        if !std::mem::take(&mut self.cx.owes_frame) {
            return;
        }
        let viewport = self.viewport();
        let (settings, steps) = (self.cx.settings(), self.cx.steps);
        let draw = |g: &mut Graphics| {
            self.game
                .draw(&mut Screen::new(g, G::SIZE, settings, steps))
        };
        if viewport.is_exact() {
            self.cx.phone.display.present_with(draw);
        } else {
            let mut picture = Image::new(G::SIZE.0, G::SIZE.1);
            draw(&mut picture.graphics());
            self.cx
                .phone
                .display
                .present_with(|g| viewport.show(&picture, g));
        }
    }
}

impl<G: Game> Program for Runner<G> {
    fn phone(&self) -> &Phone {
        &self.cx.phone
    }

    fn phone_mut(&mut self) -> &mut Phone {
        &mut self.cx.phone
    }

    fn now(&self) -> Time {
        self.cx.phone.now()
    }

    fn next_activity(&self) -> Time {
        let is_at_rest = self.cx.phone.is_paused() && self.cx.phone.events.is_empty();
        if is_at_rest {
            Time::NEVER
        } else {
            self.next_step
        }
    }

    fn run_until(&mut self, time: Time) {
        self.run_unseen(time);
        self.present();
    }

    fn run_unseen(&mut self, time: Time) {
        while !self.cx.exited && self.next_step <= time {
            self.cx.phone.advance(self.next_step);
            self.next_step += Time::from_millis(G::STEP_MS.into());
            self.step();
        }
        if self.cx.exited {
            self.present();
        } else {
            self.cx.phone.advance(time);
        }
    }

    fn input(&mut self, input: Input) {
        self.cx.phone.input(input);
    }

    fn status(&self) -> Status {
        if self.cx.exited {
            Status::Exited
        } else {
            Status::Running
        }
    }
}
