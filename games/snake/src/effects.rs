//! What lingers on the screen after an event. None of it touches the rules.

use serde::{Deserialize, Serialize};

use crate::rules::{Body, Cell, Ending, Event, Food};

/// How long a burst and its points last.
const BURST_STEPS: u32 = 36;

/// In the order of the rows of their sheet.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum BurstKind {
    Crumbs,
    Sparkles,
    Blast,
    Puff,
}

/// A short animation over a cell.
#[derive(Debug, Serialize, Deserialize)]
pub struct Burst {
    pub kind: BurstKind,
    pub cell: Cell,
    /// What floats up from it, unless 0.
    pub points: i32,
    pub age: u32,
}

/// The counters are the steps that each effect has left.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Effects {
    pub bursts: Vec<Burst>,
    /// Where swallowed beans make the body bulge.
    pub lumps: Vec<Cell>,
    pub jolt: u32,
    pub soot: u32,
    pub level_up: u32,
    pub score_hop: u32,
}

impl Effects {
    pub fn show(&mut self, event: Event, head: Cell) {
        let (kind, cell, points) = match event {
            Event::Ate(food) => (self.swallow(food, head), head, food.points()),
            Event::Appeared(cell) | Event::Vanished(cell) => (BurstKind::Puff, cell, 0),
            Event::Ended(Ending::Filled) => (BurstKind::Sparkles, head, 0),
            Event::Ended(Ending::Border | Ending::Bite) => {
                self.jolt = 12;
                (BurstKind::Sparkles, head, 0)
            }
            Event::LevelUp => {
                self.level_up = 75;
                return;
            }
        };
        self.bursts.push(Burst {
            kind,
            cell,
            points,
            age: 0,
        });
    }

    fn swallow(&mut self, food: Food, head: Cell) -> BurstKind {
        self.score_hop = 8;
        match food {
            Food::Bean => {
                self.lumps.push(head);
                BurstKind::Crumbs
            }
            Food::Bonus => BurstKind::Sparkles,
            Food::Bomb => {
                (self.jolt, self.soot) = (12, 60);
                BurstKind::Blast
            }
        }
    }

    pub fn age(&mut self, body: &Body) {
        self.bursts.retain_mut(|burst| {
            burst.age += 1;
            burst.age < BURST_STEPS
        });
        self.lumps.retain(|&cell| body.covers(cell));
        for left in [
            &mut self.jolt,
            &mut self.soot,
            &mut self.level_up,
            &mut self.score_hop,
        ] {
            *left = left.saturating_sub(1);
        }
    }
}
