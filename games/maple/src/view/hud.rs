//! What lies over and under the field: gauges, news and dialogue.

use candybar_engine::prelude::*;

use super::SPEECH;
use super::art::{self, ITEMS};
use super::{FIELD, minimap};
use crate::Play;
use crate::effects::Notice;
use crate::rules::story::{Line, Phrase, STORY};
use crate::rules::{Event, FULL_WIND, Hero, Refusal, Talk};

const MINIMAP: Rect = Rect::new(176, 4, 60, 42);
/// The field opens from its middle by this many pixels a step.
const CURTAIN_SPEED: i32 = 12;
const PLACE_NAME_STEPS: i32 = 120;
/// Words appear by this many pixels a step.
const SPEAKING_SPEED: i32 = 28;
const CAPTION: Style = Style::BODY.color(palette::CREAM);

pub fn draw(screen: &mut Screen, play: &Play) {
    let (world, stay) = (&play.world, play.effects.stay);
    screen.fill(MINIMAP.inset(-2), palette::INK);
    screen.outline(MINIMAP.inset(-1), palette::TAN);
    minimap::draw(screen, play, MINIMAP, world.figure.at);
    if let Some(boss) = world.boss().filter(|boss| boss.is_chasing) {
        let color = [palette::SKY, palette::PINK, palette::CORAL][boss.phase() as usize];
        let health = (boss.health, boss.full_health());
        art::bar(
            screen,
            Rect::new(6, 6, 162, 9),
            health,
            [color, palette::WHITE],
        );
    }
    if stay < PLACE_NAME_STEPS {
        let height = FIELD.height / 2 - stay * CURTAIN_SPEED;
        for y in [0, FIELD.height - height] {
            screen.fill(Rect { y, height, ..FIELD }, palette::INK);
        }
        if let Some(title) = Phrase::from_property(world.land.properties(), "title") {
            screen.banner(title, 52);
        }
    }
    if let Some(line) = world.talk.as_ref().and_then(Talk::line) {
        draw_line(screen, line, play.reading);
        return screen.soft_keys("", Text::new("Next", "继续"));
    }
    notice(screen, play, 244);
    let hero = &world.progress.hero;
    status(screen, hero);
    screen.soft_keys(Text::new("Menu", "菜单"), "");
    if hero.wind == FULL_WIND {
        let hint = Text::new("0: Whirlwind", "0：旋风斩");
        screen.text(hint, 120, 304, CAPTION.color(palette::SKY).centered());
    }
    if let Some(snack) = hero.snack() {
        screen.frame(&ITEMS, snack.icon, 200, 303);
        screen.number(hero.count(&snack.id), 218, 305, Style::LIGHT);
    }
}

/// Draws the strip of counters.
pub fn status(screen: &mut Screen, hero: &Hero) {
    screen.panel(Rect::new(0, FIELD.height, 240, 32), Panel::Wood);
    screen.text(Text::new("Lv", "级"), 6, 277, CAPTION);
    screen.number(hero.level, 29, 278, Style::LIGHT.centered());
    let health = (hero.health, hero.full_health());
    let is_flashing = screen.cycle(2, 10) == 0;
    let colors = match hero.health * 4 < health.1 && is_flashing {
        true => [palette::ORANGE, palette::GOLD],
        false => [palette::RED, palette::CORAL],
    };
    art::bar(screen, Rect::new(52, 274, 98, 9), health, colors);
    screen.frame(&ITEMS, art::HEART, 39, 270);
    screen.number(hero.health, 153, 272, Style::LIGHT);
    let colors = match hero.wind == FULL_WIND && is_flashing {
        true => [palette::WHITE, palette::WHITE],
        false => [palette::BLUE, palette::SKY],
    };
    art::bar(
        screen,
        Rect::new(42, 285, 136, 5),
        (hero.wind, FULL_WIND),
        colors,
    );
    let experience = (hero.experience, hero.experience_needed());
    art::bar(
        screen,
        Rect::new(42, 290, 136, 4),
        experience,
        [palette::GRASS, palette::LIME],
    );
    screen.frame(&ITEMS, art::COIN, 184, 276);
    screen.number(hero.gold, 234, 278, Style::LIGHT.right());
}

