//! One row of a page.

use eframe::egui::{
    Align2, Color32, Painter, Rect, Stroke, StrokeKind, TextureHandle, Vec2, pos2, vec2,
};

use crate::window::icons::Icon;
use crate::window::look;

pub(super) const ROW_HEIGHT: f32 = 34.0;
const PICTURE_ROW_HEIGHT: f32 = 76.0;

pub(in crate::window) struct Row<T> {
    label: String,
    value: String,
    /// Two values side by side, as in a table.
    columns: Option<[String; 2]>,
    pub(super) help: String,
    /// A row with a place for a picture is tall, even when the place is empty.
    picture: Option<Option<TextureHandle>>,
    /// What choosing it means. Without this it is greyed out.
    pub(super) next: Option<T>,
    /// For a row with several values, what turning it back means.
    pub(super) previous: Option<T>,
    /// Whether its value is the first, and whether it is the last.
    at_ends: (bool, bool),
    has_ends: bool,
}

impl<T> Row<T> {
    pub(in crate::window) fn new(label: impl Into<String>, pick: impl Into<Option<T>>) -> Self {
        Self {
            label: label.into(),
            value: String::new(),
            columns: None,
            help: String::new(),
            picture: None,
            next: pick.into(),
            previous: None,
            at_ends: (false, false),
            has_ends: false,
        }
    }

    /// A row that turns through named `values`, of which there is at least one.
    pub(in crate::window) fn choice<V: PartialEq + Clone>(
        label: &str,
        current: &V,
        values: &[(V, impl AsRef<str>)],
        pick: impl Fn(V) -> T,
    ) -> Self {
        let place = values.iter().position(|(value, _)| value == current);
        let turned = |by: usize| pick(values[(place.unwrap_or(0) + by) % values.len()].0.clone());
        let name = place.map_or("Other", |place| values[place].1.as_ref());
        Self {
            previous: Some(turned(values.len() - 1)),
            at_ends: (place == Some(0), place == Some(values.len() - 1)),
            ..Self::new(label, turned(1)).value(name)
        }
    }

    /// Stops its values from going round, so that silence is never one step from full volume.
    pub(in crate::window) fn with_ends(self) -> Self {
        Self {
            has_ends: true,
            ..self
        }
    }

    /// What turning it back means, or else choosing it.
    pub(super) fn pick(&self, turns_back: bool) -> Option<&T> {
        let (pick, is_at_end) = match turns_back {
            true => (&self.previous, self.at_ends.0),
            false => (&self.next, self.at_ends.1),
        };
        pick.as_ref().filter(|_| !(self.has_ends && is_at_end))
    }

    pub(in crate::window) fn value(self, value: impl Into<String>) -> Self {
        let value = value.into();
        Self { value, ..self }
    }

    pub(in crate::window) fn columns(self, columns: [String; 2]) -> Self {
        let columns = Some(columns);
        Self { columns, ..self }
    }

    /// Adds a sentence that shows while the row is selected.
    pub(in crate::window) fn help(self, help: impl Into<String>) -> Self {
        let help = help.into();
        Self { help, ..self }
    }

    pub(in crate::window) fn picture(self, picture: Option<TextureHandle>) -> Self {
        let picture = Some(picture);
        Self { picture, ..self }
    }

    pub(super) fn height(&self) -> f32 {
        self.picture
            .as_ref()
            .map_or(ROW_HEIGHT, |_| PICTURE_ROW_HEIGHT)
    }

    /// Gives the place of the arrow that turns it back.
    pub(super) fn paint(&self, painter: &Painter, place: Rect, is_selected: bool) -> Rect {
        if is_selected {
            painter.rect_filled(place, 7.0, look::RAISED);
        }
        let (ink, faint) = match (&self.next, is_selected) {
            (None, _) => (look::DISABLED, look::DISABLED),
            (_, true) => (look::ACCENT, look::TEXT),
            (_, false) => (look::TEXT, look::MUTED),
        };
        let mut room = place.shrink2(vec2(10.0, 0.0));
        if let Some(picture) = &self.picture {
            let frame = Rect::from_min_size(room.min + vec2(0.0, 6.0), Vec2::splat(64.0));
            let edge = Stroke::new(1.0, look::BORDER);
            painter.rect(frame, 4.0, look::BACKGROUND, edge, StrokeKind::Outside);
            picture
                .iter()
                .for_each(|it| look::picture(painter, it, frame));
            room.min.x += 78.0;
        }
        let put = |x, align: Align2, text: &str, color: Color32, width| {
            let galley = look::line(painter, text, 15.0, color, width);
            let rect = align.anchor_size(pos2(x, room.center().y), galley.size());
            painter.galley(rect.min, galley, color);
            rect
        };
        let label = put(
            room.left(),
            Align2::LEFT_CENTER,
            &self.label,
            ink,
            room.width(),
        );
        for (text, (start, share)) in self
            .columns
            .iter()
            .flatten()
            .zip([(0.37, 0.3), (0.68, 0.32)])
        {
            let x = room.left() + room.width() * start;
            put(x, Align2::LEFT_CENTER, text, faint, room.width() * share);
        }
        let arrow = if self.previous.is_some() { 20.0 } else { 0.0 };
        let left = room.right() - label.right() - 12.0 - 2.0 * arrow;
        let value = put(
            room.right() - arrow,
            Align2::RIGHT_CENTER,
            &self.value,
            faint,
            left,
        );
        let back_arrow = pos2(value.left() - 13.0, room.center().y);
        if self.previous.is_some() {
            let color = if is_selected {
                look::ACCENT
            } else {
                look::DISABLED
            };
            Icon::Left.paint(painter, back_arrow, color);
            Icon::Right.paint(painter, pos2(room.right() - 7.0, room.center().y), color);
        }
        Rect::from_center_size(back_arrow, vec2(30.0, place.height()))
    }
}
