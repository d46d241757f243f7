//! The editor for new layouts.

use candybar_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Play, Scene, back_to_title, star_pressed};
use crate::geometry::cell_area;
use crate::rules::editing::{Verdict, cycle_general, cycle_shape};
use crate::rules::{Board, Cell, Layout};
use crate::{Progress, sound};

/// A board in the making, which is solved anew after each change.
#[derive(Debug, Serialize, Deserialize)]
pub struct Editor {
    /// The pieces so far.
    pub board: Board,
    /// Whether they make a puzzle.
    pub verdict: Verdict,
    pub(crate) cursor: Cell,
    pub(crate) menu: Option<Menu<EditorItem>>,
}

/// A line of the editor's menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum EditorItem {
    Play,
    Save,
    Delete,
    Resume,
    Clear,
}

impl Editor {
    pub(super) fn open(board: Board) -> Scene {
        Scene::Editor(Self {
            verdict: Verdict::of(&board),
            board,
            cursor: Cell::FIRST,
            menu: None,
        })
    }

    pub(super) fn update(&mut self, cx: &mut Context, progress: &mut Progress) -> Option<Scene> {
        cx.music(&sound::PLAY);
        match &mut self.menu {
            Some(_) if cx.soft_left() || cx.soft_right() => {
                cx.play(&sounds::BACK);
                self.menu = None;
            }
            Some(menu) => {
                let item = menu.update(cx)?;
                self.menu = None;
                return self.carry_out(cx, progress, item);
            }
            None if cx.soft_left() => {
                cx.play(&sounds::CONFIRM);
                self.menu = Some(Menu::new(self.offers(progress), 124));
            }
            None if cx.soft_right() => return Some(back_to_title(cx)),
            None => self.edit(cx, progress),
        }
        None
    }

    /// Only a solvable layout can be played or saved.
    fn offers(&self, progress: &Progress) -> Vec<EditorItem> {
        use EditorItem::*;
        let is_own = progress.own_layouts.iter().any(|it| it.board == self.board);
        match (self.verdict, progress.index_of(&self.board)) {
            (Verdict::Solvable(_), None) => vec![Play, Save, Resume, Clear],
            (_, Some(_)) if is_own => vec![Play, Resume, Clear, Delete],
            (_, Some(_)) => vec![Play, Resume, Clear],
            (_, None) => vec![Resume, Clear],
        }
    }

    fn carry_out(
        &mut self,
        cx: &mut Context,
        progress: &mut Progress,
        item: EditorItem,
    ) -> Option<Scene> {
        let layout = Layout::from(self.board.clone());
        match item {
            EditorItem::Resume => return None,
            EditorItem::Play => return Some(Play::open(cx, progress, layout)),
            EditorItem::Save => progress.own_layouts.push(layout),
            EditorItem::Delete => progress.own_layouts.retain(|it| it.board != layout.board),
            EditorItem::Clear => self.board = Board::default(),
        }
        self.changed(cx, progress);
        None
    }

    fn edit(&mut self, cx: &mut Context, progress: &mut Progress) {
        if let Some(direction) = cx.direction() {
            let next = self.cursor.beside(direction);
            self.cursor = next.unwrap_or(self.cursor);
            cx.play(next.map_or(&sounds::DENY, |_| &sounds::MOVE));
        }
        let tapped = Cell::all().find(|&cell| cx.tapped(cell_area(cell)));
        let changed = if cx.confirmed() || tapped.is_some() {
            self.cursor = cycle_shape(&mut self.board, tapped.unwrap_or(self.cursor));
            true
        } else if star_pressed(cx) {
            cycle_general(&mut self.board, self.cursor)
        } else if cx.pressed(Key::Num0) {
            self.board.remove(self.cursor).is_some()
        } else {
            return;
        };
        if changed {
            cx.play(&sound::SLIDE);
            self.changed(cx, progress);
        } else {
            cx.play(&sounds::DENY);
        }
    }

    fn changed(&mut self, cx: &mut Context, progress: &mut Progress) {
        self.verdict = Verdict::of(&self.board);
        progress.draft = self.board.clone();
        cx.save(progress);
    }
}
