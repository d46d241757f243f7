//! A card of rows in the middle of the window, for the mouse, the keyboard and a gamepad alike.
//!
//! A [`Page`] is plain data, made afresh for each frame, and each row holds what choosing it means.

mod row;

use eframe::egui::{
    Align2, CursorIcon, FontId, Label, Rect, RichText, ScrollArea, Sense, TextureHandle, Ui,
    UiBuilder, Vec2, vec2,
};

use super::icons::Icon;
use super::look;
use super::signals::Step;
use row::ROW_HEIGHT;
pub(super) use row::Row;

const WIDTH: f32 = 448.0;
const PADDING: f32 = 16.0;
const HELP_HEIGHT: f32 = 42.0;
const PAGE_ROWS: usize = 8;

pub(super) struct Page<T> {
    pub(super) title: String,
    /// Words under the title.
    pub(super) text: String,
    /// Small print that may be long, such as a stack trace.
    pub(super) detail: String,
    pub(super) picture: Option<TextureHandle>,
    pub(super) is_trouble: bool,
    /// Whether it keeps out of the way of a game that its rows change.
    pub(super) shows_game: bool,
    pub(super) rows: Vec<Row<T>>,
    /// What Esc means, and a click outside.
    pub(super) back: T,
}

impl<T: Clone> Page<T> {
    pub(super) fn new(title: impl Into<String>, rows: Vec<Row<T>>, back: T) -> Self {
        Self {
            title: title.into(),
            text: String::new(),
            detail: String::new(),
            picture: None,
            is_trouble: false,
            shows_game: false,
            rows,
            back,
        }
    }

    pub(super) fn text(self, text: impl Into<String>) -> Self {
        let text = text.into();
        Self { text, ..self }
    }

    /// Shows the page over all else, and gives what the user has just chosen.
    pub(super) fn show(&self, ui: &mut Ui, selected: &mut usize, step: Option<Step>) -> Option<T> {
        let outside = ui.interact(ui.max_rect(), ui.scope_id().with("outside"), Sense::CLICK);
        let picked = self.show_firmly(ui, selected, step);
        picked.or_else(|| outside.clicked().then(|| self.back.clone()))
    }

