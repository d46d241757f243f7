//! The game's states, and what keys and touches do in each.

mod choice;
mod editor;
mod hand;
mod motion;
mod play;
mod title;
mod victory;

use candybar_engine::prelude::*;
use serde::{Deserialize, Serialize};

pub use choice::Choice;
pub use editor::Editor;
pub(crate) use editor::EditorItem;
pub use hand::{Grip, Hand};
pub use motion::Drag;
pub use play::{PauseItem, Phase, Play};
pub use title::Title;
pub(crate) use title::TitleItem;
pub use victory::Victory;
pub(crate) use victory::VictoryItem;

use crate::{Progress, sound};

/// What is on the screen.
#[derive(Debug, Serialize, Deserialize)]
pub enum Scene {
    /// The title and the main menu.
    Title(Title),
    /// The rules and the keys.
    Help,
    /// The choice of a level.
    Choice(Choice),
    /// A level.
    Play(Box<Play>),
    /// The editor.
    Editor(Editor),
}

impl Scene {
    /// Runs one step, and returns the next scene if this one is over.
    pub(crate) fn update(&mut self, cx: &mut Context, progress: &mut Progress) -> Option<Self> {
        if matches!(self, Self::Title(_) | Self::Help | Self::Choice(_)) {
            cx.music(&sound::TITLE);
        }
        match self {
            Self::Title(title) => title.update(cx, progress),
            Self::Help => {
                let done = cx.confirmed() || cx.soft_right() || cx.pointer().released;
                done.then(|| back_to_title(cx))
            }
            Self::Choice(choice) => choice.update(cx, progress),
            Self::Play(play) => play.update(cx, progress),
            Self::Editor(editor) => editor.update(cx, progress),
        }
    }
}

fn back_to_title(cx: &mut Context) -> Scene {
    cx.play(&sounds::BACK);
    Title::open()
}

/// Whether the star key was pressed, or its label tapped.
fn star_pressed(cx: &Context) -> bool {
    cx.pressed(Key::Star) || cx.tapped(crate::geometry::STAR_LABEL)
}
