//! The pages before and after a stage.

use candybar_engine::prelude::*;

use super::pages::draw_backdrop;
use super::{BACK, NEXT, draw_model, field, stage_title};
use crate::rules::{Difficulty, Enemy, Kind};
use crate::{Briefing, Tally};

/// Where the choice of difficulty starts.
pub const BRIEFING_MENU_TOP: i32 = 149;
/// The buttons for the stage before and the stage after.
pub const STAGE_ARROWS: [Rect; 2] = [Rect::new(32, 88, 26, 24), Rect::new(182, 88, 26, 24)];

pub fn briefing(screen: &mut Screen, briefing: &Briefing) {
    let (stage, language) = (&briefing.stage, screen.language());
    field::draw_stage(screen, stage);
    screen.panel(Rect::new(20, 66, 200, 148), Panel::Paper);
    screen.banner(stage_title(briefing.source.number(), language), 57);
    screen.text(
        stage.scenery.name(language),
        120,
        93,
        Style::BODY.bold().centered(),
    );
    if briefing.choices > 1 {
        for (area, icon) in STAGE_ARROWS
            .into_iter()
            .zip([Icon::ArrowLeft, Icon::ArrowRight])
        {
            screen.button(area, "", false);
            screen.icon(icon, area.x + 7, area.y + 5);
        }
    }
    screen.fill(Rect::new(30, 118, 180, 24), palette::STRAW);
    for (enemy, x) in Enemy::ALL.into_iter().zip((36..).step_by(44)) {
        let count = stage
            .layout
            .enemies
            .iter()
            .filter(|&&other| other == enemy)
            .count();
        draw_model(screen, Kind::Enemy(enemy), Direction::Down, x, 122);
        screen.number(count, x + 19, 124, Style::BODY);
    }
    briefing.menu.draw(screen, |difficulty| match difficulty {
        Difficulty::Normal => Text::new("Normal", "普通"),
        Difficulty::Hard => Text::new("Hard", "困难"),
    });
    let hint = match briefing.menu.selected() {
        Some(Difficulty::Hard) => {
            Text::new("They aim, and hunt your base", "敌军会瞄准，并直扑基地")
        }
        _ => Text::new("They roam, and fire at will", "敌军四处游荡，随意开火"),
    };
    screen.panel(Rect::new(0, 272, 240, 28), Panel::Wood);
    screen.text(hint, 120, 279, Style::LIGHT.centered());
    screen.soft_keys("", BACK);
}

pub fn tally(screen: &mut Screen, tally: &Tally) {
    const NAMES: [Text; 4] = [
        Text::new("Grunt", "轻型"),
        Text::new("Scout", "快速"),
        Text::new("Gunner", "速射"),
        Text::new("Heavy", "重甲"),
    ];
    let right = Style::BODY.right();
    draw_backdrop(screen);
    screen.panel(Rect::new(14, 46, 212, 218), Panel::Paper);
    screen.banner(
        stage_title(tally.campaign.stage_number(), screen.language()),
        37,
    );
    let mut points = 0;
    for (enemy, y) in Enemy::ALL.into_iter().zip((72..).step_by(28)) {
        let count = tally.counted[enemy as usize];
        points += count * enemy.points();
        screen.fill(Rect::new(24, y, 192, 24), palette::STRAW);
        draw_model(screen, Kind::Enemy(enemy), Direction::Right, 30, y + 4);
        screen.text(NAMES[enemy as usize], 54, y + 5, Style::BODY);
        screen.number(count, 146, y + 6, right);
        screen.number(count * enemy.points(), 210, y + 6, right);
    }
    screen.fill(Rect::new(24, 186, 192, 2), palette::TAN);
    screen.text(Text::new("Total", "合计"), 30, 194, Style::BODY.bold());
    screen.number(tally.counted.iter().sum::<u32>(), 146, 195, right);
    screen.number(points, 210, 195, right);
    if tally.is_complete() {
        screen.text(Text::new("Score", "总分"), 30, 228, Style::BODY.bold());
        screen.text(
            tally.campaign.crew.score.to_string(),
            210,
            221,
            Style::HEADING.right(),
        );
    }
    screen.soft_keys(NEXT, "");
}
