//! The whole game, by keys alone.

use candybar_engine::phone::{Program, Time};
use candybar_maple::Scene;
use candybar_maple::rules::story::STORY;

use crate::bot::Bot;

#[test]
fn a_bot_plays_from_the_logo_to_the_end_and_finishes_every_quest() {
    let mut bot = Bot::default();
    let progress = loop {
        if let Scene::End(progress) = bot.player.game().scene() {
            break progress.clone();
        }
        if bot.player.runner().now() > Time::from_secs(45 * 60) {
            panic!(
                "stuck at {:?}",
                crate::fixtures::world(&bot.player).progress
            );
        }
        bot.act();
    };
    let seconds = bot.player.runner().now().millis() / 1000;
    let (level, defeats) = (progress.hero.level, bot.defeats);
    println!("the end came after {seconds} s, at level {level}, with {defeats} defeats");
    for quest in &STORY.quests {
        assert_eq!(
            progress.stages[&quest.id],
            quest.stages.len() as i32,
            "{}",
            quest.id
        );
    }
    assert!(seconds > 15 * 60);
}
