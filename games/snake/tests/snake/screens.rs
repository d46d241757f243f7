//! The ways between the screens, and that none of them loses a score.

use candybar_engine::phone::Input;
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
