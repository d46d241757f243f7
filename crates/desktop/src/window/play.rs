//! The view of a running game.

use std::sync::Arc;

use anyhow::Result;
use candybar_phone::Status;
use eframe::egui::output::IMEOutput;
use eframe::egui::{
    Align2, Color32, Context, CursorIcon, Frame, IMEPurpose, Key, Label, Rect, RichText,
    ScrollArea, Sense, TextureHandle, Ui, UiBuilder, Vec2, pos2, vec2,
};

use super::controls::Controls;
use super::look;
use super::runner::Runner;
use super::viewport::{FILTER, Viewport};
use crate::{Disk, Launch};

/// The height of the hints under the screen.
pub(super) const HINTS_HEIGHT: f32 = 52.0;

/// The most that a new window takes of a small laptop's monitor, without the hints.
const COMFORTABLE: Vec2 = vec2(1000.0, 640.0);

pub(super) struct Play {
    pub(super) title: String,
    runner: Runner,
    controls: Controls,
    screen_size: Vec2,
    texture: Option<TextureHandle>,
    /// How the run ended, once it has.
    outcome: Option<Result<Status>>,
}

impl Play {
    /// Loads a game, which then waits for [`begin`](Self::begin).
    pub(super) fn load(launch: Launch, disk: Arc<Disk>) -> Result<Self> {
        Ok(Self {
            title: launch.game.title().into(),
            screen_size: vec2(launch.profile.width as f32, launch.profile.height as f32),
            runner: Runner::start(launch, disk)?,
            controls: Controls::default(),
            texture: None,
            outcome: None,
        })
    }

    pub(super) fn begin(&self, ctx: &Context) {
        self.runner.begin(ctx);
    }

    pub(super) fn preferred_size(&self) -> Vec2 {
        let zoom = (COMFORTABLE / self.screen_size).min_elem().floor().max(1.0);
        (self.screen_size * zoom).max(vec2(440.0, 0.0)) + vec2(0.0, HINTS_HEIGHT)
    }

    /// Closes the game if it still runs, and says how it went.
    pub(super) fn finish(mut self) -> Result<Status> {
        self.outcome.take().unwrap_or_else(|| self.runner.finish())
    }

    /// Shows the game. False when it is time to leave, which the hints call `leaving`.
    pub(super) fn show(&mut self, ui: &mut Ui, leaving: &str) -> bool {
        let wants_text = self.take_news(ui.ctx());
        let (room, bar) = ui
            .max_rect()
            .split_top_bottom_at_y(ui.max_rect().bottom() - HINTS_HEIGHT);
        let viewport = Viewport::fit(self.screen_size, room, ui.pixels_per_point());
        if let Some(texture) = &self.texture {
            let tint = if self.outcome.is_some() {
                Color32::from_gray(70)
            } else {
                Color32::WHITE
            };
            viewport.paint(ui.painter(), texture, tint);
        }
        match &self.outcome {
            None => {
                self.take_input(ui, wants_text, &viewport);
                show_keys(ui, bar, viewport.rect, wants_text);
            }
            Some(Ok(Status::Crashed(cause))) => {
                let trace = self.runner.news().last_trace.clone().unwrap_or_default();
                show_crash(ui, room, &format!("{}\n\n{trace}", cause.trim_end()));
                if ui.input(|input| input.key_pressed(Key::Escape)) {
                    return false;
                }
            }
            Some(_) => return false,
        }
        let shortcut = ui.ctx().format_shortcut(&look::LEAVE);
        let at = bar.center_bottom() - vec2(0.0, 5.0);
        let place = look::hints(
            ui.painter(),
            at,
            Align2::CENTER_BOTTOM,
            &[(&shortcut, leaving)],
        );
        let button = ui.interact(place, ui.scope_id().with("leave"), Sense::CLICK);
        !(button.on_hover_cursor(CursorIcon::PointingHand).clicked()
            || ui.input_mut(|input| input.consume_shortcut(&look::LEAVE)))
    }

    /// Takes in the latest frame, and says whether the game is taking text.
    fn take_news(&mut self, ctx: &Context) -> bool {
        let mut news = self.runner.news();
        let (frame, wants_text, is_over) = (news.frame.take(), news.wants_text, news.is_over);
        drop(news);
        if let Some(frame) = frame {
            self.screen_size = vec2(frame.width() as f32, frame.height() as f32);
            match &mut self.texture {
                Some(texture) => texture.set(frame, FILTER),
                None => self.texture = Some(ctx.load_texture("screen", frame, FILTER)),
            }
        }
        if is_over && self.outcome.is_none() {
            self.outcome = Some(self.runner.finish());
        }
        wants_text
    }

    fn take_input(&mut self, ui: &Ui, wants_text: bool, viewport: &Viewport) {
        for input in ui.input(|input| self.controls.read(&input.events, wants_text, viewport)) {
            self.runner.input(input);
        }
        // At other times an input method would swallow the game's keys.
        if wants_text {
            let rect = Rect::from_center_size(viewport.rect.center(), vec2(1.0, 20.0));
            let ime = IMEOutput {
                purpose: IMEPurpose::Normal,
                rect,
                cursor_rect: rect,
                should_interrupt_composition: false,
            };
            ui.output_mut(|output| output.ime = Some(ime));
        }
    }
}

/// The soft keys' hints stand under their corners of the screen.
fn show_keys(ui: &Ui, bar: Rect, screen: Rect, wants_text: bool) {
    let (soft, keys): (_, &[_]) = if wants_text {
        (
            ["F1", "F2"],
            &[("A–Z", "type"), ("Backspace", "clear"), ("Enter", "fire")],
        )
    } else {
        (
            ["Q", "E"],
            &[("Arrows", "move"), ("Enter", "fire"), ("0–9 * #", "keypad")],
        )
    };
    let (painter, top) = (ui.painter(), bar.top() + 6.0);
    let middle = look::hints(painter, pos2(bar.center().x, top), Align2::CENTER_TOP, keys);
    let span = screen
        .union(middle.expand(90.0))
        .intersect(bar.expand2(vec2(0.0, 1.0)))
        .shrink2(vec2(6.0, 0.0));
    if span.width() > middle.width() + 130.0 {
        look::hints(
            painter,
            pos2(span.left(), top),
            Align2::LEFT_TOP,
            &[(soft[0], "left soft")],
        );
        look::hints(
            painter,
            pos2(span.right(), top),
            Align2::RIGHT_TOP,
            &[(soft[1], "right soft")],
        );
    }
}

fn show_crash(ui: &mut Ui, room: Rect, cause: &str) {
    let size = (room.size() - vec2(32.0, 64.0)).min(vec2(640.0, 480.0));
    let place = UiBuilder::new().max_rect(Rect::from_center_size(room.center(), size));
    ui.scope_builder(place, |ui| {
        let card = Frame::new()
            .fill(look::SURFACE)
            .corner_radius(10.0)
            .inner_margin(16.0);
        card.stroke((1.0, look::TROUBLE)).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.label(
                RichText::new("The game has crashed")
                    .size(20.0)
                    .color(look::TROUBLE),
            );
            ui.label(
                RichText::new("What it had saved is kept.")
                    .size(14.0)
                    .color(look::MUTED),
            );
            ui.add_space(10.0);
            let cause: String = cause.trim_end().chars().take(8000).collect();
            let text = RichText::new(cause)
                .monospace()
                .size(12.0)
                .color(look::TEXT);
            ScrollArea::vertical().show(ui, |ui| ui.add(Label::new(text).selectable(false).wrap()));
        });
    });
}
