//! The construction mode.

use candybar_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::rules::{CELL, Field, Tank, Terrain, cells_in, footprint, toward};
use crate::{Stage, music, view};

/// What can be laid, in the order of the tool bar.
pub(crate) const BRUSHES: [Terrain; 5] = [
    Terrain::Brick,
    Terrain::Steel,
    Terrain::River,
    Terrain::Grass,
    Terrain::Open,
];
/// How long the complaint about a stage with no way through is shown.
const COMPLAINT_STEPS: u32 = 150;

/// The player's own terrain.
#[derive(Default, Serialize, Deserialize)]
struct Construction {
    field: Option<Field>,
}

impl Saved for Construction {
    const STORE: &str = "construction";
}

/// An item of the construction mode's menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EditorItem {
    /// Plays the stage.
    Play,
    /// Closes the menu.
    Resume,
    /// Asks whether to start again from an empty field.
    Clear,
    /// Does so.
    Confirm,
}

/// A stage under construction. Each stroke is saved.
#[derive(Serialize, Deserialize)]
pub struct Editor {
    pub(crate) stage: Stage,
    /// The pixels under the brush.
    pub(crate) cursor: Rect,
    pub(crate) brush: usize,
    pub(crate) menu: Option<Menu<EditorItem>>,
    pub(crate) complaint: u32,
    /// Whether fire has been held since it was pressed here, and not in a menu.
    stroking: bool,
}

impl Editor {
    pub(crate) fn new(cx: &Context) -> Self {
        let mut stage = Stage::blank();
        if let Some(field) = cx.load::<Construction>().field {
            cells_in(Field::BOUNDS).for_each(|cell| stage.paint(cell, field.get(cell)));
        }
        Self {
            stage,
            cursor: footprint(Point::new(112, 128)),
            brush: 0,
            menu: None,
            complaint: 0,
            stroking: false,
        }
    }

    /// The stage as it stands.
    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// Takes this step's input, and says whether the stage is to be played.
    pub(crate) fn update(&mut self, cx: &mut Context) -> bool {
        self.complaint = self.complaint.saturating_sub(1);
        let Some(menu) = &mut self.menu else {
            self.edit(cx);
            return false;
        };
        let dismissed = cx.soft_left() || cx.soft_right();
        let Some(item) = menu.update(cx).or(dismissed.then_some(EditorItem::Resume)) else {
            return false;
        };
        self.menu = None;
        match item {
            EditorItem::Play if self.stage.layout.check().is_ok() => return true,
            EditorItem::Play => {
                self.complaint = COMPLAINT_STEPS;
                cx.play(&sounds::DENY);
            }
            EditorItem::Clear => self.open(&[EditorItem::Resume, EditorItem::Confirm]),
            EditorItem::Confirm => {
                self.stage = Stage::blank();
                cx.save(&Construction::default());
            }
            EditorItem::Resume => {}
        }
        false
    }

    fn open(&mut self, items: &[EditorItem]) {
        self.stroking = false;
        self.menu = Some(Menu::new(items.iter().copied(), view::PAUSE_MENU_TOP));
    }

    fn edit(&mut self, cx: &mut Context) {
        if cx.soft_left() {
            cx.play(&sounds::CONFIRM);
            return self.open(&[EditorItem::Play, EditorItem::Resume, EditorItem::Clear]);
        }
        self.choose_tool(cx);
        let size = self.cursor.width;
        if let Some(way) = cx.direction() {
            let moved = self.cursor + toward(way, size);
            if Field::BOUNDS.encloses(moved) {
                self.cursor = moved;
                cx.play(&sounds::MOVE);
            }
        }
        let pointer = cx.pointer();
        let is_touched = (pointer.held || pointer.pressed)
            && [pointer.start, pointer.point()]
                .iter()
                .all(|at| Field::BOUNDS.contains(at.x, at.y));
        if is_touched {
            self.place_cursor(pointer.point(), size);
        }
        self.stroking = cx.confirmed() || self.stroking && cx.held(Key::Fire | Key::Num5);
        if is_touched || self.stroking {
            self.lay(cx);
        }
    }

    fn choose_tool(&mut self, cx: &mut Context) {
        let tapped = (0..BRUSHES.len()).find(|&index| cx.tapped(view::tool_area(index)));
        let next = cx
            .pressed(Key::Star)
            .then_some((self.brush + 1) % BRUSHES.len());
        if let Some(brush) = tapped.or(next) {
            self.brush = brush;
            cx.play(&sounds::MOVE);
        }
        if cx.pressed(Key::Num0) || cx.tapped(view::tool_area(BRUSHES.len())) {
            let size = if self.cursor.width == CELL {
                Tank::SIZE
            } else {
                CELL
            };
            self.place_cursor(self.cursor.origin(), size);
            cx.play(&sounds::MOVE);
        }
    }

    fn place_cursor(&mut self, at: Point, size: i32) {
        self.cursor = Rect::new(at.x / size * size, at.y / size * size, size, size);
    }

    /// Nothing is built on the base, or where tanks arrive.
    fn lay(&mut self, cx: &mut Context) {
        let (terrain, layout) = (BRUSHES[self.brush], &self.stage.layout);
        let is_free = |cell| {
            !layout
                .places()
                .any(|at| footprint(at).intersects(Field::area(cell)))
        };
        let cells: Vec<_> = cells_in(self.cursor)
            .filter(|&cell| is_free(cell) && layout.field.get(cell) != terrain)
            .collect();
        if cells.is_empty() {
            if cx.confirmed() {
                cx.play(&sounds::DENY);
            }
            return;
        }
        cells
            .into_iter()
            .for_each(|cell| self.stage.paint(cell, terrain));
        cx.play(&music::LAY);
        cx.save(&Construction {
            field: Some(self.stage.layout.field.clone()),
        });
    }
}
