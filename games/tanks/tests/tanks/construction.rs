//! The construction mode.

use candybar_engine::prelude::*;
use candybar_tanks::Scene;
use candybar_tanks::rules::{Field, Terrain};

use crate::bot::{Player, give_up, is_fighting, play, tap_all};

fn open(player: &mut Player) {
    tap_all(player, &[Key::Fire, Key::Down, Key::Fire]);
}

#[track_caller]
fn built(player: &Player) -> Field {
    match player.game().scene() {
        Scene::Editor(editor) => editor.stage().layout().field.clone(),
        _ => panic!("the construction mode is not open"),
    }
}

#[test]
fn a_stage_is_built_kept_played_and_cleared() {
    use Terrain::*;
    let mut player = Player::new();
    open(&mut player);
    let blank = built(&player);
    tap_all(
        &mut player,
        &[Key::Fire, Key::Right, Key::Star, Key::Num0, Key::Fire],
    );
    player.touch(110, 285);
    player.touch(138, 130);
    player.restart();
    open(&mut player);
    let field = built(&player);
    let row: Vec<_> = field.under(Rect::new(112, 128, 40, 8)).collect();
    assert_eq!(row, [Brick, Brick, Steel, Grass, Open]);

    tap_all(&mut player, &[Key::Soft1, Key::Fire, Key::Fire]);
    player.wait_until(is_fighting);
    assert_eq!(play(player.game()).battle().layout.field, field);
    give_up(&mut player);
    player.tap(Key::Fire);
    assert_eq!(built(&player), field);
    tap_all(
        &mut player,
        &[Key::Soft1, Key::Up, Key::Fire, Key::Down, Key::Fire],
    );
    assert_eq!(built(&player), blank);
}

#[test]
fn nothing_is_built_on_the_base_and_a_stage_with_no_way_through_is_not_played() {
    let mut player = Player::new();
    open(&mut player);
    let blank = built(&player);
    player.tap(Key::Star);
    player.touch(120, 264);
    assert_eq!(built(&player), blank);
    (8..240).step_by(16).for_each(|x| player.touch(x, 100));
    tap_all(&mut player, &[Key::Soft1, Key::Fire]);
    assert_ne!(built(&player), blank);
}

#[test]
fn grass_covers_a_tank() {
    let blue_pixels = |has_grass: bool| {
        let mut player = Player::new();
        open(&mut player);
        if has_grass {
            player.touch(110, 285);
            (224..256).step_by(16).for_each(|y| player.touch(84, y));
        }
        tap_all(&mut player, &[Key::Soft1, Key::Fire, Key::Fire]);
        player.wait(2500);
        player.press(Key::Up);
        player.wait(300);
        let shot = player
            .screenshot()
            .region(Rect::new(84, 240, 8, 8), Transform::None)
            .unwrap();
        let is_blue = |pixel: &&u32| [palette::BLUE, palette::SKY].contains(&(**pixel & 0xff_ffff));
        shot.pixels().iter().filter(is_blue).count()
    };
    assert!(blue_pixels(true) < 5 && blue_pixels(false) > 20);
}
