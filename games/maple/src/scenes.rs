//! The game's screens, and the ways from one to another.

use candybar_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::play::{Leave, SaveFile};
use crate::rules::story::{Phrase, STORY};
use crate::rules::{Progress, World};
use crate::{Play, controls, music, view};

const LOGO_STEPS: i32 = 110;

/// The game.
#[derive(Serialize, Deserialize)]
pub struct Maple {
    scene: Scene,
    /// The steps since the scene began. A tale scrolls by this.
    age: i32,
    /// A player's own map, which is played in place of the story.
    level: Option<Box<Tilemap>>,
}

/// The screen that is showing.
#[derive(Serialize, Deserialize)]
pub enum Scene {
    /// The logo.
    Logo,
    /// The welcome screen.
    Title(Menu<TitleItem>),
    /// How to play.
    Help,
    /// Asks whether a new game may replace the saved one.
    Overwrite(Menu<bool>),
    /// The story so far.
    Prologue,
    /// The journey.
    Play(Box<Play>),
    /// What came of it.
    Epilogue(Box<Progress>),
    /// The last page.
    End(Box<Progress>),
}

/// An item of the welcome screen's menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is named as it is labelled")]
pub enum TitleItem {
    Continue,
    NewGame,
    Help,
    Sound,
    Language,
}

impl Scene {
    fn play(world: World) -> Self {
        Self::Play(Box::new(Play::new(world)))
    }
}

impl Maple {
    /// Starts on a player's own map, which has passed [`check`](crate::check).
    pub fn with_level(_: &mut Context, map: Tilemap) -> Self {
        Self {
            level: Some(Box::new(map.clone())),
            ..Self::with_world(World::own(map))
        }
    }

    /// Starts in the middle of a game.
    pub fn with_world(world: World) -> Self {
        Self {
            scene: Scene::play(world),
            age: 0,
            level: None,
        }
    }

    /// The screen that is showing.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    fn saved(&self, cx: &Context) -> Option<Progress> {
        (cx.load::<SaveFile>().progress).filter(|_| self.level.is_none())
    }

    fn title(&self, cx: &Context) -> Scene {
        use TitleItem::*;
        let items = [Continue, NewGame, Help, Sound, Language].into_iter();
        let offered = items.skip(usize::from(self.saved(cx).is_none()));
        Scene::Title(Menu::new(offered, view::TITLE_MENU_TOP))
    }

    /// Updates the scene, and returns the next one if it is time to change.
    fn update_scene(&mut self, cx: &mut Context) -> Option<Scene> {
        let is_done = match &mut self.scene {
            Scene::Logo => self.age > LOGO_STEPS || controls::acknowledged(cx),
            Scene::Help => controls::acknowledged(cx),
            Scene::End(_) => self.age > LOGO_STEPS / 2 && controls::acknowledged(cx),
            Scene::Title(menu) => {
                let item = menu.update(cx)?;
                return self.choose(item, cx);
            }
            Scene::Overwrite(menu) => match menu.update(cx) {
                Some(true) => return Some(Scene::Prologue),
                answer => answer.is_some() || cx.soft_right(),
            },
            Scene::Prologue => {
                let is_told = scroll(&mut self.age, &STORY.tales.prologue, cx);
                return is_told.then(|| Scene::play(World::new()));
            }
            Scene::Epilogue(progress) => {
                let is_told = scroll(&mut self.age, &STORY.tales.epilogue, cx);
                return is_told.then(|| Scene::End(progress.clone()));
            }
            Scene::Play(play) => match play.update(cx)? {
                Leave::Title => true,
                Leave::Won => {
                    let progress = Box::new(play.world.progress.clone());
                    return Some(match self.level {
                        Some(_) => Scene::End(progress),
                        None => Scene::Epilogue(progress),
                    });
                }
            },
        };
        is_done.then(|| self.title(cx))
    }

    fn choose(&self, item: TitleItem, cx: &mut Context) -> Option<Scene> {
        match item {
            TitleItem::Continue => return Some(Scene::play(World::resume(self.saved(cx)?))),
            TitleItem::NewGame => {
                return Some(match (&self.level, self.saved(cx)) {
                    (Some(map), _) => Scene::play(World::own(Tilemap::clone(map))),
                    (None, Some(_)) => Scene::Overwrite(Menu::new([false, true], 166)),
                    (None, None) => Scene::Prologue,
                });
            }
            TitleItem::Help => return Some(Scene::Help),
            TitleItem::Sound => cx.toggle_sound(),
            TitleItem::Language => cx.toggle_language(),
        }
        None
    }
}

/// Lets keys hurry, turn back or skip a tale, and tells whether it is over.
fn scroll(age: &mut i32, tale: &[Phrase], cx: &Context) -> bool {
    if cx.held(Direction::Up) {
        *age = (*age - 6).max(0);
    } else if cx.held(Direction::Down) || cx.held(Key::Fire | Key::Num5) || cx.pointer().held {
        *age += 12;
    }
    cx.soft_right() || *age > view::tale_steps(tale)
}

impl Game for Maple {
    const NAME: &str = "Maple Myth";

    fn new(_: &mut Context) -> Self {
        Self {
            scene: Scene::Logo,
            age: 0,
            level: None,
        }
    }

    fn update(&mut self, cx: &mut Context) {
        self.age = self.age.saturating_add(1);
        if let Some(next) = self.update_scene(cx) {
            (self.scene, self.age) = (next, 0);
        }
        match self.scene {
            Scene::Play(_) => {}
            Scene::Prologue => cx.music(&music::DEEPS),
            _ => cx.music(&music::VILLAGE),
        }
    }

    fn draw(&self, screen: &mut Screen) {
        match &self.scene {
            Scene::Logo => view::logo(screen, self.age),
            Scene::Title(menu) => view::title(screen, menu),
            Scene::Help => view::help(screen),
            Scene::Overwrite(menu) => view::overwrite(screen, menu),
            Scene::Prologue => view::prologue(screen, self.age),
            Scene::Play(play) => view::play(screen, play),
            Scene::Epilogue(_) => view::epilogue(screen, self.age),
            Scene::End(progress) => view::end(screen, progress),
        }
    }
}
