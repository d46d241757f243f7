//! A round as it is played: steering, pausing, and the sound of what happens.

use candybar_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::effects::Effects;
use crate::rules::{Ending, Event, Food, Round};
use crate::{Snake, music, view};

/// The player's time to find the snake before it moves.
const READY_STEPS: u32 = 40;
/// How long the end of a round stays on the screen.
const OVER_STEPS: u32 = 60;
/// How far a finger must go to steer, in pixels.
const SWIPE_LENGTH: i32 = 12;

/// How far a round has come.
#[derive(Debug, Serialize, Deserialize)]
pub enum Phase {
    /// The snake moves after this many steps.
    Ready(u32),
    /// The snake moves.
    Running,
    /// The pause menu is open.
    Paused(Menu<PauseItem>),
    /// The round ended this many steps ago.
    Over(u32),
}

/// An item of the pause menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PauseItem {
    /// Goes on.
    Resume,
    /// Turns the sound off or on.
    Sound,
    /// Ends the round, with its score.
    End,
}

/// A round and what surrounds it.
#[derive(Debug, Serialize, Deserialize)]
pub struct Play {
    round: Round,
    phase: Phase,
    pub(crate) effects: Effects,
    /// Where the finger last steered, once it has.
    swiped_to: Option<Point>,
}

impl Play {
    pub(crate) fn new(cx: &mut Context) -> Self {
        cx.stop_music();
        Self {
            round: Round::new(cx.random()),
            phase: get_ready(cx),
            effects: Effects::default(),
            swiped_to: None,
        }
    }

    /// The snake, its food and the score.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// How far the round has come.
    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    /// Runs a step, and returns the score once it is time to leave.
    pub(crate) fn update(&mut self, cx: &mut Context) -> Option<u32> {
        let soft_key = cx.soft_left() || cx.soft_right();
        let mut leaving = cx.closing();
        match &mut self.phase {
            Phase::Paused(_) if soft_key => self.phase = get_ready(cx),
            Phase::Paused(menu) => match menu.update(cx) {
                Some(PauseItem::Resume) => self.phase = get_ready(cx),
                Some(PauseItem::Sound) => cx.toggle_sound(),
                Some(PauseItem::End) => leaving = true,
                None => {}
            },
            Phase::Over(steps) => {
                *steps += 1;
                leaving |= *steps >= OVER_STEPS || cx.confirmed();
                self.effects.age(self.round.body());
            }
            _ if soft_key || cx.interrupted() => self.pause(cx),
            Phase::Ready(0) | Phase::Running => self.run(cx),
            Phase::Ready(_) if is_eager(cx) => self.run(cx),
            Phase::Ready(steps) => *steps -= 1,
        }
        leaving.then_some(self.round.score())
    }

    fn pause(&mut self, cx: &mut Context) {
        cx.pause_music();
        cx.play(&sounds::BACK);
        let items = [PauseItem::Resume, PauseItem::Sound, PauseItem::End];
        self.phase = Phase::Paused(Menu::new(items, view::PAUSE_MENU_TOP));
    }

    fn run(&mut self, cx: &mut Context) {
        self.phase = Phase::Running;
        cx.music(&music::PLAY);
        self.steer(cx);
        self.effects.age(self.round.body());
        for event in self.round.pass(Snake::STEP_MS, cx.random()) {
            self.effects.show(event, self.round.body().head());
            if let Some(sound) = sound_of(event) {
                cx.play(sound);
            }
            if let Event::Ended(_) = event {
                cx.stop_music();
                self.phase = Phase::Over(0);
            }
        }
    }

    fn steer(&mut self, cx: &mut Context) {
        let touched = self.touched_direction(cx.pointer());
        let wishes = cx.presses().filter_map(Direction::of).chain(touched);
        if wishes
            .filter(|&direction| self.round.steer(direction))
            .count()
            > 0
        {
            cx.play(&music::TURN);
        }
    }

    /// A swipe steers its own way, and a tap to the side of the snake that it is on.
    fn touched_direction(&mut self, pointer: Pointer) -> Option<Direction> {
        if pointer.pressed {
            self.swiped_to = None;
        } else if !pointer.held && !pointer.released {
            return None;
        }
        let swipe = pointer.point() - self.swiped_to.unwrap_or(pointer.start);
        if swipe.x.abs().max(swipe.y.abs()) >= SWIPE_LENGTH {
            self.swiped_to = Some(pointer.point());
            return Direction::along(swipe.x, swipe.y);
        }
        if !pointer.released || self.swiped_to.is_some() {
            return None;
        }
        let tap = pointer.point() - view::center(self.round.body().head());
        match self.round.course() {
            Direction::Left | Direction::Right => Direction::along(0, tap.y),
            Direction::Up | Direction::Down => Direction::along(tap.x, 0),
        }
    }
}

/// Whether the player has begun to steer, and so need not wait for the start.
fn is_eager(cx: &Context) -> bool {
    cx.presses().any(|key| Direction::of(key).is_some()) || cx.pointer().pressed
}

fn get_ready(cx: &mut Context) -> Phase {
    cx.play(&music::READY);
    Phase::Ready(READY_STEPS)
}

fn sound_of(event: Event) -> Option<&'static Score> {
    Some(match event {
        Event::Ate(Food::Bean) => &music::BEAN,
        Event::Ate(Food::Bonus) => &music::BONUS,
        Event::Ate(Food::Bomb) => &music::BOMB,
        Event::Appeared(_) => &music::APPEAR,
        Event::Vanished(_) => return None,
        Event::LevelUp => &music::LEVEL_UP,
        Event::Ended(Ending::Filled) => &music::LEVEL_UP,
        Event::Ended(Ending::Border | Ending::Bite) => &music::CRASH,
    })
}
