//! What lingers on the screen after an event. None of it touches the rules.

use candybar_engine::prelude::Point;
use serde::{Deserialize, Serialize};

use crate::rules::{Event, Prize};

/// How long a burst and its points last.
const BURST_STEPS: u32 = 40;
const NOTICE_STEPS: u32 = 100;

/// In the order of the rows of their sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Animation {
    Spark,
    Blast,
    Crumbs,
    Flash,
    Shield,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Burst {
    pub animation: Animation,
    pub at: Point,
    /// What floats up from it, unless 0.
    pub points: u32,
    pub age: u32,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Effects {
    pub bursts: Vec<Burst>,
    /// For how many more steps the field shakes.
    pub jolt: u32,
    /// The prize that was just taken, and for how many more steps it is named.
    pub notice: Option<(Prize, u32)>,
}

impl Effects {
    pub fn show(&mut self, event: Event) {
        match event {
            Event::Crumbled(_, at) => self.burst(Animation::Crumbs, at, 0),
            Event::Glanced(_, at) => self.burst(Animation::Spark, at, 0),
            Event::Destroyed(kind, at, points) => {
                self.jolt = self.jolt.max(if kind.is_player() { 16 } else { 4 });
                self.burst(Animation::Blast, at, points);
            }
            Event::Took(prize, at) => {
                self.notice = Some((prize, NOTICE_STEPS));
                self.burst(Animation::Flash, at, Prize::POINTS);
            }
            Event::BaseFell(at) => {
                self.jolt = 30;
                for (dx, dy) in [(-10, 0), (10, 0), (0, -10)] {
                    self.burst(Animation::Blast, at + Point::new(dx, dy), 0);
                }
            }
            Event::Arriving(_) | Event::Fired(_) | Event::Changed(..) | Event::Dropped => {}
        }
    }

    pub fn age(&mut self) {
        self.bursts.retain_mut(|burst| {
            burst.age += 1;
            burst.age < BURST_STEPS
        });
        self.jolt = self.jolt.saturating_sub(1);
        self.notice = self
            .notice
            .and_then(|(prize, steps)| Some((prize, steps.checked_sub(1)?)));
    }

    fn burst(&mut self, animation: Animation, at: Point, points: u32) {
        self.bursts.push(Burst {
            animation,
            at,
            points,
            age: 0,
        });
    }
}
