//! The count after a stage.

use candybar_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::rules::Outcome;
use crate::{Campaign, Play, music};

const STEPS_PER_TANK: u64 = 5;

/// The enemies that were destroyed in a stage, counted up one at a time.
#[derive(Debug, Serialize, Deserialize)]
pub struct Tally {
    /// The game as the stage left it.
    pub campaign: Campaign,
    /// How the stage ended.
    pub outcome: Outcome,
    /// How many of each kind have been counted so far.
    pub counted: [u32; 4],
    kills: [u32; 4],
}

impl Tally {
    pub(crate) fn new(play: &Play, outcome: Outcome) -> Self {
        Self {
            campaign: play.campaign(),
            outcome,
            counted: [0; 4],
            kills: play.battle().kills,
        }
    }

    /// Whether all are counted.
    pub fn is_complete(&self) -> bool {
        self.counted == self.kills
    }

    /// Counts on, and says whether the player has seen enough. A first press only ends the count.
    pub(crate) fn update(&mut self, cx: &mut Context) -> bool {
        if cx.confirmed() || cx.soft_left() || cx.pointer().released {
            cx.play(&sounds::CONFIRM);
            return std::mem::replace(&mut self.counted, self.kills) == self.kills;
        }
        let mut rows = self.counted.iter_mut().zip(self.kills);
        if cx.steps().is_multiple_of(STEPS_PER_TANK)
            && let Some((counted, _)) = rows.find(|(counted, kills)| **counted < *kills)
        {
            *counted += 1;
            cx.play(&music::COUNT);
        }
        false
    }
}
