//! A level in play.

use candybar_engine::prelude::*;

use super::board::{self, BLACK_FRAME, GREEN_FRAME, LEFT_SIGN, RED_FRAME};
use super::{art, dialog, victory, words};
use crate::Progress;
use crate::geometry::{cell_area, origin, piece_area};
use crate::rules::{Character, Move, Piece};
use crate::scenes::{Grip, PauseItem, Phase, Play};

const PAUSE: Text = Text::new("Pause", "暂停");

pub fn draw(screen: &mut Screen, play: &Play, progress: &Progress) {
    let name = words::level_name(progress, &play.layout.board, screen.language());
    board::courtyard(screen, name, play.verdict);
    board::sign(screen, LEFT_SIGN, words::MOVES, play.attempt.moves().len());
    let escape = match &play.phase {
        Phase::Won(victory) if play.glide.is_none() => Some(victory),
        _ => None,
    };
    for &piece in play.attempt.board().pieces() {
        if escape.is_none() || piece.character != Character::CaoCao {
            art::piece(screen, piece, shown_area(play, piece).origin());
        }
    }
    match &play.phase {
        Phase::Moving => {
            let shake = [0, -2, 0, 2][usize::from(play.hand.shake % 4)];
            screen.shifted(shake, 0, |screen| draw_hand(screen, play));
            draw_labels(screen, play);
        }
        Phase::Paused(menu) => draw_pause(screen, menu),
        Phase::Won(_) => {
            if let Some(escape) = escape {
                victory::draw(screen, escape, play, progress);
            }
        }
    }
}

/// Where a piece is seen, which may be between cells.
fn shown_area(play: &Play, piece: Piece) -> Rect {
    let Point { x, y } = match (play.hand.grip, &play.glide) {
        (Grip::Dragged(drag), _) if drag.from == piece.corner => drag.position,
        (_, Some(glide)) if glide.corner == piece.corner => glide.position,
        _ => origin(piece.corner),
    };
    Rect {
        x,
        y,
        ..piece_area(piece)
    }
}

fn draw_hand(screen: &mut Screen, play: &Play) {
    let Some(piece) = play.attempt.board().piece_at(play.hand.cursor) else {
        return board::frame(screen, cell_area(play.hand.cursor), BLACK_FRAME);
    };
    let area = shown_area(play, piece);
    match play.hand.grip {
        Grip::Empty => board::frame(screen, area, BLACK_FRAME),
        Grip::Selected(slide) => {
            board::frame(screen, area, GREEN_FRAME);
            if slide.from != slide.to {
                board::frame(screen, piece_area(piece.at(slide.to)), RED_FRAME);
                draw_route(screen, play, piece, slide);
            }
        }
        Grip::Dragged(drag) => {
            if drag.from != drag.to {
                board::frame(screen, piece_area(piece.at(drag.to)), RED_FRAME);
                art::piece(screen, piece, area.origin());
            }
            board::frame(screen, area, GREEN_FRAME);
        }
    }
}

/// Dots that march along the way to the destination, where they do not cover the piece.
fn draw_route(screen: &mut Screen, play: &Play, piece: Piece, slide: Move) {
    const SPACING: usize = 12;
    let route = play.attempt.board().route(slide).unwrap_or_default();
    let phase = screen.cycle(SPACING, 2) as i32;
    for leg in route.windows(2) {
        let (dx, dy) = (leg[1].x() - leg[0].x(), leg[1].y() - leg[0].y());
        let start = piece_area(piece.at(leg[0])).center();
        for along in (phase..crate::geometry::CELL).step_by(SPACING) {
            // From the leading edge of a long piece, or they would all lie under it.
            let lead = |delta: i32, cells: i32| delta * (along + (cells - 1) * 24);
            let at = Point::new(
                lead(dx, piece.shape.width()),
                lead(dy, piece.shape.height()),
            );
            let dot = Rect::new(-3, -3, 6, 6) + start + at;
            if !dot.intersects(piece_area(piece)) {
                screen.fill(dot, palette::GOLD);
                screen.outline(dot, palette::INK);
            }
        }
    }
}

fn draw_labels(screen: &mut Screen, play: &Play) {
    if let Some((_, remaining)) = play.hint {
        let text = Text::new("{} to go", "还需 {} 步");
        let text = words::counted(text, remaining, screen.language());
        board::notice(screen, text, palette::GOLD);
    } else if let Some(objection) = words::objection(play.verdict) {
        board::notice(screen, objection, palette::CORAL);
    }
    let right = match play.hand.grip {
        Grip::Empty => Text::new("Undo", "悔棋"),
        _ => Text::new("Cancel", "取消"),
    };
    board::key_labels(screen, PAUSE, Text::new("* Hint", "* 提示"), right);
}

fn draw_pause(screen: &mut Screen, menu: &Menu<PauseItem>) {
    dialog(screen, PAUSE, Rect::new(36, 74, 168, 166));
    let settings = screen.settings();
    menu.draw(screen, |item| match item {
        PauseItem::Resume => Text::new("Resume", "继续游戏"),
        PauseItem::Restart => Text::new("Start over", "重新开始"),
        PauseItem::Levels => words::LEVELS,
        PauseItem::Language => settings.language_label(),
        PauseItem::Sound => settings.sound_label(),
    });
    screen.soft_keys("", words::BACK);
}
