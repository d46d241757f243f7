//! The window's small pictures, drawn as shapes so that they are sharp at any size.

use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Icon {
    Menu,
    Play,
    Pause,
    Rewind,
    Forward,
    Save,
    Load,
    Camera,
    Record,
    Keypad,
    FullScreen,
    Search,
    Plus,
    Folder,
    More,
    Cross,
    Up,
    Down,
    Left,
    Right,
}

impl Icon {
    /// Paints it about 16 points across.
    pub(super) fn paint(self, painter: &Painter, center: Pos2, color: Color32) {
        let stroke = Stroke::new(1.6, color);
        let at = |&(x, y): &(i8, i8)| center + vec2(x.into(), y.into());
        let line = |points: &[(i8, i8)]| {
            painter.line(points.iter().map(at).collect(), stroke);
        };
        let fill = |points: &[(i8, i8)]| {
            let points = points.iter().map(at).collect();
            painter.add(Shape::convex_polygon(points, color, Stroke::NONE));
        };
        let dot = |x, y, radius| {
            painter.circle_filled(at(&(x, y)), radius, color);
        };
        let tray = [(-7, 2), (-7, 7), (7, 7), (7, 2)];
        match self {
            Self::Menu => [-5, 0, 5].iter().for_each(|&y| line(&[(-7, y), (7, y)])),
            Self::Play => fill(&[(-4, -7), (7, 0), (-4, 7)]),
            Self::Pause => {
                for x in [-5, 2] {
                    fill(&[(x, -6), (x + 3, -6), (x + 3, 6), (x, 6)]);
                }
            }
            Self::Rewind => [0, 8]
                .iter()
                .for_each(|&x| fill(&[(x, -6), (x, 6), (x - 8, 0)])),
            Self::Forward => [-8, 0]
                .iter()
                .for_each(|&x| fill(&[(x, -6), (x + 8, 0), (x, 6)])),
            Self::Save => [&tray[..], &[(0, -7), (0, 3)], &[(-4, -1), (0, 3), (4, -1)]]
                .into_iter()
                .for_each(line),
            Self::Load => [&tray[..], &[(0, -7), (0, 3)], &[(-4, -3), (0, -7), (4, -3)]]
                .into_iter()
                .for_each(line),
            Self::Camera => {
                let body = Rect::from_min_max(at(&(-8, -4)), at(&(8, 7)));
                painter.rect_stroke(body, 2.0, stroke, StrokeKind::Inside);
                fill(&[(-4, -4), (-2, -7), (2, -7), (4, -4)]);
                painter.circle_filled(body.center(), 2.5, color);
            }
            Self::Record => {
                painter.circle_stroke(center, 6.5, stroke);
                dot(0, 0, 3.5);
            }
            Self::Keypad => (0..9).for_each(|key| dot(key % 3 * 5 - 5, key / 3 * 5 - 5, 1.6)),
            Self::FullScreen => {
                for (x, y) in [(-1, -1), (1, -1), (1, 1), (-1, 1)] {
                    line(&[(7 * x, 2 * y), (7 * x, 6 * y), (3 * x, 6 * y)]);
                }
            }
            Self::Search => {
                painter.circle_stroke(at(&(-1, -1)), 4.5, stroke);
                line(&[(3, 3), (7, 7)]);
            }
            Self::Plus => {
                line(&[(-6, 0), (6, 0)]);
                line(&[(0, -6), (0, 6)]);
            }
            Self::Folder => {
                let outline = [(-7, -6), (-2, -6), (0, -3), (7, -3), (7, 6), (-7, 6)];
                painter.add(Shape::closed_line(outline.iter().map(at).collect(), stroke));
            }
            Self::More => [-5, 0, 5].iter().for_each(|&x| dot(x, 0, 1.6)),
            Self::Cross => [-4, 4].iter().for_each(|&y| line(&[(-4, y), (4, -y)])),
            Self::Up => line(&[(-5, 2), (0, -3), (5, 2)]),
            Self::Down => line(&[(-5, -2), (0, 3), (5, -2)]),
            Self::Left => line(&[(2, -5), (-3, 0), (2, 5)]),
            Self::Right => line(&[(-2, -5), (3, 0), (-2, 5)]),
        }
    }
}
