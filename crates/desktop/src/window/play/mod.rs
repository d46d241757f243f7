//! The view of a running game.

mod bar;
mod captures;
mod commands;
mod controls;
mod keypad;
mod layout;
mod menus;
mod pacer;
mod pages;
mod runner;
mod screen;
mod settings;
mod viewport;

use std::mem;
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, OnceLock};
use std::thread::JoinHandle;

use anyhow::Result;
use candybar_phone::{Profile, Status};
use candybar_player::controls::{Action, Hotkey};
use candybar_player::{Guess, Motion, Settings};
use eframe::egui::{CursorIcon, Rect, Ui, Vec2, vec2};

use super::desk::Desk;
use super::dialog::Dialog;
use super::icons::Icon;
use super::look;
use super::signals::Signal;
use crate::{Launch, Network, Question};
pub(super) use bar::HEIGHT as BAR_HEIGHT;
pub(super) use commands::{Exit, Reopening};
use controls::{Controls, Scene};
use layout::Layout;
use menus::{Menus, Place};
use pacer::Tidings;
use runner::Runner;
use screen::Screen;
use viewport::Viewport;

pub(super) struct Play {
    /// With the settings as they now are.
    pub(super) launch: Launch,
    /// Whether leaving leads to the library, rather than closing the window.
    returns_to_library: bool,
    /// The phone that the running game takes itself to be on.
    started_on: Profile,
    runner: Runner,
    tidings: Tidings,
    controls: Controls,
    screen: Screen,
    screen_size: (i32, i32),
    /// The size of window that last suited it.
    snug_size: Vec2,
    /// Where the soft keys' hints were last painted.
    hints: Vec<(Rect, Action)>,
    menus: Menus,
    is_paused: bool,
    is_slow: bool,
    /// Whether the game has yet to hear of a change on the open page.
    has_new_settings: bool,
    /// Made when it is first needed, since that may take a trial run.
    guess: OnceLock<Guess>,
    /// The state that the last load replaced.
    before_load: Option<Vec<u8>>,
    network: Network,
    questions: Receiver<Question>,
    question: Option<Question>,
    dialog: Dialog<commands::FileChoice>,
    /// The threads that are writing clips.
    writers: Vec<JoinHandle<()>>,
}

impl Play {
    /// Loads a game, which starts when it is first shown. It pauses in the background only if it
    /// has slots to be left in.
    pub(super) fn load(mut launch: Launch, desk: &Desk, returns_to_library: bool) -> Result<Self> {
        let ((asker, questions), herald) = (channel(), desk.herald.clone());
        let network = Network::Ask(Arc::new(move |question| {
            let _ = asker.send(question);
            herald.wake();
        }));
        launch.network = launch
            .settings
            .network
            .map_or(network.clone(), Network::from);
        let zone = launch.profile.properties.entry(Settings::TIME_ZONE.into());
        zone.or_insert_with(|| format!("GMT{}", chrono::Local::now().offset()));
        launch.sound.aloud = true;
        launch.sound.volume.set(launch.settings.volume);
        launch.timeline.rewind = true;

        Ok(Self {
            runner: Runner::start(launch.clone(), desk.disk.clone(), desk.herald.clone())?,
            screen_size: (launch.profile.width, launch.profile.height),
            snug_size: preferred_size(&launch, desk),
            started_on: launch.profile.clone(),
            launch,
            returns_to_library,
            tidings: Tidings::default(),
            controls: Controls::default(),
            screen: Screen::default(),
            hints: Vec::new(),
            menus: Menus::default(),
            is_paused: false,
            is_slow: false,
            has_new_settings: false,
            guess: OnceLock::new(),
            before_load: None,
            network,
            questions,
            question: None,
            dialog: Dialog::new(),
            writers: Vec::new(),
        })
    }

    /// Closes the game, and says how it went.
    pub(super) fn finish(mut self, desk: &Desk) -> Result<Status> {
        self.finish_captures(desk);
        let outcome = self.runner.finish();
        for writer in self.writers {
            let _ = writer.join();
        }
        outcome
    }

    /// Pauses in the menu, which a gamepad can leave as well as the keyboard.
    pub(super) fn interrupt(&mut self, desk: &Desk) {
        if !self.menus.is_open() {
            self.open(Place::Main, desk);
        }
    }

    /// Does what cannot wait for the window to be seen again.
    pub(super) fn attend_unseen(&mut self, desk: &Desk) -> Option<Exit> {
        self.controls.release_all();
        self.drive(desk, true);
        self.take_news(desk)
    }

    /// Shows the game, until it is time to leave it.
    pub(super) fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Exit> {
        let mut exit = self.take_news(desk).or_else(|| self.take_file_choice(desk));
        let layout = Layout::new(ui, desk);
        let rotation = self.launch.settings.rotation.unwrap_or_default();
        let snug_size = layout::snug_size(self.screen_size, rotation, desk);
        layout::refit(
            ui.ctx(),
            mem::replace(&mut self.snug_size, snug_size),
            snug_size,
        );
        let (scaling, scale) = (desk.preferences.scaling, ui.pixels_per_point());
        let viewport = Viewport::fit(self.screen_size, rotation, scaling, layout.room, scale);
        let keypad = layout.keypad_beside(viewport.rect);

        let has_menu = self.menus.is_open();
        if !has_menu {
            let tools = layout.bar.into_iter().flat_map(bar::places);
            let buttons: Vec<_> = tools
                .chain(mem::take(&mut self.hints))
                .chain(keypad.into_iter().flat_map(keypad::places))
                .collect();
            let scene = Scene {
                bindings: &desk.preferences.bindings.clone(),
                viewport,
                buttons: &buttons,
                wants_text: self.tidings.wants_text,
            };
            exit = exit.or_else(|| self.take_signals(&scene, ui, desk));
        }
        if self.menus.is_open() {
            self.controls.release_all();
        }
        let motion = self.drive(desk, desk.signals.is_blurred);

        self.screen
            .paint(ui.painter(), &viewport, &desk.preferences);
        if let Some(room) = keypad {
            keypad::paint(ui.painter(), room, self.controls.held(), |it| {
                desk.name_of(it)
            });
        }
        self.show_surroundings(ui, &layout, viewport.rect, motion, desk);
        if has_menu {
            exit = exit.or_else(|| self.show_menu(ui, desk));
        }
        exit
    }

