//! The game's screens, and the ways from one to another.

use candybar_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{Play, music, view};

/// The game.
#[derive(Debug, Serialize, Deserialize)]
pub struct Snake {
    scene: Scene,
    player: String,
    scores: ScoreTable,
}

/// The screen that is showing.
#[derive(Debug, Serialize, Deserialize)]
pub enum Scene {
    /// The welcome screen.
    Title(Menu<TitleItem>),
    /// How to play.
    Help,
    /// The player says who they are.
    Name(NameEntry),
    /// A round.
    Play(Box<Play>),
    /// The leaderboard, with the round that led here, if one did.
    Scores(Option<Outcome>),
}

/// An item of the welcome screen's menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is named as it is labelled")]
pub enum TitleItem {
    Play,
    Scores,
    Help,
    Sound,
    Language,
}

/// What came of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// The points.
    pub score: u32,
    /// Their place on the leaderboard, from 0.
    pub place: Option<usize>,
}

impl Scene {
    fn title(selected: TitleItem) -> Self {
        use TitleItem::*;
        let mut menu = Menu::new([Play, Scores, Help, Sound, Language], view::TITLE_MENU_TOP);
        menu.select(selected);
        Self::Title(menu)
    }

    fn play(cx: &mut Context) -> Self {
        Self::Play(Box::new(Play::new(cx)))
    }
}

impl Snake {
    /// The screen that is showing.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// The leaderboard.
    pub fn scores(&self) -> &ScoreTable {
        &self.scores
    }

    /// Updates the scene, and returns the next one if it is time to change.
    fn update_scene(&mut self, cx: &mut Context) -> Option<Scene> {
        match &mut self.scene {
            Scene::Title(menu) => update_title(menu, cx),
            Scene::Help => cx.dismissed().then(|| Scene::title(TitleItem::Help)),
            Scene::Name(_) if NameEntry::cancelled(cx) => Some(back_to_title(cx)),
            Scene::Name(entry) => {
                self.player = entry.update(cx)?;
                Some(Scene::play(cx))
            }
            Scene::Play(play) => {
                let score = play.update(cx)?;
                let place = self.scores.record(cx, &self.player, score);
                if place == Some(0) {
                    cx.play(&music::RECORD);
                }
                Some(Scene::Scores(Some(Outcome { score, place })))
            }
            Scene::Scores(None) => cx.dismissed().then(|| Scene::title(TitleItem::Scores)),
            Scene::Scores(Some(_)) if cx.soft_right() => Some(back_to_title(cx)),
            Scene::Scores(Some(_)) => {
                let again = cx.confirmed() || cx.soft_left() || cx.tapped(view::AGAIN_BUTTON);
                again.then(|| Scene::play(cx))
            }
        }
    }
}

fn update_title(menu: &mut Menu<TitleItem>, cx: &mut Context) -> Option<Scene> {
    cx.music(&music::TITLE);
    match menu.update(cx)? {
        TitleItem::Play => return Some(Scene::Name(NameEntry::new(cx))),
        TitleItem::Scores => return Some(Scene::Scores(None)),
        TitleItem::Help => return Some(Scene::Help),
        TitleItem::Sound => cx.toggle_sound(),
        TitleItem::Language => cx.toggle_language(),
    }
    None
}

fn back_to_title(cx: &mut Context) -> Scene {
    cx.play(&sounds::BACK);
    Scene::title(TitleItem::Play)
}

impl Game for Snake {
    const NAME: &str = "Snake";

    fn new(cx: &mut Context) -> Self {
        Self {
            scene: Scene::title(TitleItem::Play),
            player: String::new(),
            scores: cx.load(),
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(next) = self.update_scene(cx) {
            self.scene = next;
        }
    }

    fn draw(&self, screen: &mut Screen) {
        match &self.scene {
            Scene::Title(menu) => view::title(screen, menu),
            Scene::Help => view::help(screen),
            Scene::Name(entry) => view::name(screen, entry),
            Scene::Play(play) => view::play(screen, play, &self.player, self.scores.best()),
            Scene::Scores(outcome) => view::scores(screen, &self.scores, *outcome),
        }
    }
}
