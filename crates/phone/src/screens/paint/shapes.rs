//! Boxes, marks and signs. The small round ones are drawn from distances, so that they are smooth
//! at every size.

use candybar_gfx::{Anchor, Color, Image, Rect};

use super::Painter;
use crate::screens::AlertKind;

/// A place in a shape's square, which reaches from -1 to 1 each way.
type Place = (f32, f32);

fn distance((x, y): Place, (to_x, to_y): Place) -> f32 {
    libm::sqrtf((x - to_x) * (x - to_x) + (y - to_y) * (y - to_y))
}

/// How far a place is outside a disc.
fn disc(center: Place, radius: f32) -> impl Fn(Place) -> f32 {
    move |place| distance(place, center) - radius
}

/// How far a place is outside a line with round ends through some points.
fn stroke(points: &[Place], radius: f32) -> impl Fn(Place) -> f32 {
    move |place| {
        let to_segment = |ends: &[Place]| {
            let (from, dx, dy) = (ends[0], ends[1].0 - ends[0].0, ends[1].1 - ends[0].1);
            let along = ((place.0 - from.0) * dx + (place.1 - from.1) * dy) / (dx * dx + dy * dy);
            let along = along.clamp(0.0, 1.0);
            distance(place, (from.0 + along * dx, from.1 + along * dy))
        };
        points.windows(2).map(to_segment).fold(f32::MAX, f32::min) - radius
    }
}

const TICK: &[Place] = &[(-0.48, 0.04), (-0.14, 0.38), (0.48, -0.34)];

impl Painter<'_, '_> {
    /// Fills the part of a square where `outside` is negative.
    fn shape(&mut self, square: Rect, color: Color, outside: impl Fn(Place) -> f32) {
        if square.is_empty() {
            return;
        }
        let half = square.width as f32 / 2.0;
        let along = |pixel: i32| (pixel as f32 + 0.5) / half - 1.0;
        let image = Image::from_fn(square.width, square.width, |x, y| {
            let cover = (0.5 - outside((along(x), along(y))) * half).clamp(0.0, 1.0);
            color.with_alpha((cover * 255.0) as u8)
        });
        self.g
            .draw_image(&image, square.x, square.y, Anchor::TOP_LEFT);
    }

    /// Draws a line just inside `area`, with clipped corners.
    pub(super) fn outline(&mut self, area: Rect, color: Color, thick: bool) {
        let Rect {
            x,
            y,
            width,
            height,
        } = area;
        let line = if thick && self.look.theme.padding > 2 {
            2
        } else {
            1
        };
        for edge in [y, area.bottom() - line] {
            self.g.fill(Rect::new(x + 1, edge, width - 2, line), color);
        }
        for edge in [x, area.right() - line] {
            self.g.fill(Rect::new(edge, y + 1, line, height - 2), color);
        }
    }

    pub(super) fn panel(&mut self, area: Rect, fill: Color, edge: Color) {
        self.g.fill(area.inset(1), fill);
        self.outline(area, edge, false);
    }

    /// Draws a bar with round ends.
    pub(super) fn pill(&mut self, area: Rect, color: Color) {
        let side = area.height.min(area.width);
        for x in [area.x, area.right() - side] {
            let cap = Rect::new(x, area.y + (area.height - side) / 2, side, side);
            self.shape(cap, color, disc((0.0, 0.0), 1.0));
        }
        self.g.fill(
            Rect::new(
                area.x + side / 2,
                area.y,
                area.width - side / 2 * 2,
                area.height,
            ),
            color,
        );
    }

    /// Draws a disc with a rim.
    pub(super) fn knob(&mut self, square: Rect, fill: Color, rim: Color) {
        self.shape(square, rim, disc((0.0, 0.0), 1.0));
        self.shape(
            square.inset(1 + square.width / 15),
            fill,
            disc((0.0, 0.0), 1.0),
        );
    }

    /// The colours of a mark's ground and of its lines.
    fn mark_colors(&self, on: bool, highlighted: bool) -> (Color, Color) {
        let theme = &self.look.theme;
        match (highlighted, on) {
            (true, _) => (theme.accent, theme.on_accent),
            (false, true) => (Color::WHITE, theme.accent),
            (false, false) => (Color::WHITE, theme.muted),
        }
    }

    pub(super) fn radio_button(&mut self, square: Rect, on: bool, highlighted: bool) {
        let (ground, ink) = self.mark_colors(on, highlighted);
        self.knob(square, ground, ink);
        if on {
            self.shape(square, ink, disc((0.0, 0.0), 0.5));
        }
    }

    pub(super) fn check_box(&mut self, square: Rect, on: bool, highlighted: bool) {
        let (ground, ink) = self.mark_colors(on, highlighted);
        self.panel(square, if on { ink } else { ground }, ink);
        if on {
            self.shape(square, ground, stroke(TICK, 0.16));
        }
    }

    /// Draws an arrowhead in the middle of `area`.
    pub(super) fn chevron(&mut self, area: Rect, down: bool, color: Color) {
        let (side, center) = (self.look.mark(), area.center());
        let tip = if down { 0.3 } else { -0.3 };
        let square = Rect::new(center.x - side / 2, center.y - side / 2, side, side);
        self.shape(
            square,
            color,
            stroke(&[(-0.6, -tip), (0.0, tip), (0.6, -tip)], 0.15),
        );
    }

    /// Draws the sign of an alert's kind.
    pub fn sign(&mut self, kind: AlertKind, square: Rect) {
        let ground = match kind {
            AlertKind::Info => self.look.theme.accent,
            AlertKind::Warning => Color::rgb(0xF0_A81C),
            AlertKind::Error => Color::rgb(0xD8_3A34),
            AlertKind::Alarm => Color::rgb(0x8A_4FD0),
            AlertKind::Confirmation => Color::rgb(0x2E_9E52),
        };
        let strokes: &[&[Place]] = match kind {
            AlertKind::Info => &[&[(0.0, -0.1), (0.0, 0.48)], &[(0.0, -0.49), (0.0, -0.46)]],
            AlertKind::Warning => &[&[(0.0, -0.32), (0.0, 0.16)], &[(0.0, 0.52), (0.0, 0.54)]],
            AlertKind::Error => &[
                &[(-0.36, -0.36), (0.36, 0.36)],
                &[(-0.36, 0.36), (0.36, -0.36)],
            ],
            AlertKind::Alarm => &[&[(0.0, -0.55), (0.0, 0.04), (0.38, 0.26)]],
            AlertKind::Confirmation => &[TICK],
        };
        if kind == AlertKind::Warning {
            // A thick outline rounds the corners of the triangle.
            let edge = stroke(&[(0.0, -0.7), (0.8, 0.7), (-0.8, 0.7), (0.0, -0.7)], 0.2);
            let inside = |(x, y): Place| y < 0.7 && x.abs() * 1.75 < y + 0.7;
            self.shape(square, ground, |place| {
                if inside(place) { -1.0 } else { edge(place) }
            });
        } else {
            self.shape(square, ground, disc((0.0, 0.0), 1.0));
        }
        for points in strokes {
            self.shape(square, Color::WHITE, stroke(points, 0.12));
        }
    }
}
