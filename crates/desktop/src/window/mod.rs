//! The window.

mod app;
mod chooser;
mod controls;
mod glyphs;
mod home;
mod logo;
mod look;
mod play;
mod runner;
mod system;
mod viewport;

use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use candybar_phone::Status;
use candybar_player::{BuiltIn, Game};
use eframe::egui::{Vec2, ViewportBuilder, ViewportCommand};

use crate::{Launch, default_data_dir, exit_status, interrupt};
use app::App;

/// What the window shows first.
pub enum Opening {
    /// The home view.
    Home,
    /// A game. The window closes when it ends.
    Game(Launch),
    /// A choice among a suite's MIDlets, if it has several, and then the game.
    Choice(Launch),
}

/// Plays a Rust game in a window, with its saves in the usual folder. It is all of a game's `main`.
pub fn run<G: candybar_engine::Game>() -> ExitCode {
    let game = BuiltIn {
        id: G::NAME,
        title: G::NAME,
        blurb: "",
        levels: None,
        start: |phone, _| Ok(Box::new(candybar_engine::Runner::<G>::new(phone))),
    };
    let opening = Opening::Game(Game::from(game).into());
    exit_status(default_data_dir().and_then(|data_dir| open(opening, &[], &data_dir)))
}

/// Opens the window and returns when it closes, with the status of the game that it was opened
/// for. The home view offers `games`.
pub fn open(opening: Opening, games: &[BuiltIn], data_dir: &Path) -> Result<Status> {
    system::check_display()?;
    let mut app = App::new(opening, games, data_dir)?;
    let options = eframe::NativeOptions {
        viewport: ViewportBuilder::default()
            .with_app_id("candybar")
            .with_icon(logo::icon())
            .with_title(app.title())
            .with_inner_size(app.preferred_size())
            .with_min_inner_size(Vec2::new(260.0, 240.0))
            .with_drag_and_drop(true),
        event_loop_builder: Some(Box::new(system::choose)),
        dithering: false,
        ..Default::default()
    };
    let shown = system::explain_failure(|started| {
        let app = &mut app;
        let create = move |creation: &eframe::CreationContext| {
            started();
            let ctx = creation.egui_ctx.clone();
            look::install(&ctx);
            interrupt::watch(move || ctx.send_viewport_cmd(ViewportCommand::Close));
            app.attach(&creation.egui_ctx);
            Ok(Box::new(app) as Box<dyn eframe::App>)
        };
        eframe::run_native("Candybar", options, Box::new(create))
    });
    let outcome = app.finish();
    shown.and(outcome)
}
