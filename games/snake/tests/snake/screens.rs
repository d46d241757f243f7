//! The ways between the screens, and that none of them loses a score.

use candybar_engine::phone::{Input, Program};
use candybar_engine::prelude::*;
use candybar_snake::rules::Food;
use candybar_snake::{Phase, Scene, TitleItem};

use crate::bot::{Player, eat, give_up, is_running, play, started};

fn selected(player: &Player) -> Option<TitleItem> {
    match player.game().scene() {
        Scene::Title(menu) => menu.selected(),
        _ => None,
    }
}

#[test]
fn each_page_leads_back_to_its_menu_item() {
    let mut player = Player::new();
    for item in [TitleItem::Play, TitleItem::Scores, TitleItem::Help] {
        player.tap(Key::Fire);
        assert_eq!(selected(&player), None);
        player.tap(Key::Soft2);
        assert_eq!(selected(&player), Some(item));
        player.tap(Key::Down);
    }
}

#[test]
fn a_whole_round_needs_no_keys() {
    let mut player = Player::new();
    player.touch(120, 195);
    player.touch(120, 235);
    player.wait_until(is_running);
    player.touch(20, 310);
    assert!(matches!(play(player.game()).phase(), Phase::Paused(_)));
    player.touch(120, 120);
    give_up(&mut player);
    player.touch(120, 280);
    player.wait_until(is_running);
}

#[test]
fn going_to_the_background_pauses() {
    let mut player = started();
    player.input(Input::Pause);
    player.wait(10_000);
    player.input(Input::Resume);
    assert!(matches!(play(player.game()).phase(), Phase::Paused(_)));
}

#[test]
fn a_round_that_is_ended_or_closed_keeps_its_score() {
    let mut player = started();
    eat(&mut player, Food::Bean);
    for key in [Key::Soft1, Key::Up, Key::Fire, Key::Fire] {
        player.tap(key);
    }
    eat(&mut player, Food::Bean);
    eat(&mut player, Food::Bean);
    player.restart();
    let scores: Vec<_> = player
        .game()
        .scores()
        .entries()
        .iter()
        .map(|entry| entry.score)
        .collect();
    assert_eq!(scores, [20, 10]);
}

#[test]
fn steering_starts_the_round_at_once() {
    let mut player = Player::new();
    player.tap(Key::Fire);
    player.tap(Key::Fire);
    assert!(!is_running(player.game()));
    player.tap(Key::Up);
    assert!(is_running(player.game()));
    assert_eq!(play(player.game()).round().body().heading(), Direction::Up);
}

#[test]
fn there_is_music_and_each_action_sounds_unless_sound_is_off() {
    let mut player = Player::new();
    let now = player.runner().now();
    player.runner().phone_mut().media.listen(now);
    let heard = |player: &mut Player| !player.runner().phone_mut().media.take_cues().is_empty();
    assert!(heard(&mut player), "the title tune");
    for key in [
        Key::Fire,
        Key::Fire,
        Key::Up,
        Key::Left,
        Key::Soft1,
        Key::Down,
    ] {
        player.step();
        assert!(!heard(&mut player), "before {key}");
        player.tap(key);
        assert!(heard(&mut player), "{key}");
    }
    player.tap(Key::Fire);
    heard(&mut player);
    player.tap(Key::Soft1);
    player.wait_until(is_running);
    eat(&mut player, Food::Bean);
    assert!(!heard(&mut player));
}
