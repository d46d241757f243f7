//! The library's top: the logo, the search box and the buttons.

use eframe::egui::{
    Align2, CursorIcon, FontId, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, pos2, vec2,
};

use super::Pick;
use crate::window::icons::Icon;
use crate::window::{logo, look};

pub(in crate::window) const HEIGHT: f32 = 84.0;

const CONTROL_HEIGHT: f32 = 36.0;
const GAP: f32 = 8.0;

/// Shows the header, and gives what was clicked.
pub(super) fn show(ui: &Ui, room: Rect, query: &str, takes_text: bool) -> Option<Pick> {
    let (painter, is_wide) = (ui.painter(), room.width() > 660.0);
    let mut row = Rect::from_center_size(room.center(), vec2(room.width(), CONTROL_HEIGHT));
    if room.width() > 480.0 {
        logo::paint(painter, pos2(row.left(), row.center().y - 21.0), 0.75);
        let (at, font) = (
            row.left_center() + vec2(36.0, 0.0),
            FontId::proportional(26.0),
        );
        let name = painter.text(at, Align2::LEFT_CENTER, "Candybar", font, look::TEXT);
        row.min.x = name.right() + 24.0;
    }
    let mut picked = None;
    for (icon, label, pick) in [
        (Icon::Menu, "", Pick::Menu),
        (Icon::Folder, "Add folder", Pick::AddFolder),
        (Icon::Plus, "Add games", Pick::AddGames),
    ] {
        if button(ui, &mut row, icon, if is_wide { label } else { "" }) {
            picked = Some(pick);
        }
    }
    picked.or(search_box(ui, row, query, takes_text))
}

/// Takes its place from the right end of `row`.
fn button(ui: &Ui, row: &mut Rect, icon: Icon, label: &str) -> bool {
    let (fill, ink) = match icon {
        Icon::Plus => (look::ACCENT, look::BACKGROUND),
        _ => (look::SURFACE, look::TEXT),
    };
    let text = look::line(ui.painter(), label, 14.0, ink, f32::INFINITY);
    let width = CONTROL_HEIGHT
        + if label.is_empty() {
            0.0
        } else {
            text.size().x + 10.0
        };
    let place = row.with_min_x(row.right() - width);
    row.max.x = place.left() - GAP;
    let response = ui.interact(place, ui.scope_id().with(icon as u8), Sense::CLICK);
    let glow = if response.hovered() { 0.14 } else { 0.0 };
    ui.painter()
        .rect_filled(place, 9.0, fill.lerp_to_gamma(look::TEXT, glow));
    let center = place.min + Vec2::splat(CONTROL_HEIGHT / 2.0);
    icon.paint(ui.painter(), center, ink);
    ui.painter()
        .galley(center + vec2(15.0, -text.size().y / 2.0), text, ink);
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}

/// Whatever is typed goes here, so it needs no click, and the arrows stay with the cards.
fn search_box(ui: &Ui, place: Rect, query: &str, takes_text: bool) -> Option<Pick> {
    let painter = ui.painter_at(place);
    let edge = Stroke::new(
        1.0,
        if query.is_empty() {
            look::BORDER
        } else {
            look::ACCENT
        },
    );
    painter.rect(place, 9.0, look::BACKGROUND, edge, StrokeKind::Inside);
    Icon::Search.paint(&painter, place.left_center() + vec2(18.0, 0.0), look::MUTED);
    let (words, ink) = match query {
        "" => ("Type to search", look::DISABLED),
        query => (query, look::TEXT),
    };
    let text = look::line(&painter, words, 14.0, ink, place.width() - 66.0);
    let corner = place.left_center() + vec2(36.0, -text.size().y / 2.0);
    let typed = if query.is_empty() {
        -3.0
    } else {
        text.size().x + 1.0
    };
    let caret = Rect::from_min_size(corner + vec2(typed, 0.0), vec2(1.0, text.size().y));
    painter.galley(corner, text, ink);
    if takes_text {
        painter.rect_filled(caret, 0.0, look::ACCENT);
        look::invite_text(ui, caret);
    }
    if query.is_empty() {
        return None;
    }
    let cross = place.with_min_x(place.right() - 32.0);
    Icon::Cross.paint(&painter, cross.center(), look::MUTED);
    let response = ui.interact(cross, ui.scope_id().with("clear"), Sense::CLICK);
    response.clicked().then_some(Pick::ClearSearch)
}
