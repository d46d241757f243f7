//! The ways between the screens, and that none of them loses the journey.

use candybar_engine::prelude::*;
use candybar_maple::rules::{Species, World};
use candybar_maple::{Page, Scene};

use crate::fixtures::*;

fn tap_all(player: &mut Player, keys: &[Key]) {
    keys.iter().for_each(|&key| player.tap(key));
}

#[test]
fn the_logo_leads_to_the_menu_and_a_prologue_that_scrolls_into_the_game() {
    let mut player = Player::new();
    assert!(matches!(player.game().scene(), Scene::Logo));
    player.wait_until(|game| matches!(game.scene(), Scene::Title(_)));
    player.tap(Key::Fire);
    let words = |player: &Player, y| {
        let part = player
            .screenshot()
            .region(Rect::new(0, y, 240, 50), Transform::None);
        part.unwrap().pixels().to_vec()
    };
    let before = words(&player, 230);
    player.wait(800);
    assert!(words(&player, 220) == before && words(&player, 230) != before);
    player.wait(30_000);
    assert!(world(&player).talk.is_some());
}

#[test]
fn a_game_that_is_closed_continues_where_it_was() {
    let mut player = playing(at_stage("woods", 2));
    player.press(Key::Num9);
    player.wait(500);
    let progress = world(&player).progress.clone();
    player.restart();
    tap_all(&mut player, &[Key::Fire, Key::Fire]);
    assert_eq!(world(&player).progress, progress);
}

#[test]
fn a_new_game_asks_before_it_replaces_the_saved_one() {
    let mut player = playing(at_stage("mine", 6));
    player.restart();
    tap_all(&mut player, &[Key::Fire, Key::Down, Key::Fire]);
    assert!(matches!(player.game().scene(), Scene::Overwrite(_)));
    tap_all(&mut player, &[Key::Fire, Key::Fire]);
    assert_eq!(world(&player).progress.map, "mine");
}

#[test]
fn the_fallen_hero_wakes_at_camp_a_quarter_poorer() {
    let mut player = playing(duel(Species::Warden, 30, 200));
    player.wait_until(|game| matches!(play(game).page(), Page::Defeat));
    let closed = World::resume(world(&player).progress.clone());
    player.wait(500);
    player.tap(Key::Fire);
    let progress = &world(&player).progress;
    assert_eq!(
        (progress.at, progress.hero.health, progress.hero.gold),
        (progress.camp, 50, 15)
    );
    assert_eq!(*progress, closed.progress);
}

#[test]
fn tea_is_bought_from_the_smith_and_drunk_from_the_bag() {
    let mut village = at_stage("village", 2);
    village.progress.hero.health = 1;
    visit(&mut village, "smith");
    let mut player = playing(village);
    player.tap(Key::Fire);
    assert_eq!(world(&player).progress.hero.count("tea"), 1);
    tap_all(
        &mut player,
        &[Key::Soft2, Key::Soft1, Key::Down, Key::Fire, Key::Fire],
    );
    let hero = &world(&player).progress.hero;
    assert_eq!((hero.health, hero.gold), (50, 5));
}

#[test]
fn the_minimap_shows_the_hero_and_the_enemies() {
    let shows = |world, color: u32| {
        let mut player = playing(world);
        player.wait(300);
        let corner = player
            .screenshot()
            .region(Rect::new(176, 4, 60, 42), Transform::None);
        corner.unwrap().pixels().contains(&(0xff << 24 | color))
    };
    assert!(shows(arena(), palette::WHITE) && !shows(arena(), palette::RED));
    assert!(shows(duel(Species::Boar, 1, 1400), palette::RED));
}