    /// The same for a page that a stray click should not dismiss.
    pub(super) fn show_firmly(
        &self,
        ui: &mut Ui,
        selected: &mut usize,
        step: Option<Step>,
    ) -> Option<T> {
        let window = ui.max_rect();
        let before = *selected;
        let mut picked = step.and_then(|step| self.follow(&step, selected));
        let veil = look::VEIL.gamma_multiply(if self.shows_game { 0.2 } else { 1.0 });
        ui.painter().rect_filled(window, 0.0, veil);
        let id = ui.scope_id().with(&self.title);

        let widest = if self.detail.is_empty() {
            WIDTH
        } else {
            1.6 * WIDTH
        };
        let width = widest.min(window.width() - 16.0) - 2.0 * PADDING;
        let font = FontId::proportional(14.0);
        let text = ui
            .painter()
            .layout(self.text.clone(), font, look::MUTED, width - 20.0);
        let head = 38.0
            + if self.text.is_empty() {
                0.0
            } else {
                text.size().y + 12.0
            };
        let has_help = self.rows.iter().any(|row| !row.help.is_empty());
        let foot = if has_help { HELP_HEIGHT } else { 0.0 };
        let room = (window.height() - 16.0 - 2.0 * PADDING - head - foot).max(ROW_HEIGHT);
        let rows = self.rows.iter().map(Row::height).sum::<f32>().min(room);
        let figure = self.figure_height().min(room - rows);
        let size = vec2(width, head + figure + rows + foot);
        let align = if self.shows_game {
            Align2::CENTER_BOTTOM
        } else {
            Align2::CENTER_CENTER
        };
        let inside = align.align_size_within_rect(size, window.shrink(8.0 + PADDING));

        let card = inside.expand(PADDING);
        ui.interact(card, id.with("card"), Sense::CLICK);
        let accent = if self.is_trouble {
            look::TROUBLE
        } else {
            look::TEXT
        };
        look::raised_card(ui.painter(), card, self.is_trouble);
        let title = look::line(ui.painter(), &self.title, 21.0, accent, width - 50.0);
        ui.painter()
            .galley(inside.min + vec2(10.0, 2.0), title, accent);
        ui.painter()
            .galley(inside.min + vec2(10.0, 36.0), text, look::MUTED);
        let cross =
            Rect::from_center_size(inside.right_top() + vec2(-16.0, 14.0), Vec2::splat(32.0));
        let closer = ui.interact(cross, id.with("close"), Sense::CLICK);
        let ink = if closer.hovered() {
            look::TEXT
        } else {
            look::DISABLED
        };
        Icon::Cross.paint(ui.painter(), cross.center(), ink);
        if closer.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            picked = Some(self.back.clone());
        }
        let rest = inside.with_min_y(inside.top() + head);
        let (above, rest) = rest.split_top_bottom_at_y(rest.top() + figure);
        let (list, below) = rest.split_top_bottom_at_y(rest.top() + rows);
        if figure > ROW_HEIGHT {
            self.show_figure(ui, above.with_max_y(above.bottom() - 12.0));
        }
        let is_steered = *selected != before;
        picked = picked.or(self.show_rows(ui, list, selected, is_steered));
        if let Some(row) = self.rows.get(*selected) {
            let font = FontId::proportional(12.5);
            let help = ui
                .painter()
                .layout(row.help.clone(), font, look::MUTED, width - 20.0);
            ui.painter()
                .galley(below.min + vec2(10.0, 12.0), help, look::MUTED);
        }
        if picked.is_some() {
            ui.ctx().request_repaint();
        }
        picked
    }

    fn follow(&self, step: &Step, selected: &mut usize) -> Option<T> {
        let last = self.rows.len().checked_sub(1)?;
        *selected = match (step, (*selected).min(last)) {
            (Step::Up, 0) | (Step::Last, _) => last,
            (Step::Up, at) => at - 1,
            (Step::Down, at) if at < last => at + 1,
            (Step::Down | Step::First, _) => 0,
            (Step::PageUp, at) => at.saturating_sub(PAGE_ROWS),
            (Step::PageDown, at) => (at + PAGE_ROWS).min(last),
            (_, at) => at,
        };
        let row = &self.rows[*selected];
        match step {
            Step::Back => Some(self.back.clone()),
            Step::Choose | Step::Space => row.pick(false).cloned(),
            Step::Left => row.pick(true).cloned(),
            Step::Right => row.previous.as_ref().and(row.pick(false)).cloned(),
            _ => None,
        }
    }

    fn figure_height(&self) -> f32 {
        match self.detail.lines().count() {
            0 => self.picture.as_ref().map_or(0.0, |_| 252.0),
            lines => (48.0 + 16.0 * lines as f32).min(260.0),
        }
    }

    fn show_figure(&self, ui: &mut Ui, place: Rect) {
        if let Some(picture) = &self.picture {
            return look::picture(ui.painter(), picture, place);
        }
        ui.painter().rect_filled(place, 6.0, look::BACKGROUND);
        let text = RichText::new(&self.detail).monospace().size(11.5);
        let label = Label::new(text.color(look::TEXT)).selectable(false).wrap();
        let mut ui = ui.new_child(UiBuilder::new().max_rect(place.shrink(10.0)));
        let area = ScrollArea::vertical().id_salt("detail").auto_shrink(false);
        area.min_scrolled_height(0.0)
            .show(&mut ui, |ui| ui.add(label));
    }

    fn show_rows(&self, ui: &mut Ui, list: Rect, selected: &mut usize, steered: bool) -> Option<T> {
        let mut picked = None;
        let mut ui = ui.new_child(UiBuilder::new().max_rect(list));
        ui.spacing_mut().item_spacing.y = 0.0;
        let area = ScrollArea::vertical().id_salt(&self.title).animated(false);
        area.min_scrolled_height(0.0).show(&mut ui, |ui| {
            for (index, row) in self.rows.iter().enumerate() {
                let size = vec2(list.width(), row.height());
                let (place, response) = ui.allocate_exact_size(size, Sense::CLICK);
                if look::points_at(ui, &response) {
                    *selected = index;
                }
                if steered && index == *selected {
                    response.scroll_to_me(None);
                }
                let back_arrow = row.paint(ui.painter(), place, index == *selected);
                if let Some(at) = response
                    .interact_pointer_pos()
                    .filter(|_| response.clicked())
                {
                    let turns_back = row.previous.is_some() && back_arrow.contains(at);
                    picked = row.pick(turns_back).cloned();
                }
                if row.next.is_some() {
                    response.on_hover_cursor(CursorIcon::PointingHand);
                }
            }
        });
        picked
    }
}
