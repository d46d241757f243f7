//! The choice among a suite's MIDlets.

use eframe::egui::{
    Align2, CursorIcon, FontId, Rect, ScrollArea, Sense, Ui, UiBuilder, Vec2, vec2,
};

use super::look;
use crate::Launch;

const ROW: Vec2 = vec2(380.0, 44.0);

pub(super) struct Chooser {
    pub(super) launch: Launch,
    selected: usize,
}

impl Chooser {
    pub(super) fn new(launch: Launch) -> Self {
        Self {
            launch,
            selected: 0,
        }
    }

    /// Shows the list, and returns what to launch once the user has chosen.
    pub(super) fn show(&mut self, ui: &mut Ui) -> Option<Launch> {
        let page = ui.max_rect();
        let painter = ui.painter().clone();
        let line = look::lines(&painter, page.center_top(), Align2::CENTER_TOP);
        line(28.0, self.launch.game.suite_title(), 26.0, look::TEXT);
        line(64.0, "This jar holds several programs", 14.0, look::MUTED);
        let shortcut = ui.ctx().format_shortcut(&look::LEAVE);
        let keys = [
            ("Arrows", "choose"),
            ("Enter", "start"),
            (shortcut.as_str(), "leave"),
        ];
        look::hints(
            ui.painter(),
            page.center_bottom() - vec2(0.0, 22.0),
            Align2::CENTER_CENTER,
            &keys,
        );

        let choices = self.launch.game.choices();
        let before = self.selected;
        self.selected = look::steer(ui, before, choices.len());
        let steered = self.selected != before;
        let mut chosen = look::confirmed(ui);
        let size = vec2(
            ROW.x.min(page.width() - 24.0),
            (page.height() - 150.0).max(ROW.y),
        );
        let list = Rect::from_min_size(page.center_top() + vec2(-size.x / 2.0, 102.0), size);
        ui.scope_builder(UiBuilder::new().max_rect(list), |ui| {
            ui.spacing_mut().item_spacing.y = 8.0;
            ScrollArea::vertical().show(ui, |ui| {
                for (index, choice) in choices.iter().enumerate() {
                    let (place, row) = ui.allocate_exact_size(vec2(size.x, ROW.y), Sense::CLICK);
                    let row = row.on_hover_cursor(CursorIcon::PointingHand);
                    if look::points_at(ui, &row) {
                        self.selected = index;
                    }
                    chosen |= row.clicked();
                    if steered && index == self.selected {
                        row.scroll_to_me(None);
                    }
                    paint_row(ui, place, choice, index == self.selected);
                }
            });
        });
        self.launch.game.choose(self.selected);
        chosen.then(|| self.launch.clone())
    }
}

fn paint_row(ui: &Ui, place: Rect, name: &str, selected: bool) {
    let painter = ui.painter_at(place);
    look::card(&painter, place, selected);
    let color = if selected { look::ACCENT } else { look::TEXT };
    let at = place.left_center() + vec2(16.0, 0.0);
    painter.text(
        at,
        Align2::LEFT_CENTER,
        name,
        FontId::proportional(16.0),
        color,
    );
}
