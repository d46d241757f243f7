//! What is being played, and the page on which that is chosen.

use candybar_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::rules::{Crew, Difficulty};
use crate::{STAGES, Stage, view};

/// Where the stages come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    /// The built-in stage of this index, and those after it.
    Numbered(usize),
    /// The construction mode.
    Built,
    /// The player's file.
    File,
}

impl Source {
    pub fn number(self) -> Option<usize> {
        match self {
            Self::Numbered(index) => Some(index + 1),
            Self::Built | Self::File => None,
        }
    }
}

/// A game from its first stage to its last.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Campaign {
    pub(crate) source: Source,
    pub(crate) difficulty: Difficulty,
    pub(crate) crew: Crew,
}

impl Campaign {
    /// The number, from 1, of the built-in stage that it is at.
    pub fn stage_number(&self) -> Option<usize> {
        self.source.number()
    }

    /// The score for the table, which is not for stages that players make themselves.
    pub(crate) fn ranked_score(&self) -> u32 {
        self.stage_number().map_or(0, |_| self.crew.score)
    }

    /// The campaign at its next stage, if it has one.
    pub(crate) fn next(self) -> Option<Self> {
        let index = self.stage_number().filter(|&index| index < STAGES.len())?;
        Some(Self {
            source: Source::Numbered(index),
            ..self
        })
    }

    /// Lets later games start at the next stage.
    pub(crate) fn unlock_next(&self, cx: &mut Context) {
        if let Some(cleared) = self.stage_number()
            && cleared > cx.load::<Progress>().cleared
        {
            cx.save(&Progress { cleared });
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Progress {
    /// The number of the highest stage that was won.
    cleared: usize,
}

impl Saved for Progress {
    const STORE: &str = "progress";
}

/// The choice of difficulty, and of a first stage among those reached.
#[derive(Serialize, Deserialize)]
pub struct Briefing {
    pub(crate) source: Source,
    pub(crate) stage: Stage,
    pub(crate) menu: Menu<Difficulty>,
    /// How many stages there are to choose from.
    pub(crate) choices: usize,
}

impl Briefing {
    pub(crate) fn numbered(cx: &Context) -> Self {
        let last = cx.load::<Progress>().cleared.min(STAGES.len() - 1);
        Self {
            choices: last + 1,
            ..Self::of(Source::Numbered(last), Stage::numbered(last))
        }
    }

    pub(crate) fn of(source: Source, stage: Stage) -> Self {
        let menu = Menu::new(
            [Difficulty::Normal, Difficulty::Hard],
            view::BRIEFING_MENU_TOP,
        );
        Self {
            source,
            stage,
            menu,
            choices: 1,
        }
    }

    /// Takes this step's input, and returns the campaign once it is chosen.
    pub(crate) fn update(&mut self, cx: &mut Context) -> Option<Campaign> {
        let [previous, next] = view::STAGE_ARROWS;
        let forward = cx.repeated(Direction::Right) || cx.tapped(next);
        if let Source::Numbered(index) = &mut self.source
            && (forward || cx.repeated(Direction::Left) || cx.tapped(previous))
        {
            *index = (*index + if forward { 1 } else { self.choices - 1 }) % self.choices;
            self.stage = Stage::numbered(*index);
            cx.play(if self.choices > 1 {
                &sounds::MOVE
            } else {
                &sounds::DENY
            });
        }
        Some(Campaign {
            source: self.source,
            difficulty: self.menu.update(cx)?,
            crew: Crew::default(),
        })
    }
}