/// Draws the latest news, if there is any, in a strip whose top is at `y`.
pub fn notice(screen: &mut Screen, play: &Play, y: i32) {
    let Some(notice) = play.effects.notices.front() else {
        return;
    };
    let (icon, words) = describe(notice, play, screen.language());
    let width = screen.text_width(&words, CAPTION) + 28;
    let area = Rect::new(120 - width / 2, y, width, 20);
    screen.fill(area, palette::INK);
    screen.outline(area.inset(1), palette::TAN);
    screen.frame(&ITEMS, icon, area.x + 4, y + 2);
    screen.text(words, area.x + 22, y + 3, CAPTION);
}

fn describe(notice: &Notice, play: &Play, language: Language) -> (usize, String) {
    let say = |english, chinese| Text::new(english, chinese).get(language);
    let (icon, words) = match notice {
        Notice::Saved => (art::SPARKLE, say("Saved", "已保存")),
        Notice::Of(Event::Gained { item, count }) => {
            return STORY.item(item).map_or_else(Default::default, |item| {
                (item.icon, format!("{} +{count}", item.name.spell(language)))
            });
        }
        Notice::Of(Event::QuestMoved(id)) => {
            match play.world.log().find(|(quest, ..)| quest.id == *id) {
                Some((.., true)) => (art::SPARKLE, say("Quest complete!", "任务完成！")),
                _ => (art::ALARM, say("Quest log updated", "任务已更新")),
            }
        }
        Notice::Of(Event::Refused(refusal)) => {
            let words = match refusal {
                Refusal::TooDear => say("Not enough gold", "铜钱不够"),
                Refusal::Owned => say("You have that already", "已经有了"),
                Refusal::Lacking => say("Nothing left to drink", "没有茶点了"),
                Refusal::Healthy => say("You are not hurt", "你没有受伤"),
                Refusal::Keepsake => say("Someone needs this", "有人需要它"),
            };
            (art::ALARM, words)
        }
        Notice::Of(Event::BossEnraged) => (art::SHARD, say("The frost deepens!", "寒气更盛了！")),
        Notice::Of(_) => (art::SPARKLE, say("Level up!", "升级了！")),
    };
    (icon, words.to_owned())
}

fn draw_line(screen: &mut Screen, line: &Line, age: i32) {
    const PORTRAIT: Rect = Rect::new(8, 178, 42, 42);
    screen.panel(Rect::new(0, 199, 240, 101), Panel::Paper);
    screen.fill(PORTRAIT, palette::INK);
    screen.fill(PORTRAIT.inset(1), palette::WOOD);
    screen.fill(PORTRAIT.inset(2), palette::SAND);
    let feet = if line.who.ends_with("fox") { 48 } else { 37 };
    screen.clipped(PORTRAIT.inset(2), |screen| {
        art::folk(screen, &line.who, PORTRAIT.center().x, PORTRAIT.y + feet);
    });
    if let Some(name) = STORY.speakers.get(&line.who) {
        screen.text(name, 56, 206, Style::BODY.color(palette::WINE).bold());
    }
    let (spoken, height) = (age.min(1000) * SPEAKING_SPEED, Style::BODY.height());
    let whole = Rect {
        height: (spoken / SPEECH.width * height).min(SPEECH.height),
        ..SPEECH
    };
    let begun = Rect::new(SPEECH.x, whole.bottom(), spoken % SPEECH.width, height);
    for part in [whole, begun.intersection(SPEECH)] {
        if !part.is_empty() {
            screen.clipped(part, |screen| {
                screen.paragraph(&line.words, SPEECH, Style::BODY);
            });
        }
    }
    screen.icon(Icon::ArrowRight, 218 + screen.cycle(2, 14) as i32, 282);
}