    fn take_news(&mut self, desk: &Desk) -> Option<Exit> {
        let news = self.runner.news();
        if let Some(frame) = news.frame {
            self.screen_size = (frame.width(), frame.height());
            self.screen.set(frame);
        }

        self.tidings = news.tidings;
        if let Ok(question) = self.questions.try_recv() {
            self.question = Some(question);
            self.open(Place::Network, desk);
        }
        match self.tidings.status {
            Some(Status::Crashed(_)) if !self.menus.is_open() => self.open(Place::Crash, desk),
            Some(Status::Crashed(_)) | None => {}
            Some(_) => return Some(Exit::Ended),
        }
        None
    }

    /// Stops after a hotkey, which may change what the signals behind it mean.
    fn take_signals(&mut self, scene: &Scene, ui: &Ui, desk: &mut Desk) -> Option<Exit> {
        self.controls.obey(&self.launch.settings);
        while let Some(signal) = desk.signals.next() {
            match signal {
                Signal::Leave => return Some(Exit::Leave),
                Signal::MouseDown(at) if self.is_paused && scene.is_on_screen(at) => {
                    self.is_paused = false;
                    continue;
                }
                _ => {}
            }
            if let Some(hotkey) = scene.read(signal, &mut self.controls) {
                self.drive(desk, false);
                self.obey_hotkey(hotkey, ui.ctx(), desk);
                ui.ctx().request_repaint();
                break;
            }
        }
        None
    }

    /// Tells the game's thread what the user holds, and how time should move.
    fn drive(&mut self, desk: &Desk, is_in_background: bool) -> Motion {
        let rests = is_in_background && desk.preferences.pause_in_background;
        let motion = if self.menus.is_open() || (rests && self.launch.timeline.slots.is_some()) {
            Motion::STILL
        } else {
            self.controls.motion(self.is_paused, self.is_slow)
        };
        // Input belongs to the time before a stop, and to the time after a start.
        let is_first = !self.runner.has_begun();
        if motion != Motion::STILL || is_first {
            self.runner.set_motion(motion);
        }
        self.controls
            .inputs
            .drain(..)
            .for_each(|input| self.runner.input(input));
        self.runner.set_motion(motion);
        if is_first && self.launch.timeline.load_state.is_some() {
            self.note_loaded_phone();
        }
        motion
    }

    fn show_surroundings(
        &mut self,
        ui: &Ui,
        layout: &Layout,
        screen: Rect,
        motion: Motion,
        desk: &Desk,
    ) {
        let (tidings, painter) = (&self.tidings, ui.painter());
        if let Some(place) = layout.bar {
            painter.rect_filled(place, 0.0, look::BACKGROUND.gamma_multiply(0.9));
            self.hints = bar::paint_hints(painter, place, screen, desk, tidings.wants_text);
            bar::show_tools(ui, place, desk, |hotkey| match hotkey {
                Hotkey::Pause => self.is_paused,
                Hotkey::Clip => tidings.is_filming,
                Hotkey::Keypad => desk.preferences.keypad,
                Hotkey::Rewind | Hotkey::FastForward => self.controls.holds(hotkey),
                _ => false,
            });
        }
        if self.menus.is_open() {
            return;
        }
        if layout.bar.is_none() {
            ui.ctx().set_cursor_icon(CursorIcon::None);
        }
        if tidings.wants_text {
            look::invite_text(ui, Rect::from_center_size(screen.center(), vec2(1.0, 20.0)));
        }
        let time = match motion {
            Motion::Backward if tidings.can_rewind => Some((Icon::Rewind, "Rewinding")),
            Motion::Backward => Some((Icon::Rewind, "No further back")),
            Motion::STILL => Some((Icon::Pause, "Paused")),
            Motion::FAST => Some((Icon::Forward, "Fast")),
            Motion::SLOW => Some((Icon::Play, "Slow motion")),
            Motion::Forward(_) => None,
        };
        let badges = [
            time,
            tidings.is_replaying.then_some((Icon::Play, "Replay")),
            tidings.is_filming.then_some((Icon::Record, "Clip")),
            tidings.is_recording.then_some((Icon::Record, "Replay")),
        ];
        let badges: Vec<_> = badges.into_iter().flatten().collect();
        bar::paint_badges(painter, screen.intersect(layout.clear), &badges);
    }
}

/// The size of a window that is opened for a game.
pub(super) fn preferred_size(launch: &Launch, desk: &Desk) -> Vec2 {
    let screen = (launch.profile.width, launch.profile.height);
    layout::snug_size(screen, launch.settings.rotation.unwrap_or_default(), desk)
}
