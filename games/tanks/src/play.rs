//! A battle as it is played: steering, pausing, and the sound of what happens.

use candybar_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::effects::Effects;
use crate::rules::{Battle, Event, Field, Orders, Outcome};
use crate::scenery::Scenery;
use crate::{Campaign, Stage, music, view};

/// How long the stage's name is shown while the shutters open.
pub(crate) const OPENING_STEPS: u32 = 70;
/// How long the end stays on the screen, which is also the time to fetch a last prize.
const ENDING_STEPS: u32 = 150;
/// How far a finger must go to drive, in pixels.
const STICK_LENGTH: i32 = 8;

/// How far a battle has come.
#[derive(Debug, Serialize, Deserialize)]
pub enum Phase {
    /// It has been announced for this many steps.
    Opening(u32),
    /// It is fought.
    Fighting,
    /// The pause menu is open.
    Paused(Menu<PauseItem>),
    /// It ended this many steps ago.
    Ended(Outcome, u32),
}

/// An item of the pause menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PauseItem {
    /// Goes on.
    Resume,
    /// Turns the sound off or on.
    Sound,
    /// Asks whether to end the game.
    GiveUp,
    /// Ends it, with its score.
    Confirm,
}

/// A battle and what surrounds it.
#[derive(Serialize, Deserialize)]
pub struct Play {
    battle: Battle,
    phase: Phase,
    campaign: Campaign,
    pub(crate) scenery: Scenery,
    pub(crate) effects: Effects,
    /// The way last pressed, which wins while several are held.
    steering: Option<Direction>,
    /// The point that a finger steers from. It trails the finger.
    stick: Point,
}

impl Play {
    pub(crate) fn new(cx: &mut Context, campaign: Campaign, stage: Stage) -> Self {
        cx.stop_music();
        cx.play(&music::BUGLE);
        Self {
            battle: Battle::new(stage.layout, campaign.difficulty, campaign.crew),
            phase: Phase::Opening(0),
            campaign,
            scenery: stage.scenery,
            effects: Effects::default(),
            steering: None,
            stick: Point::default(),
        }
    }

    /// The field and all on it.
    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    /// How far the battle has come.
    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    /// The game that the battle is part of, as it stands now.
    pub fn campaign(&self) -> Campaign {
        Campaign {
            crew: self.battle.crew,
            ..self.campaign
        }
    }

    /// Runs a step, and returns the outcome once it is time to leave.
    pub(crate) fn update(&mut self, cx: &mut Context) -> Option<Outcome> {
        let soft_key = cx.soft_left() || cx.soft_right();
        match &mut self.phase {
            Phase::Paused(_) if soft_key => self.phase = Phase::Fighting,
            Phase::Paused(menu) => match menu.update(cx)? {
                PauseItem::Resume => self.phase = Phase::Fighting,
                PauseItem::Sound => cx.toggle_sound(),
                PauseItem::GiveUp => self.pause(cx, &[PauseItem::Resume, PauseItem::Confirm]),
                PauseItem::Confirm => self.end(cx, Outcome::Lost),
            },
            Phase::Ended(outcome, ENDING_STEPS..) => return Some(*outcome),
            Phase::Ended(outcome, steps) => {
                *steps += 1;
                // Nothing may be scored or lost once the game is over.
                match outcome {
                    Outcome::Won => self.fight(cx),
                    Outcome::Lost => self.effects.age(),
                }
            }
            _ if soft_key || cx.interrupted() => {
                self.pause(
                    cx,
                    &[PauseItem::Resume, PauseItem::Sound, PauseItem::GiveUp],
                );
            }
            Phase::Opening(OPENING_STEPS..) => self.phase = Phase::Fighting,
            Phase::Opening(steps) => *steps += 1,
            Phase::Fighting => {
                cx.music(&music::BATTLE);
                self.fight(cx);
                self.end(cx, self.battle.outcome()?);
            }
        }
        None
    }

    fn pause(&mut self, cx: &mut Context, items: &[PauseItem]) {
        cx.pause_music();
        cx.play(&sounds::BACK);
        self.phase = Phase::Paused(Menu::new(items.iter().copied(), view::PAUSE_MENU_TOP));
    }

    fn end(&mut self, cx: &mut Context, outcome: Outcome) {
        cx.stop_music();
        if outcome == Outcome::Won {
            self.campaign.unlock_next(cx);
        }
        cx.play(match outcome {
            Outcome::Won => &music::VICTORY,
            Outcome::Lost => &music::DEFEAT,
        });
        self.phase = Phase::Ended(outcome, 0);
    }

    fn fight(&mut self, cx: &mut Context) {
        let orders = self.read_orders(cx);
        self.effects.age();
        for event in self.battle.step(orders, cx.random()) {
            if let Event::Changed(cell, terrain) = event {
                self.scenery.paint(cell, terrain);
            }
            if let Some(effect) = music::effect(event) {
                cx.play(effect);
            }
            self.effects.show(event);
        }
    }

    /// A finger on the field is a joystick, and fires all the while.
    fn read_orders(&mut self, cx: &Context) -> Orders {
        let pointer = cx.pointer();
        if pointer.held && Field::BOUNDS.contains(pointer.start.x, pointer.start.y) {
            if pointer.pressed {
                self.stick = pointer.start;
            }
            let Point { x: dx, y: dy } = pointer.point() - self.stick;
            if dx.abs().max(dy.abs()) >= STICK_LENGTH {
                (self.steering, self.stick) = (Direction::along(dx, dy), pointer.point());
            }
        } else {
            let pressed = cx.presses().filter_map(Direction::of).last();
            let mut ways = pressed
                .into_iter()
                .chain(self.steering)
                .chain(Direction::ALL);
            self.steering = ways.find(|&way| cx.held(way));
        }
        Orders {
            drive: self.steering,
            fire: pointer.held || cx.held(Key::Fire | Key::Num5),
        }
    }
}
