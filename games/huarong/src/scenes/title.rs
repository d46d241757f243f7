//! The title screen.

use candybar_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Choice, Editor, Play, Scene};
use crate::Progress;
use crate::rules::levels;

/// The main menu. The soft keys change the language and the sound.
#[derive(Debug, Serialize, Deserialize)]
pub struct Title {
    pub(crate) menu: Menu<TitleItem>,
}

/// A line of the main menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum TitleItem {
    Play,
    Levels,
    Editor,
    Help,
}

impl Title {
    pub(crate) fn open() -> Scene {
        use TitleItem::*;
        let menu = Menu::new([Play, Levels, Editor, Help], 197);
        Scene::Title(Self { menu })
    }

    pub(super) fn update(&mut self, cx: &mut Context, progress: &mut Progress) -> Option<Scene> {
        if cx.soft_left() {
            cx.toggle_language();
            cx.play(&sounds::CONFIRM);
        }
        if cx.soft_right() {
            cx.toggle_sound();
            cx.play(&sounds::CONFIRM);
        }
        let item = self.menu.update(cx)?;
        let current = progress.current.as_ref().unwrap_or(&levels()[0].layout);
        Some(match item {
            TitleItem::Play => {
                let layout = current.clone();
                Play::open(cx, progress, layout)
            }
            TitleItem::Levels => Choice::open(progress, &current.board),
            TitleItem::Editor => Editor::open(progress.draft.clone()),
            TitleItem::Help => Scene::Help,
        })
    }
}
