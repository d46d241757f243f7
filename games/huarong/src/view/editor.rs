//! The editor.

use candybar_engine::prelude::*;

use super::board::{self, BLACK_FRAME, LEFT_SIGN};
use super::{ON_PAPER, art, dialog, words};
use crate::Progress;
use crate::geometry::{cell_area, origin};
use crate::rules::Cell;
use crate::scenes::{Editor, EditorItem};

const HOW_TO: Text = Text::new(
    "Press fire or tap a cell to add a soldier. Again: an upright general, a flat one, Cao Cao. \
     0 removes a piece.",
    "按确定键或点击格子，放上小卒；再按则依次变为竖将、横将、曹操。按 0 移除棋子。",
);

pub fn draw(screen: &mut Screen, editor: &Editor, progress: &Progress) {
    board::courtyard(screen, words::EDITOR, editor.verdict);
    let empty = Cell::all().filter(|&cell| editor.board.piece_at(cell).is_none());
    board::sign(screen, LEFT_SIGN, Text::new("Empty", "空格"), empty.count());
    for &piece in editor.board.pieces() {
        art::piece(screen, piece, origin(piece.corner));
    }
    board::frame(screen, cell_area(editor.cursor), BLACK_FRAME);
    if editor.board.pieces().is_empty() {
        screen.panel(Rect::new(30, 164, 180, 94), Panel::Paper);
        screen.paragraph(HOW_TO, Rect::new(43, 176, 156, 70), ON_PAPER);
    }
    let (status, color) = status(editor, progress, screen.language());
    match &editor.menu {
        None => {
            board::notice(screen, status, color);
            let (menu, star) = (Text::new("Menu", "菜单"), Text::new("* General", "* 换将"));
            board::key_labels(screen, menu, star, words::BACK);
        }
        Some(menu) => {
            dialog(screen, words::EDITOR, Rect::new(36, 80, 168, 160));
            screen.text(status, 120, 102, ON_PAPER.centered());
            menu.draw(screen, label);
            screen.soft_keys("", words::BACK);
        }
    }
}

fn status(editor: &Editor, progress: &Progress, language: Language) -> (String, u32) {
    if let Some(objection) = words::objection(editor.verdict) {
        return (objection.get(language).into(), palette::CORAL);
    }
    let text = match progress.index_of(&editor.board) {
        Some(index) => {
            let saved = Text::new("Saved: level {}", "已存为第 {} 关");
            words::counted(saved, index + 1, language)
        }
        None => Text::new("Solvable", "此局有解").get(language).into(),
    };
    (text, palette::LIME)
}

fn label(item: EditorItem) -> Text {
    match item {
        EditorItem::Play => Text::new("Play it", "试玩"),
        EditorItem::Save => Text::new("Save as a level", "存为关卡"),
        EditorItem::Delete => Text::new("Delete level", "删除关卡"),
        EditorItem::Resume => Text::new("Keep editing", "继续编辑"),
        EditorItem::Clear => Text::new("Clear board", "清空棋盘"),
    }
}
