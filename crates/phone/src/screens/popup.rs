//! The panels that open over a form: a popup's elements, and the date editor.

use candybar_gfx::{Point, Rect};
use serde::{Deserialize, Serialize};

use super::Choices;
use super::date::{DateEditor, Part};
use super::look::Look;

/// What is open for the focused item.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Popup {
    /// Its elements, scrolled by so much.
    Choices {
        scroll: i32,
    },
    Date(DateEditor),
}

/// Where a popup's elements lie: under its box at `anchor`, or as near to that as the view allows.
pub(super) fn choices_panel(look: &Look, choices: &Choices, anchor: Rect) -> Rect {
    let room = look.view.inset(look.margin());
    let height = choices.height().min(room.height);
    let y = (anchor.bottom() + 1)
        .min(room.bottom() - height)
        .max(room.y);
    Rect::new(anchor.x, y, anchor.width, height)
}

/// Where the date editor's parts lie, each between an arrow up and an arrow down.
pub(super) struct DatePanel {
    pub area: Rect,
    pub cells: Vec<(Part, Rect)>,
}

impl DatePanel {
    pub fn new(look: &Look, editor: &DateEditor) -> Self {
        let (font, padding) = (look.theme.body, look.theme.padding);
        let room = look.room().width;
        let width_of = |digits: usize| font.char_width('0') * digits as i32;
        let parts = editor.parts();
        let digits = width_of(parts.iter().map(|part| part.width()).sum());
        // What is left is shared out as room within the cells and between them.
        let share = ((room - digits) / (2 * parts.len() as i32 + 1)).clamp(1, 3 * padding);
        let width = digits + share * (2 * parts.len() as i32 + 1);
        let cell_height = look.boxed(font.height());
        let height = (3 * cell_height).min(look.view.height);

        let center = look.view.center();
        let area = Rect::new(center.x - width / 2, center.y - height / 2, width, height);
        let mut x = area.x + share;
        let place = |&part: &Part| {
            let width = width_of(part.width()) + share;
            let cell = Rect::new(x, center.y - cell_height / 2, width, cell_height);
            x += width + share;
            (part, cell)
        };
        Self {
            area,
            cells: parts.iter().map(place).collect(),
        }
    }

    /// Selects the part under a touch, and turns it if the touch is on an arrow.
    pub fn touch(&self, editor: &mut DateEditor, point: Point) {
        let distance = |(_, (_, cell)): &(usize, &(Part, Rect))| (cell.center().x - point.x).abs();
        if let Some((index, (_, cell))) = self.cells.iter().enumerate().min_by_key(distance) {
            editor.move_to(index);
            if point.y < cell.y || point.y >= cell.bottom() {
                editor.turn(point.y < cell.y);
            }
        }
    }
}
