//! Which view the window shows, and what reaches it from outside.

mod games;

use std::path::{Path, PathBuf};
use std::sync::mpsc::Receiver;
use std::time::Instant;

use anyhow::Result;
use candybar_phone::Status;
use candybar_player::BuiltIn;
use eframe::egui::{Context, Ui, Vec2, ViewportCommand, Visuals};

use super::desk::Desk;
use super::gamepad::{self, PadEvent};
use super::lobby::Lobby;
use super::menu::{Page, Row};
use super::notices::Notices;
use super::play::{self, Play};
use super::shape::Shape;
use super::shelf::{self, Shelf};
use super::{Opening, look};
use crate::{Launch, printable};

pub(super) struct App {
    view: View,
    desk: Desk,
    shelf: Shelf,
    notices: Notices,
    pads: Receiver<PadEvent>,
    /// Whether leaving a game leads to the library, rather than closing the window.
    returns_to_library: bool,
    /// The game that goes on once a replay is over.
    after_replay: Option<Launch>,
    /// How the game that the window was opened for ended.
    outcome: Result<Status>,
    /// The builds of a game that is being written.
    builds: Option<Receiver<Result<Launch>>>,
    title: String,
    /// That of a window which was opened on the library.
    shape: Option<Shape>,
}

enum View {
    Library,
    Lobby(Box<Lobby>),
    Play(Box<Play>),
    /// A game that is being written has ended.
    AwaitingBuild,
    Closing,
}

impl App {
    /// Loads the first game before there is a window, so that bad input never opens one.
    pub(super) fn new(opening: Opening, games: &[BuiltIn], data_dir: &Path) -> Result<Self> {
        let (notices, herald) = Notices::new();
        let to_wake = herald.clone();
        let mut app = Self {
            view: View::Library,
            desk: Desk::new(games, data_dir, herald),
            shelf: Shelf::new(),
            notices,
            pads: gamepad::listen(gamepad::System, move || to_wake.wake()),
            returns_to_library: matches!(opening, Opening::Library),
            after_replay: None,
            outcome: Ok(Status::Exited),
            builds: None,
            title: String::new(),
            shape: None,
        };
        match opening {
            Opening::Library => app.shape = Some(app.desk.preferences.library),
            #[cfg(feature = "midlet")]
            Opening::File(file) => {
                let opened = app.play_file(&file);
                app.fall_back(opened);
            }
            Opening::Choice(launch) => app.choose(launch)?,
            Opening::Game(launch) => app.offer(launch)?,
            Opening::Watched(launch, builds) => {
                app.builds = Some(app.desk.herald.relay(builds));
                app.start(launch)?;
            }
        }
        app.title = app.title();
        Ok(app)
    }

    pub(super) fn title(&self) -> String {
        let game = match &self.view {
            View::Library | View::AwaitingBuild | View::Closing => return "Candybar".into(),
            View::Lobby(lobby) => lobby.launch.game.suite_title(),
            View::Play(play) => play.launch.game.title(),
        };
        format!("{:.200} - Candybar", printable(game))
    }

    pub(super) fn preferred_size(&self) -> Vec2 {
        match &self.view {
            View::Play(play) => play::preferred_size(&play.launch, &self.desk),
            View::Lobby(lobby) => play::preferred_size(&lobby.launch, &self.desk),
            View::Library | View::AwaitingBuild | View::Closing => {
                self.desk.preferences.library.size()
            }
        }
    }

    pub(super) fn starts_maximized(&self) -> bool {
        self.shape.is_some_and(|shape| shape.maximized)
    }

    pub(super) fn attach(&self, ctx: &Context) {
        self.desk.herald.attach(ctx);
    }

    /// Closes whatever still runs, and says how the window's game went.
    pub(super) fn finish(mut self) -> Result<Status> {
        self.close_view();
        if let Some(shape) = self.shape.filter(|&it| it != self.desk.preferences.library) {
            self.desk.prefer(|it| it.library = shape);
        }
        self.notices.tell_unseen();
        let status = self.outcome?;
        self.desk.disk.flush()?;
        Ok(status)
    }

    /// In the library, what is dropped is added. Elsewhere a single file is played at once.
    fn take_dropped(&mut self, paths: Vec<PathBuf>) -> Result<()> {
        match &paths[..] {
            [] => {}
            #[cfg(feature = "midlet")]
            [file] if file.is_file() && !matches!(self.view, View::Library) => {
                self.play_file(file)?;
            }
            _ => self.shelf.add(paths, &self.desk),
        }
        Ok(())
    }

