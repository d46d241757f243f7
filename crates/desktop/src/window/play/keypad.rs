//! The on-screen keypad. Each key can be clicked, names what else presses it, and lights when held.

use candybar_phone::{Key, KeySet};
use candybar_player::controls::Action;
use eframe::egui::{Align2, FontId, Painter, Rect, Stroke, StrokeKind, Vec2, vec2};

use crate::window::icons::Icon;
use crate::window::look;

/// The room that it takes beside the screen.
pub(super) const WIDTH: f32 = 232.0;

const KEY: Vec2 = vec2(73.0, 52.0);
const GAP: f32 = 5.0;

#[rustfmt::skip]
const ROWS: [[Option<Key>; 3]; 7] = {
    use Key::*;
    [
        [Some(Soft1), Some(Up), Some(Soft2)],
        [Some(Left), Some(Fire), Some(Right)],
        [None, Some(Down), Some(Clear)],
        [Some(Num1), Some(Num2), Some(Num3)],
        [Some(Num4), Some(Num5), Some(Num6)],
        [Some(Num7), Some(Num8), Some(Num9)],
        [Some(Star), Some(Num0), Some(Pound)],
    ]
};

/// Each key with its place in `room`.
pub(super) fn places(room: Rect) -> impl Iterator<Item = (Rect, Action)> {
    const BETWEEN_PADS: f32 = 14.0;
    let height = KEY.y.min((room.height() - 2.0 * BETWEEN_PADS) / 7.0);
    (0..21).filter_map(move |index| {
        let (row, column) = (index / 3, index % 3);
        let apart = BETWEEN_PADS * if row < 3 { -0.5 } else { 0.5 };
        let offset = vec2(
            KEY.x * (column as f32 - 1.0),
            height * (row as f32 - 3.0) + apart,
        );
        let size = vec2(KEY.x, height) - Vec2::splat(GAP);
        let place = Rect::from_center_size(room.center() + offset, size);
        Some((place, Action::Key(ROWS[row][column]?)))
    })
}

pub(super) fn paint(painter: &Painter, room: Rect, held: KeySet, name: impl Fn(Action) -> String) {
    for (place, action) in places(room) {
        let Action::Key(key) = action else { continue };
        let (fill, ink, faint) = match held.contains(key) {
            true => (look::ACCENT, look::BACKGROUND, look::BACKGROUND),
            false if key.digit().is_some() => (look::SURFACE, look::TEXT, look::MUTED),
            false => (look::RAISED, look::TEXT, look::MUTED),
        };
        painter.rect(
            place,
            10.0,
            fill,
            Stroke::new(1.0, look::BORDER),
            StrokeKind::Inside,
        );
        let name = name(action);
        let teaches = place.height() > 36.0 && !name.is_empty() && name != key.label();
        let center = place.center() - vec2(0.0, if teaches { 7.0 } else { 0.0 });
        let write = |face| {
            painter.text(
                center,
                Align2::CENTER_CENTER,
                face,
                FontId::proportional(18.0),
                ink,
            );
        };
        match key {
            Key::Up => Icon::Up.paint(painter, center, ink),
            Key::Down => Icon::Down.paint(painter, center, ink),
            Key::Left => Icon::Left.paint(painter, center, ink),
            Key::Right => Icon::Right.paint(painter, center, ink),
            Key::Soft1 | Key::Soft2 => write("—"),
            Key::Fire => write("OK"),
            Key::Clear => write("C"),
            _ => write(key.label()),
        }
        if teaches {
            let name = look::line(painter, &name, 11.0, faint, place.width() - 2.0);
            let corner = place.center() + vec2(-name.size().x / 2.0, 6.0);
            painter.galley(corner, name, faint);
        }
    }
}
