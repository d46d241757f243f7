//! The choice of a level.

use candybar_engine::prelude::*;

use super::art::{self, SHEET, WALL};
use super::{ON_PAPER, figure, stars, words};
use crate::Progress;
use crate::geometry::{LEVEL_CARD, LEVELS_PER_PAGE, PAGE_ARROWS, level_button};
use crate::rules::{Board, COLUMNS, ROWS, levels};
use crate::scenes::Choice;

const PAGES: [Text; 3] = [
    Text::new("Recruit", "初出茅庐"),
    Text::new("Veteran", "身经百战"),
    Text::new("Strategist", "运筹帷幄"),
];

pub fn draw(screen: &mut Screen, choice: &Choice, progress: &Progress) {
    screen.tile_part(&SHEET, WALL, screen.bounds());
    let page = PAGES.get(choice.selected / LEVELS_PER_PAGE);
    screen.banner(page.unwrap_or(&Text::new("Your layouts", "自制布局")), 5);
    for (area, icon) in PAGE_ARROWS
        .into_iter()
        .zip([Icon::ArrowLeft, Icon::ArrowRight])
    {
        screen.icon(icon, area.center().x - 6, area.center().y - 7);
    }
    let page = choice.page(progress);
    for (index, layout) in page.clone().zip(progress.layouts().skip(page.start)) {
        let area = level_button(index);
        screen.button(area, "", index == choice.selected);
        screen.number(index + 1, area.center().x, area.y + 4, ON_PAPER.centered());
        stars(
            screen,
            progress.record(&layout.board).stars,
            area.x + 3,
            area.y + 19,
        );
        if index == choice.selected {
            draw_card(screen, choice, &layout.board, progress);
        }
    }
    draw_totals(screen, progress);
    screen.soft_keys(Text::new("Edit", "改编"), words::BACK);
}

fn draw_totals(screen: &mut Screen, progress: &Progress) {
    let records = levels().iter().map(|it| progress.record(&it.layout.board));
    let (won, stars) = records.fold((0, 0), |(won, stars), record| {
        (
            won + usize::from(record.best.is_some()),
            stars + record.stars,
        )
    });
    let count = levels().len();
    screen.icon(Icon::Check, 12, 161);
    screen.number(format!("{won}/{count}"), 27, 160, ON_PAPER);
    screen.number(format!("{stars}/{}", 3 * count), 213, 160, ON_PAPER.right());
    screen.icon(Icon::Star, 216, 160);
}

fn draw_card(screen: &mut Screen, choice: &Choice, board: &Board, progress: &Progress) {
    screen.panel(LEVEL_CARD, Panel::Paper);
    let Rect { x, y, .. } = LEVEL_CARD;
    let name = words::level_name(progress, board, screen.language());
    screen.text(name, x + 14, y + 11, ON_PAPER.color(palette::WINE).bold());
    draw_plan(screen, board, Point::new(x + 16, y + 31));
    let record = progress.record(board);
    let made = record.unfinished.as_ref().map(|it| it.moves().len());
    let lines = [
        (words::OPTIMUM, choice.optimum),
        (words::BEST, record.best),
        (
            Text::new("Moves so far", "已走步数"),
            made.filter(|&made| made > 0),
        ),
    ];
    for (row, (label, number)) in (0..).zip(lines) {
        figure(
            screen,
            label,
            number,
            Rect::new(x + 88, y + 37 + 22 * row, 120, 14),
        );
    }
}

/// The layout in small, each piece a block of its colour.
fn draw_plan(screen: &mut Screen, board: &Board, at: Point) {
    const SIDE: i32 = 14;
    let cells =
        |x, y, width, height| Rect::new(x * SIDE, y * SIDE, width * SIDE, height * SIDE) + at;
    screen.fill(cells(0, 0, COLUMNS, ROWS).inset(-2), palette::RED);
    screen.fill(cells(1, ROWS - 1, 2, 1).translated(0, 2), palette::CREAM);
    screen.fill(cells(0, 0, COLUMNS, ROWS), palette::BARK);
    for piece in board.pieces() {
        let (corner, shape) = (piece.corner, piece.shape);
        let area = cells(corner.x(), corner.y(), shape.width(), shape.height());
        screen.fill(area, art::color(piece.character));
        screen.outline(area, palette::INK);
    }
}