    fn take_build(&mut self) -> Result<()> {
        let Some(build) = self.builds.as_ref().and_then(|it| it.try_iter().last()) else {
            return Ok(());
        };
        let launch = build?;
        self.close_for_another();
        self.notices.clear();
        self.view = View::AwaitingBuild;
        self.start(launch)
    }

    fn hear_pads(&mut self) {
        for event in self.pads.try_iter() {
            let Desk {
                signals, herald, ..
            } = &mut self.desk;
            match event {
                PadEvent::Button(button, down) => signals.hear_button(button, down, Instant::now()),
                PadEvent::Plugged(name) => herald.say(&format!("{name} is connected")),
                PadEvent::Unplugged(name) => {
                    herald.say(&format!("{name} is disconnected"));
                    if let (View::Play(play), true) = (&mut self.view, signals.prefers_pad) {
                        play.interrupt(&self.desk);
                    }
                }
            }
        }
    }

    fn show_view(&mut self, ui: &mut Ui) -> Result<()> {
        match &mut self.view {
            View::Library => match self.shelf.show(ui, &mut self.desk) {
                Some(entry) => self.switch_to(self.desk.library.open(&entry)?, None),
                None => Ok(()),
            },
            View::Lobby(lobby) => match lobby.show(ui, &mut self.desk) {
                Some(answer) => {
                    let launch = lobby.launch.clone();
                    self.answer(answer, launch)
                }
                None => Ok(()),
            },
            View::Play(play) => play
                .show(ui, &mut self.desk)
                .map_or(Ok(()), |it| self.exit(it)),
            View::AwaitingBuild => {
                let page = Page::new("The game has ended", vec![Row::new("Quit", ())], ())
                    .text("It starts again with the next build.");
                page.show_firmly(ui, &mut 0, self.desk.signals.next_step())
                    .map_or(Ok(()), |()| self.leave())
            }
            View::Closing => {
                self.desk.signals.clear();
                Ok(())
            }
        }
    }

    /// Tells of a failure. One that has left no view leads to the library.
    fn fall_back(&mut self, outcome: Result<()>) {
        let has_failed = self.desk.herald.check(outcome).is_none();
        if has_failed && matches!(self.view, View::Library | View::Closing) {
            (self.view, self.returns_to_library) = (View::Library, true);
        }
    }

    /// Brings the window into line with its view.
    fn settle(&mut self, outcome: Result<()>, ctx: &Context) {
        self.fall_back(outcome);
        if matches!(self.view, View::Closing) {
            ctx.send_viewport_cmd(ViewportCommand::Close);
        }
        if self.title != self.title() {
            self.title = self.title();
            ctx.send_viewport_cmd(ViewportCommand::Title(self.title.clone()));
        }
    }
}

impl eframe::App for &mut App {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        if ctx.input(|input| input.viewport().visible()) != Some(false) {
            return;
        }
        self.pads.try_iter().for_each(drop);
        if let View::Play(play) = &mut self.view
            && let Some(exit) = play.attend_unseen(&self.desk)
        {
            let outcome = self.exit(exit);
            self.settle(outcome, ctx);
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = ui.ctx().clone();
        let dropped = ctx.input(|input| {
            self.desk.signals.hear(&input.events);
            let files = input.raw.dropped_files.iter();
            files.map(|file| file.path().to_owned()).collect()
        });
        self.hear_pads();
        if let Some(delay) = self.desk.signals.repeat(Instant::now()) {
            ctx.request_repaint_after(delay);
        }
        self.shelf.follow_additions(&self.desk);
        let taken = self.take_build().and_then(|()| self.take_dropped(dropped));
        self.settle(taken, &ctx);
        let outcome = self.show_view(ui);
        self.settle(outcome, &ctx);
        let is_library = matches!(self.view, View::Library);
        if let Some(shape) = self.shape.as_mut().filter(|_| is_library) {
            shape.follow(&ctx);
        }
        self.notices.show(
            ui,
            if is_library {
                shelf::HEADER_HEIGHT - 12.0
            } else {
                14.0
            },
        );
        if !self.desk.signals.is_empty() {
            ctx.request_repaint();
        }
    }

    // On macOS the process may end with the event loop, before anything is dropped.
    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.close_view();
    }

    fn clear_color(&self, _: &Visuals) -> [f32; 4] {
        look::BACKGROUND.to_normalized_gamma_f32()
    }
}
