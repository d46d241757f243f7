//! Draws the scenes.

mod art;
mod board;
mod choice;
mod editor;
mod play;
mod title;
mod victory;
mod words;

use candybar_engine::prelude::*;

use crate::Progress;
use crate::scenes::Scene;

pub use words::character_name;

const ON_PAPER: Style = Style::BODY.color(palette::UMBER);

pub(crate) fn draw(screen: &mut Screen, scene: &Scene, progress: &Progress) {
    match scene {
        Scene::Title(title) => title::draw(screen, title, progress),
        Scene::Help => title::draw_help(screen),
        Scene::Choice(choice) => choice::draw(screen, choice, progress),
        Scene::Play(play) => play::draw(screen, play, progress),
        Scene::Editor(editor) => editor::draw(screen, editor, progress),
    }
}

/// Dims the scene, and lays a titled sheet of paper over it.
fn dialog(screen: &mut Screen, title: Text, area: Rect) {
    screen.dim();
    screen.panel(area, Panel::Paper);
    screen.banner(title, area.y - 12);
}

/// A row of three small stars, of which the first `lit` shine.
fn stars(screen: &mut Screen, lit: usize, x: i32, y: i32) {
    for star in 0..3 {
        let icon = if star < lit {
            Icon::Star
        } else {
            Icon::StarEmpty
        };
        screen.icon(icon, x + 12 * star as i32, y);
    }
}

/// A label at the left of `line`, and its number at the right.
fn figure(screen: &mut Screen, label: Text, number: Option<usize>, line: Rect) {
    screen.text(label, line.x, line.y, ON_PAPER);
    match number {
        Some(number) => screen.number(number, line.right(), line.y, ON_PAPER.right()),
        None => screen.text("-", line.right() - 2, line.y, ON_PAPER.right()),
    }
}
