//! Which view the window shows, and what leads from one to the next.

use std::mem;
use std::path::Path;
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, OnceLock};

use anyhow::Result;
use candybar_phone::Status;
use candybar_player::{BuiltIn, Game};
use eframe::egui::{
    Align2, Area, Context, Frame, Id, Key, Label, RichText, Sense, Ui, Vec2, ViewportCommand,
    Visuals, vec2,
};

use super::chooser::Chooser;
use super::home::Home;
use super::play::{HINTS_HEIGHT, Play};
use super::{Opening, look};
use crate::{Disk, Launch, printable, terminal};

/// Tall enough to show the usual screen at twice its size.
const HOME_SIZE: Vec2 = vec2(760.0, 640.0 + HINTS_HEIGHT);

pub(super) struct App {
    view: View,
    games: Vec<BuiltIn>,
    /// Made when it is first shown.
    home: Option<Home>,
    /// Whether leaving a game leads home, rather than closing the window.
    returns_home: bool,
    /// How the game that the window was opened for ended.
    outcome: Result<Status>,
    disk: Arc<Disk>,
    window: Arc<OnceLock<Context>>,
    disk_notices: Receiver<String>,
    /// What has gone wrong, until the user dismisses it.
    notice: Option<String>,
}

enum View {
    Home,
    Choice(Box<Chooser>),
    Play(Box<Play>),
    Closing,
}

impl App {
    /// Loads the first game before there is a window, so that bad input never opens one.
    pub(super) fn new(opening: Opening, games: &[BuiltIn], data_dir: &Path) -> Result<Self> {
        let window = Arc::<OnceLock<Context>>::default();
        let (notices, disk_notices) = channel();
        let to_wake = window.clone();
        let disk = Arc::new(Disk::new(data_dir, move |sentence| {
            terminal::tell(sentence);
            let _ = notices.send(sentence.into());
            to_wake.get().inspect(|window| window.request_repaint());
        }));
        let view = View::of(opening, &disk)?;
        Ok(Self {
            returns_home: matches!(view, View::Home),
            view,
            games: games.into(),
            home: None,
            outcome: Ok(Status::Exited),
            disk,
            window,
            disk_notices,
            notice: None,
        })
    }

    pub(super) fn title(&self) -> String {
        let game = match &self.view {
            View::Home | View::Closing => return "Candybar".into(),
            View::Choice(chooser) => chooser.launch.game.suite_title(),
            View::Play(play) => &play.title,
        };
        format!("{} - Candybar", printable(game))
    }

    pub(super) fn preferred_size(&self) -> Vec2 {
        match &self.view {
            View::Play(play) => play.preferred_size(),
            View::Choice(_) => vec2(480.0, HOME_SIZE.y),
            View::Home | View::Closing => HOME_SIZE,
        }
    }

    /// Starts the current view, in a window that is ready for it.
    pub(super) fn attach(&mut self, ctx: &Context) {
        self.window.get_or_init(|| ctx.clone());
        match &self.view {
            View::Play(play) => play.begin(ctx),
            View::Closing => ctx.send_viewport_cmd(ViewportCommand::Close),
            View::Home | View::Choice(_) => {}
        }
        ctx.send_viewport_cmd(ViewportCommand::Title(self.title()));
        ctx.request_repaint();
    }

    /// Closes whatever still runs, and says how the window's game went.
    pub(super) fn finish(mut self) -> Result<Status> {
        self.close_view();
        let status = self.outcome?;
        self.disk.flush()?;
        Ok(status)
    }

    fn close_view(&mut self) {
        if let View::Play(play) = mem::replace(&mut self.view, View::Closing) {
            match play.finish() {
                outcome if !self.returns_home => self.outcome = outcome,
                Ok(_) => {}
                Err(error) => self.notice = Some(format!("{error:#}")),
            }
        }
    }

    /// Shows something else. What was running is closed first, since it may be the same game.
    fn open(&mut self, opening: Opening, ctx: &Context) {
        self.notice = None;
        self.close_view();
        self.view = View::of(opening, &self.disk).unwrap_or_else(|error| {
            self.notice = Some(format!("{error:#}"));
            self.returns_home = true;
            View::Home
        });
        self.attach(ctx);
    }

    fn leave(&mut self, ctx: &Context) {
        self.close_view();
        if self.returns_home {
            self.view = View::Home;
        }
        self.attach(ctx);
    }

    #[cfg(feature = "midlet")]
    fn take_dropped_file(&mut self, ctx: &Context) {
        let dropped = ctx.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()));
        match dropped.map(|path| crate::files::open_game(&path)) {
            Some(Ok(game)) => self.open(Opening::Choice(game.into()), ctx),
            Some(Err(error)) => self.notice = Some(format!("{error:#}")),
            None => {}
        }
    }

    fn show_notice(&mut self, ui: &Ui) {
        self.notice = self.disk_notices.try_iter().last().or(self.notice.take());
        let Some(notice) = &self.notice else { return };
        let width = (ui.max_rect().width() - 48.0).min(600.0);
        let area = Area::new(Id::unique("notice")).anchor(Align2::CENTER_TOP, vec2(0.0, 10.0));
        let shown = area.sense(Sense::CLICK).show(ui.ctx(), |ui| {
            let card = Frame::new()
                .fill(look::SURFACE)
                .corner_radius(8.0)
                .inner_margin(12.0);
            card.stroke((1.0, look::TROUBLE)).show(ui, |ui| {
                ui.set_width(width);
                let mut line = |text, size, color| {
                    let text = RichText::new(text).size(size).color(color);
                    ui.add(Label::new(text).selectable(false).wrap());
                };
                line(notice.as_str(), 14.0, look::TEXT);
                line("Click to dismiss", 12.0, look::MUTED);
            });
        });
        if shown.response.clicked() {
            self.notice = None;
        }
    }
}

impl View {
    fn of(opening: Opening, disk: &Arc<Disk>) -> Result<Self> {
        Ok(match opening {
            Opening::Home => Self::Home,
            Opening::Choice(launch) if launch.game.choices().len() > 1 => {
                Self::Choice(Box::new(Chooser::new(launch)))
            }
            Opening::Choice(launch) | Opening::Game(launch) => {
                Self::Play(Box::new(Play::load(launch, disk.clone())?))
            }
        })
    }
}

impl eframe::App for &mut App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = ui.ctx().clone();
        #[cfg(feature = "midlet")]
        self.take_dropped_file(&ctx);
        let (chosen, stays): (Option<Launch>, _) = match &mut self.view {
            View::Home => {
                let home = self
                    .home
                    .get_or_insert_with(|| Home::new(&self.games, &ctx));
                (home.show(ui).map(|game| Game::from(game).into()), true)
            }
            View::Choice(chooser) => (
                chooser.show(ui),
                !ui.input_mut(|input| {
                    input.consume_shortcut(&look::LEAVE) || input.key_pressed(Key::Escape)
                }),
            ),
            View::Play(play) => (
                None,
                play.show(
                    ui,
                    if self.returns_home {
                        "all games"
                    } else {
                        "quit"
                    },
                ),
            ),
            View::Closing => (None, true),
        };
        if let Some(launch) = chosen {
            self.open(Opening::Game(launch), &ctx);
        } else if !stays {
            self.leave(&ctx);
        }
        self.show_notice(ui);
    }

    // On macOS the process may end with the event loop, before anything is dropped.
    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.close_view();
    }

    fn clear_color(&self, _: &Visuals) -> [f32; 4] {
        look::BACKGROUND.to_normalized_gamma_f32()
    }
}
