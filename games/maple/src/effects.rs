//! The passing signs of what has happened: numbers, sparks, jolts and notices.

use std::collections::VecDeque;

use candybar_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::rules::{Event, World};

const POPUP_STEPS: i32 = 32;
/// How long a notice stays, if no other waits behind it.
const NOTICE_STEPS: i32 = 110;
const MOST_NOTICES: usize = 5;

/// Something that rises from a place.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Sign {
    Number(i32),
    Hit { damage: i32, is_critical: bool },
    Coins(i32),
    Alarm,
    Sparkles,
}

#[derive(Serialize, Deserialize)]
pub struct Popup {
    pub sign: Sign,
    pub at: Point,
    pub age: i32,
}

/// A line of news.
#[derive(PartialEq, Serialize, Deserialize)]
pub enum Notice {
    Of(Event),
    Saved,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Effects {
    pub popups: Vec<Popup>,
    /// The first is showing.
    pub notices: VecDeque<Notice>,
    notice_age: i32,
    /// For how many more steps the field shakes.
    pub jolt: i32,
    /// The steps since the hero came to this map.
    pub stay: i32,
}

impl Effects {
    pub fn step(&mut self) {
        self.popups.retain_mut(|popup| {
            popup.age += 1;
            popup.age < POPUP_STEPS
        });
        self.jolt = (self.jolt - 1).max(0);
        self.stay = self.stay.saturating_add(1);
        self.notice_age += 1;
        let turn = NOTICE_STEPS / if self.notices.len() > 1 { 2 } else { 1 };
        if self.notice_age > turn || self.notices.is_empty() {
            self.notices.pop_front();
            self.notice_age = 0;
        }
    }

    pub fn show(&mut self, event: Event, world: &World) {
        let hero = world.figure.at;
        let mut raise = |sign, at| self.popups.push(Popup { sign, at, age: 0 });
        match event {
            Event::Struck {
                at,
                damage,
                is_critical,
            } => {
                raise(
                    Sign::Hit {
                        damage,
                        is_critical,
                    },
                    at,
                );
                self.jolt = self.jolt.max(4 * i32::from(is_critical));
            }
            Event::Wounded(damage) => {
                raise(Sign::Number(-damage), hero);
                self.jolt = 8;
            }
            Event::Healed(health) => {
                raise(Sign::Number(health), hero);
                raise(Sign::Sparkles, hero);
            }
            Event::Noticed(at) => raise(Sign::Alarm, at),
            Event::Earned(gold) => raise(Sign::Coins(gold), hero),
            Event::WindGathered => raise(Sign::Sparkles, hero),
            Event::LevelGained | Event::Rested => {
                raise(Sign::Sparkles, hero);
                self.notices
                    .extend((event != Event::Rested).then_some(Notice::Of(event)));
            }
            Event::BossEnraged => {
                self.jolt = 24;
                self.announce(Notice::Of(event));
            }
            Event::Refused(_) => self.interrupt(Notice::Of(event)),
            Event::Gained { .. } | Event::QuestMoved(_) => self.announce(Notice::Of(event)),
            Event::Arrived => (self.popups, self.stay) = (Vec::new(), 0),
            _ => {}
        }
    }

    /// Shows an answer to the player at once, in place of older news.
    pub fn interrupt(&mut self, notice: Notice) {
        (self.notices, self.notice_age) = ([notice].into(), 0);
    }

    fn announce(&mut self, notice: Notice) {
        if self.notices.len() < MOST_NOTICES {
            self.notices.push_back(notice);
        }
    }
}
