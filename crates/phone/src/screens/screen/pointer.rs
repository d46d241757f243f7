//! What the pointer does: a tap chooses, and a drag scrolls.

use candybar_gfx::Point;
use serde::{Deserialize, Serialize};

use super::{Kind, Screen};
use crate::Phone;
use crate::screens::look::Look;
use crate::screens::paint::slider_track;
use crate::screens::popup::{DatePanel, Popup};
use crate::screens::{Body, ChoiceKind, Choices, CustomEvent, Gauge};

/// A touch belongs, until it ends, to whatever it began on.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) enum Touch {
    /// The page or a popup, scrolled by so much at the time. It is a tap until it strays.
    Page {
        start: Point,
        scroll: i32,
        strayed: bool,
    },
    ScrollBar,
    Slider,
    Custom,
}

impl Screen {
    pub(super) fn pointer_pressed(&mut self, point: Point, phone: &Phone) {
        let look = self.settle(phone);
        let at = self.on_page(point, &look);
        let page = |scroll| Touch::Page {
            start: point,
            scroll,
            strayed: false,
        };
        let hit = self
            .page
            .item_at(at)
            .filter(|&index| self.body_area(index).contains(at.x, at.y));
        let on_bar = point.x >= look.view.width - look.theme.padding - look.scroll_bar_width();

        let touch = match (
            &self.popup,
            hit.map(|index| (index, &self.items[index].body)),
        ) {
            (&Some(Popup::Choices { scroll }), _) => page(scroll),
            (Some(_), _) => page(self.scroll),
            _ if on_bar && self.page.height > look.view.height => Touch::ScrollBar,
            (_, Some((index, Body::Custom(_)))) => {
                self.enter(index, None, &look);
                self.tell_custom(CustomEvent::PointerPressed(self.in_body(point, &look)));
                Touch::Custom
            }
            (_, Some((index, Body::Gauge(gauge)))) if gauge.is_interactive() => {
                self.enter(index, None, &look);
                Touch::Slider
            }
            _ => page(self.scroll),
        };
        self.touch = Some(touch);
        if matches!(touch, Touch::ScrollBar | Touch::Slider) {
            self.pointer_dragged(point, phone);
        }
    }

    pub(super) fn pointer_dragged(&mut self, point: Point, phone: &Phone) {
        let look = self.settle(phone);
        match &mut self.touch {
            Some(Touch::Page {
                start,
                scroll,
                strayed,
            }) => {
                let moved = *start - point;
                *strayed |= moved.x.abs().max(moved.y.abs()) > look.theme.body.height() / 3;
                if *strayed {
                    let scroll = *scroll + moved.y;
                    self.drag_to(scroll, &look);
                }
            }
            Some(Touch::ScrollBar) => {
                let share = i64::from(point.y - look.view.y) * i64::from(self.page.height);
                let middle =
                    (share / i64::from(look.view.height)).clamp(0, self.page.height.into());
                self.scroll_to(middle as i32 - look.view.height / 2, &look);
            }
            Some(Touch::Slider) => {
                let area = self
                    .focus
                    .map(|index| self.body_area(index))
                    .unwrap_or_default();
                let changed = self.focused_mut::<Gauge>().is_some_and(|gauge| {
                    let track = slider_track(&look, gauge, area);
                    let length = i64::from(track.width.max(1));
                    let along = i64::from(point.x - track.x).clamp(0, length);
                    gauge.slide_to(((along * i64::from(gauge.max()) + length / 2) / length) as i32)
                });
                self.dirty |= changed;
                self.report_if(changed);
            }
            Some(Touch::Custom) => {
                self.tell_custom(CustomEvent::PointerDragged(self.in_body(point, &look)));
            }
            None => {}
        }
    }

    pub(super) fn pointer_released(&mut self, point: Point, phone: &Phone) {
        if matches!(self.touch, Some(Touch::Page { .. })) {
            self.pointer_dragged(point, phone);
        }
        let look = self.settle(phone);
        match self.touch.take() {
            Some(Touch::Page {
                strayed: false,
                start,
                ..
            }) if self.popup.is_some() => {
                self.tap_popup(start, &look);
            }
            Some(Touch::Page {
                strayed: false,
                start,
                ..
            }) => self.tap(start, &look, phone),
            Some(Touch::Custom) => {
                self.tell_custom(CustomEvent::PointerReleased(self.in_body(point, &look)));
            }
            _ => {}
        }
    }

    fn on_page(&self, point: Point, look: &Look) -> Point {
        Point::new(point.x, point.y - look.view.y + self.scroll)
    }

    /// A point of the content area, as seen from the focused item's body.
    fn in_body(&self, point: Point, look: &Look) -> Point {
        let body = self
            .focus
            .map(|index| self.body_area(index))
            .unwrap_or_default();
        self.on_page(point, look) - body.origin()
    }

    fn drag_to(&mut self, to: i32, look: &Look) {
        let end = self
            .popup_panel(look)
            .map(|(panel, choices)| choices.height() - panel.height);
        match (&mut self.popup, end) {
            (Some(Popup::Choices { scroll }), Some(end)) => {
                *scroll = to.min(end).max(0);
                self.dirty = true;
            }
            (Some(_), _) => {}
            (None, _) => self.scroll_to(to, look),
        }
    }

    fn tap(&mut self, point: Point, look: &Look, phone: &Phone) {
        if matches!(self.kind, Kind::Alert(_)) && self.commands.is_empty() {
            return self.dismiss();
        }
        let hit = self
            .page
            .item_at(self.on_page(point, look))
            .filter(|_| point.y >= look.view.y);
        let Some(index) = hit.filter(|&index| self.can_focus(index)) else {
            return;
        };
        self.enter(index, None, look);
        self.dirty = true;
        let at = self.in_body(point, look);
        let item = &mut self.items[index];
        let line = (at.y - look.inset().height).max(0) / look.theme.body.height().max(1);
        let line = (line as usize).min(item.fit.lines.len().saturating_sub(1));
        let caret = item
            .editable()
            .and_then(|_| item.caret_at(look, line, at.x - look.inset().width));
        match (&mut item.body, caret) {
            (Body::Editor(editor), Some(caret)) => {
                editor.set_caret(caret);
                self.refit_focus();
            }
            (Body::Choices(choices), _) if choices.kind() != ChoiceKind::Popup => {
                if (0..choices.height()).contains(&at.y) {
                    choices.set_cursor(choices.row_at(at.y));
                    self.activate(phone);
                }
            }
            _ => {
                self.activate(phone);
            }
        }
    }

    /// A tap outside the panel closes it.
    fn tap_popup(&mut self, point: Point, look: &Look) {
        self.dirty = true;
        let panel = self
            .popup_panel(look)
            .map(|(panel, _)| panel)
            .unwrap_or_default();
        match &mut self.popup {
            Some(Popup::Date(editor)) => match DatePanel::new(look, editor) {
                panel if panel.area.contains(point.x, point.y) => panel.touch(editor, point),
                _ => self.close_popup(false),
            },
            &mut Some(Popup::Choices { scroll }) => {
                if let Some(choices) = self.focused_mut::<Choices>() {
                    choices.set_cursor(choices.row_at(point.y - panel.y + scroll));
                }
                self.close_popup(panel.contains(point.x, point.y));
            }
            None => {}
        }
    }
}
