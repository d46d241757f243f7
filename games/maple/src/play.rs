//! The world, joined to keys, sound and saves.

use std::mem;

use candybar_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::effects::{Effects, Notice};
use crate::pages::{self, Page, PauseItem};
use crate::rules::atlas::Land;
use crate::rules::{Event, Progress, World};
use crate::{controls, music, view};

/// A new line or a defeat ignores keys for this many steps, as the player may still be fighting.
const READING_STEPS: i32 = 12;

/// The saved game.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct SaveFile {
    pub progress: Option<Progress>,
}

impl Saved for SaveFile {
    const STORE: &str = "journey";
}

/// Why play stops.
pub(crate) enum Leave {
    Title,
    Won,
}

/// A game that is being played.
#[derive(Serialize, Deserialize)]
pub struct Play {
    pub(crate) world: World,
    pub(crate) page: Page,
    pub(crate) effects: Effects,
    /// For how many steps the current line has been showing.
    pub(crate) reading: i32,
    #[serde(skip)]
    pub(crate) canvas: view::Canvas,
}

impl Play {
    pub(crate) fn new(world: World) -> Self {
        Self {
            world,
            page: Page::Field,
            effects: Effects::default(),
            reading: 0,
            canvas: view::Canvas::default(),
        }
    }

    /// The world.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// What is showing.
    pub fn page(&self) -> &Page {
        &self.page
    }

    pub(crate) fn update(&mut self, cx: &mut Context) -> Option<Leave> {
        self.effects.step();
        let mut leave = self.update_page(cx);
        let mut should_save = cx.interrupted();
        for event in mem::take(&mut self.world.events) {
            cx.play(music::effect(&event));
            match event {
                Event::ShopOpened => self.page = Page::Shop(0),
                Event::Won => leave = Some(Leave::Won),
                Event::Arrived | Event::Rested | Event::QuestMoved(_) => should_save = true,
                _ => {}
            }
            self.effects.show(event, &self.world);
        }
        if should_save || leave.is_some() {
            self.save(cx);
        }
        if self.world.figure.is_alive() {
            cx.music(music::tune(&self.world));
        } else {
            cx.stop_music();
        }
        leave
    }

    fn update_page(&mut self, cx: &mut Context) -> Option<Leave> {
        let is_dismissed = cx.soft_left() || cx.soft_right();
        match &mut self.page {
            Page::Field if self.world.talk.is_some() => {
                if self.has_read(cx) {
                    self.world.listen();
                }
            }
            Page::Field => self.update_field(cx),
            Page::Defeat if cx.soft_right() => return Some(Leave::Title),
            Page::Defeat => {
                if self.has_read(cx) {
                    self.world.revive();
                    self.page = Page::Field;
                }
            }
            _ if is_dismissed => self.close_page(cx),
            Page::Pause(menu) => {
                let item = menu.update(cx)?;
                return self.choose(item, cx);
            }
            Page::Bag(cursor) => pages::update_bag(cursor, &mut self.world, cx),
            Page::Shop(cursor) => {
                self.effects
                    .notices
                    .drain(..self.effects.notices.len().saturating_sub(1));
                pages::update_shop(cursor, &mut self.world, cx);
            }
            Page::Quests | Page::Map => {
                if controls::acknowledged(cx) {
                    self.close_page(cx);
                }
            }
        }
        None
    }

    fn update_field(&mut self, cx: &mut Context) {
        if self.world.figure.is_gone() {
            self.page = Page::Defeat;
        } else if self.world.figure.is_alive() && (cx.soft_left() || cx.interrupted()) {
            cx.play(&sounds::CONFIRM);
            self.page = Page::pause(self.can_save());
        } else if cx.pressed(Key::Pound) {
            cx.play(&sounds::CONFIRM);
            self.page = Page::Map;
        } else {
            if cx.soft_right() {
                self.world.apply(self.world.progress.hero.snack());
            }
            self.world.step(controls::intent(cx), cx.random());
        }
    }

    fn choose(&mut self, item: PauseItem, cx: &mut Context) -> Option<Leave> {
        match item {
            PauseItem::Resume => self.page = Page::Field,
            PauseItem::Bag => self.page = Page::Bag(0),
            PauseItem::Quests => self.page = Page::Quests,
            PauseItem::Map => self.page = Page::Map,
            PauseItem::Save => {
                self.save(cx);
                self.effects.interrupt(Notice::Saved);
                self.page = Page::Field;
            }
            PauseItem::Sound => cx.toggle_sound(),
            PauseItem::Language => cx.toggle_language(),
            PauseItem::Title => return Some(Leave::Title),
        }
        None
    }

    fn close_page(&mut self, cx: &mut Context) {
        cx.play(&sounds::BACK);
        self.page = Page::Field;
    }

    fn has_read(&mut self, cx: &mut Context) -> bool {
        self.reading = self.reading.saturating_add(1);
        let has_read = self.reading > READING_STEPS && controls::acknowledged(cx);
        if has_read {
            self.reading = 0;
            cx.play(&sounds::MOVE);
        }
        has_read
    }

    /// A player's own map must not overwrite their journey.
    fn can_save(&self) -> bool {
        matches!(self.world.land, Land::Story(_))
    }

    fn save(&self, cx: &mut Context) {
        if self.can_save() {
            let progress = Some(self.world.progress.clone());
            cx.save(&SaveFile { progress });
        }
    }
}
