//! The game from its logo to its ending, by keys and by touch.

use candybar_engine::phone::Input;
use candybar_engine::prelude::*;
use candybar_tanks::rules::Outcome;
use candybar_tanks::{Phase, STAGES, Scene, TitleItem};

use crate::bot::{Player, fight_until, give_up, play, started, tap_all};

fn is_title(player: &Player) -> bool {
    matches!(player.game().scene(), Scene::Title(_))
}

fn score_something(player: &mut Player) -> u32 {
    let score = |player: &Player| play(player.game()).battle().crew.score;
    fight_until(player, |player| score(player) > 0);
    score(player)
}

#[test]
fn the_logo_leads_to_the_menu_and_about_leads_back_to_it() {
    let mut player = Player::new();
    assert!(matches!(player.game().scene(), Scene::Logo(_)));
    player.wait(2500);
    tap_all(&mut player, &[Key::Down, Key::Down, Key::Down, Key::Fire]);
    assert!(matches!(player.game().scene(), Scene::About));
    player.tap(Key::Soft2);
    assert!(
        matches!(player.game().scene(), Scene::Title(menu) if menu.selected() == Some(TitleItem::About))
    );
}

/// After a defeat it starts again at the stage that it reached, as a person would.
#[test]
fn a_bot_clears_every_stage_and_sees_the_ending() {
    let mut player = started();
    let (mut cleared, mut defeats) = (Vec::new(), 0);
    while !matches!(player.game().scene(), Scene::Ending(_)) {
        fight_until(&mut player, |_| false);
        let kills = play(player.game()).battle().kills;
        player
            .wait_until(|game| matches!(game.scene(), Scene::Tally(tally) if tally.is_complete()));
        let Scene::Tally(tally) = player.game().scene() else {
            unreachable!()
        };
        assert_eq!(tally.counted, kills);
        let (outcome, stage) = (tally.outcome, tally.campaign.stage_number().unwrap());
        println!("stage {stage}: {outcome:?}, {:?}", tally.campaign);
        player.tap(Key::Fire);
        if outcome == Outcome::Won {
            cleared.push(stage);
            continue;
        }
        defeats += 1;
        assert!(defeats < 60);
        while !matches!(player.game().scene(), Scene::Play(_)) {
            player.tap(Key::Fire);
        }
    }
    assert!(cleared.into_iter().eq(1..=STAGES.len()));
    tap_all(&mut player, &[Key::Fire; 3]);
    assert!(is_title(&player));
}

#[test]
fn holding_fire_repeats() {
    let mut player = started();
    player.tap(Key::Left);
    player.press(Key::Num5);
    for _ in 0..4 {
        player.wait_until(|game| {
            let (battle, mut shells) = (play(game).battle(), play(game).battle().shells.iter());
            shells.any(|shell| shell.area().intersects(battle.player().unwrap().area()))
        });
        player.wait(100);
    }
}

#[test]
fn the_way_pressed_last_wins_and_a_finger_drives_too() {
    let facing = |player: &Player| play(player.game()).battle().player().unwrap().facing;
    let mut player = started();
    player.press(Key::Num4);
    player.press(Key::Up);
    player.wait(60);
    assert_eq!(facing(&player), Direction::Up);
    player.release(Key::Up);
    assert_eq!(facing(&player), Direction::Left);
    player.release(Key::Num4);
    player.drag((100, 100), (140, 104));
    assert_eq!(facing(&player), Direction::Right);
}

#[test]
fn going_to_the_background_pauses() {
    let mut player = started();
    player.input(Input::Pause);
    player.input(Input::Resume);
    assert!(matches!(play(player.game()).phase(), Phase::Paused(_)));
}

#[test]
fn game_over_blinks_above_the_field() {
    let mut player = started();
    tap_all(
        &mut player,
        &[Key::Soft1, Key::Up, Key::Fire, Key::Down, Key::Fire],
    );
    player.wait(700);
    let mut shown: Vec<_> = (0..12)
        .map(|_| {
            player.wait(100);
            let shot = player.screenshot();
            (0..240).any(|x| shot.pixels()[133 * 240 + x] & 0xff_ffff == palette::INK)
        })
        .collect();
    shown.dedup();
    assert!(shown.len() >= 4, "{shown:?}");
}

#[test]
fn a_score_is_kept_under_its_name_and_also_when_the_game_is_closed() {
    let mut player = started();
    let first = score_something(&mut player);
    give_up(&mut player);
    player.wait(1000);
    player.tap(Key::Fire);
    player.type_text("Ada\n");
    tap_all(&mut player, &[Key::Fire; 3]);
    let second = score_something(&mut player);
    player.restart();
    let entries = player.game().scores().entries().iter();
    let mut entries: Vec<_> = entries
        .map(|entry| (entry.name.as_str(), entry.score))
        .collect();
    entries.sort();
    assert_eq!(entries, [("Ada", first), ("Player", second)]);
}
