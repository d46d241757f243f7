//! What play and the editor share: the courtyard, its signs, and the frames around pieces.

use candybar_engine::prelude::*;

use super::art::{COURTYARD, SHEET};
use super::words::OPTIMUM;
use crate::geometry::STAR_LABEL;
use crate::rules::editing::Verdict;

/// The middle of the sign left of the gate.
pub const LEFT_SIGN: i32 = 32;
const RIGHT_SIGN: i32 = 208;
const ON_SIGN: Style = Style::BODY.color(palette::CREAM).centered();

pub const BLACK_FRAME: u32 = palette::INK;
pub const GREEN_FRAME: u32 = palette::LEAF;
pub const RED_FRAME: u32 = palette::RED;

/// Draws the empty board, under its name and beside its optimum.
pub fn courtyard(screen: &mut Screen, name: impl Words, verdict: Verdict) {
    screen.part(&SHEET, COURTYARD, 0, 0);
    screen.text(name, 120, 4, ON_SIGN.color(palette::GOLD).bold());
    let optimum = verdict.optimum().map_or("-".into(), |it| it.to_string());
    sign(screen, RIGHT_SIGN, OPTIMUM, optimum);
}

pub fn sign(screen: &mut Screen, x: i32, label: Text, number: impl std::fmt::Display) {
    screen.text(label, x, 272, ON_SIGN);
    screen.number(number, x, 286, ON_SIGN);
}

/// Hangs a few words in the gate.
pub fn notice(screen: &mut Screen, words: impl Words, color: u32) {
    let width = screen.text_width(&words, ON_SIGN) + 14;
    screen.panel(Rect::new(120 - width / 2, 275, width, 22), Panel::Dark);
    screen.text(words, 120, 279, ON_SIGN.color(color));
}

/// Labels the soft keys, and the star key between them.
pub fn key_labels(screen: &mut Screen, left: Text, star: Text, right: Text) {
    screen.soft_keys(left, right);
    let style = ON_SIGN.color(palette::GOLD).bold();
    screen.text(star, STAR_LABEL.center().x, STAR_LABEL.y + 4, style);
}

/// A thick frame with white edges, which stands out on any piece.
pub fn frame(screen: &mut Screen, area: Rect, color: u32) {
    let edges = palette::WHITE;
    for (inset, color) in (-3..).zip([edges, color, color, color, color, edges]) {
        screen.outline(area.inset(inset), color);
    }
}
