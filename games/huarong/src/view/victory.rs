//! Cao Cao's escape, and the result.

use candybar_engine::prelude::*;

use super::art::{self, LARGE_STARS, SHEET};
use super::{dialog, figure, words};
use crate::Progress;
use crate::geometry::origin;
use crate::rules::Cell;
use crate::scenes::{Play, Victory, VictoryItem};

/// The step by which the last of the confetti has fallen.
const CONFETTI_END: u32 = 360;

pub fn draw(screen: &mut Screen, victory: &Victory, play: &Play, progress: &Progress) {
    art::laughing_cao_cao(
        screen,
        origin(Cell::GATE) + Point::new(0, victory.descent()),
    );
    if victory.shows_result() {
        draw_result(screen, victory, play, progress);
    }
    if victory.steps < CONFETTI_END {
        draw_confetti(screen, victory.steps as i32);
    }
}

fn draw_result(screen: &mut Screen, victory: &Victory, play: &Play, progress: &Progress) {
    let title = match victory.stars {
        3 => Text::new("A perfect escape!", "神机妙算！"),
        _ => Text::new("Cao Cao escapes!", "曹操脱险！"),
    };
    dialog(screen, title, Rect::new(30, 54, 180, 222));
    for (star, (x, y)) in [(62, 82), (102, 76), (142, 82)].into_iter().enumerate() {
        let lit = star < victory.stars_shown();
        screen.part(&SHEET, LARGE_STARS[usize::from(lit)], x, y);
    }
    let best = progress.record(&play.layout.board).best;
    let record = Text::new("New record!", "新纪录！");
    let moves = match play.attempt.is_hinted() {
        true => Text::new("Moves, with hints", "步数（用过提示）"),
        false => words::MOVES,
    };
    let lines = [
        (moves, Some(play.attempt.moves().len())),
        (words::OPTIMUM, play.verdict.optimum()),
        (
            if victory.is_record {
                record
            } else {
                words::BEST
            },
            best,
        ),
    ];
    for (row, (label, number)) in (0..).zip(lines) {
        figure(
            screen,
            label,
            number,
            Rect::new(52, 126 + 18 * row, 136, 14),
        );
    }
    victory.menu.draw(screen, |item| match item {
        VictoryItem::Next => Text::new("Next level", "下一关"),
        VictoryItem::Again => Text::new("Play again", "再玩一次"),
        VictoryItem::Levels => words::LEVELS,
    });
}

fn draw_confetti(screen: &mut Screen, steps: i32) {
    use palette::{CORAL, GOLD, LIME, PINK, SKY, WHITE};
    // The same seed in every frame, so that each scrap keeps its course.
    let mut random = Random::new(1);
    for color in [GOLD, CORAL, LIME, PINK, SKY, WHITE].repeat(12) {
        let (x, delay, speed) = (
            random.range(0..240),
            random.range(0..70),
            random.range(4..8),
        );
        let age = steps - delay;
        let flutter = [0, 1, 2, 3, 3, 2, 1, 0][(age / 3).rem_euclid(8) as usize];
        let scrap = Rect::new(x + flutter, age * speed / 2 - 6, 5 - flutter, 2 + flutter);
        screen.fill(scrap, color);
    }
}
